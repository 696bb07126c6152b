/* Expands the fact tables into every phrase and tag, once for each choice and spelling. */
#include "model/vocabulary.h"

#include "base/unicode.h"

#include <limits.h>

/* Every dash starts with it in UTF-8, and most text has none. */
#define DASH_LEAD_BYTE "\xE2"

/* What {text} stands for. */
static const struct {
    const char *words;
    Test test;
    bool negated;
    bool variant;
} text_operators[] = {
    {"contains", TEST_CONTAINS, false, false},
    {"does not contain", TEST_CONTAINS, true, false},
    {"is equal to", TEST_EQUALS, false, false},
    {"is not equal to", TEST_EQUALS, true, false},
    {"begins with", TEST_BEGINS, false, false},
    {"ends with", TEST_ENDS, false, false},
    {"contain", TEST_CONTAINS, false, true},
    {"do not contain", TEST_CONTAINS, true, true},
    {"is", TEST_EQUALS, false, true},
    {"is not", TEST_EQUALS, true, true},
    {"starts with", TEST_BEGINS, false, true},
    {"does not begin with", TEST_BEGINS, true, true},
    {"does not end with", TEST_ENDS, true, true},
};

typedef struct {
    Str key;
    Str words;
    bool variant;
} Spelling;

typedef VEC(Spelling) Spellings;

/* One fact of one system, being written out. */
typedef struct {
    Arena *arena;
    Vocabulary *vocabulary;
    const System *system;
    const Fact *fact;
    Map found_keys; /* of an open fact: those that the records have */
} Expansion;

typedef VEC(Expansion) Expansions;

const Sense *vocabulary_sense(const Senses *senses, const System *system)
{
    for (size_t i = 0; i < senses->len; i++) {
        if (senses->items[i].system == system) {
            return &senses->items[i];
        }
    }
    return NULL;
}

Str vocabulary_class(const Phrase *phrase)
{
    const Sense *sense = &phrase->senses.items[0];
    bool names_one = !phrase->negated && sense->fact->keys_are_classes;
    return names_one ? sense->key : STR("");
}

void vocabulary_add_letters(Buf *signature, Str words)
{
    while (words.len) {
        Str rest = words;
        int32_t character = unicode_next(&words);
        Str letter = str_slice(rest, 0, rest.len - words.len);

        if (ascii_is_alnum(letter.data[0])) {
            buf_add_char(signature, ascii_lower(letter.data[0]));
        } else if (unicode_is_word(character)) {
            buf_add(signature, unicode_fold(signature->arena, letter));
        }
    }
}

Str vocabulary_fold(Arena *arena, Str text)
{
    Str rest = unicode_fold(arena, text);
    if (!str_contains(rest, STR(DASH_LEAD_BYTE))) {
        return rest;
    }

    Buf folded = buf_new(arena);
    while (rest.len) {
        int32_t character = unicode_next(&rest);
        bool is_dash = (character >= 0x2010 && character <= 0x2015) || character == 0x2212;
        unicode_add(&folded, is_dash ? '-' : character);
    }
    return buf_str(&folded);
}

Str vocabulary_loose(Arena *arena, Str key)
{
    Str folded = vocabulary_fold(arena, key);
    Buf loose = buf_new(arena);
    for (size_t i = 0; i < folded.len; i++) {
        if (!strchr(" -_().,/:'", folded.data[i])) {
            buf_add_char(&loose, folded.data[i]);
        }
    }
    return buf_str(&loose);
}

Str vocabulary_tag_name(Arena *arena, Str name)
{
    Str folded = vocabulary_fold(arena, name);
    Buf tag = buf_new(arena);
    for (size_t i = 0; i < folded.len; i++) {
        bool gap = folded.data[i] == ' ' || folded.data[i] == '_';
        buf_add_char(&tag, (char)(gap ? '-' : folded.data[i]));
    }
    return buf_str(&tag);
}

/* `pattern` with `filling` in place of the placeholder, which must be there. */
static Str fill(Arena *arena, Str pattern, Str placeholder, Str filling)
{
    size_t at = str_find(pattern, placeholder);
    Buf filled = buf_new(arena);
    buf_add(&filled, str_slice(pattern, 0, at));
    buf_add(&filled, filling);
    buf_add(&filled, str_skip(pattern, at + placeholder.len));
    return buf_str(&filled);
}

static Str signature_of(Arena *arena, Str words)
{
    Buf signature = buf_new(arena);
    Str word;
    while (str_next(&words, ' ', &word)) {
        if (str_is(word, STRING_PLACEHOLDER)) {
            buf_add_char(&signature, STRING_SIGN);
        } else if (str_is(word, NUMBER_PLACEHOLDER)) {
            buf_add_char(&signature, NUMBER_SIGN);
        } else {
            vocabulary_add_letters(&signature, word);
        }
    }
    return buf_str(&signature);
}

/* Within a system, the first sense of some words stands. */
static void add_phrase(const Expansion *expansion, Phrase draft, Str key)
{
    Arena *arena = expansion->arena;
    Vocabulary *vocabulary = expansion->vocabulary;
    draft.signature = signature_of(arena, draft.words);

    Phrase *phrase = map_get(&vocabulary->by_signature, draft.signature);
    if (!phrase) {
        phrase = NEW(arena, Phrase);
        *phrase = draft;
        map_put(arena, &vocabulary->by_signature, phrase->signature, phrase);
        VEC_PUSH(arena, &vocabulary->phrases, phrase);
    }

    bool alike = phrase->test == draft.test && phrase->negated == draft.negated &&
                 phrase->keyed == draft.keyed;
    if (alike && !vocabulary_sense(&phrase->senses, expansion->system)) {
        phrase->least = draft.least < phrase->least ? draft.least : phrase->least;
        phrase->most = draft.most > phrase->most ? draft.most : phrase->most;
        VEC_PUSH(arena, &phrase->senses,
                 (Sense){.system = expansion->system, .fact = expansion->fact, .key = key});
    }
}

static void expand_comparison(const Expansion *expansion, Phrase draft, Str key)
{
    const Fact *fact = expansion->fact;
    draft.keyed = str_contains(draft.words, STR(STRING_PLACEHOLDER));

    if (str_contains(draft.words, STR(NUMBER_PLACEHOLDER))) {
        draft.test = TEST_NUMBER;
        draft.least = fact->least;
        draft.most = fact->least || fact->most ? fact->most : INT_MAX;
    }
    if (!str_contains(draft.words, STR("{text}"))) {
        add_phrase(expansion, draft, key);
        return;
    }

    for (size_t i = 0; i < COUNT_OF(text_operators); i++) {
        Str words = str_format(expansion->arena, "%s " STRING_PLACEHOLDER, text_operators[i].words);
        Phrase phrase = draft;
        phrase.words = fill(expansion->arena, draft.words, STR("{text}"), words);
        phrase.test = text_operators[i].test;
        phrase.negated = draft.negated != text_operators[i].negated;
        phrase.variant = draft.variant || text_operators[i].variant;
        add_phrase(expansion, phrase, key);
    }
}

static void expand_wording(const Expansion *expansion, Phrase draft, Str key, Spellings spellings)
{
    if (!str_contains(draft.words, STR("{choice}"))) {
        expand_comparison(expansion, draft, key);
        return;
    }

    for (size_t i = 0; i < spellings.len; i++) {
        const Spelling *spelling = &spellings.items[i];
        Phrase phrase = draft;
        phrase.words = fill(expansion->arena, draft.words, STR("{choice}"), spelling->words);
        phrase.variant = spelling->variant;
        expand_comparison(expansion, phrase, spelling->key);
    }
}

static void add_tag(const Expansion *expansion, const Tag *tag, TagName draft, Str key)
{
    Arena *arena = expansion->arena;
    Vocabulary *vocabulary = expansion->vocabulary;
    Map *names = draft.argument == ARGUMENT_NONE ? &vocabulary->tags : &vocabulary->tag_prefixes;
    draft.name = vocabulary_tag_name(arena, draft.name);

    TagName *name = map_get(names, draft.name);
    if (!name) {
        name = NEW(arena, TagName);
        *name = draft;
        map_put(arena, names, name->name, name);
    }
    if (!vocabulary_sense(&name->senses, expansion->system)) {
        VEC_PUSH(arena, &name->senses, (Sense){expansion->system, expansion->fact, key, tag});
    }
}

static void expand_tag(const Expansion *expansion, const Tag *tag, Spellings spellings)
{
    Str name = str_from(tag->name);
    Str prefix;
    Str placeholder;
    str_cut(name, '{', &prefix, &placeholder);

    if (str_is(placeholder, "choice}")) {
        for (size_t i = 0; i < spellings.len; i++) {
            const Spelling *spelling = &spellings.items[i];
            TagName draft = {.name =
                                 fill(expansion->arena, name, STR("{choice}"), spelling->words)};
            add_tag(expansion, tag, draft, spelling->key);
        }
        return;
    }

    TagName draft = {.name = prefix};
    if (placeholder.len) {
        draft.argument = str_is(placeholder, "name}") ? ARGUMENT_NAME : ARGUMENT_SEPARATOR;
    }
    add_tag(expansion, tag, draft, str_from(tag->key));
}

static void expand_fact(const Expansion *expansion, Spellings spellings)
{
    const Fact *fact = expansion->fact;
    for (const PhrasePattern *wording = fact->phrases; wording && wording->yes; wording++) {
        Str key = str_from(wording->key);
        expand_wording(expansion, (Phrase){.words = str_from(wording->yes)}, key, spellings);
        if (wording->no) {
            Phrase complement = {.words = str_from(wording->no), .negated = true};
            expand_wording(expansion, complement, key, spellings);
        }
    }
    for (const Tag *tag = fact->tags; tag && tag->name; tag++) {
        expand_tag(expansion, tag, spellings);
    }
}

static Spellings listed_spellings(const Expansion *expansion)
{
    Arena *arena = expansion->arena;
    Spellings spellings = {0};

    for (const Choice *choice = expansion->fact->choices; choice && choice->key; choice++) {
        Str key = str_from(choice->key);
        VEC_PUSH(arena, &spellings, (Spelling){key, key, false});

        Str others = str_from(choice->spellings);
        Str other;
        while (str_next(&others, '|', &other)) {
            VEC_PUSH(arena, &spellings, (Spelling){key, other, true});
        }
    }

    /* A kind or a game can be asked for in a site that has no record of it. */
    if (expansion->fact->same_for_system) {
        Record blank = {.system = expansion->system};
        Str key = fact_get(expansion->fact, &blank, &(EvalContext){.arena = arena}).items[0].key;
        VEC_PUSH(arena, &spellings, (Spelling){key, key, false});
    }
    return spellings;
}

static void note_keys(Expansion *expansion, const Record *record, EvalContext *eval)
{
    FactValue value = fact_get(expansion->fact, record, eval);
    for (size_t i = 0; i < value.len; i++) {
        if (!map_has(&expansion->found_keys, value.items[i].key)) {
            Str key = str_copy(expansion->arena, value.items[i].key);
            map_put(expansion->arena, &expansion->found_keys, key, NULL);
        }
    }
}

/* Record by record, since fetching a record from memory costs more than most of its facts. */
static void find_keys(Arena *arena, Expansions open, RecordList records)
{
    EvalContext eval = {.arena = arena_new(), .diags = diags_new(arena)};
    for (size_t i = 0; i < records.len; i++) {
        for (size_t j = 0; j < open.len; j++) {
            if (open.items[j].system == records.items[i]->system) {
                note_keys(&open.items[j], records.items[i], &eval);
            }
        }
        arena_reset(eval.arena);
    }
    arena_free(eval.arena);
}

/* The keys in the records, each spelt as one word so that a query can hold it whatever it has. */
static Spellings found_spellings(const Expansion *expansion)
{
    Arena *arena = expansion->arena;
    StrList keys = map_keys(arena, &expansion->found_keys);
    str_list_sort(&keys);

    Spellings spellings = {0};
    for (size_t i = 0; i < keys.len; i++) {
        Str words = unicode_slug(arena, keys.items[i]);
        if (words.len) {
            VEC_PUSH(arena, &spellings, (Spelling){keys.items[i], words, false});
        }
    }
    return spellings;
}

/* Facts of one name are one fact to a query, even for a system that gives it no wording. */
static void share_sense(Arena *arena, Phrase *phrase, SystemList systems)
{
    Sense first = phrase->senses.items[0];
    for (size_t i = 0; i < systems.len; i++) {
        const System *system = systems.items[i];
        if (vocabulary_sense(&phrase->senses, system)) {
            continue;
        }
        const Fact *fact = fact_find(system, str_from(first.fact->name));
        if (fact && fact->type == first.fact->type) {
            VEC_PUSH(arena, &phrase->senses,
                     (Sense){.system = system, .fact = fact, .key = first.key});
        }
    }
}

Vocabulary *vocabulary_new(Arena *arena, SystemList systems, RecordList records)
{
    Vocabulary *vocabulary = NEW(arena, Vocabulary);
    vocabulary->systems = systems;
    vocabulary->records = records;

    /* The tables come first, so that no key in a record can change what a phrase means. */
    Expansions open = {0};
    for (size_t i = 0; i < systems.len; i++) {
        const Fact *tables[] = {systems.items[i]->facts, common_facts};
        for (size_t j = 0; j < COUNT_OF(tables); j++) {
            for (const Fact *fact = tables[j]; fact && fact->name; fact++) {
                Expansion expansion = {arena, vocabulary, systems.items[i], .fact = fact};
                expand_fact(&expansion, listed_spellings(&expansion));
                if (fact->open) {
                    VEC_PUSH(arena, &open, expansion);
                }
            }
        }
    }

    find_keys(arena, open, records);
    for (size_t i = 0; i < open.len; i++) {
        expand_fact(&open.items[i], found_spellings(&open.items[i]));
    }

    for (size_t i = 0; i < vocabulary->phrases.len; i++) {
        share_sense(arena, vocabulary->phrases.items[i], systems);
    }
    return vocabulary;
}
