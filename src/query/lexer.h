/* A query's text to tokens, with its brackets checked. */
#pragma once

#include "base/diag.h"

/* Every message about a query starts with one of these. */
#define SYNTAX_ERROR "syntax error: "
#define BRACKET_MISMATCH "bracket mismatch: "
#define INVALID_CHARACTER "invalid character: "

typedef enum {
    /* The parts of a phrase. */
    TOKEN_WORD,
    TOKEN_STRING,
    TOKEN_COMPARISON, /* a comparator, with the number after it if there is one */

    TOKEN_SAVED,
    TOKEN_AND,
    TOKEN_OR,
    TOKEN_OPEN,
    TOKEN_CLOSE,
    TOKEN_END,
} TokenKind;

/* A comparator is the set of outcomes that satisfy it. */
enum { WHEN_LESS = 1, WHEN_EQUAL = 2, WHEN_GREATER = 4 };

typedef struct {
    TokenKind kind;
    Str text;  /* as written */
    Str value; /* what stands between the quotes or the hashes; a comparison's number */
    unsigned comparator;
} Token;

typedef VEC(Token) Tokens;

/* A query's text, and where its messages go. */
typedef struct {
    Arena *arena;
    Str text;
    Span start;
    Diags *diags;
} QueryText;

/* The last token is TOKEN_END. False after an error. */
bool lexer_read(const QueryText *query, Tokens *tokens);

/* Where a slice of the query's text lies. */
Span lexer_span(const QueryText *query, Str part);
