/* From a draft to a well-formed tree. Paragraphs and styles are made only when a word needs
 * them, so none is empty, and a style that was opened around blocks is repeated inside each. */
#include "text/markup/draft.h"

#include "base/bytes.h"
#include "text/grid.h"

enum { STYLE_KINDS = NODE_IMAGE - NODE_BREAK };

typedef struct {
    Draft *draft;
    Arena *arena;

    Node *container; /* takes the blocks; or the inlines, if it is a heading or a caption */
    Node *line;      /* the paragraph being filled, or NULL */
    Buf words;       /* its text since the last change of style */
    bool space_owed;
    int breaks_owed;

    const Node *styles[STYLE_KINDS]; /* those in force, outermost first; one of a kind */
    int style_count;
    Node *opened[STYLE_KINDS]; /* the nodes that the first few of them have in this line */
    int opened_count;
} Tidier;

static void add_node(Tidier *tidier, const Node *node);

static void add_children(Tidier *tidier, const Node *node)
{
    for (const Node *child = node->first; child; child = child->next) {
        add_node(tidier, child);
    }
}

/* Appends a childless copy of a draft's node. */
static Node *add_like(const Tidier *tidier, Node *parent, const Node *model)
{
    Node *node = NEW(tidier->arena, Node);
    *node = *model;
    node->first = NULL;
    node->last = NULL;
    if (model->kind == NODE_LINK || model->kind == NODE_IMAGE) {
        node->target = NEW(tidier->arena, Target);
        *node->target = *model->target;
        node->target->address = str_copy(tidier->arena, model->target->address);
    }
    return node_append(parent, node);
}

/* A draft's text as it was typed, with a new line for each break and block. */
static void gather_text(Buf *out, const Node *parent)
{
    for (const Node *node = parent->first; node; node = node->next) {
        buf_add(out, node->kind == NODE_TEXT ? node->text : STR(""));
        buf_add(out, node_is_inline(node) ? STR("") : STR("\n"));
        gather_text(out, node);
        buf_add(out, node_is_inline(node) && node->kind != NODE_BREAK ? STR("") : STR("\n"));
    }
}

/* Fills a code block or an image, but for empty lines at either end. */
static void fill_verbatim(const Tidier *tidier, Node *node, const Node *from)
{
    Buf gathered = buf_new(tidier->arena);
    gather_text(&gathered, from);

    Str rest = buf_str(&gathered);
    while (rest.len && ascii_is_space(rest.data[rest.len - 1])) {
        rest.len--;
    }

    Str line;
    while (str_next_line(&rest, &line)) {
        if (node->first) {
            node_add(tidier->arena, node, NODE_BREAK);
        }
        node_add_text(tidier->arena, node, line);
    }
}

/* ---- Inlines ---- */

static Node *innermost(const Tidier *tidier)
{
    return tidier->opened_count ? tidier->opened[tidier->opened_count - 1] : tidier->line;
}

static void flush_words(Tidier *tidier)
{
    if (tidier->words.len) {
        Str text = str_copy(tidier->arena, buf_str(&tidier->words));
        node_add(tidier->arena, innermost(tidier), NODE_TEXT)->text = text;
        tidier->words.len = 0;
    }
}

static void end_line(Tidier *tidier)
{
    flush_words(tidier);
    tidier->line = NULL;
    tidier->opened_count = 0;
}

static void begin_line(Tidier *tidier)
{
    if (node_holds_blocks(tidier->container)) {
        tidier->line = node_add(tidier->arena, tidier->container, NODE_PARAGRAPH);
        return;
    }
    tidier->line = tidier->container;
    if (tidier->line->first) {
        node_add(tidier->arena, tidier->line, NODE_BREAK);
    }
}

/* Settles what is owed, and opens what is not yet open, for something that will be seen. */
static void prepare_for_word(Tidier *tidier)
{
    if (tidier->breaks_owed > 1) {
        end_line(tidier);
    }
    if (!tidier->line) {
        begin_line(tidier);
    } else if (tidier->breaks_owed) {
        flush_words(tidier);
        node_add(tidier->arena, innermost(tidier), NODE_BREAK);
    } else if (tidier->space_owed) {
        buf_add_char(&tidier->words, ' ');
    }
    tidier->breaks_owed = 0;
    tidier->space_owed = false;

    while (tidier->opened_count < tidier->style_count) {
        flush_words(tidier);
        Node *style = add_like(tidier, innermost(tidier), tidier->styles[tidier->opened_count]);
        tidier->opened[tidier->opened_count++] = style;
    }
}

/* Control characters count as white space. */
static bool is_visible(char c)
{
    return (unsigned char)c > ' ' && c != '\x7f';
}

/* The length of the leading words that single spaces already separate. */
static size_t tidy_length(Str text)
{
    text.len = bytes_find(text, 0, STR("\x7f"), ' ');
    size_t gap = str_find(text, STR("  "));
    return gap == STR_NOT_FOUND ? text.len - str_ends_with(text, STR(" ")) : gap;
}

static void add_text(Tidier *tidier, Str text)
{
    const Str no_break_space = STR("\xC2\xA0");
    while (text.len) {
        size_t length = 1;
        if (!is_visible(text.data[0])) {
            tidier->space_owed = true;
        } else if (!tidier->line && str_starts_with(text, no_break_space)) {
            length = no_break_space.len;
        } else {
            length = tidy_length(text);
            prepare_for_word(tidier);
            buf_add(&tidier->words, str_slice(text, 0, length));
        }
        text = str_skip(text, length);
    }
}

static void add_style(Tidier *tidier, const Node *style)
{
    bool needless = style->kind == NODE_LINK && style->target->kind == TARGET_NONE;
    for (int i = 0; i < tidier->style_count; i++) {
        needless = needless || tidier->styles[i]->kind == style->kind;
    }
    if (needless) {
        add_children(tidier, style);
        return;
    }

    tidier->styles[tidier->style_count++] = style;
    add_children(tidier, style);
    tidier->style_count--;
    if (tidier->opened_count > tidier->style_count) {
        flush_words(tidier);
        tidier->opened_count--;
    }
}

static void add_image(Tidier *tidier, const Node *image)
{
    if (image->target->kind == TARGET_NONE) {
        add_children(tidier, image);
        return;
    }

    prepare_for_word(tidier);
    flush_words(tidier);
    fill_verbatim(tidier, add_like(tidier, innermost(tidier), image), image);
}

/* ---- Blocks ---- */

/* Sends what follows into `container`, and returns the one that it replaces. */
static Node *switch_to(Tidier *tidier, Node *container)
{
    end_line(tidier);
    Node *previous = tidier->container;
    tidier->container = container;
    return previous;
}

static void fill(Tidier *tidier, Node *container, const Node *from)
{
    Node *outer = switch_to(tidier, container);
    add_children(tidier, from);
    switch_to(tidier, outer);
}

/* Puts the children of `from` into a list or a row, whose parts are of `kind`. What stands
 * between the parts joins the one before it. */
static void fill_parts(Tidier *tidier, Node *whole, NodeKind kind, const Node *from)
{
    for (const Node *child = from->first; child; child = child->next) {
        if (child->kind == kind) {
            switch_to(tidier, add_like(tidier, whole, child));
            add_children(tidier, child);
            end_line(tidier);
        } else if (whole->last) {
            add_node(tidier, child);
        } else if (!node_is_blank(child)) {
            switch_to(tidier, node_add(tidier->arena, whole, kind));
            add_node(tidier, child);
        }
    }
}

static void add_row(Tidier *tidier, Node *table, const Node *from)
{
    Node *row = node_new(tidier->arena, NODE_ROW);
    Node *outer = tidier->container;
    fill_parts(tidier, row, NODE_CELL, from);
    switch_to(tidier, outer);
    if (row->first) {
        node_append(table, row);
    }
}

/* As in a browser, text that is in no cell goes above the table. */
static void add_rows(Tidier *tidier, Node *table, Node *caption, const Node *from)
{
    Node *implied_row = NULL;
    for (const Node *child = from->first; child; child = child->next) {
        if (child->kind == NODE_ROW) {
            add_row(tidier, table, child);
            implied_row = NULL;
        } else if (child->kind == NODE_CELL) {
            implied_row = implied_row ? implied_row : node_add(tidier->arena, table, NODE_ROW);
            fill(tidier, add_like(tidier, implied_row, child), child);
        } else if (child->kind == NODE_CAPTION) {
            fill(tidier, caption, child);
        } else if (child->kind == NODE_DOCUMENT) {
            end_line(tidier);
            add_rows(tidier, table, caption, child);
            end_line(tidier);
        } else {
            add_node(tidier, child);
        }
    }
}

static void fill_table(Tidier *tidier, Node *table, const Node *from)
{
    Node *caption = node_new(tidier->arena, NODE_CAPTION);
    add_rows(tidier, table, caption, from);
    end_line(tidier);

    if (!grid_clamp_spans(table)) {
        tidier->draft->too_wide = true;
        table->first = NULL;
        table->last = NULL;
    }
    if (caption->first && table->first) {
        caption->next = table->first;
        table->first = caption;
    } else if (caption->first) {
        caption->kind = NODE_PARAGRAPH;
        node_append(tidier->container, caption);
    }
}

static void add_block(Tidier *tidier, const Node *from)
{
    Node *outer = tidier->container;
    Node holder = {0};
    Node *block = add_like(tidier, &holder, from);

    if (from->kind == NODE_TABLE) {
        fill_table(tidier, block, from);
    } else if (from->kind == NODE_LIST) {
        fill_parts(tidier, block, NODE_ITEM, from);
    } else if (from->kind == NODE_CODE_BLOCK) {
        fill_verbatim(tidier, block, from);
    } else if (from->kind != NODE_RULE) {
        fill(tidier, block, from);
    }

    switch_to(tidier, outer);
    if (!node_is_blank(block)) {
        node_append(outer, block);
    }
}

/* An item with no list joins the list before it, or starts one. */
static void add_stray_item(Tidier *tidier, const Node *item)
{
    Node *list = tidier->container->last;
    if (!list || list->kind != NODE_LIST) {
        list = node_add(tidier->arena, tidier->container, NODE_LIST);
    }
    fill(tidier, node_add(tidier->arena, list, NODE_ITEM), item);
}

static bool stands_alone(NodeKind kind)
{
    return kind == NODE_QUOTE || kind == NODE_LIST || kind == NODE_TABLE || kind == NODE_HEADING ||
           kind == NODE_CODE_BLOCK || kind == NODE_RULE;
}

static void add_any_block(Tidier *tidier, const Node *node)
{
    bool blocks_fit = node_holds_blocks(tidier->container);

    end_line(tidier);
    if (blocks_fit && stands_alone(node->kind)) {
        add_block(tidier, node);
    } else if (blocks_fit && node->kind == NODE_ITEM && !node_is_blank(node)) {
        add_stray_item(tidier, node);
    } else {
        add_children(tidier, node);
    }
    end_line(tidier);
}

static void add_node(Tidier *tidier, const Node *node)
{
    if (node->kind == NODE_TEXT) {
        add_text(tidier, node->text);
    } else if (node->kind == NODE_BREAK) {
        tidier->breaks_owed++;
    } else if (node->kind == NODE_IMAGE) {
        add_image(tidier, node);
    } else if (node_is_inline(node)) {
        add_style(tidier, node);
    } else {
        add_any_block(tidier, node);
    }
}

Node *draft_tidy(Draft *draft, Arena *arena, const Node *root)
{
    Node *document = node_new(arena, NODE_DOCUMENT);
    Tidier tidier = {.draft = draft, .arena = arena, .words = buf_new(draft->scratch)};
    fill(&tidier, document, root);
    return document;
}
