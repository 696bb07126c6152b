/* Which program this is, as far as its output can tell. */
#pragma once

#include "base/hash.h"

/* Covers the source, and the versions of the libraries that read and write text.
 * press_environment covers those that print. */
Hash program_hash(Arena *arena);
