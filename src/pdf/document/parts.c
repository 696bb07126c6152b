/* Sorts the top-level regions of a document. The document itself is never changed. */
#include "pdf/document/parts.h"

Node *parts_append(Arena *arena, Node *parent, const Node *node)
{
    Node *copy = NEW(arena, Node);
    *copy = *node;
    copy->next = NULL;
    return node_append(parent, copy);
}

const Node *parts_take(Parts *parts, const char *name)
{
    Node *body = parts->body;
    Node *previous = NULL;
    for (Node *node = body->first; node; previous = node, node = node->next) {
        if (node_is_region(node, name) && !node_is_blank(node)) {
            *(previous ? &previous->next : &body->first) = node->next;
            body->last = node->next ? body->last : previous;
            return node;
        }
    }
    return NULL;
}

Parts parts_of(Arena *arena, const Node *document)
{
    Parts parts = {.body = node_new(arena, NODE_DOCUMENT)};
    for (const Node *node = document->first; node; node = node->next) {
        parts_append(arena, parts.body, node);
    }

    parts.title = parts_take(&parts, "title");
    parts.tagline = parts_take(&parts, "tagline");
    parts.level = parts_take(&parts, "level");
    parts.level_note = parts.level ? parts_take(&parts, "level-note") : NULL;
    parts.footer = parts_take(&parts, "footer");
    return parts;
}

Node *parts_with_optionals(Arena *arena, const Node *first, size_t optionals)
{
    Node *document = node_new(arena, NODE_DOCUMENT);
    size_t seen = 0;
    for (const Node *node = first; node; node = node->next) {
        if (!node_is_region(node, "optional") || seen++ < optionals) {
            parts_append(arena, document, node);
        }
    }
    return document;
}

size_t parts_count_optionals(const Node *first)
{
    size_t count = 0;
    for (const Node *node = first; node; node = node->next) {
        count += node_is_region(node, "optional");
    }
    return count;
}

void parts_demote_banner(Arena *arena, Parts *parts)
{
    const Node **places[] = {&parts->title, &parts->tagline, &parts->level, &parts->level_note};

    Node *heading = node_new(arena, NODE_HEADING);
    for (size_t i = 0; i < COUNT_OF(places); i++) {
        if (*places[i]) {
            parts_append(arena, heading, *places[i]);
        }
        *places[i] = NULL;
    }

    heading->next = parts->body->first;
    parts->body->first = heading;
    parts->body->last = parts->body->last ? parts->body->last : heading;
}

void parts_demote_footer(Arena *arena, Parts *parts)
{
    if (parts->footer) {
        parts_append(arena, parts->body, parts->footer)->name = STR("source");
        parts->footer = NULL;
    }
}
