/* Runs a game's importers. Private to read/. */
#pragma once

#include "read/import.h"
#include "read/rows/reader.h"

/* The first importer that claims a map, or a list of a line's cells; or NULL. */
const Importer *importing_find(const Reader *reader, const Field *value);

/* `secrecy` holds the flags by which the maps around the value hide it. */
void importing_run(Reader *reader, const Importer *importer, const Field *value, FieldList secrecy);
