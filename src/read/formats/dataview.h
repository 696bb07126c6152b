/* Obsidian Dataview's `key:: value` lines in a note's body. Private to read/. */
#pragma once

#include "read/rows/reader.h"

/* Adds the fields whose keys the list lacks, and returns the body with their lines blank.
 * Does nothing unless one of them marks the note as a record. A section that gives
 * a field again is about something else, so its lines and all after it stay prose. */
Str dataview_take(Reader *reader, Str body, size_t first_line, FieldList *fields);
