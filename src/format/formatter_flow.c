/* Adds a formatter's output to the rich-text tree, opening paragraphs and styles as they are
 * needed. */
#include "format/formatter_flow.h"

#include "base/unicode.h"
#include "text/plain.h"

void flow_end_paragraph(Flow *flow)
{
    *flow = (Flow){.pen = flow->pen, .container = flow->container};
}

/* Whether white space and line ends before the first line are the user's, or only layout. */
static bool keeps_margin(const Flow *flow)
{
    return flow->container->kind == NODE_DOCUMENT;
}

static Node *open_styles(const Pen *pen, Node *parent)
{
    for (size_t i = 0; i < pen->styles.len; i++) {
        parent = node_add(pen->arena, parent, pen->styles.items[i].kind);
        parent->name = pen->styles.items[i].name;
    }
    return parent;
}

/* Pays what is owed, and returns the node that the next inline goes in. */
static Node *open_line(Flow *flow)
{
    Pen *pen = flow->pen;
    bool holds_blocks = node_holds_blocks(flow->container);
    bool at_start = pen->exact && keeps_margin(flow) && !flow->container->first;
    size_t breaks = flow->line || at_start ? flow->line_ends : 0;

    if (!flow->line || (holds_blocks && !pen->exact && breaks > 1)) {
        flow->line =
            holds_blocks ? node_add(pen->arena, flow->container, NODE_PARAGRAPH) : flow->container;
        flow->styled = NULL;
        breaks = at_start ? breaks : 0;
    }
    for (size_t i = 0; i < breaks; i++) {
        node_add(pen->arena, flow->styled ? flow->styled : flow->line, NODE_BREAK);
    }
    if (!flow->styled) {
        flow->styled = open_styles(pen, flow->line);
    }

    for (size_t i = 0; i < flow->indent.len; i++) {
        node_add_text(pen->arena, flow->styled, flow->indent.items[i]);
    }
    flow->indent.len = 0;
    flow->line_ends = 0;
    return flow->styled;
}

static Str with_case(Pen *pen, Str text)
{
    if (pen->next_case == CASE_KEEP || text.len == 0) {
        return text;
    }

    LetterCase wanted = pen->next_case;
    pen->next_case = CASE_KEEP;
    if (wanted == CASE_UPPER) {
        return unicode_capitalize(pen->arena, text);
    }

    Str rest = text;
    if (!unicode_is_word(unicode_next(&rest))) {
        return text;
    }
    Buf lowered = buf_new(pen->arena);
    buf_add(&lowered, unicode_fold(pen->arena, str_slice(text, 0, text.len - rest.len)));
    buf_add(&lowered, rest);
    return buf_str(&lowered);
}

static void apply_case(Pen *pen, Node *node)
{
    if (node->kind == NODE_TEXT) {
        node->text = with_case(pen, node->text);
    }
    for (Node *child = node->first; child && pen->next_case != CASE_KEEP; child = child->next) {
        apply_case(pen, child);
    }
}

void flow_text(Flow *flow, Str text)
{
    Pen *pen = flow->pen;
    text = with_case(pen, text);

    if (!flow->line || flow->line_ends) {
        size_t margin = 0;
        while (margin < text.len && ascii_is_space(text.data[margin])) {
            margin++;
        }
        if (margin && keeps_margin(flow)) {
            VEC_PUSH(pen->arena, &flow->indent, str_slice(text, 0, margin));
        }
        text = str_skip(text, margin);
    }
    if (text.len) {
        node_add_text(pen->arena, open_line(flow), text);
    }
}

void flow_line_end(Flow *flow, bool blank_line)
{
    flow->pen->next_case = CASE_KEEP;
    if (flow->pen->exact && keeps_margin(flow)) {
        if (flow->indent.len && (flow->line || !flow->container->first)) {
            open_line(flow);
        }
        flow->line_ends++;
    } else if (blank_line || flow->line_ends == 0) {
        flow->line_ends = blank_line ? 2 : 1;
    }
    flow->indent.len = 0;
}

void flow_restyle(Flow *flow)
{
    flow->styled = NULL;
}

void flow_block(Flow *flow, Node *block)
{
    node_append(flow->container, block);
    flow_end_paragraph(flow);
}

/* Puts the pen's styles around all the text in a block. */
static void apply_styles(const Pen *pen, Node *block)
{
    if (node_holds_blocks(block)) {
        for (Node *child = block->first; child; child = child->next) {
            apply_styles(pen, child);
        }
    } else if (block->first && block->kind != NODE_CODE_BLOCK) {
        Node contents = *block;
        block->first = NULL;
        block->last = NULL;

        Node *innermost = open_styles(pen, block);
        innermost->first = contents.first;
        innermost->last = contents.last;
    }
}

static void part_paragraphs(Flow *flow)
{
    if (node_holds_blocks(flow->container)) {
        flow_end_paragraph(flow);
    } else {
        flow->line_ends = 1;
    }
}

static void flow_node(Flow *flow, Node *node)
{
    Pen *pen = flow->pen;
    if (node_is_inline(node)) {
        apply_case(pen, node);
        node_append(open_line(flow), node);
    } else if (node->kind == NODE_PARAGRAPH) {
        flow_document(flow, node);
    } else if (node_holds_blocks(flow->container)) {
        apply_case(pen, node);
        apply_styles(pen, node);
        flow_block(flow, node);
    } else {
        flow_text(flow, plain_of(pen->arena, node));
    }
}

void flow_document(Flow *flow, Node *document)
{
    Node *next = NULL;
    for (Node *child = document->first; child; child = next) {
        next = child->next;
        flow_node(flow, child);
        if (next && !(node_is_inline(child) && node_is_inline(next))) {
            part_paragraphs(flow);
        }
    }
}

void flow_finish(Flow *flow)
{
    bool after_block = !flow->line && flow->container->first;
    if (flow->pen->exact && !after_block) {
        /* Plain text leaves out breaks that no text follows, so some does. */
        node_add(flow->pen->arena, open_line(flow), NODE_TEXT);
    }
}
