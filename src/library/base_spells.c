/* Finds the X of "functions like X". A system only guesses where the name ends, so the longest run
 * of words that names a record wins. */
#include "library/base_spells.h"

#include "base/limits.h"
#include "base/unicode.h"

enum { LONGEST_NAME = 80 };

static bool is_word_byte(char byte)
{
    return ascii_is_alnum(byte) || byte == '\'' || (unsigned char)byte >= 0x80;
}

static void resolve(Arena *arena, Record *record, const Names *names)
{
    Str words = unicode_truncate(record->base_name, LONGEST_NAME);

    for (size_t end = words.len; end > 0; end--) {
        bool ends_word = is_word_byte(words.data[end - 1]) &&
                         (end == words.len || !is_word_byte(words.data[end]));
        Str name = str_slice(words, 0, end);
        const Record *base = ends_word ? names_mentioned(arena, names, name, record->system) : NULL;
        if (base && base != record) {
            record->base = base;
            record->base_name = name;
            return;
        }
    }
}

/* How many steps from the record its chain of bases ends or comes back; at most the limit. */
static size_t chain_length(const Record *record, bool *loops)
{
    size_t length = 0;
    const Record *step = record->base;
    while (step && step != record && length < LIMIT_NESTING) {
        step = step->base;
        length++;
    }
    *loops = step == record;
    return length;
}

void bases_resolve(Arena *arena, MutableRecords records, const Names *names)
{
    bool loops = false;
    for (size_t i = 0; i < records.len; i++) {
        resolve(arena, records.items[i], names);
        chain_length(records.items[i], &loops);
        if (loops) {
            records.items[i]->base = NULL;
        }
    }

    /* Facts follow bases by recursion. */
    for (size_t i = 0; i < records.len; i++) {
        if (chain_length(records.items[i], &loops) == LIMIT_NESTING) {
            records.items[i]->base = NULL;
        }
    }
}
