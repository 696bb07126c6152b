/* Passes a flag such as `"secret": true` from a map to the records inside it. Private to read/. */
#pragma once

#include "read/rows/reader.h"

/* `flags`, and any by which the map or its `system` or `data` member hides what it holds. */
FieldList secrecy_add(Reader *reader, FieldList flags, const Field *map);

/* A record's fields with the flags, which overrule its own. */
FieldList secrecy_apply(Reader *reader, FieldList flags, FieldList fields);

/* Whether the field holds notes for the game master, as `gm_notes` does. */
bool secrecy_is_note(const Reader *reader, const Field *field);

/* Whether the field is a flag that hides what has it. A `secret` that is neither yes nor no counts,
 * so that it is passed on and reported. */
bool secrecy_is_flag(const Field *field);

/* `flags` with a `secret` that says yes. */
FieldList secrecy_hide(Reader *reader, FieldList flags, Span span);
