/* A spell's tables as rich text, for formatter tags. */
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

Node *dcc_row_document(Arena *arena, const DccResult *row)
{
    Node *document = node_new(arena, NODE_DOCUMENT);
    for (size_t i = 0; i < row->cells.len; i++) {
        DccCell cell = row->cells.items[i];
        Str heading =
            cell.heading.len ? str_format(arena, STR_FMT ":", STR_ARG(cell.heading)) : cell.heading;
        add_run_in(arena, document, heading, cell.text);
    }
    return document;
}

static Node *add_cell(Arena *arena, Node *row, Str text, Align align)
{
    Node *cell = node_add(arena, row, NODE_CELL);
    cell->cell.align = align;
    if (text.len) {
        node_add_with_text(arena, cell, NODE_PARAGRAPH, text);
    }
    return cell;
}

void dcc_print_results(Node *document, const Record *record, Str argument, EvalContext *eval)
{
    (void)argument;
    Arena *arena = eval->arena;
    DccResults rows = ((const DccSpell *)record->data)->casting.rows;
    if (rows.len == 0) {
        return;
    }

    Node *table = node_add(arena, document, NODE_TABLE);
    Node *header = node_add(arena, table, NODE_ROW);
    add_cell(arena, header, labels_text(record->labels, "dcc.check"), ALIGN_CENTER)->cell.header =
        true;
    add_cell(arena, header, labels_text(record->labels, "dcc.result"), ALIGN_LEFT)->cell.header =
        true;

    for (size_t i = 0; i < rows.len; i++) {
        Node *row = node_add(arena, table, NODE_ROW);
        add_run_in(arena, add_cell(arena, row, (Str){0}, ALIGN_CENTER),
                   dcc_range_text(arena, rows.items[i].range), NULL);
        node_add_copies(arena, add_cell(arena, row, (Str){0}, ALIGN_LEFT),
                        dcc_row_document(arena, &rows.items[i]));
    }
}

void dcc_print_result_list(Node *document, const Record *record, Str argument, EvalContext *eval)
{
    (void)argument;
    Arena *arena = eval->arena;
    DccResults rows = ((const DccSpell *)record->data)->casting.rows;

    for (size_t i = 0; i < rows.len; i++) {
        add_run_in(arena, document, dcc_range_text(arena, rows.items[i].range),
                   dcc_row_document(arena, &rows.items[i]));
    }
}

/* "Roll 1d4: (1) ... (2) ..." in one paragraph, as the game's books have it. */
static Node *side_document(Arena *arena, const Labels *labels, const DccRollTable *side)
{
    Node *document = node_new(arena, NODE_DOCUMENT);
    node_add_copies(arena, document, side->lead);
    if (side->rows.len == 0) {
        return document;
    }

    node_add_with_text(arena, document, NODE_PARAGRAPH,
                       LABEL(arena, labels, "dcc.roll_table", WITH_TEXT("die", side->die)));
    for (size_t i = 0; i < side->rows.len; i++) {
        const DccResult *row = &side->rows.items[i];
        Node *entry = node_new(arena, NODE_DOCUMENT);
        add_run_in(arena, entry,
                   str_format(arena, "(" STR_FMT ")", STR_ARG(dcc_range_text(arena, row->range))),
                   dcc_row_document(arena, row));

        for (const Node *block = entry->first; block; block = block->next) {
            if (block->kind == NODE_PARAGRAPH && document->last->kind == NODE_PARAGRAPH) {
                node_add_text(arena, document->last, STR(" "));
                node_add_copies(arena, document->last, block);
            } else {
                node_append(document, node_copy(arena, block));
            }
        }
    }
    return document;
}

void dcc_print_side(Node *document, const Record *record, Str argument, EvalContext *eval)
{
    const DccSpell *spell = record->data;
    for (size_t i = 0; i < SIDE_COUNT; i++) {
        if (str_is(argument, dcc_side_keys[i])) {
            node_add_copies(eval->arena, document,
                            side_document(eval->arena, record->labels, &spell->sides[i]));
        }
    }
}

void dcc_print_notes(Node *document, const Record *record, Str argument, EvalContext *eval)
{
    (void)argument;
    node_add_copies(eval->arena, document, ((const DccSpell *)record->data)->notes);
}
