/* A caster's slots and numbers, and the dice that grow with the caster or with the slot. */
#pragma once

#include "casting/cast.h"
#include "systems/dnd5e/spell.h"

/* casters.c */
extern const CastingRules dnd_2014_casting;
extern const CastingRules dnd_2024_casting;

/* What proficiency and cantrips go by: the class level, unless the caster has other classes too. */
int dnd_character_level(const Caster *caster);

/* dice.c: a cantrip's dice at the caster's level, and dice that add the ability's modifier. */
CastAmounts dnd_amounts(const Record *record, const Node *document, EvalContext *eval);

/* What the spell rolls in a slot of this level: "9d6", or "+1d6" where it is not sure which of the
 * spell's dice grow. Empty if its dice do not grow by one rule. `modifier` may be NULL. */
Str dnd_slot_dice(const Record *record, int slot_level, const int *modifier, EvalContext *eval);

/* Prints the dice for each higher slot that the caster has. */
TagPrinter dnd_print_higher_slots;

/* Adds the same to `cast`, which may be NULL. */
void dnd_describe_higher_slots(Json *cast, const Record *record, EvalContext *eval);
