/* The words of a profile, and questions about a character. */
#include "systems/inq/npc.h"

#include "systems/inq/glossary.h"

const NpcTerm npc_stats[STAT_COUNT] = {
    {"ws", "WS"},   {"bs", "BS"},   {"s", "S"},   {"t", "T"},     {"ag", "Ag"},
    {"int", "Int"}, {"per", "Per"}, {"wp", "WP"}, {"fel", "Fel"}, {"inf", "Inf"},
};

const NpcTerm npc_paces[PACE_COUNT] = {
    {"half", "Half"},
    {"full", "Full"},
    {"charge", "Charge"},
    {"run", "Run"},
};

const NpcTerm npc_locations[LOCATION_COUNT] = {
    {"head", "Head"},
    {"arms", "Arms"},
    {"body", "Body"},
    {"legs", "Legs"},
};

const NpcTerm npc_lists[LIST_COUNT] = {
    {"skills", "Skills"},
    {"talents", "Talents"},
    {"traits", "Traits"},
    {"gear", "Gear"},
    {"psychic_powers", "Psychic Powers"},
};

const NpcTerm npc_classes[CLASS_UNKNOWN] = {
    {"melee", "Melee"}, {"thrown", "Thrown"}, {"pistol", "Pistol"},
    {"basic", "Basic"}, {"heavy", "Heavy"},
};

static void make_absent(int *numbers, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        numbers[i] = NPC_ABSENT;
    }
}

Npc *npc_new(Arena *arena)
{
    Npc *npc = NEW(arena, Npc);
    *npc = (Npc){.wounds = NPC_ABSENT,
                 .fatigue = NPC_ABSENT,
                 .fate = NPC_ABSENT,
                 .notes = node_new(arena, NODE_DOCUMENT)};
    make_absent(npc->stats, STAT_COUNT);
    make_absent(npc->movement, PACE_COUNT);
    make_absent(npc->armour, LOCATION_COUNT);
    return npc;
}

int npc_bonus(const Npc *npc, Stat stat)
{
    int value = npc->stats[stat];
    return value == NPC_ABSENT ? NPC_ABSENT : value / 10 + npc->unnatural[stat];
}

const Item *npc_ability(const Npc *npc, const char *name)
{
    Str wanted = str_from(name);
    for (ListKind list = LIST_TALENTS; list <= LIST_TRAITS; list++) {
        for (size_t i = 0; i < npc->lists[list].len; i++) {
            const Item *item = &npc->lists[list].items[i];
            if (glossary_spelt(item->name, wanted)) {
                return item;
            }
        }
    }
    return NULL;
}

static int number_at_end(Str text)
{
    enum { MOST_DIGITS = 3 };
    size_t start = text.len;
    while (start && ascii_is_digit(text.data[start - 1])) {
        start--;
    }

    int number = 0;
    Str digits = str_skip(text, start);
    return digits.len <= MOST_DIGITS && str_to_int(digits, &number) ? number : NPC_ABSENT;
}

int item_rating(const Item *item)
{
    if (!item) {
        return NPC_ABSENT;
    }
    if (item->bonus > 0) {
        return item->bonus;
    }

    int rating = number_at_end(item->name);
    for (size_t i = 0; rating == NPC_ABSENT && i < item->groups.len; i++) {
        Str first_word;
        Str rest;
        str_cut(item->groups.items[i], ' ', &first_word, &rest);
        rating = number_at_end(item->groups.items[i]);
        rating = rating == NPC_ABSENT ? number_at_end(first_word) : rating;
    }
    return rating;
}

Str damage_formula(Arena *arena, Str dice, int modifier)
{
    return modifier ? str_format(arena, STR_FMT "%+d", STR_ARG(dice), modifier) : dice;
}

Str npc_list_text(Arena *arena, const Npc *npc, ListKind list)
{
    StrList texts = {0};
    for (size_t i = 0; i < npc->lists[list].len; i++) {
        VEC_PUSH(arena, &texts, npc->lists[list].items[i].text);
    }
    return str_join(arena, texts, STR(", "));
}

Str npc_stat_text(Arena *arena, int value)
{
    return value > 0 ? str_format(arena, "%02d", value) : STR("–");
}
