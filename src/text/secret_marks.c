/* Turns the characters that mark secret passages into regions and marks. */
#include "text/secret_marks.h"

#define LABEL "Secret"
#define MARK_LENGTH (sizeof SECRET_END - 1)

typedef struct {
    Arena *arena;
    bool in_words;
} Marker;

static Node *add_title(Arena *arena, Node *region, bool has_more)
{
    Node *title = node_add_region(arena, region, STR("callout-title"));
    Node *paragraph =
        node_add_with_text(arena, title, NODE_PARAGRAPH, has_more ? STR(LABEL ": ") : STR(LABEL));
    paragraph->first->is_own_words = true;
    return paragraph;
}

Node *secret_region_add(Arena *arena, Node *parent, Str title)
{
    Node *region = node_add_region(arena, parent, STR("secret"));
    node_add_text(arena, add_title(arena, region, title.len > 0), title);
    return region;
}

static bool starts_with(const Node *block, Str mark)
{
    return block->kind == NODE_PARAGRAPH && block->first && block->first->kind == NODE_TEXT &&
           str_starts_with(block->first->text, mark);
}

/* Turns the paragraph that starts a block into its region. If the block's end is not beside it, as
 * when it starts in a list and ends after that, it is left to be marked as words. */
static void enclose_block(Arena *arena, Node *parent, Node *start)
{
    Node *end = start->next;
    while (end && !starts_with(end, STR(SECRET_END)) &&
           !starts_with(end, STR(SECRET_BLOCK_START))) {
        end = end->next;
    }
    if (!end || !starts_with(end, STR(SECRET_END))) {
        return;
    }

    Node region = {.kind = NODE_REGION, .name = STR("secret"), .next = end->next};
    start->first->text = str_skip(start->first->text, MARK_LENGTH);
    node_add_copies(arena, add_title(arena, &region, !node_is_blank(start)), start);
    for (Node *node = start->next; node != end;) {
        Node *next = node->next;
        node_append(&region, node);
        node = next;
    }

    *start = region;
    parent->last = parent->last == end ? start : parent->last;
}

static size_t find_mark(Str text)
{
    Str before;
    for (Str rest = text; str_cut(rest, SECRET_END[0], &before, &rest);) {
        size_t at = (size_t)(before.data - text.data) + before.len;
        Str found = str_slice(text, at, at + MARK_LENGTH);
        if (str_is(found, SECRET_WORDS_START) || str_is(found, SECRET_BLOCK_START) ||
            str_is(found, SECRET_END)) {
            return at;
        }
    }
    return STR_NOT_FOUND;
}

bool secret_marks_are_in(Str text)
{
    return find_mark(text) != STR_NOT_FOUND;
}

/* Deals with a text up to its first mark, or with that mark. The rest becomes the next node. The
 * brackets show where there is no colour, as in plain text. */
static void mark_text(Marker *marker, Node *parent, Node *text)
{
    size_t at = find_mark(text->text);
    size_t length = at == 0 ? MARK_LENGTH : at;
    if (length < text->text.len) {
        node_split_text(marker->arena, parent, text, length);
    }

    Str words = text->text;
    if (at == 0) {
        marker->in_words = !str_is(words, SECRET_END);
        words = marker->in_words ? STR("[" LABEL ": ") : STR("]");
    }
    if (at == 0 || marker->in_words) {
        *text = (Node){.kind = NODE_MARK, .name = STR("secret"), .next = text->next};
        node_add_text(marker->arena, text, words);
        if (at == 0) {
            text->first->is_own_words = true;
        }
    }
}

static void mark_within(Marker *marker, Node *parent)
{
    for (Node *node = parent->first; node; node = node->next) {
        if (starts_with(node, STR(SECRET_BLOCK_START))) {
            enclose_block(marker->arena, parent, node);
        }
        if (node->kind == NODE_TEXT) {
            mark_text(marker, parent, node);
        } else {
            mark_within(marker, node);
        }
    }
}

void secret_marks_apply(Arena *arena, Node *document)
{
    mark_within(&(Marker){.arena = arena}, document);
    node_prune(document);
}
