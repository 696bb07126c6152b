/* A phrase is found by its signature, in which case, spacing and hyphens have no part. */
#include "query/phrase.h"

#include "base/similar.h"
#include "base/unicode.h"

#include <limits.h>

enum { MOST_LISTED = 12, LONGEST_QUOTED = 60 };

/* What was written, beside the phrases that start as it does. */
typedef struct {
    const QueryText *query;
    const Vocabulary *vocabulary;
    Tokens tokens;
    Str signature;
    size_t *offsets;    /* where each token starts in the signature, and where the last ends */
    size_t known;       /* how many tokens some phrase starts with */
    PhraseList similar; /* those phrases */
} Attempt;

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

/* The text of the tokens from `first` up to `end`. */
static Str written(const Attempt *attempt, size_t first, size_t end)
{
    Str from = attempt->tokens.items[first].text;
    Str to = attempt->tokens.items[end - 1].text;
    return (Str){from.data, (size_t)(to.data - from.data) + to.len};
}

static void narrow(Attempt *attempt)
{
    attempt->similar = attempt->vocabulary->phrases;
    for (; attempt->known < attempt->tokens.len; attempt->known++) {
        Str start = str_slice(attempt->signature, 0, attempt->offsets[attempt->known + 1]);
        PhraseList narrower = {0};
        for (size_t i = 0; i < attempt->similar.len; i++) {
            if (str_starts_with(attempt->similar.items[i]->signature, start)) {
                VEC_PUSH(attempt->query->arena, &narrower, attempt->similar.items[i]);
            }
        }
        if (narrower.len == 0) {
            return;
        }
        attempt->similar = narrower;
    }
}

/* The last token of a kind as it was written, or else a stand-in. */
static Str operand(const Attempt *attempt, TokenKind kind, Str stand_in)
{
    for (size_t i = attempt->tokens.len; i > 0; i--) {
        const Token *token = &attempt->tokens.items[i - 1];
        if (token->kind == kind && token->value.len) {
            return token->text;
        }
    }
    return stand_in;
}

/* A phrase as it could be typed. */
static Str spelt_out(const Attempt *attempt, const Phrase *phrase)
{
    Arena *arena = attempt->query->arena;
    StrList words = str_split(arena, phrase->words, ' ');

    for (size_t i = 0; i < words.len; i++) {
        if (str_is(words.items[i], NUMBER_PLACEHOLDER)) {
            words.items[i] = operand(attempt, TOKEN_COMPARISON, STR("= N"));
        } else if (str_is(words.items[i], STRING_PLACEHOLDER)) {
            bool last = i + 1 == words.len;
            words.items[i] = last ? operand(attempt, TOKEN_STRING, STR("\"...\"")) : STR("\"...\"");
        }
    }
    return str_join(arena, words, STR(" "));
}

/* The similar phrase whose remainder is a slip away from what was written; or NULL. */
static const Phrase *find_misspelt(const Attempt *attempt)
{
    size_t offset = attempt->offsets[attempt->known];
    StrList remainders = {0};
    for (size_t i = 0; i < attempt->similar.len; i++) {
        VEC_PUSH(attempt->query->arena, &remainders,
                 str_skip(attempt->similar.items[i]->signature, offset));
    }

    Str closest = similar_closest(str_skip(attempt->signature, offset), remainders);
    for (size_t i = 0; closest.len && i < remainders.len; i++) {
        if (str_eq(remainders.items[i], closest)) {
            return attempt->similar.items[i];
        }
    }
    return NULL;
}

/* Any phrase that ends in the unknown words: `descriptor is fire` for `school is fire`. */
static const Phrase *find_misplaced(const Attempt *attempt)
{
    Arena *arena = attempt->query->arena;
    Str unknown = written(attempt, attempt->known, attempt->tokens.len);
    Str ending = str_format(arena, " " STR_FMT, STR_ARG(unicode_fold(arena, unknown)));

    PhraseList phrases = attempt->vocabulary->phrases;
    for (size_t i = 0; i < phrases.len; i++) {
        if (str_ends_with(phrases.items[i]->words, ending)) {
            return phrases.items[i];
        }
    }
    return NULL;
}

static void hint_phrase(Diag *diag, const Attempt *attempt, const Phrase *phrase)
{
    diag_hint(diag, "did you mean '" STR_FMT "'?", STR_ARG(spelt_out(attempt, phrase)));
}

static void hint_similar(Diag *diag, const Attempt *attempt)
{
    Arena *arena = attempt->query->arena;
    PhraseList plain = {0};
    for (size_t i = 0; i < attempt->similar.len; i++) {
        const Phrase *phrase = attempt->similar.items[i];
        if (!phrase->variant && !phrase->negated) {
            VEC_PUSH(arena, &plain, attempt->similar.items[i]);
        }
    }
    PhraseList offered = plain.len ? plain : attempt->similar;
    if (offered.len == 1) {
        hint_phrase(diag, attempt, offered.items[0]);
        return;
    }

    StrList examples = {0};
    for (size_t i = 0; i < offered.len && i < MOST_LISTED; i++) {
        VEC_PUSH(arena, &examples, spelt_out(attempt, offered.items[i]));
    }
    diag_hint(diag, "try: " STR_FMT "%s", STR_ARG(str_join(arena, examples, STR(", "))),
              offered.len > MOST_LISTED ? ", ..." : "");
}

static void hint_unknown(Diag *diag, const Attempt *attempt)
{
    const Map *phrases = &attempt->vocabulary->by_signature;
    Str start = str_slice(attempt->signature, 0, attempt->offsets[attempt->known]);
    Str with_string =
        str_format(attempt->query->arena, STR_FMT "%c", STR_ARG(start), (char)STRING_SIGN);

    const Phrase *meant = find_misspelt(attempt);
    const Phrase *unquoted = map_get(phrases, with_string);
    if (!meant && map_has(phrases, start)) {
        diag_hint(diag, "put '&' or '|' between phrases");
        return;
    }

    /* Only a usual wording: `source is apq` wants a book, and not `source is "apq"`. */
    if (!meant) {
        meant = unquoted && !unquoted->variant ? unquoted : find_misplaced(attempt);
    }
    if (meant) {
        hint_phrase(diag, attempt, meant);
    } else if (attempt->known) {
        hint_similar(diag, attempt);
    } else {
        diag_hint(diag, "to look for words, write: name contains \"...\"");
    }
}

static void report_unknown(Attempt *attempt)
{
    const QueryText *query = attempt->query;
    size_t count = attempt->tokens.len;
    Str whole = written(attempt, 0, count);
    Str quoted = unicode_truncate(whole, LONGEST_QUOTED);
    narrow(attempt);

    if (attempt->known == count) {
        Diag *diag = diag_error(query->diags, lexer_span(query, whole),
                                SYNTAX_ERROR "'" STR_FMT "' is unfinished", STR_ARG(quoted));
        hint_similar(diag, attempt);
    } else {
        Span span = lexer_span(query, written(attempt, attempt->known, count));
        Diag *diag = diag_error(query->diags, span, SYNTAX_ERROR "unknown phrase '" STR_FMT "'",
                                STR_ARG(quoted));
        hint_unknown(diag, attempt);
    }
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

static bool read_operands(const QueryText *query, Tokens tokens, Question *question)
{
    bool wants_key = question->phrase->keyed;
    for (size_t i = 0; i < tokens.len; i++) {
        const Token *token = &tokens.items[i];
        if (token->kind == TOKEN_STRING && wants_key) {
            question->key = vocabulary_loose(query->arena, token->value);
            wants_key = false;
        } else if (token->kind == TOKEN_STRING) {
            question->text = unicode_fold(query->arena, token->value);
        } else if (token->kind == TOKEN_COMPARISON && question->phrase->test == TEST_NUMBER &&
                   !read_number(query, token, question)) {
            return false;
        }
    }
    return true;
}

bool phrase_read(const QueryText *query, const Vocabulary *vocabulary, Tokens tokens,
                 Question *question)
{
    Attempt attempt = {.query = query, .vocabulary = vocabulary, .tokens = tokens};
    attempt.offsets = NEW_ARRAY(query->arena, size_t, tokens.len + 1);

    Buf signature = buf_new(query->arena);
    for (size_t i = 0; i < tokens.len; i++) {
        add_to_signature(&signature, &tokens.items[i]);
        attempt.offsets[i + 1] = signature.len;
    }
    attempt.signature = buf_str(&signature);

    question->phrase = map_get(&vocabulary->by_signature, attempt.signature);
    if (!question->phrase) {
        report_unknown(&attempt);
        return false;
    }
    return read_operands(query, tokens, question);
}
