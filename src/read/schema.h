/* The names that a kind of record's fields go by. Systems supply them; readers know no game. */
#pragma once

#include "base/diag.h"

typedef enum {
    ROLE_PLAIN,
    ROLE_IDENTIFIES_KIND, /* with a name, it shows that an object or a header row is of this kind */
    ROLE_ROW_PER_VALUE,   /* identifies it too; a record may have a row for each of its values: see
                             join.h */
    ROLE_SPARE,           /* left out if another field has its key */
    ROLE_FLAG,            /* yes or no; a no is left out, unless it amends a yes */
    ROLE_IGNORED,         /* known and of no use, so left out */
    ROLE_FOREIGN, /* shows that the file is for another game, which `key` names: its title, then any
                     '|' and id */
} FieldRole;

static inline bool role_identifies_kind(FieldRole role)
{
    return role == ROLE_IDENTIFIES_KIND || role == ROLE_ROW_PER_VALUE;
}

/* A table of these ends with a NULL key. Names match in any case, and with any spaces,
 * hyphens, underscores and brackets. */
typedef struct {
    const char *key;     /* in snake_case */
    const char *aliases; /* other names, separated by '|'; or NULL */
    FieldRole role;
} FieldName;

/* One line of [fields] in site.conf: `key = name`. */
typedef struct {
    Str key;
    Str name;
    Span span;
} FieldMapping;

typedef VEC(FieldMapping) FieldMappings;

typedef struct Importer Importer; /* see import.h */

typedef struct {
    const char *noun;        /* "spell", for messages */
    const FieldName *common; /* fields that every kind has */
    const FieldName *own;
    FieldMappings mappings; /* they win over the tables; one for an unknown key is passed over */
    Str encoding;           /* of CSV, TSV and .txt files, as iconv names it; empty is UTF-8 */
    const Importer *const *importers; /* ends with NULL; or NULL */
    bool takes_sheets;                /* then a .txt file is a sheet, and not pasted text */
    Str text_encoding;                /* of Markdown, JSON and YAML files; empty is UTF-8 */
    StrList secret_fields;            /* the site's own */
} SchemaSpec;

typedef struct Schema Schema;

/* The result is read-only, so threads can share it. */
const Schema *schema_new(Arena *arena, SchemaSpec spec);

/* The same schema, for a file that is known to be in this encoding, whatever its format. */
const Schema *schema_with_encoding(Arena *arena, const Schema *schema, Str encoding);

/* Every key and alias that is not ignored or foreign, for "did you mean". */
StrList schema_names(const Schema *schema);

const SchemaSpec *schema_spec(const Schema *schema);

/* What a name in a file stands for. */
typedef struct {
    Str key;
    FieldRole role;
    bool mapped; /* by a line of [fields] */
} Meaning;

/* NULL if the schema lacks the name, which must be valid UTF-8. */
const Meaning *schema_find(const Schema *schema, Str name);
