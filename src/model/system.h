/* What a game system provides. Each has a folder under systems/, and a line in its registry. */
#pragma once

#include "model/fact.h"

/* The settings that change what is derived. */
typedef struct {
    int caster_level;
    StrList classes; /* the campaign's own, as written */
} SystemOptions;

struct System {
    const char *kind;       /* "spell" */
    const char *folder;     /* under content/ and in the output: "spells" */
    const char *title;      /* for navigation: "Spells" */
    const char *extensions; /* of the files that it reads, separated by '|' */
    const FieldName *fields;
    const Fact *facts; /* ends with a NULL name */

    /* Compiles its patterns, once per load. Threads share the result. May be NULL. */
    const void *(*open)(Arena *arena, SystemOptions options);

    /* Turns a row as read, which may hold pasted text with several records, into one named row
     * for each. A row with `amends` passes through too, and must gain only the fields that it
     * gives: no name from its file. If NULL, rows stay as they are. */
    RowList (*split)(Arena *arena, const void *rules, const Row *row, Diags *diags);

    /* Whether a house rule that gives `amended_key` also voids the original's `base_key`, which
     * says the same thing another way. May be NULL. */
    bool (*superseded)(Str amended_key, Str base_key);

    /* Fills in the system's part of a record from `record->row`. */
    void (*derive)(Arena *arena, Record *record, Diags *diags);

    /* Adds the system's members to the record's JSON. May be NULL. */
    void (*describe)(Json *object, const Record *record, Reading *reading);

    /* Adds what only its page template needs. May be NULL. */
    void (*present)(Json *object, const Record *record, Reading *reading);
};

typedef VEC(const System *) SystemList;

/* Reads one file into named rows: read_rows, then `split`. A Markdown file that gives no name is
 * named after itself. */
RowList system_read(Arena *arena, const System *system, const void *rules, const Schema *schema,
                    const Source *source, Diags *diags);

/* The schema of the system's fields and the common ones. */
const Schema *system_schema(Arena *arena, const System *system, FieldMappings mappings,
                            Str encoding);

/* Whether it reads files with this path's extension. */
bool system_reads(const System *system, Str path);
