/* Parses Markdown into a draft tree (see draft.h), through libcmark. */
#include "text/markup/draft.h"

#include "base/buf.h"
#include "base/limits.h"
#include "text/markup/pipes.h"
#include "text/notes/notes.h"

/* Any other type is a block with no meaning of its own. */
static const NodeKind KINDS[CMARK_NODE_LAST_INLINE + 1] = {
    [CMARK_NODE_BLOCK_QUOTE] = NODE_QUOTE,   [CMARK_NODE_LIST] = NODE_LIST,
    [CMARK_NODE_ITEM] = NODE_ITEM,           [CMARK_NODE_CODE_BLOCK] = NODE_CODE_BLOCK,
    [CMARK_NODE_PARAGRAPH] = NODE_PARAGRAPH, [CMARK_NODE_HEADING] = NODE_HEADING,
    [CMARK_NODE_THEMATIC_BREAK] = NODE_RULE, [CMARK_NODE_TEXT] = NODE_TEXT,
    [CMARK_NODE_SOFTBREAK] = NODE_TEXT,      [CMARK_NODE_LINEBREAK] = NODE_BREAK,
    [CMARK_NODE_CODE] = NODE_CODE,           [CMARK_NODE_EMPH] = NODE_ITALIC,
    [CMARK_NODE_STRONG] = NODE_BOLD,         [CMARK_NODE_LINK] = NODE_LINK,
    [CMARK_NODE_IMAGE] = NODE_IMAGE,
};

static void free_document(void *document)
{
    cmark_node_free(document);
}

static bool is_text(cmark_node *node)
{
    return node && KINDS[cmark_node_get_type(node)] == NODE_TEXT;
}

/* Joins the text that starts at `*from` across line ends, since a [[link]] may be wrapped,
 * and leaves `*from` at the last node taken. */
static Str take_text(Arena *arena, cmark_node **from)
{
    Buf text = buf_new(arena);
    for (cmark_node *node = *from; is_text(node); node = cmark_node_next(node)) {
        const char *literal = cmark_node_get_literal(node);
        buf_add(&text, literal ? str_from(literal) : STR(" "));
        *from = node;
    }
    return buf_str(&text);
}

static void read_attributes(Arena *arena, Node *node, cmark_node *from)
{
    switch (node->kind) {
    case NODE_LIST:
        node->list.ordered = cmark_node_get_list_type(from) == CMARK_ORDERED_LIST;
        node->list.start = node->list.ordered ? cmark_node_get_list_start(from) : 1;
        break;
    case NODE_HEADING:
        node->level = cmark_node_get_heading_level(from);
        break;
    case NODE_CODE:
    case NODE_CODE_BLOCK:
        node_add_text(arena, node, str_from(cmark_node_get_literal(from)));
        break;
    case NODE_LINK:
    case NODE_IMAGE:
        node->target->address = str_from(cmark_node_get_url(from));
        break;
    default:
        break;
    }
}

/* False on meeting HTML. */
static bool read_children(Draft *draft, Node *parent, cmark_node *from, int depth)
{
    if (depth > LIMIT_NESTING) {
        draft->too_deep = true;
        return true;
    }

    for (cmark_node *child = cmark_node_first_child(from); child; child = cmark_node_next(child)) {
        cmark_node_type type = cmark_node_get_type(child);
        if (type == CMARK_NODE_HTML_BLOCK || type == CMARK_NODE_HTML_INLINE) {
            return false;
        }

        Node *node = node_add(draft->scratch, parent, KINDS[type]);
        if (node->kind == NODE_TEXT) {
            node->text = take_text(draft->scratch, &child);
            continue;
        }
        read_attributes(draft->scratch, node, child);
        if (!read_children(draft, node, child, depth + 1)) {
            return false;
        }
    }
    return true;
}

Node *draft_from_markdown(Draft *draft)
{
    Str text = notes_prepare(draft->scratch, draft->text);
    cmark_node *document = must_allocate(cmark_parse_document(text.data, text.len, 0));
    arena_defer(draft->scratch, free_document, document);
    pipes_replace_tables(draft->scratch, document, text);

    Node *root = node_new(draft->scratch, NODE_DOCUMENT);
    if (read_children(draft, root, document, 0)) {
        return root;
    }

    /* A tag may open in one block and close in another, so the whole text is read as HTML. */
    char *html = must_allocate(cmark_render_html(document, CMARK_OPT_UNSAFE));
    root = draft_from_html(draft, str_from(html));
    free(html);
    return root;
}
