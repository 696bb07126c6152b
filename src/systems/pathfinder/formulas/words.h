/* A spell's text as words, numbers and signs, for reading the formulas in it. */
#pragma once

#include "base/bytes.h"
#include "text/word.h"

typedef enum {
    WORD_END, /* of a sentence, a block or the text */
    WORD_SIGN,
    WORD_PLAIN,
    WORD_NUMBER,   /* "12", "1,000", "three" */
    WORD_ORDINAL,  /* "3rd" */
    WORD_DICE,     /* "2d6" */
    WORD_FRACTION, /* "1/2", "half", "one-third": `number` is what it divides by */
    WORD_ODD,      /* any other number, such as "2/3" or "1.5" */
} PfWordKind;

/* The list has ends before and after it, so a reader may look this far from any word. */
enum { WORD_MARGIN = 8 };

/* Two hashes of a word, each below 64, that do not depend on its case. */
typedef struct {
    uint8_t first;
    uint8_t second;
} PfWordHash;

typedef struct {
    Str text; /* points into the whole text */
    PfWordKind kind;
    int number;
    int sides;
    PfWordHash hash;
} PfWord;

typedef struct {
    const PfWord *first;
    const PfWord *end;
} PfWords;

PfWords pf_words_of(Arena *arena, Str text);

/* The word must not be empty. */
ALWAYS_INLINE PfWordHash pf_word_hash(const char *word, size_t length)
{
    uint32_t first = (unsigned char)word[0] % 32U;
    uint32_t last = (unsigned char)word[length - 1] % 32U;
    uint32_t key = first | last << 5 | (uint32_t)length << 10;
    return (PfWordHash){(uint8_t)(key * 0x9E3779B1U >> 26), (uint8_t)(key * 0x85EBCA6BU >> 26)};
}

/* A Bloom filter of the words that '|' separates: false for nearly every other word. The compiler
 * runs the loop, and leaves two tests of a bit. Always true if the list is not a literal. */
ALWAYS_INLINE bool pf_word_may_be(PfWordHash word, const char *choices)
{
    if (!__builtin_constant_p(strlen(choices))) {
        return true;
    }

    uint64_t firsts = 0;
    uint64_t seconds = 0;
    size_t start = 0;
#pragma GCC unroll 512
    for (size_t end = 1; end <= strlen(choices); end++) {
        if (choices[end] == '|' || !choices[end]) {
            PfWordHash choice = pf_word_hash(choices + start, end - start);
            firsts |= UINT64_C(1) << choice.first;
            seconds |= UINT64_C(1) << choice.second;
            start = end + 1;
        }
    }
    return firsts >> word.first & seconds >> word.second & 1;
}

/* Whether it is, in any case, among the words or signs that '|' separates. */
ALWAYS_INLINE bool pf_word_is(const PfWord *word, const char *choices)
{
    return pf_word_may_be(word->hash, choices) && word->kind != WORD_END &&
           word_among(word->text, choices);
}

/* Steps past the word if it is among them. */
ALWAYS_INLINE bool pf_word_take(const PfWord **word, const char *choices)
{
    bool found = pf_word_is(*word, choices);
    *word += found;
    return found;
}

/* Which of them it is, counting from 0; or -1. */
int pf_word_place(const PfWord *word, const char *choices);

/* The text from the start of one word to the end of another. */
Str pf_words_text(const PfWord *first, const PfWord *last);

static inline bool pf_word_is_numeric(const PfWord *word)
{
    return word->kind >= WORD_NUMBER;
}

/* Whether nothing stands between it and the next word. */
static inline bool pf_word_touches_next(const PfWord *word)
{
    return word->text.data + word->text.len == word[1].text.data;
}

/* Things that spells count, and whose plural is made with an s. */
#define COUNTED_NOUNS                                                                              \
    "creature|object|target|weapon|animal|plant|cube|square|swarm|humanoid|corpse|item|sword|"     \
    "daemon|mushroom|sailor|petitioner|potion|dose|pint|flask|usage|symbol|spear|cylinder|"        \
    "passenger|character|scout|comet|missile|ray|bolt|beam|globe|question|spell|language|time"

typedef enum { MEASURE_TIME, MEASURE_LENGTH, MEASURE_OTHER } PfMeasure;

typedef struct {
    const char *one;
    const char *many;
    PfMeasure measure;
    int size; /* in rounds or feet */
} PfUnit;

/* NULL if the word is no unit. */
const PfUnit *pf_word_unit(const PfWord *word);
