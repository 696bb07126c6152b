/* Marks the words of a row that gave its actions, and links its mentions of other rows. */
#include "systems/dcc/table.h"

/* Bytes of a cell's flat text, and the mark or link to wrap them in. */
typedef struct {
    size_t start;
    size_t end;
    const Node *wrapper;
} TextRange;

typedef struct {
    Arena *arena;
    VEC(TextRange) stretches; /* in order of start */
    size_t next;              /* the first that is not yet behind */
    size_t offset;            /* in the flat text */
} Annotation;

/* What stands for a node in the flat text, after its children. */
static Str flat_form(const Node *node)
{
    if (node->kind == NODE_TEXT) {
        return node->text;
    }
    if (node->kind == NODE_BREAK) {
        return STR(" ");
    }
    return node_is_inline(node) ? STR("") : STR("\n");
}

static void flatten(Buf *out, const Node *node)
{
    for (const Node *child = node->first; child; child = child->next) {
        flatten(out, child);
    }
    buf_add(out, flat_form(node));
}

static void add_text(Annotation *wrapping, Node *parent, Str text)
{
    size_t base = wrapping->offset;
    size_t done = 0;

    for (; wrapping->next < wrapping->stretches.len; wrapping->next++) {
        TextRange stretch = wrapping->stretches.items[wrapping->next];
        if (stretch.start >= base + text.len) {
            break;
        }
        if (stretch.end <= base + done) {
            continue;
        }

        size_t start = stretch.start > base + done ? stretch.start - base : done;
        node_add_text(wrapping->arena, parent, str_slice(text, done, start));
        Node *wrapper = node_append(parent, node_copy(wrapping->arena, stretch.wrapper));
        done = stretch.end - base;
        node_add_text(wrapping->arena, wrapper, str_slice(text, start, done));

        /* It goes on in the next piece of text. */
        if (done > text.len) {
            break;
        }
    }
    node_add_text(wrapping->arena, parent, str_skip(text, done));
}

/* Links and images keep their text whole. */
static void wrap_children(Annotation *wrapping, Node *parent, bool kept_whole)
{
    Node *child = parent->first;
    parent->first = NULL;
    parent->last = NULL;

    while (child) {
        Node *next = child->next;
        child->next = NULL;
        if (child->kind == NODE_TEXT && !kept_whole) {
            add_text(wrapping, parent, child->text);
        } else {
            node_append(parent, child);
            wrap_children(wrapping, child,
                          kept_whole || child->kind == NODE_LINK || child->kind == NODE_IMAGE);
        }
        wrapping->offset += flat_form(child).len;
        child = next;
    }
}

static int by_place(const void *left, const void *right)
{
    const TextRange *a = left;
    const TextRange *b = right;
    if (a->start != b->start) {
        return a->start < b->start ? -1 : 1;
    }
    return (a->end < b->end) - (a->end > b->end);
}

Str dcc_row_id(Arena *arena, const DccResult *row)
{
    return str_format(arena, "result-%d", row->range.from);
}

/* The rows are in order. */
static const DccResult *row_for(DccResults rows, int roll)
{
    size_t low = 0;
    for (size_t high = rows.len; high - low > 1;) {
        size_t middle = low + (high - low) / 2;
        *(rows.items[middle].range.from <= roll ? &low : &high) = middle;
    }
    return dcc_range_has(rows.items[low].range, roll) ? &rows.items[low] : NULL;
}

static void add_links(DccLoader *loader, Annotation *wrapping, Str text, DccResults rows,
                      size_t which)
{
    Arena *arena = loader->arena;
    Scanner *scanner = &loader->scanner;

    for (Match match = {0}; scan_next(scanner, SHAPE_ROW_MENTION, text, &match);) {
        const DccResult *meant = which > 0 ? &rows.items[which - 1] : NULL;
        if (!scan_group(scanner, SHAPE_ROW_MENTION, &match, "previous").len) {
            meant = row_for(rows, dcc_range_caught(scanner, SHAPE_ROW_MENTION, &match).from);
        }
        if (meant) {
            Node *link = node_new(arena, NODE_LINK);
            link->target->kind = TARGET_SITE;
            link->target->address =
                str_format(arena, STR_FMT ".html#" STR_FMT, STR_ARG(loader->record->path),
                           STR_ARG(dcc_row_id(arena, meant)));
            VEC_PUSH(arena, &wrapping->stretches, (TextRange){match.start, match.end, link});
        }
    }
}

static void add_marks(Annotation *wrapping, DccActionList actions)
{
    for (size_t i = 0; i < actions.len; i++) {
        const DccAction *action = &actions.items[i];
        Node *mark = node_new(wrapping->arena, NODE_MARK);
        mark->name = str_from(dcc_action_type_name(action->type));
        VEC_PUSH(wrapping->arena, &wrapping->stretches,
                 (TextRange){action->start, action->end, mark});
    }
}

void dcc_annotate(DccLoader *loader, DccResults rows, size_t which)
{
    Arena *arena = loader->arena;
    DccResult *row = &rows.items[which];
    DccActionList actions =
        dcc_actions_declared(arena, loader->grammar, row->declared, row->span, loader->diags);

    for (size_t i = 0; i < row->cells.len; i++) {
        Buf flat = buf_new(arena);
        flatten(&flat, row->cells.items[i].text);

        Annotation wrapping = {.arena = arena};
        add_links(loader, &wrapping, buf_str(&flat), rows, which);
        if (row->declared.len == 0) {
            DccActionList found =
                dcc_actions_find(arena, loader->grammar, buf_str(&flat), row->span, loader->diags);
            add_marks(&wrapping, found);
            dcc_actions_append(arena, &actions, dcc_actions_merged(arena, found));
        }

        VEC_SORT(&wrapping.stretches, by_place);
        wrap_children(&wrapping, row->cells.items[i].text, false);
    }
    row->actions = dcc_actions_distinct(arena, actions);
}
