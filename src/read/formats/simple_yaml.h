/* A short cut for the usual front matter, which has one `key: value` on each line. libyaml would
 * take a third of the time of a build that has little else to do. Private to read/. */
#pragma once

#include "read/rows/reader.h"

/* Gives the fields that front_matter_read would, for text that has been through read_text. False
 * if it has anything but words, strings without escapes, and lists of those in brackets. */
bool simple_yaml_read(Reader *reader, Str text, size_t first_line, FieldList *fields);
