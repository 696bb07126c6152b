/* The names of characteristics, locations and lists, and functions that read a finished NPC. */
#include "systems/inq/npc.h"

#include "systems/inq/fields/glossary.h"

const InqTerm inq_npc_stats[STAT_COUNT] = {
    {"ws", "WS"},   {"bs", "BS"},   {"s", "S"},   {"t", "T"},     {"ag", "Ag"},
    {"int", "Int"}, {"per", "Per"}, {"wp", "WP"}, {"fel", "Fel"}, {"inf", "Inf"},
};

const InqTerm inq_npc_paces[PACE_COUNT] = {
    {"half", "Half"},
    {"full", "Full"},
    {"charge", "Charge"},
    {"run", "Run"},
};

const InqTerm inq_npc_locations[LOCATION_COUNT] = {
    {"head", "Head"},
    {"arms", "Arms"},
    {"body", "Body"},
    {"legs", "Legs"},
};

const InqTerm inq_npc_lists[LIST_COUNT] = {
    {"skills", "Skills"},
    {"talents", "Talents"},
    {"traits", "Traits"},
    {"gear", "Gear"},
    {"psychic_powers", "Psychic Powers"},
};

const InqTerm inq_npc_classes[CLASS_UNKNOWN] = {
    {"melee", "Melee"}, {"thrown", "Thrown"}, {"pistol", "Pistol"},
    {"basic", "Basic"}, {"heavy", "Heavy"},
};

static void make_absent(int *numbers, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        numbers[i] = NPC_ABSENT;
    }
}

InqNpc *inq_npc_new(Arena *arena)
{
    InqNpc *npc = NEW(arena, InqNpc);
    *npc = (InqNpc){.wounds = NPC_ABSENT,
                    .fatigue = NPC_ABSENT,
                    .fate = NPC_ABSENT,
                    .notes = node_new(arena, NODE_DOCUMENT)};
    make_absent(npc->stats, STAT_COUNT);
    make_absent(npc->movement, PACE_COUNT);
    make_absent(npc->armour, LOCATION_COUNT);
    return npc;
}

int inq_npc_bonus(const InqNpc *npc, InqStat stat)
{
    int value = npc->stats[stat];
    return value == NPC_ABSENT ? NPC_ABSENT : value / 10 + npc->unnatural[stat];
}

const InqItem *inq_npc_ability(const InqNpc *npc, const char *name)
{
    Str wanted = str_from(name);
    for (InqListKind list = LIST_TALENTS; list <= LIST_TRAITS; list++) {
        for (size_t i = 0; i < npc->lists[list].len; i++) {
            const InqItem *item = &npc->lists[list].items[i];
            if (inq_glossary_spelt(item->name, wanted)) {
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

int inq_item_rating(const InqItem *item)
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

Str inq_damage_formula(Arena *arena, Str dice, int modifier)
{
    return modifier ? str_format(arena, STR_FMT "%+d", STR_ARG(dice), modifier) : dice;
}

Str inq_npc_list_text(Arena *arena, const InqNpc *npc, InqListKind list)
{
    StrList texts = {0};
    for (size_t i = 0; i < npc->lists[list].len; i++) {
        VEC_PUSH(arena, &texts, npc->lists[list].items[i].text);
    }
    return str_join(arena, texts, STR(", "));
}

Str inq_npc_stat_text(Arena *arena, int value)
{
    return value > 0 ? str_format(arena, "%02d", value) : STR("–");
}
