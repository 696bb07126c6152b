/* Finds callouts, the boxes of task lists, and block ids such as ^harbour. */
#include "text/notes/notes.h"

#include "base/unicode.h"
#include "text/word.h"

/* Themes style three kinds of callout. Any type that is not here is a plain one. */
static const struct {
    const char *types;
    const char *region;
} callouts[] = {
    {"tip|hint|important|success|check|done", "callout-tip"},
    {"warning|caution|attention|danger|error|bug|failure|fail|missing", "callout-warning"},
};

Node *notes_opening_text(const Node *block)
{
    const Node *paragraph = block->first;
    Node *text = paragraph && paragraph->kind == NODE_PARAGRAPH ? paragraph->first : NULL;
    return text && text->kind == NODE_TEXT ? text : NULL;
}

/* ---- Callouts ---- */

static Str region_of_type(Str type)
{
    for (size_t i = 0; i < COUNT_OF(callouts); i++) {
        if (word_among(type, callouts[i].types)) {
            return str_from(callouts[i].region);
        }
    }
    return STR("callout");
}

/* "[!warning]- Wet stairs" */
static void make_callout(Arena *arena, Node *quote, Node *text)
{
    Str type;
    Str title;
    Str options;
    if (!str_cut(str_skip(text->text, strlen("[!")), ']', &type, &title)) {
        return;
    }
    str_cut(type, '|', &type, &options);
    type = str_lower(arena, str_trim(type));

    quote->kind = NODE_REGION;
    quote->name = region_of_type(type);
    if (str_starts_with(title, STR("-")) || str_starts_with(title, STR("+"))) {
        quote->fold = title.data[0] == '-' ? FOLD_CLOSED : FOLD_OPEN;
        title = str_skip(title, 1);
    }
    title = str_skip(title, str_starts_with(title, STR(" ")));
    type = type.len ? type : STR("note");
    text->is_own_words = !title.len && !text->next;
    text->text = text->is_own_words ? unicode_capitalize(arena, type) : title;

    Node *heading = quote->first;
    Node *paragraph = NEW(arena, Node);
    *paragraph = *heading;
    *heading = (Node){.kind = NODE_REGION, .name = STR("callout-title"), .next = heading->next};
    node_append(heading, paragraph);
}

void notes_find_callouts(Arena *arena, Node *parent)
{
    for (Node *node = parent->first; node; node = node->next) {
        Node *text = node->kind == NODE_QUOTE ? notes_opening_text(node) : NULL;
        if (text && str_starts_with(text->text, STR("[!"))) {
            make_callout(arena, node, text);
        }
        if (node_holds_blocks(node)) {
            notes_find_callouts(arena, node);
        }
    }
}

/* ---- Task lists ---- */

static void make_task(Arena *arena, Node *item, Node *text)
{
    Str box = str_slice(text->text, 0, strlen("[x] "));
    bool is_done = str_eq_nocase(box, STR("[x] "));
    if (is_done || str_is(box, "[ ] ")) {
        node_split_text(arena, item->first, text, strlen("[x]"));
        *text = (Node){.kind = NODE_MARK, .name = STR(MARK_TASK), .next = text->next};
        node_add_text(arena, text, is_done ? STR(TASK_DONE) : STR(TASK_OPEN));
    }
}

void notes_find_tasks(Arena *arena, Node *parent)
{
    for (Node *node = parent->first; node; node = node->next) {
        Node *text = node->kind == NODE_ITEM ? notes_opening_text(node) : NULL;
        if (text) {
            make_task(arena, node, text);
        }
        if (node_holds_blocks(node)) {
            notes_find_tasks(arena, node);
        }
    }
}

/* ---- Block ids ---- */

/* Takes "^id" off the end of a paragraph, and returns it as an anchor; or NULL. */
static Node *take_block_id(Arena *arena, Node *paragraph)
{
    Node *last = paragraph->last;
    Str text = last && last->kind == NODE_TEXT ? last->text : STR("");
    size_t start = text.len;
    while (start > 0 && (ascii_is_alnum(text.data[start - 1]) || text.data[start - 1] == '-')) {
        start--;
    }

    Str before = str_slice(text, 0, start);
    bool is_alone = str_is(before, "^") && last == paragraph->first;
    if (start == text.len || (!is_alone && !str_ends_with(before, STR(" ^")))) {
        return NULL;
    }

    last->text = str_slice(text, 0, is_alone ? 0 : start - strlen(" ^"));
    Node *anchor = node_new(arena, NODE_ANCHOR);
    anchor->name = node_block_anchor(arena, str_skip(text, start));
    return anchor;
}

static Node *first_line_of(Node *block)
{
    while (block && node_holds_blocks(block)) {
        block = block->first;
    }
    return block && block->kind != NODE_RULE && block->kind != NODE_CODE_BLOCK ? block : NULL;
}

/* An id on a line of its own belongs to the whole list, table or quote above it. */
void notes_find_block_ids(Arena *arena, Node *parent)
{
    Node *previous = NULL;
    for (Node *node = parent->first; node; node = node->next) {
        Node *anchor = node->kind == NODE_PARAGRAPH ? take_block_id(arena, node) : NULL;
        Node *above = anchor && previous && node_is_blank(node) ? first_line_of(previous) : NULL;

        if (above) {
            anchor->names_whole_block = true;
            node_prepend(above, anchor);
            previous->next = node->next;
            parent->last = node->next ? parent->last : previous;
            continue;
        }
        if (anchor) {
            node_prepend(node, anchor);
        } else if (node_holds_blocks(node)) {
            notes_find_block_ids(arena, node);
        }
        previous = node;
    }
}
