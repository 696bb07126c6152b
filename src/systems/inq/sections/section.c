/* The labels, keys and words of each kind of section in a stat block. */
#include "systems/inq/sections/section.h"

const InqSectionName inq_section_names[SECTION_KINDS] = {
    [SECTION_SKILLS] = {"skills", "Skills", "skill"},
    [SECTION_TALENTS] = {"talents", "Talents", "talent"},
    [SECTION_TRAITS] = {"traits", "Traits", "trait"},
    [SECTION_GEAR] = {"gear", "Gear", "gear|equipment|inventory|possessions"},
    [SECTION_POWERS] = {"psychic_powers", "Psychic Powers", "psychic|powers"},
    [SECTION_WEAPONS] = {"weapons", "Weapons", "weapon|attack|melee|ranged"},
    [SECTION_PANEL_WEAPON] = {.key = "weapons"},
    [SECTION_ARMOUR] = {"armour", "Armour", "armo|ap"},
    [SECTION_MOVEMENT] = {"movement", "Movement", "move|speed"},
    [SECTION_WOUNDS] = {"wounds", "Wounds", "wounds|hp"},
    [SECTION_TOTAL_TB] = {NULL, "Total TB", "tb|toughness"},
    [SECTION_FATIGUE] = {"fatigue", "Fatigue", "fatigue"},
    [SECTION_FATE] = {"fate", "Fate", "fate|fp"},
    [SECTION_THREAT] = {"threat_rating", "Threat Rating", "threat"},
    [SECTION_INSANITY] = {"insanity_points", "Insanity Points", "insanity"},
    [SECTION_CORRUPTION] = {"corruption_points", "Corruption Points", "corruption"},
    [SECTION_DEMEANOURS] = {"demeanours", "Demeanours", "demeano"},
    [SECTION_RULES_HEADING] = {"special_rules", "Special Rules", "special|abilities"},
    [SECTION_RULE] = {.key = "special_rules"},
};

InqSectionKind inq_section_of_label(Arena *arena, Str label)
{
    Str lower = str_lower(arena, label);
    for (InqSectionKind kind = 0; kind < SECTION_KINDS; kind++) {
        Str words = str_from(inq_section_names[kind].words);
        Str word;
        while (str_next(&words, '|', &word)) {
            if (str_contains(lower, word)) {
                return kind;
            }
        }
    }
    return SECTION_RULE;
}
