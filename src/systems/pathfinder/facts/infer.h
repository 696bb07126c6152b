/* Infers targets and damage from a spell's wording. Nothing is kept, so each call scans again. */
#pragma once

#include "systems/pathfinder/spell.h"

/* Whom it is aimed at. */
typedef struct {
    bool single_creature;
    bool ray;
    bool thirty_feet_apart;
} PfAim;

/* Bits of Damage.energies. */
enum { ENERGY_ACID, ENERGY_COLD, ENERGY_ELECTRICITY, ENERGY_FIRE };

typedef struct {
    bool dealt; /* to hit points */
    bool capped_dice;
    uint64_t energies;
} PfDamage;

/* The plain descriptions of a spell, of the spell that it functions like, and so on. */
StrList pf_infer_descriptions(Arena *arena, const Record *record);

/* Both heed the spell's overrides. */
PfAim pf_infer_aim(const Record *record, Scanner *scanner);
PfDamage pf_infer_damage(const Record *record, StrList descriptions, Scanner *scanner);

bool pf_infer_flag(const Record *record, PfInferred guess, EvalContext *eval);
