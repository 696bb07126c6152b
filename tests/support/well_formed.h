/* Whether a tree from markup keeps the promises of text/tree.h. For unit tests and fuzzing. */
#pragma once

#include "base/unicode.h"
#include "text/tree.h"

static inline bool may_hold(const Node *parent, const Node *child)
{
    switch (parent->kind) {
    case NODE_LIST:
        return child->kind == NODE_ITEM;
    case NODE_TABLE:
        return child->kind == NODE_ROW || (child->kind == NODE_CAPTION && child == parent->first);
    case NODE_ROW:
        return child->kind == NODE_CELL;
    default:
        break;
    }

    bool is_part = child->kind == NODE_DOCUMENT || child->kind == NODE_ITEM ||
                   child->kind == NODE_ROW || child->kind == NODE_CELL ||
                   child->kind == NODE_CAPTION;
    return !is_part && node_holds_blocks(parent) != node_is_inline(child);
}

static inline bool is_well_formed(const Node *node)
{
    if (node->kind == NODE_TEXT) {
        return node->text.len && !str_contains(node->text, STR("\n")) &&
               unicode_find_invalid(node->text) == STR_NOT_FOUND;
    }
    if (node->kind == NODE_PARAGRAPH && node_is_blank(node)) {
        return false;
    }
    for (const Node *child = node->first; child; child = child->next) {
        if (!may_hold(node, child) || !is_well_formed(child) ||
            (!child->next && child != node->last)) {
            return false;
        }
    }
    return true;
}
