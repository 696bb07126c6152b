/* Shows worked-out values in rich text. */
#include "casting/marks.h"

enum { MOST_BOXES = 12, LONGEST_MARK = 28 };

/* A text node, and where it lies in the flat text. */
typedef struct {
    Node *parent;
    Node *node;
    size_t start;
} TextRun;

typedef VEC(TextRun) TextRuns;

/* `runs` may be NULL. */
static void flatten(Buf *flat, const Node *parent, TextRuns *runs)
{
    for (Node *node = parent->first; node; node = node->next) {
        if (node->kind == NODE_TEXT) {
            if (runs) {
                VEC_PUSH(flat->arena, runs, (TextRun){(Node *)parent, node, flat->len});
            }
            buf_add(flat, node->text);
        }

        flatten(flat, node, runs);
        if (node->kind == NODE_BREAK || !node_is_inline(node)) {
            buf_add_char(flat, '\n');
        }
    }
}

Str cast_flat_text(Arena *arena, const Node *document)
{
    Buf flat = buf_new(arena);
    flatten(&flat, document, NULL);
    return buf_str(&flat);
}

static Node *mark_new(Arena *arena, Str name, Str text)
{
    Node *mark = node_new(arena, NODE_MARK);
    mark->name = name;
    node_add_text(arena, mark, text);
    return mark;
}

/* Where the amount's rule ends in the flat text; or STR_NOT_FOUND. */
static size_t end_of_rule(Str flat, const CastAmount *amount)
{
    size_t end = 0;
    for (int i = 0; i <= amount->skip; i++) {
        size_t at = str_find(str_skip(flat, end), amount->text);
        if (at == STR_NOT_FOUND) {
            return STR_NOT_FOUND;
        }
        end += at + amount->text.len;
    }
    return end;
}

static Node *bracketed(Arena *arena, const CastAmount *amount)
{
    Str text = str_format(arena, "[" STR_FMT "]", STR_ARG(cast_amount_shown(amount)));
    return mark_new(arena, STR(MARK_VALUE), text);
}

/* Puts the mark at an offset in the flat text. False if no text node ends there or holds it. */
static bool insert_mark(Arena *arena, TextRuns *runs, size_t offset, Node *mark)
{
    for (size_t i = 0; i < runs->len; i++) {
        TextRun run = runs->items[i];
        if (offset > run.start && offset <= run.start + run.node->text.len) {
            Node *rest = node_split_text(arena, run.parent, run.node, offset - run.start);
            VEC_PUSH(arena, runs, (TextRun){run.parent, rest, offset});

            Node *space = node_new(arena, NODE_TEXT);
            space->text = STR(" ");
            run.node->next = space;
            space->next = mark;
            mark->next = rest;
            return true;
        }
    }
    return false;
}

void cast_mark_amounts(Arena *arena, Node *document, CastAmounts amounts)
{
    if (amounts.len == 0) {
        return;
    }

    Buf flat = buf_new(arena);
    TextRuns runs = {0};
    flatten(&flat, document, &runs);

    for (size_t i = 0; i < amounts.len; i++) {
        const CastAmount *amount = &amounts.items[i];
        Node *mark = bracketed(arena, amount);
        if (!insert_mark(arena, &runs, end_of_rule(buf_str(&flat), amount), mark)) {
            Node *paragraph = node_add_with_text(arena, document, NODE_PARAGRAPH, amount->text);
            node_add_text(arena, paragraph, STR(" "));
            node_append(paragraph, mark);
        }
    }
}

void cast_add_value(Arena *arena, Node *parent, Str value)
{
    /* A mark is never broken between lines. */
    if (value.len > LONGEST_MARK) {
        node_add_with_text(arena, parent, NODE_BOLD, value);
    } else if (value.len) {
        node_append(parent, mark_new(arena, STR(MARK_VALUE), value));
    }
}

void cast_add_boxes(Arena *arena, Node *parent, int count)
{
    int boxes = count > MOST_BOXES ? 1 : count;
    for (int i = 0; i < boxes; i++) {
        node_add_text(arena, parent, i ? STR(" ") : STR(""));
        node_append(parent, mark_new(arena, STR(MARK_BOX), STR("☐")));
    }
    if (boxes < count) {
        node_add_text(arena, parent, str_format(arena, " × %d", count));
    }
}
