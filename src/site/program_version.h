/* A hash of the program's version, so that an upgrade rebuilds the output. */
#pragma once

#include "base/hash.h"

/* Covers the source, and the versions of the libraries that read and write text.
 * printer_environment covers those that print. */
Hash program_hash(Arena *arena);
