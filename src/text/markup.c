/* Running the steps from markup to rich text, and reporting what passed a limit. */
#include "text/markup.h"

#include "base/limits.h"
#include "text/grid.h"
#include "text/markup/draft.h"
#include "text/markup/simple_markdown.h"
#include "text/notes/notes.h"
#include "text/secret_marks.h"

#include <limits.h>

static Node *draft_from_plain(const Draft *draft)
{
    Node *root = node_new(draft->scratch, NODE_DOCUMENT);
    Str rest = draft->text;
    Str line;

    /* Tidying ends a paragraph at two breaks in a row. */
    while (str_next_line(&rest, &line)) {
        node_add_text(draft->scratch, root, line);
        node_add(draft->scratch, root, NODE_BREAK);
    }
    return root;
}

static Node *read_draft(Draft *draft, Markup markup)
{
    switch (markup) {
    case MARKUP_MARKDOWN:
        return draft_from_markdown(draft);
    case MARKUP_HTML:
        return draft_from_html(draft, draft->text);
    default:
        return draft_from_plain(draft);
    }
}

static bool is_deeper_than(const Node *node, int depth)
{
    for (const Node *child = node->first; child; child = child->next) {
        if (depth == 0 || is_deeper_than(child, depth - 1)) {
            return true;
        }
    }
    return false;
}

/* Whichever levels were typed, a text's headings start at 1 and skip none. */
static void rank_headings(Node *document)
{
    int typed[DEEPEST_HEADING]; /* the levels of the headings that the next may stand under */
    int depth = 0;
    for (Node *node = document->first; node; node = node->next) {
        if (node->kind != NODE_HEADING) {
            continue;
        }
        while (depth > 0 && typed[depth - 1] >= node->level) {
            depth--;
        }
        typed[depth++] = node->level;
        node->level = depth;
    }
}

/* Each sign can cost a few hundred bytes of nodes, whereas words cost only their length. */
static bool has_too_many_signs(Str text)
{
    static const bool is_sign[UCHAR_MAX + 1] = {
        ['\n'] = true, ['*'] = true, ['_'] = true, ['['] = true, [']'] = true,
        ['<'] = true,  ['>'] = true, ['|'] = true, ['`'] = true, ['&'] = true,
        ['\\'] = true, ['!'] = true, ['~'] = true,
    };

    size_t signs = 0;
    for (size_t i = 0; text.len > LIMIT_MARKUP_SIGNS && i < text.len; i++) {
        signs += is_sign[(unsigned char)text.data[i]];
    }
    return signs > LIMIT_MARKUP_SIGNS;
}

static Node *finish(Draft *draft, Arena *arena, const Node *root)
{
    Node *document = draft_tidy(draft, arena, root);
    rank_headings(document);
    if (secret_marks_are_in(draft->text)) {
        secret_marks_apply(arena, document);
    }
    return document;
}

/* Most texts use none of what Obsidian adds, so each search is made only if it may find some. */
static Node *finish_markdown(Draft *draft, Arena *arena, Node *root)
{
    Str text = draft->text;
    if (str_contains(text, STR("~~"))) {
        draft_find_pairs(draft, root, STR("~~"), &(Node){.kind = NODE_STRIKE});
    }
    if (str_contains(text, STR("=="))) {
        draft_find_pairs(draft, root, STR("=="),
                         &(Node){.kind = NODE_MARK, .name = STR("highlight")});
    }

    Node *document = finish(draft, arena, root);
    if (str_contains(text, STR("^"))) {
        notes_find_block_ids(arena, document);
        notes_find_footnotes(arena, document);
    }
    if (str_contains(text, STR("["))) {
        notes_find_callouts(arena, document);
        notes_find_tasks(arena, document);
    }
    if (str_contains(text, STR("^")) || str_contains(text, STR("[!"))) {
        node_prune(document);
    }
    return document;
}

Node *markup_parse(Arena *arena, Markup markup, Str text, Span start, Diags *diags)
{
    if (str_trim(text).len == 0) {
        return node_new(arena, NODE_DOCUMENT);
    }
    if (has_too_many_signs(text)) {
        diag_error(diags, start, "this text is past the limit of %d lines and markup signs",
                   LIMIT_MARKUP_SIGNS);
        return node_new(arena, NODE_DOCUMENT);
    }

    Node *simple = markup == MARKUP_MARKDOWN ? simple_markdown_parse(arena, text) : NULL;
    if (simple) {
        return simple;
    }

    Draft draft = {.scratch = arena_new(), .text = text, .start = start};
    Node *root = read_draft(&draft, markup);
    draft_find_links(&draft, root);
    Node *document = markup == MARKUP_MARKDOWN ? finish_markdown(&draft, arena, root)
                                               : finish(&draft, arena, root);
    arena_free(draft.scratch);

    if (draft.cut_short && !draft.too_deep) {
        diag_error(diags, start, "this HTML is too large to be read to its end");
    }
    if (draft.too_wide) {
        diag_error(diags, start, "a table in this text has more than %d columns", GRID_COLUMNS);
    }
    if (draft.too_deep || is_deeper_than(document, LIMIT_NESTING)) {
        Diag *diag =
            diag_error(diags, start, "this text is nested more than %d levels deep", LIMIT_NESTING);
        diag_hint(diag,
                  "look for tags that are never closed, or for lists or quotes within others");
        return node_new(arena, NODE_DOCUMENT);
    }
    return document;
}
