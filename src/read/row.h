/* What every file format is read into: rows of named fields that know where they came from. */
#pragma once

#include "base/diag.h"
#include "base/hash.h"
#include "read/schema.h"
#include "text/markup.h"

typedef enum { FIELD_TEXT, FIELD_LIST, FIELD_MAP } FieldShape;

typedef struct Field Field;
typedef VEC(Field) FieldList;

struct Field {
    Str name; /* as written; empty for an item of a list */
    Str key;  /* the schema's key for that name, or else the name in snake_case */
    FieldShape shape;
    Markup markup;   /* how the text reads if it is taken as prose */
    Str text;        /* valid UTF-8 in NFC, trimmed; a number or flag as written, `2.0` as `2` */
    FieldList items; /* of a list or map */
    Span span;       /* where the value starts */
    bool known;      /* whether the schema has the key; if not, the field is the user's own */
    bool mapped;     /* whether [fields] gave it its key */
    FieldRole role;
};

/* Readers leave out a field that is empty or NULL. A key can occur more than once, when several
 * names map to it. A Markdown or .txt file's body is a field with the key "text" and no name. */
typedef struct {
    FieldList fields;
    Span span;
} Row;

typedef VEC(Row) RowList;

/* The first field with this key, or NULL. */
const Field *field_find(const FieldList *fields, const char *key);

/* The member of a map at a path of names as written, such as "range.units"; or NULL. The map may be
 * NULL. */
const Field *field_at(const Field *map, const char *path);

/* That member's text. Empty if it is missing, a list or a map. */
Str field_text_at(const Field *map, const char *path);

/* A field on one line: its text, or its items joined by ", ". Empty for NULL. */
Str field_text(Arena *arena, const Field *field);

/* A list's items, or text split at `separator`. Empty for NULL. */
StrList field_words(Arena *arena, const Field *field, char separator);

/* Reads a yes or no, which may be a tick or a dash. False if the field is neither. */
bool field_to_bool(const Field *field, bool *flag);

/* A yes/no field; `absent` if there is none. Any other value is an error. */
bool field_flag(const Field *field, bool absent, Diags *diags);

/* A Markdown or .txt file's body, or NULL. */
const Field *row_body(const Row *row);

/* field_text of field_find. */
Str row_text(Arena *arena, const Row *row, const char *key);

/* Of the fields with this key, the one that says most; or NULL. */
const Field *row_richest(const Row *row, const char *key);

/* That field as a document; NULL if there is none. */
Node *row_prose(Arena *arena, const Row *row, const char *key, Diags *diags);

/* Appends a known text field. For systems that cut pasted text into fields. */
Field *row_add(Arena *arena, Row *row, const char *key, Str text, Span span);

/* Of the keys and values, in any order and wherever they came from. */
Hash fields_hash(const FieldList *fields);

/* Whether two rows hold the same keys and values, in any order and wherever they came from. */
bool row_equals(const Row *a, const Row *b);
