/* Which record the address of a link means. */
#pragma once

#include "library/names.h"

/* The record, published or not, that a wiki or relative target in `from` names; or NULL.
 * A [[Name]] that leads to several kinds gets a warning. */
Record *address_find(Arena *arena, const Names *names, const Target *target, const Record *from,
                     Diags *diags);

/* Warns of a [[Name]] that leads nowhere. An address with a folder or an extension comes from
 * imported text, whose links mostly lead outside the site: it gets no warning. */
void address_report(const Names *names, const Target *target, Diags *diags);
