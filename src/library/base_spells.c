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

/* "create lesser demiplane" is "lesser create demiplane", which finds "Create Demiplane, Lesser".
 */
static Str with_second_word_first(Arena *arena, Str name)
{
    Str first;
    Str second;
    Str rest;
    if (!str_cut(name, ' ', &first, &rest) || !str_cut(rest, ' ', &second, &rest)) {
        return STR("");
    }
    return str_format(arena, STR_FMT " " STR_FMT " " STR_FMT, STR_ARG(second), STR_ARG(first),
                      STR_ARG(rest));
}

/* "summon monster I" for "summon monster 1", and the other way round. */
static Str with_other_numeral(Arena *arena, Str name)
{
    static const char *const numerals[] = {"I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"};
    size_t start = name.len;
    while (start > 0 && name.data[start - 1] != ' ') {
        start--;
    }

    Str stem = str_slice(name, 0, start);
    Str last = str_skip(name, start);
    for (size_t i = 0; start > 0 && i < COUNT_OF(numerals); i++) {
        if (str_eq_nocase(last, str_from(numerals[i]))) {
            return str_format(arena, STR_FMT "%zu", STR_ARG(stem), i + 1);
        }
        if (last.len == 1 && last.data[0] == (char)('1' + i)) {
            return str_format(arena, STR_FMT "%s", STR_ARG(stem), numerals[i]);
        }
    }
    return STR("");
}

static const Record *find_respelt(Arena *arena, const Names *names, Str name, const System *system)
{
    /* "summon monster" alone means the first of that family. */
    const Str spellings[] = {with_other_numeral(arena, name), with_second_word_first(arena, name),
                             str_format(arena, STR_FMT " I", STR_ARG(name))};
    const Record *found = NULL;
    for (size_t i = 0; !found && i < COUNT_OF(spellings); i++) {
        found = spellings[i].len ? names_mentioned(arena, names, spellings[i], system) : NULL;
    }
    return found;
}

static bool resolve(Arena *arena, Record *record, const Names *names, bool respelt)
{
    Str words = unicode_truncate(record->base_name, LONGEST_NAME);

    for (size_t end = words.len; end > 0; end--) {
        if (!is_word_byte(words.data[end - 1]) ||
            (end < words.len && is_word_byte(words.data[end]))) {
            continue;
        }

        Str name = str_slice(words, 0, end);
        const Record *base = respelt ? find_respelt(arena, names, name, record->system)
                                     : names_mentioned(arena, names, name, record->system);
        if (base && base != record) {
            record->base = base;
            record->base_name = name;
            record->base_is_loose = record->base_is_loose || respelt;
            return true;
        }
    }
    return false;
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

void bases_resolve(MutableRecords records, const Names *names)
{
    Arena *scratch = arena_new();
    bool loops = false;
    for (size_t i = 0; i < records.len; i++) {
        if (!resolve(scratch, records.items[i], names, false)) {
            resolve(scratch, records.items[i], names, true);
        }
        arena_reset(scratch);
        chain_length(records.items[i], &loops);
        if (loops) {
            records.items[i]->base = NULL;
        }
    }
    arena_free(scratch);

    /* Facts follow bases by recursion. */
    for (size_t i = 0; i < records.len; i++) {
        if (chain_length(records.items[i], &loops) == LIMIT_NESTING) {
            records.items[i]->base = NULL;
        }
    }
}

/* Shorter chains come first, so that each base is complete before it is used. */
void bases_inherit(Arena *arena, MutableRecords records)
{
    bool loops = false;
    bool has_longer = true;
    for (size_t length = 1; has_longer; length++) {
        has_longer = false;
        for (size_t i = 0; i < records.len; i++) {
            Record *record = records.items[i];
            size_t own = chain_length(record, &loops);
            has_longer |= own > length;
            if (own == length && record->system->inherit) {
                record->system->inherit(arena, record);
            }
        }
    }
}
