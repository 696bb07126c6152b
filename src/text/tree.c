/* Building, copying and hashing rich text. */
#include "text/tree.h"

void node_prepend(Node *parent, Node *child)
{
    child->next = parent->first;
    parent->first = child;
    parent->last = parent->last ? parent->last : child;
}

Str node_block_anchor(Arena *arena, Str id)
{
    return str_lower(arena, str_format(arena, "block-" STR_FMT, STR_ARG(id)));
}

Node *node_split_text(Arena *arena, Node *parent, Node *text, size_t at)
{
    Node *rest = node_new(arena, NODE_TEXT);
    rest->text = str_skip(text->text, at);
    rest->next = text->next;
    text->text.len = at;
    text->next = rest;
    if (parent->last == text) {
        parent->last = rest;
    }
    return rest;
}

Node *node_add_region(Arena *arena, Node *parent, Str name)
{
    Node *region = node_add(arena, parent, NODE_REGION);
    region->name = name;
    return region;
}

void node_add_text(Arena *arena, Node *parent, Str text)
{
    bool more = true;
    while (more) {
        Str line;
        more = str_cut(text, '\n', &line, &text);
        if (line.len) {
            node_add(arena, parent, NODE_TEXT)->text = line;
        }
        if (more) {
            node_add(arena, parent, NODE_BREAK);
        }
    }
}

Node *node_add_with_text(Arena *arena, Node *parent, NodeKind kind, Str text)
{
    Node *child = node_add(arena, parent, kind);
    node_add_text(arena, child, text);
    return child;
}

Node *node_copy(Arena *arena, const Node *node)
{
    Node *copy = NEW(arena, Node);
    *copy = *node;
    copy->first = NULL;
    copy->last = NULL;
    copy->next = NULL;
    node_add_copies(arena, copy, node);
    return copy;
}

void node_add_copies(Arena *arena, Node *parent, const Node *from)
{
    for (const Node *child = from ? from->first : NULL; child; child = child->next) {
        node_append(parent, node_copy(arena, child));
    }
}

Node *node_take_children(Node *parent)
{
    Node *first = parent->first;
    parent->first = NULL;
    parent->last = NULL;
    return first;
}

void node_prune(Node *parent)
{
    Node *node = node_take_children(parent);
    while (node) {
        Node *next = node->next;
        node_prune(node);
        bool is_empty = node->kind == NODE_TEXT
                            ? node->text.len == 0
                            : node->kind == NODE_PARAGRAPH && node_is_blank(node);
        if (!is_empty) {
            node_append(parent, node);
        }
        node = next;
    }
}

bool node_is_blank(const Node *node)
{
    if (!node) {
        return true;
    }
    if (node->kind == NODE_TEXT) {
        return str_trim(node->text).len == 0;
    }
    if (node->kind == NODE_RULE || node->kind == NODE_IMAGE) {
        return false;
    }
    for (const Node *child = node->first; child; child = child->next) {
        if (!node_is_blank(child)) {
            return false;
        }
    }
    return true;
}

static void hash_attributes(Hasher *hasher, const Node *node)
{
    switch (node->kind) {
    case NODE_TEXT:
        hasher_add(hasher, node->text);
        break;
    case NODE_REGION:
    case NODE_MARK:
    case NODE_ANCHOR:
        hasher_add(hasher, node->name);
        hasher_add_int(hasher, node->fold);
        break;
    case NODE_HEADING:
        hasher_add_int(hasher, node->level);
        break;
    case NODE_LIST:
        hasher_add_int(hasher, node->list.ordered);
        hasher_add_int(hasher, node->list.start);
        break;
    case NODE_CELL:
        hasher_add_int(hasher, node->cell.header);
        hasher_add_int(hasher, node->cell.align);
        hasher_add_int(hasher, node->cell.columns);
        hasher_add_int(hasher, node->cell.rows);
        break;
    case NODE_LINK:
    case NODE_IMAGE:
        hasher_add_int(hasher, node->target->kind);
        hasher_add(hasher, node->target->address);
        hasher_add_int(hasher, node->target->width);
        hasher_add(hasher, node->target->image ? node->target->image->text : STR(""));
        break;
    default:
        break;
    }
}

void node_hash(Hasher *hasher, const Node *node)
{
    hasher_add_int(hasher, node->kind);
    hash_attributes(hasher, node);
    for (const Node *child = node->first; child; child = child->next) {
        node_hash(hasher, child);
    }
    hasher_add_int(hasher, -1);
}
