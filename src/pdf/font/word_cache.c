/* A hash table of a fixed number of lists. Entries are only ever added, so no lock is needed.
 * They go at the end of a list, which leaves the commonest words at its start. */
#include "pdf/font/word_cache.h"

#include <stdatomic.h>

enum { LIST_COUNT = 1 << 15, MOST_WORDS = 50000 };

typedef struct Entry Entry;
typedef _Atomic(Entry *) Link;

struct Entry {
    WordKey key;
    Word *word;
    Link next;
};

struct WordCache {
    Link lists[LIST_COUNT];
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
    Entry *entry = NEW(arena, Entry);
    entry->key = *key;
    entry->word = word;

    Link *link = &cache->lists[key->hash % LIST_COUNT];
    for (Entry *held = NULL; !atomic_compare_exchange_strong(link, &held, entry); held = NULL) {
        link = &held->next;
    }
    cache->count++;
}

bool word_cache_is_full(const WordCache *cache)
{
    return cache->count >= MOST_WORDS;
}
