/* Turns a stream of text, line ends and blocks into a well-formed tree. Paragraphs and styles
 * are opened only when there is something to put in them. */
#pragma once

#include "text/tree.h"

typedef enum { CASE_KEEP, CASE_UPPER, CASE_LOWER } LetterCase;

typedef struct {
    NodeKind kind;
    Str name; /* of a mark */
} InlineStyle;

/* What lasts from block to block. */
typedef struct {
    Arena *arena;
    bool exact;              /* every line end is a break, even at the edges of the document */
    LetterCase next_case;    /* of the next character */
    VEC(InlineStyle) styles; /* outermost first */
} Pen;

/* The filling of one document, region, heading, label or value. Start with the first two set. */
typedef struct {
    Pen *pen;
    Node *container;
    Node *line;       /* the open paragraph, or NULL */
    Node *styled;     /* where inlines go under the pen's styles, or NULL */
    size_t line_ends; /* owed, and written only if text follows */
    StrList indent;   /* the same */
} Flow;

void flow_text(Flow *flow, Str text);
void flow_line_end(Flow *flow, bool blank_line);
void flow_end_paragraph(Flow *flow);

/* Call after changing the pen's styles. */
void flow_restyle(Flow *flow);

/* Appends a finished block. */
void flow_block(Flow *flow, Node *block);

/* Moves a document's contents in. Its first paragraph goes on from the open line, and its last is
 * left open. */
void flow_document(Flow *flow, Node *document);

/* Ends the whole document. */
void flow_finish(Flow *flow);
