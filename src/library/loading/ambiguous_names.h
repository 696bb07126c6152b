/* Warns where a name that picks one record, as in `amends` or `include`, fits two. */
#pragma once

#include "library/names.h"

/* The record that is meant: `found`, unless the name is exactly the slug of one that fits as well.
 * `found` is what names_find gave, and may be NULL. */
const Record *ambiguous_name_settle(const Names *names, Str name, const Record *found, Span span,
                                    Diags *diags);
