/* The facts, query phrases and formatter tags of an NPC. */
#include "systems/inq/print.h"

enum { NUMBER_WOUNDS, NUMBER_FATIGUE, NUMBER_FATE };
enum { RANKS_VALUE, RANKS_BONUS, RANKS_UNNATURAL };
enum { LINE_TIER, LINE_MOVEMENT, LINE_WOUNDS, LINE_ARMOUR };

static const Choice stat_choices[] = {
    {"ws", "weapon skill"},
    {"bs", "ballistic skill"},
    {"s", "strength"},
    {"t", "toughness"},
    {"ag", "agility"},
    {"int", "intelligence"},
    {"per", "perception"},
    {"wp", "willpower"},
    {"fel", "fellowship"},
    {"inf", "influence"},
    {0},
};

static FactValue get_number(const Record *record, int which, EvalContext *eval)
{
    const InqNpc *npc = record->data;
    const int numbers[] = {npc->wounds, npc->fatigue, npc->fate};
    return numbers[which] == NPC_ABSENT ? (FactValue){0}
                                        : fact_of_number(eval->arena, numbers[which]);
}

static FactValue get_line(const Record *record, int which, EvalContext *eval)
{
    const InqNpc *npc = record->data;
    const Str lines[] = {npc->tier, npc->movement_text, npc->wounds_text, npc->armour_text};
    return fact_of_text(eval->arena, lines[which]);
}

static FactValue ranks_of(Arena *arena, const InqTerm *terms, const int *numbers, size_t count)
{
    FactValue value = {0};
    for (size_t i = 0; i < count; i++) {
        if (numbers[i] != NPC_ABSENT) {
            VEC_PUSH(arena, &value,
                     (FactEntry){.key = str_from(terms[i].key), .number = numbers[i]});
        }
    }
    return value;
}

static FactValue get_stats(const Record *record, int which, EvalContext *eval)
{
    const InqNpc *npc = record->data;
    int numbers[STAT_COUNT];
    for (InqStat stat = 0; stat < STAT_COUNT; stat++) {
        int unnatural = npc->unnatural[stat] ? npc->unnatural[stat] : NPC_ABSENT;
        const int choices[] = {npc->stats[stat], inq_npc_bonus(npc, stat), unnatural};
        numbers[stat] = choices[which];
    }
    return ranks_of(eval->arena, inq_npc_stats, numbers, STAT_COUNT);
}

static FactValue get_movement(const Record *record, int which, EvalContext *eval)
{
    (void)which;
    const InqNpc *npc = record->data;
    return ranks_of(eval->arena, inq_npc_paces, npc->movement, PACE_COUNT);
}

static FactValue get_armour(const Record *record, int which, EvalContext *eval)
{
    (void)which;
    const InqNpc *npc = record->data;
    return ranks_of(eval->arena, inq_npc_locations, npc->armour, LOCATION_COUNT);
}

static FactValue get_list(const Record *record, int which, EvalContext *eval)
{
    const InqNpc *npc = record->data;
    FactValue value = {0};
    for (size_t i = 0; i < npc->lists[which].len; i++) {
        VEC_PUSH(eval->arena, &value, (FactEntry){.text = npc->lists[which].items[i].text});
    }
    return value;
}

static FactValue get_weapons(const Record *record, int which, EvalContext *eval)
{
    (void)which;
    const InqNpc *npc = record->data;
    FactValue value = {0};
    for (size_t i = 0; i < npc->weapons.len; i++) {
        Str text = inq_weapon_text(eval->arena, record->labels, &npc->weapons.items[i]);
        VEC_PUSH(eval->arena, &value, (FactEntry){.text = text});
    }
    return value;
}

static FactValue get_rules(const Record *record, int which, EvalContext *eval)
{
    (void)which;
    const InqNpc *npc = record->data;
    FactValue value = {0};
    for (size_t i = 0; i < npc->rules.len; i++) {
        VEC_PUSH(eval->arena, &value, (FactEntry){.text = npc->rules.items[i].name});
    }
    return value;
}

static FactValue get_threat(const Record *record, int which, EvalContext *eval)
{
    (void)which;
    const InqNpc *npc = record->data;
    for (size_t i = 0; i < npc->details.len; i++) {
        if (strcmp(npc->details.items[i].key, "threat_rating") == 0) {
            return fact_of_text(eval->arena, npc->details.items[i].text);
        }
    }
    return (FactValue){0};
}

const Fact inq_facts[] = {
    {.name = "characteristics",
     .type = FACT_RANKS,
     .get = get_stats,
     .which = RANKS_VALUE,
     .choices = stat_choices,
     .phrases = PHRASES({.yes = "{choice} {number}"}),
     .tags = TAGS({.name = "characteristics", .print = inq_print_stats},
                  {.name = "stat-{choice}", .print = inq_print_stat})},
    {.name = "bonuses",
     .type = FACT_RANKS,
     .get = get_stats,
     .which = RANKS_BONUS,
     .choices = stat_choices,
     .phrases = PHRASES({.yes = "{choice} bonus {number}"}),
     .tags = TAGS({.name = "bonus-{choice}", .print = inq_print_bonus})},
    {.name = "unnatural",
     .type = FACT_RANKS,
     .get = get_stats,
     .which = RANKS_UNNATURAL,
     .choices = stat_choices,
     .phrases = PHRASES({.yes = "has unnatural {choice}", .no = "has no unnatural {choice}"})},
    {.name = "wounds",
     .type = FACT_NUMBER,
     .get = get_number,
     .which = NUMBER_WOUNDS,
     .phrases = PHRASES({.yes = "wounds {number}"})},
    {.name = "wounds_text",
     .type = FACT_TEXT,
     .get = get_line,
     .which = LINE_WOUNDS,
     .tags = TAGS({.name = "wounds"})},
    {.name = "fatigue",
     .type = FACT_NUMBER,
     .get = get_number,
     .which = NUMBER_FATIGUE,
     .phrases = PHRASES({.yes = "fatigue {number}"}),
     .tags = TAGS({.name = "fatigue"})},
    {.name = "fate",
     .type = FACT_NUMBER,
     .get = get_number,
     .which = NUMBER_FATE,
     .phrases = PHRASES({.yes = "fate {number}"}),
     .tags = TAGS({.name = "fate"})},
    {.name = "movement",
     .type = FACT_RANKS,
     .get = get_movement,
     .choices = CHOICES({.key = "half"}, {.key = "full"}, {.key = "charge"}, {.key = "run"}),
     .phrases = PHRASES({.yes = "{choice} move {number}"})},
    {.name = "movement_text",
     .type = FACT_TEXT,
     .get = get_line,
     .which = LINE_MOVEMENT,
     .tags = TAGS({.name = "movement"})},
    {.name = "armour",
     .type = FACT_RANKS,
     .get = get_armour,
     .choices = CHOICES({.key = "head"}, {"arms", "arm"}, {.key = "body"}, {"legs", "leg"}),
     .phrases = PHRASES({.yes = "{choice} armour {number}"}, {.yes = "{choice} armor {number}"}),
     .tags = TAGS({.name = "armour-table", .print = inq_print_armour})},
    {.name = "armour_text",
     .type = FACT_TEXT,
     .get = get_line,
     .which = LINE_ARMOUR,
     .phrases = PHRASES({.yes = "armour {text}"}, {.yes = "armor {text}"}),
     .tags = TAGS({.name = "armour"})},
    {.name = "skills",
     .type = FACT_TEXT,
     .get = get_list,
     .which = LIST_SKILLS,
     .phrases = PHRASES({.yes = "skills {text}"}),
     .tags = TAGS({.name = "skills"})},
    {.name = "talents",
     .type = FACT_TEXT,
     .get = get_list,
     .which = LIST_TALENTS,
     .phrases = PHRASES({.yes = "talents {text}"}),
     .tags = TAGS({.name = "talents"})},
    {.name = "traits",
     .type = FACT_TEXT,
     .get = get_list,
     .which = LIST_TRAITS,
     .phrases = PHRASES({.yes = "traits {text}"}),
     .tags = TAGS({.name = "traits"})},
    {.name = "gear",
     .type = FACT_TEXT,
     .get = get_list,
     .which = LIST_GEAR,
     .phrases = PHRASES({.yes = "gear {text}"}),
     .tags = TAGS({.name = "gear"})},
    {.name = "psychic_powers",
     .type = FACT_TEXT,
     .get = get_list,
     .which = LIST_POWERS,
     .phrases = PHRASES({.yes = "psychic powers {text}"}),
     .tags = TAGS({.name = "psychic-powers"})},
    {.name = "weapons",
     .type = FACT_TEXT,
     .get = get_weapons,
     .phrases = PHRASES({.yes = "weapons {text}"}),
     .tags = TAGS({.name = "weapons"}, {.name = "weapons-table", .print = inq_print_weapons})},
    {.name = "special_rules",
     .type = FACT_TEXT,
     .get = get_rules,
     .phrases = PHRASES({.yes = "special rules {text}"}),
     .tags = TAGS({.name = "special-rules", .print = inq_print_rules})},
    {.name = "tier",
     .type = FACT_TEXT,
     .get = get_line,
     .which = LINE_TIER,
     .phrases = PHRASES({.yes = "tier {text}"}),
     .tags = TAGS({.name = "tier"})},
    {.name = "threat_rating",
     .type = FACT_TEXT,
     .get = get_threat,
     .phrases = PHRASES({.yes = "threat rating {text}"}),
     .tags = TAGS({.name = "threat-rating"})},
    {.name = "npc_extras",
     .tags = TAGS({.name = "details", .print = inq_print_details},
                  {.name = "assumed", .print = inq_print_assumed},
                  {.name = "footnotes", .print = inq_print_notes})},
    {0},
};
