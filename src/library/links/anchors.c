/* Names headings, and finds the part of a text that an anchor stands for. */
#include "library/links/anchors.h"

#include "base/map.h"
#include "base/unicode.h"
#include "text/plain.h"

static void name_heading(Arena *arena, Map *uses, Node *heading)
{
    Str slug = unicode_slug(arena, plain_of(arena, heading));
    slug = slug.len ? slug : STR("section");
    if (!map_has(uses, slug)) {
        map_put(arena, uses, slug, NEW(arena, size_t));
    }

    /* Every page has an element called "main". */
    size_t *repeats = map_get(uses, slug);
    Str name = slug;
    if (*repeats > 0 || str_is(slug, "main")) {
        do {
            name = str_format(arena, STR_FMT "-%zu", STR_ARG(slug), *repeats ? *repeats : 1);
            ++*repeats;
        } while (map_has(uses, name));
        size_t *used = NEW(arena, size_t);
        *used = 1;
        map_put(arena, uses, name, used);
    } else {
        *repeats = 1;
    }

    Node *anchor = node_new(arena, NODE_ANCHOR);
    anchor->name = name;
    node_prepend(heading, anchor);
}

static void name_headings(Arena *arena, Map *uses, Node *parent)
{
    for (Node *node = parent->first; node; node = node->next) {
        if (node->kind == NODE_HEADING) {
            name_heading(arena, uses, node);
        } else if (node->kind == NODE_REGION || node->kind == NODE_QUOTE) {
            name_headings(arena, uses, node);
        }
    }
}

void anchors_add(Arena *arena, Record *record)
{
    Map uses = {0};
    for (size_t i = 0; i < record->passages.len; i++) {
        if (record->passages.items[i] != record->card_text) {
            name_headings(arena, &uses, record->passages.items[i]);
        }
    }
}

/* Anchors stand at the start of a heading or a paragraph. */
static const Node *find_within(const Node *parent, Str name)
{
    for (const Node *node = parent->first; node; node = node->next) {
        if (node_is_inline(node) && node->kind != NODE_ANCHOR) {
            return NULL;
        }
        bool is_it = node->kind == NODE_ANCHOR && str_eq(node->name, name);
        const Node *found = is_it ? node : find_within(node, name);
        if (found) {
            return found;
        }
    }
    return NULL;
}

const Node *anchors_find(Arena *arena, const Record *record, Str part)
{
    /* "Town#Quay#Inn" names a heading by those above it too. */
    for (Str rest = part; str_next(&rest, '#', &part);) {
    }
    part = str_trim(part);
    Str name = str_starts_with(part, STR("^")) ? node_block_anchor(arena, str_skip(part, 1))
                                               : unicode_slug(arena, part);
    name = str_is(name, "main") ? STR("main-1") : name;

    const Node *found = NULL;
    for (size_t i = 0; name.len && !found && i < record->passages.len; i++) {
        found = find_within(record->passages.items[i], name);
    }
    return found;
}

static void add_section(Arena *arena, Node *section, const Node *heading)
{
    for (const Node *node = heading->next; node && !node_is_region(node, "footnotes");
         node = node->next) {
        if (node->kind == NODE_HEADING && node->level <= heading->level) {
            return;
        }
        node_append(section, node_copy(arena, node));
    }
}

static void add_item(Arena *arena, Node *section, const Node *list, Str name)
{
    const Node *item = list->first;
    while (!find_within(item, name)) {
        item = item->next;
    }
    if (item->last->kind == NODE_LIST && find_within(item->last, name)) {
        add_item(arena, section, item->last, name);
    } else {
        node_append(node_add(arena, section, NODE_LIST), node_copy(arena, item));
    }
}

static void add_part(Arena *arena, Node *section, const Node *parent, Str name)
{
    const Node *block = parent->first;
    const Node *anchor = NULL;
    while (block && !(anchor = find_within(block, name))) {
        block = block->next;
    }
    if (!block) {
        return;
    }

    if (block->kind == NODE_HEADING && !anchor->names_whole_block) {
        add_section(arena, section, block);
    } else if (block->kind == NODE_LIST && !anchor->names_whole_block) {
        add_item(arena, section, block, name);
    } else if (node_is_region(block, "secret")) {
        /* What is taken out of a secret passage must still be marked as secret. */
        Node *region = node_add_region(arena, section, block->name);
        node_append(region, node_copy(arena, block->first));
        add_part(arena, region, block, name);
    } else {
        node_append(section, node_copy(arena, block));
    }
}

Node *anchors_section(Arena *arena, const Node *document, Str name)
{
    Node *section = node_new(arena, NODE_DOCUMENT);
    add_part(arena, section, document, name);
    return section;
}
