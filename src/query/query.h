/* The query language: parsing, saved queries and evaluation. It knows no game. */
#pragma once

#include "model/vocabulary.h"

typedef struct Query Query;

/* A saved query as site.conf gives it. `#name#` matches what `where` does, plus `include`,
 * less `exclude`. With no `where` it is the included records, or everything if none is listed. */
typedef struct {
    Str name;
    Span name_span;
    Str where;
    Span span;        /* where the text of `where` starts */
    bool hand_picked; /* it has an `include` list, even one that names no record */
    RecordList include;
    RecordList exclude;
    Str focus; /* the key of the class that it is about, whatever `where` says; or empty */
    const Caster *caster; /* or NULL */
} QueryDefinition;

typedef VEC(QueryDefinition) QueryDefinitions;

typedef struct {
    Str name;
    const Phrase *phrase; /* NULL for everything */
} BuiltIn;

typedef VEC(BuiltIn) BuiltIns;

/* sl_all, and sl_CLASS for each phrase that asks whether a record is on a class's list. */
BuiltIns query_built_ins(Arena *arena, const Vocabulary *vocabulary);

/* A vocabulary and the saved queries, the built-in sl_ ones among them. Read-only once made. */
typedef struct QueryScope QueryScope;

/* Parses every definition, and reports each one that is bad, circular, repeated or reserved. */
const QueryScope *query_scope_new(Arena *arena, const Vocabulary *vocabulary,
                                  QueryDefinitions definitions, Diags *diags);

/* NULL if there is no such saved query, or it had an error. Names ignore case and hyphens. */
const Query *query_saved(const QueryScope *scope, Str name);

/* `text` begins at `start`. NULL after an error. */
const Query *query_parse(Arena *arena, const QueryScope *scope, Str text, Span start, Diags *diags);

/* The records that match, in the order given. The list lives in the reading's arena. */
RecordList query_select(const Query *query, RecordList records, EvalContext *eval);

/* The one class that a query is about, as in `is wizard & school is evo`; or empty. */
Str query_focus(const Query *query);

/* The caster of the saved query that this one is, or narrows down with `&`; or NULL. */
const Caster *query_caster(const Query *query);

/* Adds the keys of one fact that the query asks for, outside any `not`: "fire" for `domain is
 * fire`. */
void query_add_keys_asked(Arena *arena, StrList *keys, const Query *query, Str fact_name);
