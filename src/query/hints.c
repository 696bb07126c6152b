/* Works out "did you mean" for a phrase that is unknown, or that asks for an unknown field. */
#include "query/hints.h"

#include "base/similar.h"
#include "base/unicode.h"

enum { MOST_LISTED = 12, LONGEST_QUOTED = 60 };

/* What was written, beside the phrases that start as it does. */
typedef struct {
    const QueryText *query;
    const Vocabulary *vocabulary;
    Tokens tokens;
    Str signature;
    const size_t *offsets;
    size_t known;       /* how many tokens some phrase starts with */
    PhraseList similar; /* those phrases */
} Attempt;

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

/* A hint that dropped the "not" would turn the meaning round. A last "no" is only a choice. */
static bool is_denial(Tokens tokens)
{
    for (size_t i = 0; i + 1 < tokens.len; i++) {
        Str word = tokens.items[i].text;
        if (str_eq_nocase(word, STR("no")) || str_eq_nocase(word, STR("not"))) {
            return true;
        }
    }
    return false;
}

/* The similar phrase whose remainder is a slip away from what was written; or NULL. */
static const Phrase *find_misspelt(const Attempt *attempt)
{
    Arena *arena = attempt->query->arena;
    size_t offset = attempt->offsets[attempt->known];
    bool denies = is_denial(attempt->tokens);

    PhraseList candidates = {0};
    StrList remainders = {0};
    for (size_t i = 0; i < attempt->similar.len; i++) {
        Phrase *phrase = attempt->similar.items[i];
        if (phrase->negated || !denies) {
            VEC_PUSH(arena, &candidates, phrase);
            VEC_PUSH(arena, &remainders, str_skip(phrase->signature, offset));
        }
    }

    Str closest = similar_closest(str_skip(attempt->signature, offset), remainders);
    for (size_t i = 0; closest.len && i < remainders.len; i++) {
        if (str_eq(remainders.items[i], closest)) {
            return candidates.items[i];
        }
    }
    return NULL;
}

/* Any phrase that ends in the unknown words: `descriptor is fire` for `school is fire`. */
static const Phrase *find_misplaced(const Attempt *attempt)
{
    Arena *arena = attempt->query->arena;
    Str unknown = written(attempt, attempt->known, attempt->tokens.len);
    Str ending = str_format(arena, " " STR_FMT, STR_ARG(vocabulary_fold(arena, unknown)));
    bool denies = is_denial(attempt->tokens);

    PhraseList phrases = attempt->vocabulary->phrases;
    for (size_t i = 0; i < phrases.len; i++) {
        if (phrases.items[i]->negated == denies && str_ends_with(phrases.items[i]->words, ending)) {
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
    if (!meant && attempt->similar.len > 1) {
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

void hints_report_unknown(const QueryText *query, const Vocabulary *vocabulary,
                          WrittenPhrase phrase)
{
    Attempt attempt = {query, vocabulary, phrase.tokens, phrase.signature,
                       .offsets = phrase.offsets};
    size_t count = phrase.tokens.len;
    Str whole = written(&attempt, 0, count);
    Str quoted = unicode_truncate(whole, LONGEST_QUOTED);
    narrow(&attempt);

    if (attempt.known == count) {
        Diag *diag = diag_error(query->diags, lexer_span(query, whole),
                                SYNTAX_ERROR "'" STR_FMT "' is unfinished", STR_ARG(quoted));
        hint_similar(diag, &attempt);
    } else {
        Span span = lexer_span(query, written(&attempt, attempt.known, count));
        Diag *diag = diag_error(query->diags, span, SYNTAX_ERROR "unknown phrase '" STR_FMT "'",
                                STR_ARG(quoted));
        hint_unknown(diag, &attempt);
    }
}

/* The records' fields, from each name as written to its key. */
static Map keys_by_name(Arena *arena, RecordList records)
{
    Map keys = {0};
    for (size_t i = 0; i < records.len; i++) {
        const FieldList *fields = &records.items[i]->row.fields;
        for (size_t j = 0; j < fields->len; j++) {
            const Field *field = &fields->items[j];
            map_put(arena, &keys, field->key, &field->key);
            if (!map_has(&keys, field->name)) {
                map_put(arena, &keys, field->name, &field->key);
            }
        }
    }
    return keys;
}

void hints_check_field(const QueryText *query, const Vocabulary *vocabulary, const Token *name)
{
    Arena *scratch = arena_new();
    Str wanted = vocabulary_loose(scratch, name->value);
    Map fields = keys_by_name(scratch, vocabulary->records);
    StrList keys = {0};
    Str meant = {0};
    bool found = false;

    for (size_t i = 0; i < fields.entries.len; i++) {
        Str key = *(const Str *)fields.entries.items[i].value;
        if (str_eq(vocabulary_loose(scratch, fields.entries.items[i].key), wanted)) {
            meant = key;
        }
        if (!str_is(key, "text")) {
            found = found || str_eq(vocabulary_loose(scratch, key), wanted);
            VEC_PUSH(scratch, &keys, key);
        }
    }

    if (!found) {
        Diag *diag = diag_warning(query->diags, lexer_span(query, name->text),
                                  "no record has the field " STR_FMT, STR_ARG(name->text));
        if (str_is(meant, "text")) {
            diag_hint(diag, "to search descriptions, write: text contains \"...\"");
        } else if (meant.len) {
            diag_hint(diag, "it is read as \"" STR_FMT "\"", STR_ARG(meant));
        } else {
            diag_suggest(diag, name->value, keys);
        }
    }
    arena_free(scratch);
}
