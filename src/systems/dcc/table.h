/* The data of a DCC custom spell and its tables, and the functions that this game's files share. */
#pragma once

#include "model/system.h"
#include "systems/dcc/actions/parser.h"
#include "systems/dcc/split/patterns.h"

/* What `open` returns. */
typedef struct {
    const DccGrammar *grammar;
    const Patterns *shapes;
} DccRules;

typedef struct {
    Str heading; /* "Self" or "Ally" in a table with several columns; or empty */
    Node *text;
} DccCell;

typedef struct {
    DccRollRange range;
    Span span;
    VEC(DccCell) cells;
    Str declared; /* the author's own list of actions, which stands in for those found */
    DccActionList actions;
} DccResult;

typedef VEC(DccResult) DccResults;

/* A casting table, or a small one such as the misfires. Either part may be empty. */
typedef struct {
    Node *lead; /* the text before the rows, or NULL */
    Str die;    /* what a small table is rolled with */
    DccResults rows;
} DccRollTable;

typedef enum { SIDE_MANIFESTATION, SIDE_CORRUPTION, SIDE_MISFIRE, SIDE_COUNT } DccSideTable;

typedef struct {
    bool has_level;
    int level;
    DccRollTable sides[SIDE_COUNT];
    DccRollTable casting;
    Node *notes;
    DccActionList actions;
} DccSpell;

/* The state of one call of `derive`. */
typedef struct {
    Arena *arena;
    Record *record;
    const DccGrammar *grammar;
    Scanner scanner;
    Diags *diags;
} DccLoader;

extern const FieldName dcc_fields[];
extern const char *const dcc_side_keys[SIDE_COUNT];
extern const Fact dcc_facts[];

RowList dcc_split(Arena *arena, const void *rules, const Row *row, Diags *diags);
void dcc_derive(Arena *arena, Record *record, Diags *diags);
void dcc_describe(Json *object, const Record *record, EvalContext *eval);
void dcc_present(Json *object, const Record *record, EvalContext *eval);

/* Each reads a field of any shape, and adds its documents to the record's passages. */
DccRollTable dcc_read_casting_table(DccLoader *loader, const Field *field);
DccRollTable dcc_read_side_table(DccLoader *loader, const Field *field);

/* Warns of a value that holds a label, and of a text that holds another spell's header. */
void dcc_warn_misread(DccLoader *loader);

/* Finds a row's actions, marks their words, and links its mentions of other rows. */
void dcc_annotate(DccLoader *loader, DccResults rows, size_t which);

/* A row's cells as one document, each under its heading. */
Node *dcc_row_document(Arena *arena, const DccResult *row);

/* A field that is shown on one line, such as the range. */
Str dcc_stat(const Record *record, const char *key, EvalContext *eval);

/* The id of a row on the page: "result-24". */
Str dcc_row_id(Arena *arena, const DccResult *row);

TagPrinter dcc_print_results;
TagPrinter dcc_print_result_list;
TagPrinter dcc_print_side;
TagPrinter dcc_print_notes;
