/* What a spell's wording implies. Nothing is kept, so each call scans again. */
#pragma once

#include "systems/pathfinder/spell.h"

/* Whom it is aimed at. */
typedef struct {
    bool single_target;
    bool single_creature;
    bool ray;
    bool thirty_feet_apart;
} Aim;

/* Bits of Damage.energies. */
enum { ENERGY_ACID, ENERGY_COLD, ENERGY_ELECTRICITY, ENERGY_FIRE };

typedef struct {
    bool dealt; /* to hit points */
    bool capped_dice;
    uint64_t energies;
} Damage;

/* The plain descriptions of a spell, of the spell that it functions like, and so on. */
StrList infer_descriptions(Arena *arena, const Record *record);

/* Both heed the spell's overrides. */
Aim infer_aim(const Record *record, Scanner *scanner);
Damage infer_damage(const Record *record, StrList descriptions, Scanner *scanner);

bool infer_guess(const Record *record, Guess guess, Reading *reading);
