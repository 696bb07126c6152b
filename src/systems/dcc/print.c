/* A spell's tables as rich text, for formatter tags. */
#include "base/unicode.h"
#include "systems/dcc/table.h"

/* Appends a copy of `text` that begins with `heading` in bold. */
static void add_run_in(Arena *arena, Node *parent, Str heading, const Node *text)
{
    const Node *block = text ? text->first : NULL;
    if (heading.len) {
        Node *paragraph = node_add(arena, parent, NODE_PARAGRAPH);
        node_add_with_text(arena, paragraph, NODE_BOLD, heading);
        if (block && block->kind == NODE_PARAGRAPH) {
            node_add_text(arena, paragraph, STR(" "));
            node_add_copies(arena, paragraph, block);
            block = block->next;
        }
    }

    for (; block; block = block->next) {
        node_append(parent, node_copy(arena, block));
    }
}

Node *dcc_row_document(Arena *arena, const Result *row)
{
    Node *document = node_new(arena, NODE_DOCUMENT);
    for (size_t i = 0; i < row->cells.len; i++) {
        Cell cell = row->cells.items[i];
        Str heading =
            cell.heading.len ? str_format(arena, STR_FMT ":", STR_ARG(cell.heading)) : cell.heading;
        add_run_in(arena, document, heading, cell.text);
    }
    return document;
}

static Node *add_cell(Arena *arena, Node *row, Str text, bool header, Align align)
{
    Node *cell = node_add(arena, row, NODE_CELL);
    cell->cell.header = header;
    cell->cell.align = align;
    if (text.len) {
        node_add_with_text(arena, cell, NODE_PARAGRAPH, text);
    }
    return cell;
}

static void add_table(Arena *arena, Node *parent, Str roll, Str title, Results rows)
{
    Node *table = node_add(arena, parent, NODE_TABLE);
    Node *header = node_add(arena, table, NODE_ROW);
    add_cell(arena, header, roll, true, ALIGN_CENTER);
    add_cell(arena, header, title, true, ALIGN_LEFT);

    for (size_t i = 0; i < rows.len; i++) {
        Node *row = node_add(arena, table, NODE_ROW);
        Node *range = add_cell(arena, row, (Str){0}, false, ALIGN_CENTER);
        node_add_with_text(arena, node_add(arena, range, NODE_PARAGRAPH), NODE_BOLD,
                           range_text(arena, rows.items[i].range));
        node_add_copies(arena, add_cell(arena, row, (Str){0}, false, ALIGN_LEFT),
                        dcc_row_document(arena, &rows.items[i]));
    }
}

void dcc_print_results(Node *document, const Record *record, Str argument, Reading *reading)
{
    (void)argument;
    const Spell *spell = record->data;
    if (spell->casting.rows.len) {
        add_table(reading->arena, document, STR("Check"), STR("Result"), spell->casting.rows);
    }
}

void dcc_print_result_list(Node *document, const Record *record, Str argument, Reading *reading)
{
    (void)argument;
    Arena *arena = reading->arena;
    Results rows = ((const Spell *)record->data)->casting.rows;

    for (size_t i = 0; i < rows.len; i++) {
        add_run_in(arena, document, range_text(arena, rows.items[i].range),
                   dcc_row_document(arena, &rows.items[i]));
    }
}

void dcc_print_side(Node *document, const Record *record, Str argument, Reading *reading)
{
    Arena *arena = reading->arena;
    const Spell *spell = record->data;
    Str title = unicode_capitalize(arena, argument);

    for (size_t i = 0; i < SIDE_COUNT; i++) {
        const RollTable *side = &spell->sides[i];
        if (!str_is(argument, dcc_side_keys[i])) {
            continue;
        }
        if (side->lead) {
            add_run_in(arena, document, title, side->lead);
        }
        if (side->rows.len) {
            add_table(arena, document, side->die, title, side->rows);
        }
    }
}

void dcc_print_notes(Node *document, const Record *record, Str argument, Reading *reading)
{
    (void)argument;
    node_add_copies(reading->arena, document, ((const Spell *)record->data)->notes);
}
