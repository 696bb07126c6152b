/* ~~Struck-out~~ and ==highlighted== words, which CommonMark lacks. Both marks must lie in the same
 * element. */
#include "text/markup/draft.h"

/* The opening mark becomes the parent of all up to `last`, which the closing mark follows. */
static void enclose(Node *opening, Node *last, const Node *model)
{
    *opening = (Node){.kind = model->kind,
                      .name = model->name,
                      .first = opening->next,
                      .last = last,
                      .next = last->next->next};
    last->next = NULL;
}

void draft_find_pairs(Draft *draft, Node *parent, Str signs, const Node *model)
{
    Node *opening = NULL;
    for (Node *node = parent->first; node; node = node->next) {
        size_t at = node->kind == NODE_TEXT ? str_find(node->text, signs) : STR_NOT_FOUND;
        if (at == STR_NOT_FOUND) {
            if (node->kind != NODE_CODE && node->kind != NODE_CODE_BLOCK) {
                draft_find_pairs(draft, node, signs, model);
            }
            continue;
        }

        /* As with emphasis, a mark touches the words that it encloses. */
        Str after = str_skip(node->text, at + signs.len);
        bool may_open =
            after.len == 0 || (!ascii_is_space(after.data[0]) && after.data[0] != signs.data[0]);
        bool may_close =
            at == 0 ? opening && opening->next != node : !ascii_is_space(node->text.data[at - 1]);

        Node *mark = node_split_text(draft->scratch, parent, node, at);
        node_split_text(draft->scratch, parent, mark, signs.len);
        if (opening && may_close) {
            enclose(opening, node, model);
            node = opening;
            opening = NULL;
        } else {
            opening = may_open ? mark : opening;
            node = mark;
        }
    }
}
