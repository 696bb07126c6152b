/* The spellcasting classes, and the level at which each casts a spell. */
#include "systems/pathfinder/classes.h"

#include "systems/pathfinder/spell.h"

/* Key, spellings, highest spell level. */
#define EACH_CLASS(X)                                                                              \
    X("sorcerer", "sor|sorc|sorceror", 9)                                                          \
    X("wizard", "wiz", 9)                                                                          \
    X("cleric", "clr", 9)                                                                          \
    X("druid", "drd|dru", 9)                                                                       \
    X("ranger", "rgr|rng", 4)                                                                      \
    X("bard", "brd", 6)                                                                            \
    X("paladin", "pal", 4)                                                                         \
    X("alchemist", "alc|alch", 6)                                                                  \
    X("summoner", "smn|sum", 6)                                                                    \
    X("witch", "wit|wtc", 9)                                                                       \
    X("inquisitor", "inq", 6)                                                                      \
    X("oracle", "orc|ora", 9)                                                                      \
    X("antipaladin", "apl|apal", 4)                                                                \
    X("magus", "mag", 6)                                                                           \
    X("adept", "adp", 5)                                                                           \
    X("bloodrager", "brg", 4)                                                                      \
    X("shaman", "shm", 9)                                                                          \
    X("psychic", "psy", 9)                                                                         \
    X("medium", "med", 6) /* its list goes past its own casting, for the archmage's sake */        \
    X("mesmerist", "mes", 6)                                                                       \
    X("occultist", "occ", 6)                                                                       \
    X("spiritualist", "spr", 6)                                                                    \
    X("arcanist", "arc", 9)                                                                        \
    X("hunter", "hnt", 6)                                                                          \
    X("skald", "skd", 6)                                                                           \
    X("investigator", "inv", 6)                                                                    \
    X("warpriest", "wpr", 6)                                                                       \
    X("unchained summoner", "usm|summoner unchained|unsummoner", 6)

#define AS_CHOICE(key, spellings, highest) {key, spellings},
#define AS_HIGHEST_LEVEL(key, spellings, highest) highest,

const Choice pf_classes[] = {EACH_CLASS(AS_CHOICE){0}};
static const int highest_levels[] = {EACH_CLASS(AS_HIGHEST_LEVEL)};

/* A class with two parents takes the lower level. */
static const struct {
    const char *borrower;
    const char *parents[2];
} loans[] = {
    {"arcanist", {"wizard", "sorcerer"}}, {"hunter", {"druid", "ranger"}}, {"skald", {"bard"}},
    {"investigator", {"alchemist"}},      {"warpriest", {"cleric"}},
};

Str pf_class_key(Arena *arena, Str name)
{
    return term_key(arena, pf_classes, name);
}

/* The "wiz" of "wiz_level" or "levels_wiz"; else empty. */
static Str name_beside_level(Str key)
{
    static const char level_words[] = "level|levels|lvl";
    size_t last = key.len;
    while (last > 0 && key.data[last - 1] != '_') {
        last--;
    }
    if (last == 0) {
        return STR("");
    }
    if (term_among(str_skip(key, last), level_words)) {
        return str_slice(key, 0, last);
    }

    Str first;
    Str rest;
    str_cut(key, '_', &first, &rest);
    return term_among(first, level_words) ? rest : STR("");
}

Str pf_class_of_key(Str key)
{
    int found = term_find_key(pf_classes, key);
    return found == TERM_UNKNOWN ? STR("") : str_from(pf_classes[found].key);
}

Str pf_class_of_column(Str key)
{
    Str name = name_beside_level(key);
    int found = name.len ? term_find(pf_classes, name) : TERM_UNKNOWN;
    return found == TERM_UNKNOWN ? pf_class_of_key(key) : str_from(pf_classes[found].key);
}

int pf_class_highest_level(Str key)
{
    int found = term_find_key(pf_classes, key);
    return found == TERM_UNKNOWN ? HIGHEST_SPELL_LEVEL : highest_levels[found];
}

bool pf_class_borrows(Str key)
{
    for (size_t i = 0; i < COUNT_OF(loans); i++) {
        if (str_is(key, loans[i].borrower)) {
            return true;
        }
    }
    return false;
}

static int level_in(FactValue levels, Str key)
{
    const FactEntry *entry = key.len > 0 ? fact_entry(levels, key) : NULL;
    return entry ? entry->number : NO_LEVEL;
}

int pf_spell_level_for(const Record *record, Str key)
{
    return level_in(pf_spell_of(record)->levels, key);
}

int pf_spell_level(const Record *record, Str focus)
{
    FactValue levels = pf_spell_of(record)->levels;
    int level = level_in(levels, focus);
    return level == NO_LEVEL && levels.len > 0 ? levels.items[0].number : level;
}

static int lower_level(int a, int b)
{
    return a == NO_LEVEL || (b != NO_LEVEL && b < a) ? b : a;
}

void pf_classes_borrow(Arena *arena, FactValue *levels)
{
    for (size_t i = 0; i < COUNT_OF(loans); i++) {
        Str borrower = str_from(loans[i].borrower);
        int level = lower_level(level_in(*levels, str_from(loans[i].parents[0])),
                                level_in(*levels, str_from(loans[i].parents[1])));

        bool castable = level != NO_LEVEL && level <= pf_class_highest_level(borrower);
        if (castable && level_in(*levels, borrower) == NO_LEVEL) {
            VEC_PUSH(arena, levels, (FactEntry){.key = borrower, .number = level});
        }
    }
}
