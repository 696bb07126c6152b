/* The game's closed lists of words, with the codes that other programs use for them. */
#include "systems/dnd5e/terms.h"

const Choice dnd_schools[] = {
    {"abjuration", "abj"},
    {"conjuration", "con|cnj|conj"},
    {"divination", "div"},
    {"enchantment", "enc|ench"},
    {"evocation", "evo|evoc"},
    {"illusion", "ill|illu|illus"},
    {"necromancy", "nec|necr|necro"},
    {"transmutation", "trs|trn|tran|trans"},
    {0},
};

const Choice dnd_classes[] = {
    {"artificer", "art"},
    {"bard", "brd"},
    {"cleric", "clr"},
    {"druid", "drd"},
    {"paladin", "pal"},
    {"ranger", "rgr"},
    {"sorcerer", "sor|sorc|sorceror"},
    {"warlock", "wlk"},
    {"wizard", "wiz"},
    {0},
};

const Choice dnd_components[] = {{"verbal", NULL}, {"somatic", NULL}, {"material", NULL}, {0}};

const Choice dnd_material_kinds[] = {{"costly", NULL}, {"consumed", NULL}, {0}};

const Choice dnd_casting_times[] = {
    {"action", NULL},         {"bonus action", "bonus"},
    {"reaction", NULL},       {"minutes", "minute|min|mins"},
    {"hours", "hour|hr|hrs"}, {0},
};

const Choice dnd_ranges[] = {
    {"personal", "self"}, {"touch", NULL},     {"ranged", NULL},
    {"sight", NULL},      {"unlimited", NULL}, {0},
};

const Choice dnd_durations[] = {
    {"instantaneous", "instant"},
    {"rounds", "round"},
    {"minutes", "minute|min|mins"},
    {"hours", "hour|hr|hrs"},
    {"days", "day"},
    {"permanent", "until dispelled|dispelled"},
    {"concentration", NULL},
    {0},
};

const Choice dnd_shapes[] = {
    {"cone", NULL},
    {"cube", NULL},
    {"cylinder", NULL},
    {"emanation", NULL},
    {"line", NULL},
    {"sphere", NULL},
    {0},
};

const Choice dnd_abilities[] = {
    {"strength", "str"},
    {"dexterity", "dex"},
    {"constitution", "con"},
    {"intelligence", "int"},
    {"wisdom", "wis"},
    {"charisma", "cha"},
    {0},
};

const Choice dnd_attacks[] = {{"melee", "m"}, {"ranged", "r"}, {0}};

const Choice dnd_damage_types[] = {
    {"acid", NULL},     {"bludgeoning", NULL},
    {"cold", NULL},     {"fire", NULL},
    {"force", NULL},    {"lightning", NULL},
    {"necrotic", NULL}, {"piercing", NULL},
    {"poison", NULL},   {"psychic", NULL},
    {"radiant", NULL},  {"slashing", NULL},
    {"thunder", NULL},  {0},
};

const Choice dnd_conditions[] = {
    {"blinded", NULL},    {"charmed", NULL},   {"deafened", NULL},      {"exhaustion", NULL},
    {"frightened", NULL}, {"grappled", NULL},  {"incapacitated", NULL}, {"invisible", NULL},
    {"paralyzed", NULL},  {"petrified", NULL}, {"poisoned", NULL},      {"prone", NULL},
    {"restrained", NULL}, {"stunned", NULL},   {"unconscious", NULL},   {0},
};

const Choice *const dnd_keyword_terms[DND_KEYWORDS_COUNT] = {
    [DND_KEYS_COMPONENTS] = dnd_components,
    [DND_KEYS_MATERIAL] = dnd_material_kinds,
    [DND_KEYS_CASTING_TIME] = dnd_casting_times,
    [DND_KEYS_RANGE] = dnd_ranges,
    [DND_KEYS_DURATION] = dnd_durations,
    [DND_KEYS_SHAPE] = dnd_shapes,
    [DND_KEYS_SAVE] = dnd_abilities,
    [DND_KEYS_ATTACK] = dnd_attacks,
    [DND_KEYS_DAMAGE] = dnd_damage_types,
    [DND_KEYS_CONDITION] = dnd_conditions,
};

bool dnd_next_word(Str *rest, Str *word)
{
    size_t start = 0;
    while (start < rest->len && !ascii_is_alpha(rest->data[start])) {
        start++;
    }
    size_t end = start;
    while (end < rest->len && ascii_is_alpha(rest->data[end])) {
        end++;
    }

    *word = str_slice(*rest, start, end);
    *rest = str_skip(*rest, end);
    return word->len > 0;
}

uint64_t dnd_terms_in(const Choice *terms, Str text)
{
    uint64_t bits = 0;
    for (Str word; dnd_next_word(&text, &word);) {
        int found = term_find(terms, word);
        bits |= found == TERM_UNKNOWN ? 0 : BIT(found);
    }
    return bits;
}

int dnd_number(Str digits)
{
    int number = 0;
    for (size_t i = 0; i < digits.len; i++) {
        number = ascii_is_digit(digits.data[i]) ? number * 10 + (digits.data[i] - '0') : number;
    }
    return number;
}
