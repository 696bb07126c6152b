/* The grammar of queries, by recursive descent. It stops at a query's first mistake. */
#include "base/limits.h"
#include "query/phrase.h"

typedef struct {
    const QueryText *query;
    const Vocabulary *vocabulary;
    SavedFinder finder;
    Token *next;
    size_t depth;
    size_t deepest;
    size_t phrases;
} Parser;

typedef Query *Rule(Parser *parser);

static Query *parse_any(Parser *parser);

static size_t larger(size_t a, size_t b)
{
    return a > b ? a : b;
}

/* `a & b` is about a class if either side is, and `a | b` only if both are. */
static void find_focus(Query *query)
{
    bool some_without = false;
    for (size_t i = 0; i < query->parts.len; i++) {
        const Query *part = query->parts.items[i];
        bool differs = query->focus.len && part->focus.len && !str_eq(query->focus, part->focus);
        query->mixed_focus = query->mixed_focus || part->mixed_focus || differs;
        query->focus = part->focus.len ? part->focus : query->focus;
        some_without = some_without || part->focus.len == 0;
    }

    if (query->kind == QUERY_NOT) {
        query->mixed_focus = false;
    }
    if (query->kind == QUERY_NOT || query->mixed_focus ||
        (query->kind == QUERY_ANY && some_without)) {
        query->focus = STR("");
    }
}

Query *parser_combine(Arena *arena, QueryKind kind, QueryList parts)
{
    Query *query = NEW(arena, Query);
    *query = (Query){.kind = kind, .parts = parts};
    for (size_t i = 0; i < parts.len; i++) {
        query->phrases += parts.items[i]->phrases;
        query->depth = larger(query->depth, parts.items[i]->depth);
        query->saved_bound = larger(query->saved_bound, parts.items[i]->saved_bound);
    }
    find_focus(query);
    return query;
}

Query *parser_ask(Arena *arena, Question question)
{
    Query *query = NEW(arena, Query);
    *query = (Query){.kind = QUERY_PHRASE, .question = question, .phrases = 1};
    query->focus = vocabulary_class(question.phrase);
    return query;
}

static Query *wrap(const Parser *parser, QueryKind kind, const Query *part)
{
    QueryList parts = {0};
    VEC_PUSH(parser->query->arena, &parts, part);
    return parser_combine(parser->query->arena, kind, parts);
}

/* Counts what a token adds to the query. False after an error. */
static bool within_limits(Parser *parser, const Token *token, size_t phrases, size_t depth)
{
    const QueryText *query = parser->query;
    parser->phrases += phrases;
    parser->deepest = larger(parser->deepest, parser->depth + depth);

    if (parser->deepest > LIMIT_NESTING) {
        diag_error(query->diags, lexer_span(query, token->text),
                   SYNTAX_ERROR "the query is nested past the limit of %d levels", LIMIT_NESTING);
        return false;
    }
    if (parser->phrases > LIMIT_QUERY_PHRASES) {
        diag_error(query->diags, lexer_span(query, token->text),
                   SYNTAX_ERROR "the query is past the limit of %d phrases", LIMIT_QUERY_PHRASES);
        return false;
    }
    return true;
}

/* Steps over the token that opens a level, and parses what the level holds. */
static Query *parse_nested(Parser *parser, Rule *rule)
{
    if (!within_limits(parser, parser->next++, 0, 1)) {
        return NULL;
    }
    parser->depth++;
    Query *inner = rule(parser);
    parser->depth--;
    return inner;
}

/* Steps over the token that must follow a whole query. */
static bool expect(Parser *parser, TokenKind kind)
{
    if (parser->next->kind != kind) {
        diag_error(parser->query->diags, lexer_span(parser->query, parser->next->text),
                   SYNTAX_ERROR "expected '&' or '|' here");
        return false;
    }
    parser->next++;
    return true;
}

/* phrase = (word | string | comparison)+ */
static Query *parse_phrase(Parser *parser)
{
    const QueryText *query = parser->query;
    Tokens tokens = {.items = parser->next};
    for (; parser->next->kind <= TOKEN_COMPARISON; parser->next++) {
        tokens.len++;
    }
    if (tokens.len == 0) {
        diag_error(query->diags, lexer_span(query, parser->next->text),
                   SYNTAX_ERROR "expected a phrase here");
        return NULL;
    }

    Query *phrase = phrase_read(query, parser->vocabulary, tokens);
    return phrase && within_limits(parser, tokens.items, 1, 0) ? phrase : NULL;
}

/* saved = "#" name "#" */
static Query *parse_saved(Parser *parser)
{
    const Token *name = parser->next++;
    const Query *saved = parser->finder.find(parser->finder.context, parser->query, name);
    bool good = saved && within_limits(parser, name, saved->phrases, saved->depth);
    return good ? wrap(parser, QUERY_ALL, saved) : NULL;
}

/* term = "not" term | "(" any ")" | saved | phrase */
static Query *parse_term(Parser *parser)
{
    const Token *token = parser->next;
    if (token->kind == TOKEN_WORD && str_eq_nocase(token->text, STR("not"))) {
        Query *inner = parse_nested(parser, parse_term);
        return inner ? wrap(parser, QUERY_NOT, inner) : NULL;
    }
    if (token->kind == TOKEN_OPEN) {
        Query *inner = parse_nested(parser, parse_any);
        return inner && expect(parser, TOKEN_CLOSE) ? inner : NULL;
    }
    return token->kind == TOKEN_SAVED ? parse_saved(parser) : parse_phrase(parser);
}

static Query *parse_series(Parser *parser, Rule *rule, TokenKind separator, QueryKind kind)
{
    Arena *arena = parser->query->arena;
    QueryList parts = {0};

    for (Query *part = rule(parser); part; part = rule(parser)) {
        VEC_PUSH(arena, &parts, part);
        if (parser->next->kind != separator) {
            return parts.len == 1 ? part : parser_combine(arena, kind, parts);
        }
        parser->next++;
    }
    return NULL;
}

/* all = term (("&" | "and") term)* */
static Query *parse_all(Parser *parser)
{
    return parse_series(parser, parse_term, TOKEN_AND, QUERY_ALL);
}

/* any = all (("|" | "or") all)* */
static Query *parse_any(Parser *parser)
{
    return parse_series(parser, parse_all, TOKEN_OR, QUERY_ANY);
}

/* query = any end */
const Query *parser_read(const QueryText *query, const Vocabulary *vocabulary, SavedFinder finder)
{
    Tokens tokens = {0};
    if (!lexer_read(query, &tokens)) {
        return NULL;
    }

    Parser parser = {query, vocabulary, finder, .next = tokens.items};
    Query *whole = parse_any(&parser);
    if (!whole || !expect(&parser, TOKEN_END)) {
        return NULL;
    }
    whole->depth = parser.deepest;
    return whole;
}

Str query_focus(const Query *query)
{
    return query->focus;
}
