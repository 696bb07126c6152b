/* A custom spell as the files of this folder share it. */
#pragma once

#include "model/system.h"
#include "systems/dcc/actions/parser.h"
#include "systems/dcc/cut/shapes.h"

/* What `open` returns. */
typedef struct {
    const Grammar *grammar;
    const Patterns *shapes;
} Rules;

typedef struct {
    Str heading; /* "Self" or "Ally" in a table with several columns; or empty */
    Node *text;
} Cell;

typedef struct {
    Range range;
    Span span;
    VEC(Cell) cells;
    Str declared; /* the author's own list of actions, which stands in for those found */
    ActionList actions;
} Result;

typedef VEC(Result) Results;

/* A casting table, or a small one such as the misfires. Either part may be empty. */
typedef struct {
    Node *lead; /* the text before the rows, or NULL */
    Str die;    /* what a small table is rolled with */
    Results rows;
} RollTable;

typedef enum { SIDE_MANIFESTATION, SIDE_CORRUPTION, SIDE_MISFIRE, SIDE_COUNT } Side;

typedef struct {
    bool has_level;
    int level;
    RollTable sides[SIDE_COUNT];
    RollTable casting;
    Node *notes;
    ActionList actions;
} Spell;

/* The state of one call of `derive`. */
typedef struct {
    Arena *arena;
    Record *record;
    const Grammar *grammar;
    Scanner scanner;
    Diags *diags;
} Deriving;

extern const FieldName dcc_fields[];
extern const char *const dcc_side_keys[SIDE_COUNT];
extern const Fact dcc_facts[];

RowList dcc_split(Arena *arena, const void *rules, const Row *row, Diags *diags);
void dcc_derive(Arena *arena, Record *record, Diags *diags);
void dcc_describe(Json *object, const Record *record, Reading *reading);
void dcc_present(Json *object, const Record *record, Reading *reading);

/* Each reads a field of any shape, and adds its documents to the record's passages. */
RollTable dcc_read_casting_table(Deriving *deriving, const Field *field);
RollTable dcc_read_side_table(Deriving *deriving, const Field *field);

/* Finds a row's actions, marks their words, and links its mentions of other rows. */
void dcc_annotate(Deriving *deriving, Results rows, size_t which);

/* A row's cells as one document, each under its heading. */
Node *dcc_row_document(Arena *arena, const Result *row);

/* A field that is shown on one line, such as the range. */
Str dcc_stat(const Record *record, const char *key, Reading *reading);

/* The id of a row on the page: "result-24". */
Str dcc_row_id(Arena *arena, const Result *row);

TagPrinter dcc_print_results;
TagPrinter dcc_print_result_list;
TagPrinter dcc_print_side;
TagPrinter dcc_print_notes;
