/* The one rich-text tree. Descriptions and formatter output become it; pages, RTF, cards and
 * books are renderings of it. It holds unescaped text: each writer escapes for its own context.
 * Nodes live in an arena and do not copy their strings. Readers bound a tree's depth. */
#pragma once

#include "base/hash.h"
#include "base/source.h"

typedef enum {
    /* Blocks that hold blocks. */
    NODE_DOCUMENT,
    NODE_REGION, /* a part that the theme styles by its `name` */
    NODE_QUOTE,
    NODE_LIST, /* of items */
    NODE_ITEM,
    NODE_TABLE, /* of an optional caption, then rows */
    NODE_ROW,   /* of cells */
    NODE_CELL,
    NODE_PAIR, /* a stat line: one label, then one value */

    /* Blocks that hold inlines, or nothing. */
    NODE_PARAGRAPH,
    NODE_HEADING,
    NODE_CAPTION,
    NODE_LABEL,
    NODE_VALUE,
    NODE_CODE_BLOCK,
    NODE_RULE,

    /* Inlines. */
    NODE_TEXT, /* never holds a newline */
    NODE_BREAK,
    NODE_BOLD,
    NODE_ITALIC,
    NODE_UNDERLINE,
    NODE_STRIKE,
    NODE_CODE,
    NODE_SUPERSCRIPT,
    NODE_SUBSCRIPT,
    NODE_MARK,   /* words that a system recognised; `name` says as what */
    NODE_ANCHOR, /* a place that links can lead to, by its `name`; starts a heading or paragraph */
    NODE_LINK,   /* holds its label */
    NODE_IMAGE,  /* holds its alternative text */
} NodeKind;

enum { DEEPEST_HEADING = 6 };

typedef enum { ALIGN_DEFAULT, ALIGN_LEFT, ALIGN_CENTER, ALIGN_RIGHT } Align;

/* Whether a reader can fold a region away, all but its first block. Paper shows it all. */
typedef enum { FOLD_NONE, FOLD_OPEN, FOLD_CLOSED } Fold;

/* The mark that is the box of an item in a task list, and the two texts that it may hold. */
#define MARK_TASK "task"
#define TASK_OPEN "☐"
#define TASK_DONE "☑"

/* Readers make the first three. Linking turns the wiki and relative ones into TARGET_SITE or
 * TARGET_NONE. Writers show only external and site targets; of the rest, just the children. */
typedef enum {
    TARGET_EXTERNAL, /* an http, https or mailto URL */
    TARGET_WIKI,     /* what stood before the bar in [[Name|label]] */
    TARGET_RELATIVE, /* any other address, percent-decoded */
    TARGET_SITE,     /* a path from the output's root, not yet percent-encoded; perhaps #part */
    TARGET_NONE,
} TargetKind;

typedef struct {
    TargetKind kind;
    Str address;
    Span span;           /* where it was written */
    const Source *image; /* an image's file, once linked */
    int width;           /* of an image, in CSS pixels; 0 for its own */
    bool embedded;       /* a link that asks to show what it leads to */
} Target;

typedef struct Node Node;
struct Node {
    NodeKind kind;
    uint8_t fold;           /* region: a Fold */
    bool names_whole_block; /* anchor: it stands for the list or table around its line */
    bool is_own_words;      /* text: the program put it there, in English, as it does "Secret" */
    Node *first;
    Node *last;
    Node *next;
    union {
        Str text;       /* text */
        Str name;       /* region, mark, anchor */
        int level;      /* heading: 1 to 6 */
        Target *target; /* link, image */
        struct {
            bool ordered;
            int start;
        } list;
        struct {
            bool header;
            Align align;
            int columns; /* how many it spans, at least 1 */
            int rows;
        } cell;
    };
};

typedef VEC(Node *) NodeList;

static inline bool node_is_inline(const Node *node)
{
    return node->kind >= NODE_TEXT;
}

static inline bool node_holds_blocks(const Node *node)
{
    return node->kind < NODE_PARAGRAPH;
}

static inline bool node_is_region(const Node *node, const char *name)
{
    return node->kind == NODE_REGION && str_is(node->name, name);
}

/* A node with no parent. Cells span one, headings are level 1, links and images lead nowhere. */
static inline Node *node_new(Arena *arena, NodeKind kind)
{
    Node *node = NEW(arena, Node);
    node->kind = kind;

    if (kind == NODE_CELL) {
        node->cell.columns = 1;
        node->cell.rows = 1;
    } else if (kind == NODE_HEADING) {
        node->level = 1;
    } else if (kind == NODE_LIST) {
        node->list.start = 1;
    } else if (kind == NODE_LINK || kind == NODE_IMAGE) {
        node->target = NEW(arena, Target);
        node->target->kind = TARGET_NONE;
    }
    return node;
}

/* Each of these three appends a child and returns it. */
static inline Node *node_append(Node *parent, Node *child)
{
    if (parent->last) {
        parent->last->next = child;
    } else {
        parent->first = child;
    }
    parent->last = child;
    child->next = NULL;
    return child;
}

static inline Node *node_add(Arena *arena, Node *parent, NodeKind kind)
{
    return node_append(parent, node_new(arena, kind));
}

Node *node_add_region(Arena *arena, Node *parent, Str name);

void node_prepend(Node *parent, Node *child);

/* The name of the anchor for a block whose id is written as ^id. */
Str node_block_anchor(Arena *arena, Str id);

/* Appends inline text, with each newline as a break. Empty text adds nothing. */
void node_add_text(Arena *arena, Node *parent, Str text);

/* Appends a paragraph, heading, bold run or the like that holds `text`, and returns it. */
Node *node_add_with_text(Arena *arena, Node *parent, NodeKind kind, Str text);

/* Cuts a text node among `parent`'s children in two at `at`, and returns the second. */
Node *node_split_text(Arena *arena, Node *parent, Node *text, size_t at);

/* A deep copy of the nodes, which shares their strings and targets. */
Node *node_copy(Arena *arena, const Node *node);

/* Appends copies of the children of `from`, which may be NULL. */
void node_add_copies(Arena *arena, Node *parent, const Node *from);

/* Leaves the node without children, and returns the first of them, still linked to the others. */
Node *node_take_children(Node *parent);

/* Removes the empty texts and paragraphs that cutting a tree up has left in it. */
void node_prune(Node *parent);

/* Whether it would print nothing but white space. True of NULL. */
bool node_is_blank(const Node *node);

/* Feeds all that a writer could show of the tree, images' bytes included. */
void node_hash(Hasher *hasher, const Node *node);
