/* A hash table of a fixed number of lists. An entry is only ever put at the head of its list, and
 * does not change after that, so no lock is needed. */
#include "pdf/font/word_cache.h"

#include <stdatomic.h>

enum { LIST_COUNT = 1 << 15, MOST_WORDS = 50000 };

typedef struct Entry Entry;
struct Entry {
    WordKey key;
    Word *word;
    const Entry *next;
};

struct WordCache {
    _Atomic(const Entry *) lists[LIST_COUNT];
    atomic_size_t count;
};

WordCache *word_cache_new(Arena *arena)
{
    return NEW(arena, WordCache);
}

Word *word_cache_find(const WordCache *cache, const WordKey *key)
{
    for (const Entry *entry = cache->lists[key->hash % LIST_COUNT]; entry; entry = entry->next) {
        if (entry->key.hash == key->hash && entry->key.style == key->style &&
            str_eq(entry->key.text, key->text)) {
            return entry->word;
        }
    }
    return NULL;
}

void word_cache_add(WordCache *cache, Arena *arena, const WordKey *key, Word *word)
{
    _Atomic(const Entry *) *list = &cache->lists[key->hash % LIST_COUNT];
    Entry *entry = NEW(arena, Entry);
    *entry = (Entry){*key, word, *list};
    while (!atomic_compare_exchange_weak(list, &entry->next, entry)) {
        /* Another thread came first, and `next` is now its entry. */
    }
    cache->count++;
}

bool word_cache_is_full(const WordCache *cache)
{
    return cache->count >= MOST_WORDS;
}
