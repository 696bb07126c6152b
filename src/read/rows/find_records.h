/* Finding the records in a tree of JSON or XML data. Private to read/. */
#pragma once

#include "read/rows/reader.h"

typedef enum {
    TREE_JSON, /* a record's key may be its name */
    TREE_XML,  /* a record's tag never is */
    TREE_NOTE, /* front matter, which is one record's whatever it holds */
} TreeKind;

/* Adds a row for each record, whether it is `root` itself or lies inside any wrappers. */
void records_find(Reader *reader, const Field *root, TreeKind kind);

/* The fields of a note's front matter, with any that it groups under a key such as "spell". */
FieldList records_ungroup(Reader *reader, const FieldList *fields);
