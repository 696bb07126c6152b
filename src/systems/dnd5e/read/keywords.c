/* Sorts a spell under the terms that players filter by. Its lines give some, and the rest come from
 * a field if there is one, or else from the description. */
#include "systems/dnd5e/read/steps.h"
#include "text/plain.h"

static const struct {
    DndKeywords list;
    const char *key;
    size_t pattern;
} described[] = {
    {DND_KEYS_SHAPE, "area", DND_FIND_SHAPE},
    {DND_KEYS_SAVE, "save", DND_FIND_SAVE},
    {DND_KEYS_ATTACK, "attack", DND_FIND_ATTACK},
    {DND_KEYS_DAMAGE, "damage_type", DND_FIND_DAMAGE},
    {DND_KEYS_CONDITION, "conditions", DND_FIND_CONDITION},
};

static uint64_t terms_in_matches(SpellLoader *loader, const Choice *terms, size_t pattern, Str text)
{
    uint64_t bits = 0;
    for (Match match = {0}; scan_next(&loader->scanner, pattern, text, &match);) {
        bits |= dnd_terms_in(terms, match.group[match.group[1].data ? 1 : 2]);
    }
    return bits;
}

static uint64_t bit_of(const Choice *terms, const char *key)
{
    return BIT(term_find(terms, str_from(key)));
}

static void read_from_lines(DndSpell *spell)
{
    uint64_t *keywords = spell->keywords;

    keywords[DND_KEYS_CASTING_TIME] = dnd_terms_in(dnd_casting_times, spell->lines[DND_SHORT_TIME]);
    if (keywords[DND_KEYS_CASTING_TIME] & bit_of(dnd_casting_times, "bonus action")) {
        keywords[DND_KEYS_CASTING_TIME] &= ~bit_of(dnd_casting_times, "action");
    }

    keywords[DND_KEYS_DURATION] = dnd_terms_in(dnd_durations, spell->lines[DND_DURATION]);
    if (spell->flags[DND_CONCENTRATION] && spell->lines[DND_DURATION].len > 0) {
        keywords[DND_KEYS_DURATION] |= bit_of(dnd_durations, "concentration");
    }
    keywords[DND_KEYS_RANGE] = spell->range_feet > 0
                                   ? bit_of(dnd_ranges, "ranged")
                                   : dnd_terms_in(dnd_ranges, spell->lines[DND_RANGE]);
}

void dnd_keywords_read(SpellLoader *loader)
{
    DndSpell *spell = dnd_loading(loader);
    read_from_lines(spell);

    Str text = str_format(loader->scratch, STR_FMT "\n" STR_FMT, STR_ARG(spell->lines[DND_RANGE]),
                          STR_ARG(plain_of(loader->scratch, loader->record->text)));
    text = str_collapse_spaces(loader->scratch, text);

    for (size_t i = 0; i < COUNT_OF(described); i++) {
        const Choice *terms = dnd_keyword_terms[described[i].list];
        Str given = field_text(loader->scratch, value_field(loader, described[i].key));
        uint64_t bits = dnd_terms_in(terms, given);

        if (!bits && !term_among(given, "none")) {
            bits = terms_in_matches(loader, terms, described[i].pattern, text);
        }
        spell->keywords[described[i].list] = bits;
    }
}
