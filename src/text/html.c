/* Writing rich text as HTML. */
#include "text/html.h"

#include "base/bytes.h"
#include "text/grid.h"
#include "text/plain.h"
#include "text/url.h"

typedef struct {
    Buf *out;
    Str root;
    const HtmlWords *words;
} HtmlWriter;

const HtmlWords html_english = {STR_INIT("Table"), STR_INIT("Done"), STR_INIT("To do")};

typedef struct {
    Str opening;
    Str closing;
} Element;

#define ELEMENT(name)                                                                              \
    {                                                                                              \
        STR_INIT("<" name ">"), STR_INIT("</" name ">")                                            \
    }

/* The kinds that are an element and nothing more. */
static const Element ELEMENTS[NODE_IMAGE + 1] = {
    [NODE_QUOTE] = ELEMENT("blockquote"), [NODE_PAIR] = ELEMENT("div"),
    [NODE_PARAGRAPH] = ELEMENT("p"),      [NODE_CAPTION] = ELEMENT("caption"),
    [NODE_LABEL] = ELEMENT("dt"),         [NODE_VALUE] = ELEMENT("dd"),
    [NODE_BOLD] = ELEMENT("strong"),      [NODE_ITALIC] = ELEMENT("em"),
    [NODE_UNDERLINE] = ELEMENT("u"),      [NODE_STRIKE] = ELEMENT("s"),
    [NODE_CODE] = ELEMENT("code"),        [NODE_SUPERSCRIPT] = ELEMENT("sup"),
    [NODE_SUBSCRIPT] = ELEMENT("sub"),
};

/* By a heading's level. The page's own title is the first. */
static const Element HEADINGS[DEEPEST_HEADING + 1] = {
    [1] = ELEMENT("h2"), ELEMENT("h3"), ELEMENT("h4"), ELEMENT("h5"), ELEMENT("h6"), ELEMENT("h6"),
};

static const char *const ALIGNMENTS[] = {
    [ALIGN_LEFT] = "left",
    [ALIGN_CENTER] = "center",
    [ALIGN_RIGHT] = "right",
};

static const char *const ENTITIES[256] = {
    ['&'] = "&amp;", ['<'] = "&lt;", ['>'] = "&gt;", ['"'] = "&quot;", ['\''] = "&#39;",
};

static void write_node(const HtmlWriter *writer, const Node *node);

void html_escape(Buf *out, Str text)
{
    for (size_t at = 0; at < text.len; at++) {
        at = bytes_copy_until(out, text, at, STR("&<>\"'"), 0);
        if (at < text.len) {
            buf_add(out, str_from(ENTITIES[(unsigned char)text.data[at]]));
        }
    }
}

Str html_url(Arena *arena, Str root, Str path)
{
    Buf out = buf_new(arena);
    buf_add(&out, root);
    url_add_path(&out, path);
    return buf_str(&out);
}

ALWAYS_INLINE void put(const HtmlWriter *writer, const char *markup)
{
    buf_add(writer->out, str_from(markup));
}

static void write_children(const HtmlWriter *writer, const Node *node)
{
    bool in_pairs = false;
    for (const Node *child = node->first; child; child = child->next) {
        if (in_pairs != (child->kind == NODE_PAIR)) {
            in_pairs = !in_pairs;
            buf_add(writer->out, in_pairs ? STR("<dl>") : STR("</dl>"));
        }
        if (child->kind == NODE_TEXT) {
            html_escape(writer->out, child->text);
        } else {
            write_node(writer, child);
        }
    }
    if (in_pairs) {
        put(writer, "</dl>");
    }
}

static void write_element(const HtmlWriter *writer, const Node *node, const Element *element)
{
    buf_add(writer->out, element->opening);
    write_children(writer, node);
    buf_add(writer->out, element->closing);
}

/* `opening` ends inside an attribute, which the node's name completes. */
static inline void write_named(const HtmlWriter *writer, const Node *node, const char *opening,
                               const char *closing)
{
    put(writer, opening);
    html_escape(writer->out, node->name);
    put(writer, "\">");
    write_children(writer, node);
    put(writer, closing);
}

static void write_tight(const HtmlWriter *writer, const Node *node);

static void write_region(const HtmlWriter *writer, const Node *region)
{
    if (region->fold == FOLD_NONE || !region->first) {
        write_named(writer, region, "<div class=\"block-", "</div>");
        return;
    }

    put(writer,
        region->fold == FOLD_OPEN ? "<details open class=\"block-" : "<details class=\"block-");
    html_escape(writer->out, region->name);
    put(writer, "\"><summary>");
    write_tight(writer, region->first);
    put(writer, "</summary>");
    write_children(writer, &(Node){.first = region->first->next});
    put(writer, "</details>");
}

static void write_mark(const HtmlWriter *writer, const Node *mark)
{
    if (!str_is(mark->name, MARK_TASK)) {
        write_named(writer, mark, "<mark class=\"mark-", "</mark>");
        return;
    }

    bool is_done = mark->first && str_is(mark->first->text, TASK_DONE);
    put(writer, "<input type=\"checkbox\" class=\"task\" aria-label=\"");
    html_escape(writer->out, is_done ? writer->words->done : writer->words->to_do);
    put(writer, is_done ? "\" disabled checked>" : "\" disabled>");
}

/* In an item or a cell, a paragraph that is alone, or only leads into a list, needs no <p>. */
static void write_tight(const HtmlWriter *writer, const Node *node)
{
    const Node *first = node->first;
    const Node *second = first ? first->next : NULL;
    bool tight = first && first->kind == NODE_PARAGRAPH &&
                 (!second || (second->kind == NODE_LIST && !second->next));
    if (!tight) {
        write_children(writer, node);
        return;
    }

    write_children(writer, first);
    if (second) {
        write_node(writer, second);
    }
}

static void write_list(const HtmlWriter *writer, const Node *list)
{
    put(writer, list->list.ordered ? "<ol" : "<ul");
    if (list->list.ordered && list->list.start != 1) {
        buf_format(writer->out, " start=\"%d\"", list->list.start);
    }
    put(writer, ">");

    for (const Node *item = list->first; item; item = item->next) {
        put(writer, "<li>");
        write_tight(writer, item);
        put(writer, "</li>");
    }
    put(writer, list->list.ordered ? "</ol>" : "</ul>");
}

/* The first row after the head. No cell may span from the head into the body. */
static const Node *first_body_row(const Node *first_row)
{
    const Node *body = first_row;
    int spanned = 0;
    for (const Node *row = first_row; row && grid_is_header_row(row); row = row->next) {
        for (const Node *cell = row->first; cell; cell = cell->next) {
            spanned = cell->cell.rows > spanned ? cell->cell.rows : spanned;
        }
        spanned--;
        if (spanned == 0) {
            body = row->next;
        }
    }
    return body;
}

static void write_cell(const HtmlWriter *writer, const Node *cell, const char *scope)
{
    bool header = cell->cell.header && !node_is_blank(cell);
    if (header) {
        buf_format(writer->out, "<th scope=\"%s\"", scope);
    } else {
        put(writer, "<td");
    }

    if (cell->cell.columns > 1) {
        buf_format(writer->out, " colspan=\"%d\"", cell->cell.columns);
    }
    if (cell->cell.rows > 1) {
        buf_format(writer->out, " rowspan=\"%d\"", cell->cell.rows);
    }
    if (cell->cell.align != ALIGN_DEFAULT) {
        buf_format(writer->out, " style=\"text-align:%s\"", ALIGNMENTS[cell->cell.align]);
    }

    put(writer, ">");
    write_tight(writer, cell);
    put(writer, header ? "</th>" : "</td>");
}

static void write_rows(const HtmlWriter *writer, const Node *row, const Node *end,
                       const char *group)
{
    if (row == end) {
        return;
    }

    buf_format(writer->out, "<%s>", group);
    for (; row && row != end; row = row->next) {
        const char *scope = grid_is_header_row(row) ? "col" : "row";
        put(writer, "<tr>");
        for (const Node *cell = row->first; cell; cell = cell->next) {
            write_cell(writer, cell, scope);
        }
        put(writer, "</tr>");
    }
    buf_format(writer->out, "</%s>", group);
}

/* The wrapper scrolls on a narrow screen, so the keyboard must be able to reach it. */
static void write_table(const HtmlWriter *writer, const Node *table)
{
    const Node *rows = table->first;
    const Node *caption = rows && rows->kind == NODE_CAPTION ? rows : NULL;

    put(writer, "<div class=\"table\" tabindex=\"0\" role=\"group\" aria-label=\"");
    html_escape(writer->out,
                caption ? plain_of(writer->out->arena, caption) : writer->words->table);
    put(writer, "\"><table>");
    if (caption) {
        write_node(writer, caption);
        rows = caption->next;
    }

    const Node *body = first_body_row(rows);
    write_rows(writer, rows, body, "thead");
    write_rows(writer, body, NULL, "tbody");
    put(writer, "</table></div>");
}

static void write_code_block(const HtmlWriter *writer, const Node *block)
{
    put(writer, "<pre><code>");
    for (const Node *child = block->first; child; child = child->next) {
        if (child->kind == NODE_BREAK) {
            put(writer, "\n");
        } else {
            write_node(writer, child);
        }
    }
    put(writer, "</code></pre>");
}

static void write_address(const HtmlWriter *writer, const Target *target)
{
    if (target->kind == TARGET_SITE) {
        html_escape(writer->out, writer->root);
        (target->image ? url_add_file : url_add_path)(writer->out, target->address);
        return;
    }
    Buf url = buf_new(writer->out->arena);
    url_add_external(&url, target->address);
    html_escape(writer->out, buf_str(&url));
}

static void write_link_or_image(const HtmlWriter *writer, const Node *node)
{
    const Target *target = node->target;
    if (target->kind != TARGET_SITE && target->kind != TARGET_EXTERNAL) {
        write_children(writer, node);
    } else if (node->kind == NODE_IMAGE) {
        put(writer, "<img src=\"");
        write_address(writer, target);
        put(writer, "\" alt=\"");
        html_escape(writer->out, plain_of(writer->out->arena, node));
        if (target->width) {
            buf_format(writer->out, "\" width=\"%d", target->width);
        }
        put(writer, "\" loading=\"lazy\">");
    } else {
        put(writer, "<a href=\"");
        write_address(writer, target);
        put(writer, target->kind == TARGET_SITE ? "\">" : "\" rel=\"noopener noreferrer\">");
        write_children(writer, node);
        put(writer, "</a>");
    }
}

static void write_node(const HtmlWriter *writer, const Node *node)
{
    switch (node->kind) {
    case NODE_TEXT:
        html_escape(writer->out, node->text);
        break;
    case NODE_BREAK:
        put(writer, "<br>");
        break;
    case NODE_RULE:
        put(writer, "<hr>");
        break;
    case NODE_REGION:
        write_region(writer, node);
        break;
    case NODE_MARK:
        write_mark(writer, node);
        break;
    case NODE_ANCHOR:
        write_named(writer, node, "<span class=\"anchor\" id=\"", "</span>");
        break;
    case NODE_LIST:
        write_list(writer, node);
        break;
    case NODE_TABLE:
        write_table(writer, node);
        break;
    case NODE_HEADING:
        write_element(writer, node, &HEADINGS[node->level]);
        break;
    case NODE_CODE_BLOCK:
        write_code_block(writer, node);
        break;
    case NODE_LINK:
    case NODE_IMAGE:
        write_link_or_image(writer, node);
        break;
    case NODE_DOCUMENT:
    case NODE_ITEM:
    case NODE_ROW:
    case NODE_CELL:
        write_children(writer, node);
        break;
    default:
        write_element(writer, node, &ELEMENTS[node->kind]);
        break;
    }
}

void html_write(Buf *out, const Node *node, Str root)
{
    if (node) {
        write_node(&(HtmlWriter){out, root, &html_english}, node);
    }
}

Str html_with_words(Arena *arena, const Node *node, Str root, const HtmlWords *words)
{
    Buf out = buf_new(arena);
    if (node) {
        write_node(&(HtmlWriter){&out, root, words}, node);
    }
    return buf_str(&out);
}

Str html_of(Arena *arena, const Node *node, Str root)
{
    return html_with_words(arena, node, root, &html_english);
}
