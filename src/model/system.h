/* What a game system provides: how one game's records of one kind are read, and their facts. Each
 * has a folder under systems/, and a line in its registry. */
#pragma once

#include "model/fact.h"
#include "model/kind.h"
#include "secrets/secrets.h"

/* The settings that change what is derived. */
typedef struct {
    int caster_level;
    StrList classes;      /* the campaign's own, as written */
    const Labels *labels; /* NULL for the built-in English */
} SystemOptions;

typedef struct CastingRules CastingRules; /* see casting/cast.h */

struct System {
    const char *id; /* the game's name in site.conf, queries, JSON and the names of templates */
    const char *templates; /* names the templates that it shares with other editions; or NULL */
    const Kind *kind;
    const char *extensions; /* of the files that it reads, separated by '|' */
    const FieldName *fields;
    const Fact *facts;           /* ends with a NULL name */
    const CastingRules *casting; /* for spells that a character casts; or NULL */

    /* Of other programs' formats: see read/import.h. Ends with NULL, and may be NULL. */
    const Importer *const *importers;

    /* Sets up its rules and patterns, once per load. Threads share the result. May be NULL. */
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

    /* Completes a record from its `base`, which is complete already. It changes a copy of
     * `data`, since the preview keeps the original for its next build. May be NULL. */
    void (*inherit)(Arena *arena, Record *record);

    /* Adds the system's members to the record's JSON. May be NULL. */
    void (*describe)(Json *object, const Record *record, EvalContext *eval);

    /* Adds what only its page template needs. May be NULL. */
    void (*present)(Json *object, const Record *record, EvalContext *eval);
};

typedef VEC(const System *) SystemList;

/* A system that is ready to read one site's files. Threads can share it. */
struct OpenSystem {
    const System *system;
    const void *rules; /* what its `open` returned */
    const Labels *labels;
    Str folder; /* of its records in the output: its kind's, unless the caller changes it */
    SecretsOptions secrets; /* for system_read; zeroed, it makes the players' edition */
};

OpenSystem system_open(Arena *arena, const System *system, SystemOptions options);

/* The system with this id, in any case; or NULL. */
const System *system_with_id(SystemList systems, Str id);

/* The first system of this kind, or NULL. */
const System *system_of_kind(SystemList systems, const Kind *kind);

/* The ids of the systems of this kind. */
StrList system_ids(Arena *arena, SystemList systems, const Kind *kind);

/* Reads one file into named rows: read_rows, then secrets_take, then `split`. A Markdown file
 * that gives no name is named after itself. */
RowList system_read(Arena *arena, const OpenSystem *open, const Schema *schema,
                    const Source *source, Diags *diags);

/* The schema of the system's fields and the common ones. */
const Schema *system_schema(Arena *arena, const System *system, FieldMappings mappings,
                            Str encoding, StrList secret_fields);

/* Whether it reads files with this path's extension. */
bool system_reads(const System *system, Str path);

/* The facts that have `browsing`, or that have `filter`: one for each name, in their `order`. */
FactList systems_browsed_facts(Arena *arena, SystemList systems);
FactList systems_filter_facts(Arena *arena, SystemList systems);
