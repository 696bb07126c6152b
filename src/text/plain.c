/* Writing rich text as plain text. */
#include "text/plain.h"

typedef struct {
    Buf *out;
    size_t start;
    size_t newlines; /* owed, and written only if more text follows */
    bool in_cell;    /* where a space stands for newlines, so that a row stays one line */
    bool fresh;      /* nothing has been written in this cell or item */
} PlainWriter;

static void write_node(PlainWriter *writer, const Node *node);

static void write_text(PlainWriter *writer, Str text)
{
    if (writer->in_cell && writer->newlines) {
        buf_add_char(writer->out, ' ');
        writer->newlines = 0;
    }
    for (; writer->newlines; writer->newlines--) {
        buf_add_char(writer->out, '\n');
    }
    buf_add(writer->out, text);
    writer->fresh = false;
}

static void separate(PlainWriter *writer, size_t newlines)
{
    if (!writer->fresh && writer->newlines < newlines) {
        writer->newlines = newlines;
    }
}

static size_t newlines_between(const Node *parent, const Node *before, const Node *after)
{
    if (node_is_inline(before) && node_is_inline(after)) {
        return 0;
    }
    bool tight = parent->kind == NODE_LIST || parent->kind == NODE_ITEM ||
                 parent->kind == NODE_TABLE ||
                 (before->kind == NODE_PAIR && after->kind == NODE_PAIR);
    return tight ? 1 : 2;
}

static void write_children(PlainWriter *writer, const Node *node)
{
    for (const Node *child = node->first; child; child = child->next) {
        write_node(writer, child);
        if (child->next) {
            separate(writer, newlines_between(node, child, child->next));
        }
    }
}

static void write_row(PlainWriter *writer, const Node *row)
{
    bool was_in_cell = writer->in_cell;
    for (const Node *cell = row->first; cell; cell = cell->next) {
        write_text(writer, cell == row->first ? STR("") : STR("\t"));
        writer->in_cell = true;
        writer->fresh = true;
        write_children(writer, cell);
        writer->newlines = 0;
    }
    writer->in_cell = was_in_cell;
    writer->fresh = writer->out->len == writer->start;
}

static void write_pair(PlainWriter *writer, const Node *pair)
{
    for (const Node *part = pair->first; part; part = part->next) {
        write_children(writer, part);
        if (!node_is_blank(part) && !node_is_blank(part->next)) {
            write_text(writer, STR(" "));
        }
    }
}

static void write_node(PlainWriter *writer, const Node *node)
{
    switch (node->kind) {
    case NODE_TEXT:
        write_text(writer, node->text);
        break;
    case NODE_BREAK:
        writer->newlines++;
        break;
    case NODE_ROW:
        write_row(writer, node);
        break;
    case NODE_PAIR:
        write_pair(writer, node);
        break;
    default:
        write_children(writer, node);
        break;
    }
}

void plain_write(Buf *out, const Node *node)
{
    if (node) {
        write_node(&(PlainWriter){.out = out, .start = out->len, .fresh = true}, node);
    }
}

Str plain_of(Arena *arena, const Node *node)
{
    Buf out = buf_new(arena);
    plain_write(&out, node);
    return buf_str(&out);
}
