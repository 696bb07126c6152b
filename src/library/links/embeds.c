/* Copies embedded notes and sections into the texts that show them. */
#include "library/links/embeds.h"

#include "library/links/anchors.h"
#include "text/secret_marks.h"

/* Notes that each embed the next twice would otherwise fill all memory. */
enum { DEEPEST_EMBED = 8, MOST_NODES_IN_RECORD = 100000, MOST_NODES = 4000000 };

typedef struct {
    const Record *record;
    const Node *text; /* as it was before any embed was filled in */
    size_t size;      /* in nodes */
} EmbedSource;

typedef struct {
    Embeds *embeds;
    const Record *record;
    const Target *open[DEEPEST_EMBED]; /* the embeds that are being filled in, outermost first */
    size_t depth;
    size_t nodes_in_record;
    size_t nodes;
} Filler;

void embeds_add(Embeds *embeds, Record *from, const Record *to)
{
    if (!embeds->embedders.len || VEC_LAST(&embeds->embedders) != from) {
        VEC_PUSH(embeds->arena, &embeds->embedders, from);
    }
    if (to) {
        EmbedSource *source = NEW(embeds->arena, EmbedSource);
        source->record = to;
        map_put(embeds->arena, &embeds->sources, record_page(embeds->arena, to), source);
    }
}

static size_t count_nodes(const Node *node)
{
    size_t count = 1;
    for (const Node *child = node->first; child; child = child->next) {
        count += count_nodes(child);
    }
    return count;
}

static bool has_open_embed(const Filler *filler, const Node *node)
{
    for (size_t i = 0; node->kind == NODE_LINK && i < filler->depth; i++) {
        if (node->target == filler->open[i]) {
            return true;
        }
    }
    for (const Node *child = node->first; child; child = child->next) {
        if (has_open_embed(filler, child)) {
            return true;
        }
    }
    return false;
}

/* Links lead to the original, and a page may have each id only once. */
static void remove_anchors(Node *parent)
{
    while (parent->first && parent->first->kind == NODE_ANCHOR) {
        parent->first = parent->first->next;
    }
    parent->last = parent->first ? parent->last : NULL;
    for (Node *child = parent->first; child && !node_is_inline(child); child = child->next) {
        remove_anchors(child);
    }
}

static void fill_within(Filler *filler, Node *parent);

/* A copy of what the link shows, with its own embeds filled in. NULL after a warning. */
static Node *content_of(Filler *filler, const Target *target, const EmbedSource *source, Str part)
{
    Arena *arena = filler->embeds->arena;
    if (filler->depth == DEEPEST_EMBED || filler->nodes_in_record > MOST_NODES_IN_RECORD ||
        filler->nodes > MOST_NODES) {
        diag_warning(filler->embeds->diags, target->span,
                     "too much is embedded here, so this embed is shown as a link");
        return NULL;
    }

    Node *content =
        part.len ? anchors_section(arena, source->text, part) : node_copy(arena, source->text);
    size_t size = part.len ? count_nodes(content) : source->size;
    filler->nodes_in_record += size;
    filler->nodes += size;
    filler->open[filler->depth++] = target;

    bool loops = has_open_embed(filler, content);
    if (loops) {
        Diag *diag = diag_warning(filler->embeds->diags, target->span,
                                  "this embed would show itself in a loop, so it becomes a link");
        diag_hint(diag, "take away its '!', or embed only a section");
    } else {
        remove_anchors(content);
        fill_within(filler, content);
    }
    filler->depth--;
    return loops ? NULL : content;
}

/* The block that takes the link's place; or NULL if it stays a link. */
static Node *block_of(Filler *filler, const Node *link)
{
    Arena *arena = filler->embeds->arena;
    Str page;
    Str part;
    str_cut(link->target->address, '#', &page, &part);
    const EmbedSource *source = map_get(&filler->embeds->sources, page);
    Node *content = source ? content_of(filler, link->target, source, part) : NULL;
    if (!content || node_is_blank(content)) {
        return NULL;
    }

    Node *embed = node_new(arena, NODE_REGION);
    embed->name = STR("embed");
    Node *title = node_add_region(arena, embed, STR("callout-title"));
    node_append(node_add(arena, title, NODE_PARAGRAPH), node_copy(arena, link));

    bool needs_mark = source->record->secret && !filler->record->secret;
    node_add_copies(arena, needs_mark ? secret_region_add(arena, embed, STR("")) : embed, content);
    return embed;
}

static bool is_embed(const Node *node)
{
    return node->kind == NODE_LINK && node->target->embedded;
}

static void add_unless_blank(Node *parent, Node *paragraph)
{
    if (!node_is_blank(paragraph) || (paragraph->first && paragraph->first->kind == NODE_ANCHOR)) {
        node_append(parent, paragraph);
    }
}

/* Appends the paragraph to `parent`, cut in two at each embed. */
static void add_paragraph(Filler *filler, Node *parent, const Node *whole)
{
    Arena *arena = filler->embeds->arena;
    Node *paragraph = node_new(arena, NODE_PARAGRAPH);
    for (Node *node = whole->first, *next = NULL; node; node = next) {
        next = node->next;
        Node *block = is_embed(node) ? block_of(filler, node) : NULL;
        if (block) {
            add_unless_blank(parent, paragraph);
            node_append(parent, block);
            paragraph = node_new(arena, NODE_PARAGRAPH);
        } else {
            node_append(paragraph, node);
        }
    }
    add_unless_blank(parent, paragraph);
}

static void fill_within(Filler *filler, Node *parent)
{
    Node *node = node_take_children(parent);
    while (node) {
        Node *next = node->next;
        if (node->kind == NODE_PARAGRAPH && !node_is_region(parent, "callout-title")) {
            add_paragraph(filler, parent, node);
        } else {
            node_append(parent, node);
            if (node_holds_blocks(node)) {
                fill_within(filler, node);
            }
        }
        node = next;
    }
}

void embeds_fill(Embeds *embeds)
{
    for (size_t i = 0; i < embeds->sources.entries.len; i++) {
        EmbedSource *source = embeds->sources.entries.items[i].value;
        source->text = node_copy(embeds->arena, source->record->text);
        source->size = count_nodes(source->text);
    }

    Filler filler = {.embeds = embeds};
    for (size_t i = 0; i < embeds->embedders.len; i++) {
        filler.record = embeds->embedders.items[i];
        filler.nodes_in_record = 0;
        for (size_t j = 0; j < filler.record->passages.len; j++) {
            fill_within(&filler, filler.record->passages.items[j]);
        }
    }
}
