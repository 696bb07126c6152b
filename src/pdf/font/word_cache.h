/* Shaped words, by their text. Threads can find and add words at once, and none waits. */
#pragma once

#include "pdf/font/shaper.h"

typedef struct WordCache WordCache;

/* All that decides how a word is shaped. */
typedef struct {
    Str text;
    uint32_t style; /* the face and its features, as one number */
    uint32_t hash;
} WordKey;

WordCache *word_cache_new(Arena *arena);

static inline WordKey word_key(Str text, uint32_t style)
{
    return (WordKey){text, style, (uint32_t)hash_short(text) + style};
}

/* NULL if it is not there. */
Word *word_cache_find(const WordCache *cache, const WordKey *key);

/* The arena, the key's text and the word must last as long as the cache is used. If two threads add
 * the same word, the first is found. */
void word_cache_add(WordCache *cache, Arena *arena, const WordKey *key, Word *word);

/* A full cache still takes words, but grows slower. */
bool word_cache_is_full(const WordCache *cache);
