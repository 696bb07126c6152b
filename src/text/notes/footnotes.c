/* Numbers the footnotes of a text, [^id] and ^[words], and lists them at its end. One that nothing
 * refers to is left out, since what referred to it may have been secret. */
#include "text/notes/notes.h"

#include "base/map.h"
#include "text/secret_marks.h"

/* The longest id, and how many nodes the words of a ^[note] may run across. */
enum { LONGEST_ID = 100, MOST_INLINE_NODES = 32 };

typedef struct {
    Node *item;
    int number;        /* 0 until it is referred to */
    bool is_in_secret; /* its definition is */
    bool is_public;    /* the players' edition has it too */
} Footnote;

typedef struct {
    Arena *arena;
    Map by_id;
    Node *list;
    VEC(Footnote *) listed;
    bool in_secret; /* where the search is */
} Footnotes;

static bool is_secret(const Node *node)
{
    return (node->kind == NODE_REGION || node->kind == NODE_MARK) && str_is(node->name, "secret");
}

static bool take_definition(Footnotes *notes, Node *quote)
{
    Node *text = quote->kind == NODE_QUOTE ? notes_opening_text(quote) : NULL;
    if (!text || !str_starts_with(text->text, STR(FOOTNOTE_QUOTE))) {
        return false;
    }

    Footnote *note = NEW(notes->arena, Footnote);
    note->item = node_new(notes->arena, NODE_ITEM);
    note->is_in_secret = notes->in_secret;
    node_add_copies(notes->arena, note->item, &(Node){.first = quote->first->next});
    Str id = str_slice(text->text, strlen(FOOTNOTE_QUOTE), text->text.len - 1);
    map_put(notes->arena, &notes->by_id, str_lower(notes->arena, id), note);
    return true;
}

static void take_definitions(Footnotes *notes, Node *parent)
{
    bool was_in_secret = notes->in_secret;
    notes->in_secret |= is_secret(parent);

    Node *node = node_take_children(parent);
    while (node) {
        Node *next = node->next;
        if (!take_definition(notes, node)) {
            node_append(parent, node);
            if (node_holds_blocks(node)) {
                take_definitions(notes, node);
            }
        }
        node = next;
    }
    notes->in_secret = was_in_secret;
}

static Node *add_link(Arena *arena, Node *parent, Str anchor, Str label)
{
    Node *link = node_add_with_text(arena, parent, NODE_LINK, label);
    link->target->kind = TARGET_RELATIVE;
    link->target->address = str_format(arena, "#" STR_FMT, STR_ARG(anchor));
    return link;
}

/* Turns a text node into the raised number that leads to the note. */
static void refer(Footnotes *notes, Node *text, Footnote *note)
{
    Arena *arena = notes->arena;
    bool is_first = note->number == 0;
    note->number = is_first ? (int)notes->listed.len + 1 : note->number;
    note->is_public |= !notes->in_secret && !note->is_in_secret;
    Str name = str_format(arena, "footnote-%d", note->number);

    if (is_first) {
        if (!note->item->first || note->item->first->kind != NODE_PARAGRAPH) {
            node_prepend(note->item, node_new(arena, NODE_PARAGRAPH));
        }
        Node *anchor = node_new(arena, NODE_ANCHOR);
        anchor->name = name;
        node_prepend(note->item->first, anchor);
        node_append(notes->list, note->item);
        VEC_PUSH(arena, &notes->listed, note);
    }

    *text = (Node){.kind = NODE_SUPERSCRIPT, .next = text->next};
    add_link(arena, text, name, str_format(arena, "[%d]", note->number));
}

/* `text` starts with "[^". */
static bool try_reference(Footnotes *notes, Node *parent, Node *text)
{
    Str id;
    Str rest;
    bool is_closed = str_cut(str_slice(text->text, 2, LONGEST_ID), ']', &id, &rest);
    Footnote *note = is_closed ? map_get(&notes->by_id, str_lower(notes->arena, id)) : NULL;
    if (note) {
        node_split_text(notes->arena, parent, text, id.len + strlen("[^]"));
        refer(notes, text, note);
    }
    return note != NULL;
}

/* `text` starts with "^[". */
static bool try_inline_note(Footnotes *notes, Node *parent, Node *text)
{
    Node *last = text;
    for (int i = 0; last && !(last->kind == NODE_TEXT && str_contains(last->text, STR("]"))); i++) {
        last = i < MOST_INLINE_NODES ? last->next : NULL;
    }
    if (!last) {
        return false;
    }

    Node *after = node_split_text(notes->arena, parent, last, str_find(last->text, STR("]")));
    after->text = str_skip(after->text, 1);
    last->next = NULL;
    text->text = str_skip(text->text, strlen("^["));

    Footnote *note = NEW(notes->arena, Footnote);
    note->item = node_new(notes->arena, NODE_ITEM);
    node_add_copies(notes->arena, node_add(notes->arena, note->item, NODE_PARAGRAPH),
                    &(Node){.first = text});
    text->next = after;
    refer(notes, text, note);
    return true;
}

/* Deals with the text up to its first caret. What is left becomes the next node. */
static void find_in_text(Footnotes *notes, Node *parent, Node *text)
{
    size_t caret = str_find(text->text, STR("^"));
    if (caret == STR_NOT_FOUND) {
        return;
    }

    bool is_reference = caret > 0 && text->text.data[caret - 1] == '[';
    size_t start = caret - is_reference;
    if (start > 0) {
        node_split_text(notes->arena, parent, text, start);
        return;
    }

    bool found = is_reference ? try_reference(notes, parent, text)
                              : str_starts_with(text->text, STR("^[")) &&
                                    try_inline_note(notes, parent, text);
    if (!found && caret + 1 < text->text.len) {
        node_split_text(notes->arena, parent, text, caret + 1);
    }
}

static void find_references(Footnotes *notes, Node *parent)
{
    bool was_in_secret = notes->in_secret;
    notes->in_secret |= is_secret(parent);
    for (Node *node = parent->first; node; node = node->next) {
        if (node->kind == NODE_TEXT) {
            find_in_text(notes, parent, node);
        } else if (node->kind != NODE_CODE && node->kind != NODE_CODE_BLOCK &&
                   node->kind != NODE_LINK && node->kind != NODE_IMAGE) {
            find_references(notes, node);
        }
    }
    notes->in_secret = was_in_secret;
}

void notes_find_footnotes(Arena *arena, Node *document)
{
    Footnotes notes = {.arena = arena, .list = node_new(arena, NODE_LIST)};
    notes.list->list.ordered = true;
    take_definitions(&notes, document);
    find_references(&notes, document);

    /* A note may refer to another, which then joins the list while this walks it. */
    for (size_t i = 0; i < notes.listed.len; i++) {
        Footnote *note = notes.listed.items[i];
        notes.in_secret = !note->is_public;
        find_references(&notes, note->item);
        if (!note->is_public) {
            Node text = {.first = node_take_children(note->item)};
            node_add_copies(arena, secret_region_add(arena, note->item, STR("")), &text);
        }
    }
    if (notes.list->first) {
        Node *region = node_add_region(arena, document, STR("footnotes"));
        node_append(region, notes.list);
    }
}
