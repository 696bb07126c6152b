/* Finding the records in a tree of JSON or XML data. Private to this folder. */
#pragma once

#include "read/reader.h"

typedef enum {
    TREE_JSON, /* a record's key may be its name */
    TREE_XML,  /* a record's tag never is */
} TreeKind;

/* Adds a row for each record, whether it is `root` itself or lies inside any wrappers. */
void records_find(Reader *reader, const Field *root, TreeKind kind);
