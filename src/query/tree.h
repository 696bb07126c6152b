/* A parsed query, as the parser, the saved queries and the evaluator share it. */
#pragma once

#include "query/lexer.h"
#include "query/query.h"

typedef enum { QUERY_ALL, QUERY_ANY, QUERY_NOT, QUERY_PHRASE, QUERY_SAVED } QueryKind;

typedef VEC(const Query *) QueryList;

/* A phrase with its blanks filled in. */
typedef struct {
    const Phrase *phrase;
    Str key;  /* in loose form, if the phrase is keyed */
    Str text; /* folded, but with a space at each end where one was written */
    unsigned comparator;
    int number;
} Question;

struct Query {
    QueryKind kind;
    QueryList parts; /* a saved query has one: its `where` */
    Question question;

    /* Of a saved query. */
    size_t number; /* its place in the scope */
    Map include;   /* sets of records' paths */
    Map exclude;
    const Caster *caster;

    /* With saved queries written out. */
    size_t phrases;
    size_t depth;
    size_t saved_bound; /* above the number of every saved query in it */
    Str focus;
    bool mixed_focus; /* it is about several classes */
};

/* Gives the query that a #name# stands for, or NULL after an error. */
typedef struct {
    const Query *(*find)(void *context, const QueryText *query, const Token *name);
    void *context;
} SavedFinder;

/* NULL after an error. */
const Query *parser_read(const QueryText *query, const Vocabulary *vocabulary, SavedFinder finder);

/* A query over these parts, with its sizes and focus worked out. */
Query *parser_combine(Arena *arena, QueryKind kind, QueryList parts);
Query *parser_ask(Arena *arena, Question question);
