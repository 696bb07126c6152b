/* Looks a query's phrase up in the vocabulary by its letters and signs alone, so that case, spacing
 * and hyphens do not matter. */
#include "query/phrase.h"

#include "query/hints.h"

#include <limits.h>

static void add_to_signature(Buf *signature, const Token *token)
{
    if (token->kind == TOKEN_WORD) {
        vocabulary_add_letters(signature, token->text);
    } else if (token->kind == TOKEN_STRING) {
        buf_add_char(signature, STRING_SIGN);
    } else if (token->value.len == 0 && token[1].kind == TOKEN_STRING &&
               token->comparator == WHEN_EQUAL) {
        buf_add(signature, STR("isequalto"));
    } else if (token->value.len == 0 && token[1].kind == TOKEN_STRING &&
               token->comparator == (WHEN_LESS | WHEN_GREATER)) {
        buf_add(signature, STR("isnotequalto"));
    } else {
        buf_add_char(signature, NUMBER_SIGN);
    }
}

static WrittenPhrase sign(Arena *arena, Tokens tokens)
{
    size_t *offsets = NEW_ARRAY(arena, size_t, tokens.len + 1);
    Buf signature = buf_new(arena);
    for (size_t i = 0; i < tokens.len; i++) {
        add_to_signature(&signature, &tokens.items[i]);
        offsets[i + 1] = signature.len;
    }
    return (WrittenPhrase){tokens, buf_str(&signature), offsets};
}

/* The phrase that it would be without its last quotes, as in `range is "close"`; or NULL. */
static const Phrase *find_quoted_choice(Arena *arena, const Vocabulary *vocabulary,
                                        WrittenPhrase written)
{
    const Token *last = &VEC_LAST(&written.tokens);
    size_t start = written.offsets[written.tokens.len - 1];
    if (last->kind != TOKEN_STRING || written.tokens.len == 1) {
        return NULL;
    }

    Buf signature = buf_new(arena);
    buf_add(&signature, str_slice(written.signature, 0, start));
    vocabulary_add_letters(&signature, last->value);
    return signature.len > start ? map_get(&vocabulary->by_signature, buf_str(&signature)) : NULL;
}

static bool read_number(const QueryText *query, const Token *token, Question *question)
{
    if (token->value.len == 0) {
        diag_error(query->diags, lexer_span(query, token->text),
                   SYNTAX_ERROR "a whole number must follow '" STR_FMT "'", STR_ARG(token->text));
        return false;
    }

    const Phrase *phrase = question->phrase;
    Str digits = str_join(query->arena, str_split(query->arena, token->value, ','), STR(""));
    question->comparator = token->comparator;
    if (str_to_int(digits, &question->number) && question->number >= phrase->least &&
        question->number <= phrase->most) {
        return true;
    }

    Span span = lexer_span(query, token->value);
    if (phrase->most == INT_MAX && digits.data[0] == '-') {
        diag_error(query->diags, span, SYNTAX_ERROR "the number must be %d or more", phrase->least);
    } else {
        diag_error(query->diags, span, SYNTAX_ERROR "the number must be from %d to %d",
                   phrase->least, phrase->most);
    }
    return false;
}

/* Folding would trim the string, were it not for its quotes. */
static Str read_string(Arena *arena, const Token *token)
{
    Str quoted =
        vocabulary_fold(arena, str_format(arena, "\"" STR_FMT "\"", STR_ARG(token->value)));
    return str_slice(quoted, 1, quoted.len - 1);
}

/* NULL after an error. */
static Query *read_operands(const QueryText *query, const Vocabulary *vocabulary, Tokens tokens,
                            const Phrase *phrase)
{
    Question question = {.phrase = phrase};
    const Token *key = NULL;

    for (size_t i = 0; i < tokens.len; i++) {
        const Token *token = &tokens.items[i];
        if (token->kind == TOKEN_STRING && phrase->keyed && !key) {
            key = token;
            question.key = vocabulary_loose(query->arena, token->value);
        } else if (token->kind == TOKEN_STRING) {
            question.text = read_string(query->arena, token);
        } else if (token->kind == TOKEN_COMPARISON && phrase->test == TEST_NUMBER &&
                   !read_number(query, token, &question)) {
            return NULL;
        }
    }

    if (key && strcmp(phrase->senses.items[0].fact->name, "field") == 0) {
        hints_check_field(query, vocabulary, key);
    }
    return parser_ask(query->arena, question);
}

Query *phrase_read(const QueryText *query, const Vocabulary *vocabulary, Tokens tokens)
{
    Arena *arena = query->arena;
    WrittenPhrase written = sign(arena, tokens);
    const Phrase *phrase = map_get(&vocabulary->by_signature, written.signature);
    const Phrase *choice = find_quoted_choice(arena, vocabulary, written);

    if (!phrase && !choice) {
        hints_report_unknown(query, vocabulary, written);
        return NULL;
    }
    if (!phrase || !choice) {
        return read_operands(query, vocabulary, tokens, phrase ? phrase : choice);
    }

    /* Either reading will do, since a kind may have the line but not the choice. */
    QueryList readings = {0};
    VEC_PUSH(arena, &readings, parser_ask(arena, (Question){.phrase = choice}));
    VEC_PUSH(arena, &readings,
             parser_ask(arena, (Question){phrase, .text = read_string(arena, &VEC_LAST(&tokens))}));
    return parser_combine(arena, phrase->negated ? QUERY_ALL : QUERY_ANY, readings);
}
