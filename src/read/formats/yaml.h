/* YAML to fields. Private to read/. */
#pragma once

#include "read/rows/reader.h"

/* `text` begins on line `first_line` of the file. False if the file was refused. */
bool front_matter_read(Reader *reader, Str text, size_t first_line, FieldList *fields);

/* Gives a field the list or map that a program wrote into a cell, as in ['V', 'S']. False if the
 * text is none. */
bool yaml_read_literal(Reader *reader, Str text, Field *field);

/* Turns YAML as people type it into YAML as it is specified, line for line. */
Str front_matter_mend(Arena *arena, Str text);
