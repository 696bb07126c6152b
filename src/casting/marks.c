/* Shows worked-out values in rich text. */
#include "casting/marks.h"

enum { MOST_BOXES = 12 };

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

static void insert_value(Arena *arena, const TextRun *run, size_t at, Str value)
{
    Node *rest = node_split_text(arena, run->parent, run->node, at);
    Node *space = node_new(arena, NODE_TEXT);
    space->text = STR(" ");

    run->node->next = space;
    space->next =
        mark_new(arena, STR(MARK_VALUE), str_format(arena, "[" STR_FMT "]", STR_ARG(value)));
    space->next->next = rest;
}

void cast_mark_amounts(Arena *arena, Node *document, CastAmounts amounts)
{
    if (amounts.len == 0) {
        return;
    }

    Buf flat = buf_new(arena);
    TextRuns runs = {0};
    flatten(&flat, document, &runs);

    /* From the last to the first, so that cutting a node moves nothing that is still to come. */
    for (size_t i = amounts.len; i-- > 0;) {
        const CastAmount *amount = &amounts.items[i];
        size_t end = end_of_rule(buf_str(&flat), amount);

        for (size_t r = 0; end != STR_NOT_FOUND && r < runs.len; r++) {
            const TextRun *run = &runs.items[r];
            if (end > run->start && end <= run->start + run->node->text.len) {
                insert_value(arena, run, end - run->start, cast_amount_shown(amount));
                break;
            }
        }
    }
}

void cast_add_value(Arena *arena, Node *parent, Str value)
{
    if (value.len) {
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
