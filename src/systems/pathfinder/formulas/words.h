/* A spell's text as words, numbers and signs, for reading the formulas in it. */
#pragma once

#include "base/str.h"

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

typedef struct {
    PfWordKind kind;
    Str text; /* points into the whole text */
    int number;
    int sides;
} PfWord;

typedef struct {
    const PfWord *first;
    const PfWord *end;
} PfWords;

PfWords pf_words_of(Arena *arena, Str text);

/* Whether it is, in any case, among the words or signs that '|' separates. */
bool pf_word_is(const PfWord *word, const char *choices);

/* Steps past the word if it is among them. */
bool pf_word_take(const PfWord **word, const char *choices);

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
    const char *spellings;
    const char *one;
    const char *many;
    PfMeasure measure;
    int size; /* in rounds or feet */
} PfUnit;

/* NULL if the word is no unit. */
const PfUnit *pf_word_unit(const PfWord *word);
