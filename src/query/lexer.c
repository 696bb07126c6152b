/* Cutting a query into tokens. templates/search/lexer.js does the same in the browser. */
#include "query/lexer.h"

#include "base/limits.h"
#include "base/unicode.h"

/* Room for the longest phrases and a pair of brackets around each. */
enum { MOST_TOKENS = 16 * LIMIT_QUERY_PHRASES };

/* Of two that start alike, the longer comes first. */
static const struct {
    const char *text;
    TokenKind kind;
    unsigned comparator;
} symbols[] = {
    {"&&", TOKEN_AND, 0},
    {"&", TOKEN_AND, 0},
    {"||", TOKEN_OR, 0},
    {"|", TOKEN_OR, 0},
    {"(", TOKEN_OPEN, 0},
    {")", TOKEN_CLOSE, 0},
    {"<=", TOKEN_COMPARISON, WHEN_LESS | WHEN_EQUAL},
    {"=<", TOKEN_COMPARISON, WHEN_LESS | WHEN_EQUAL},
    {"≤", TOKEN_COMPARISON, WHEN_LESS | WHEN_EQUAL},
    {">=", TOKEN_COMPARISON, WHEN_GREATER | WHEN_EQUAL},
    {"=>", TOKEN_COMPARISON, WHEN_GREATER | WHEN_EQUAL},
    {"≥", TOKEN_COMPARISON, WHEN_GREATER | WHEN_EQUAL},
    {"!=", TOKEN_COMPARISON, WHEN_LESS | WHEN_GREATER},
    {"<>", TOKEN_COMPARISON, WHEN_LESS | WHEN_GREATER},
    {"≠", TOKEN_COMPARISON, WHEN_LESS | WHEN_GREATER},
    {"==", TOKEN_COMPARISON, WHEN_EQUAL},
    {"=", TOKEN_COMPARISON, WHEN_EQUAL},
    {"<", TOKEN_COMPARISON, WHEN_LESS},
    {">", TOKEN_COMPARISON, WHEN_GREATER},
};

typedef bool CharacterClass(int32_t character);

static bool is_space(int32_t c)
{
    return c == ' ' || (c >= '\t' && c <= '\r') || c == 0xA0 || (c >= 0x2000 && c <= 0x200B) ||
           c == 0x202F || c == 0x3000;
}

static bool is_hyphen(int32_t c)
{
    return c == '-' || c == '_' || (c >= 0x2010 && c <= 0x2014);
}

static bool is_in_word(int32_t c)
{
    return unicode_is_word(c) || is_hyphen(c) || c == '\'' || c == U'’';
}

static bool is_quote(int32_t c)
{
    return c == '"' || c == U'“' || c == U'”' || c == U'„';
}

static bool is_hash(int32_t c)
{
    return c == '#';
}

/* Takes characters off `rest` for as long as being in the class is `wanted`. */
static Str take_while(Str *rest, CharacterClass *is_in, bool wanted)
{
    Str start = *rest;
    Str ahead = *rest;
    while (ahead.len && is_in(unicode_next(&ahead)) == wanted) {
        *rest = ahead;
    }
    return str_slice(start, 0, start.len - rest->len);
}

Span lexer_span(const QueryText *query, Str part)
{
    return span_within(query->start, query->text, part);
}

/* The length of the digits at the start, with any commas between their thousands. */
static size_t digits_length(Str text)
{
    size_t length = 0;
    for (size_t at = 0; at < text.len; at++) {
        if (ascii_is_digit(text.data[at])) {
            length = at + 1;
            continue;
        }

        size_t group = 0;
        while (at + 1 + group < text.len && ascii_is_digit(text.data[at + 1 + group])) {
            group++;
        }
        if (text.data[at] != ',' || length == 0 || group != 3) {
            break;
        }
    }
    return length;
}

/* Takes a whole number off `rest`, if one comes next. */
static Str take_number(Str *rest)
{
    Str ahead = *rest;
    take_while(&ahead, is_space, true);
    size_t sign = str_starts_with(ahead, STR("-")) || str_starts_with(ahead, STR("+"));
    size_t digits = digits_length(str_skip(ahead, sign));
    if (digits == 0) {
        return STR("");
    }
    *rest = str_skip(ahead, sign + digits);
    return str_slice(ahead, 0, sign + digits);
}

static bool take_symbol(Str *rest, Token *token)
{
    for (size_t i = 0; i < COUNT_OF(symbols); i++) {
        Str symbol = str_from(symbols[i].text);
        if (str_starts_with(*rest, symbol)) {
            *rest = str_skip(*rest, symbol.len);
            token->kind = symbols[i].kind;
            token->comparator = symbols[i].comparator;
            token->value = token->kind == TOKEN_COMPARISON ? take_number(rest) : STR("");
            return true;
        }
    }
    return false;
}

static void take_word(Str *rest, Token *token)
{
    Str word = take_while(rest, is_in_word, true);
    token->kind = TOKEN_WORD;
    if (str_eq_nocase(word, STR("and"))) {
        token->kind = TOKEN_AND;
    } else if (str_eq_nocase(word, STR("or"))) {
        token->kind = TOKEN_OR;
    }
}

static void report_character(const QueryText *query, Str written, int32_t character)
{
    Span span = lexer_span(query, written);
    if (character < ' ' || (character >= 0x7F && character < 0xA0) || character == 0xFFFD) {
        diag_error(query->diags, span, INVALID_CHARACTER "U+%04X", (unsigned)character);
        return;
    }

    Diag *diag =
        diag_error(query->diags, span, INVALID_CHARACTER "'" STR_FMT "'", STR_ARG(written));
    if (character == '\'' || character == U'‘' || character == U'’') {
        diag_hint(diag, "text goes in double quotes");
    } else if (character < 0x80 && strchr("[]{}", character)) {
        diag_hint(diag, "phrases are grouped with round brackets");
    } else if (character == '-' || character == '!') {
        diag_hint(diag, "to leave out what a phrase matches, put 'not' before it");
    }
}

/* Takes one token off `rest`, which is not empty. False after an error. */
static bool take_token(const QueryText *query, Str *rest, Token *token)
{
    Str after = *rest;
    int32_t first = unicode_next(&after);
    Str written = str_slice(*rest, 0, rest->len - after.len);

    if (is_quote(first) || is_hash(first)) {
        token->kind = is_hash(first) ? TOKEN_SAVED : TOKEN_STRING;
        token->value = take_while(&after, is_hash(first) ? is_hash : is_quote, false);
        if (after.len == 0) {
            diag_error(query->diags, lexer_span(query, written),
                       SYNTAX_ERROR "this %s is never closed", is_hash(first) ? "'#'" : "quote");
            return false;
        }
        unicode_next(&after);
        *rest = after;
    } else if (unicode_is_word(first)) {
        take_word(rest, token);
    } else if (!take_symbol(rest, token)) {
        report_character(query, written, first);
        return false;
    }
    return true;
}

static bool check_brackets(const QueryText *query, Tokens tokens)
{
    StrList open = {0};
    for (size_t i = 0; i < tokens.len; i++) {
        const Token *token = &tokens.items[i];
        if (token->kind == TOKEN_OPEN) {
            VEC_PUSH(query->arena, &open, token->text);
        } else if (token->kind == TOKEN_CLOSE && open.len) {
            open.len--;
        } else if (token->kind == TOKEN_CLOSE) {
            diag_error(query->diags, lexer_span(query, token->text),
                       BRACKET_MISMATCH "this ')' closes nothing");
            return false;
        }
    }

    if (open.len) {
        diag_error(query->diags, lexer_span(query, VEC_LAST(&open)),
                   BRACKET_MISMATCH "this '(' is never closed");
    }
    return open.len == 0;
}

bool lexer_read(const QueryText *query, Tokens *tokens)
{
    Str rest = query->text;
    Str end = str_slice(rest, 0, 0);

    for (take_while(&rest, is_space, true); rest.len; take_while(&rest, is_space, true)) {
        Str start = rest;
        Token token = {0};
        if (!take_token(query, &rest, &token)) {
            return false;
        }
        token.text = str_slice(start, 0, start.len - rest.len);
        if (tokens->len == MOST_TOKENS) {
            diag_error(query->diags, lexer_span(query, token.text),
                       SYNTAX_ERROR "the query is past the limit of %d words", MOST_TOKENS);
            return false;
        }
        VEC_PUSH(query->arena, tokens, token);
        end = str_slice(rest, 0, 0);
    }

    VEC_PUSH(query->arena, tokens, (Token){.kind = TOKEN_END, .text = end});
    return check_brackets(query, *tokens);
}
