/* ~~Struck-out words~~, which CommonMark lacks. Both marks must lie in the same element. */
#include "text/markup/draft.h"

#define MARK STR("~~")

static Node *text_node(Arena *arena, Str text)
{
    Node *node = node_new(arena, NODE_TEXT);
    node->text = text;
    return node;
}

/* Cuts a text node in three around the mark at `at`, and returns the mark. */
static Node *cut_out_mark(Arena *arena, Node *parent, Node *node, size_t at)
{
    Node *mark = text_node(arena, MARK);
    mark->next = text_node(arena, str_skip(node->text, at + MARK.len));
    mark->next->next = node->next;

    node->text.len = at;
    node->next = mark;
    if (parent->last == node) {
        parent->last = mark->next;
    }
    return mark;
}

/* The opening mark becomes the parent of all up to `last`, which the closing mark follows. */
static void enclose(Node *opening, Node *last)
{
    *opening =
        (Node){.kind = NODE_STRIKE, .first = opening->next, .last = last, .next = last->next->next};
    last->next = NULL;
}

void draft_find_strikes(Draft *draft, Node *parent)
{
    Node *opening = NULL;
    for (Node *node = parent->first; node; node = node->next) {
        size_t at = node->kind == NODE_TEXT ? str_find(node->text, MARK) : STR_NOT_FOUND;
        if (at == STR_NOT_FOUND) {
            if (node->kind != NODE_CODE && node->kind != NODE_CODE_BLOCK) {
                draft_find_strikes(draft, node);
            }
            continue;
        }

        /* As with emphasis, a mark touches the words that it encloses. */
        Str after = str_skip(node->text, at + MARK.len);
        bool may_open = after.len == 0 || (!ascii_is_space(after.data[0]) && after.data[0] != '~');
        bool may_close =
            at == 0 ? opening && opening->next != node : !ascii_is_space(node->text.data[at - 1]);

        Node *mark = cut_out_mark(draft->scratch, parent, node, at);
        if (opening && may_close) {
            enclose(opening, node);
            node = opening;
            opening = NULL;
        } else {
            opening = may_open ? mark : opening;
            node = mark;
        }
    }
}
