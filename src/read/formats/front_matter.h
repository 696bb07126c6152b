/* Front matter to fields. Private to read/. */
#pragma once

#include "read/rows/reader.h"

/* `text` begins on line `first_line` of the file. False if the file was refused. */
bool front_matter_read(Reader *reader, Str text, size_t first_line, FieldList *fields);

/* Turns YAML as people type it into YAML as it is specified, line for line. */
Str front_matter_mend(Arena *arena, Str text);
