/* Which record the address of a link means. */
#pragma once

#include "library/names.h"

/* The record, published or not, that a wiki or relative target in `from` names; or NULL.
 * A [[Name]] that leads nowhere, or to several kinds, gets a warning. An address with a folder or
 * an extension comes from imported text, whose links mostly lead outside the site: it gets none. */
Record *address_find(Arena *arena, const Names *names, const Target *target, const Record *from,
                     Diags *diags);
