/* A caster's slots and numbers, and the dice that grow with the caster or with the slot. */
#pragma once

#include "casting/cast.h"
#include "systems/dnd5e/spell.h"

/* casters.c */
extern const CastingRules dnd_2014_casting;
extern const CastingRules dnd_2024_casting;

/* What proficiency and cantrips go by: the class level, unless the caster has other classes too. */
int dnd_character_level(const Caster *caster);
int dnd_proficiency(const Caster *caster);

/* Many files name no classes at all, so such a spell is on every class's list. */
static inline bool dnd_is_for_everyone(const DndSpell *spell)
{
    return spell->classes.len == 0 && spell->subclasses.len == 0;
}

/* dice.c: a cantrip's dice at the caster's level, and dice that add the ability's modifier. */
CastAmounts dnd_amounts(const Record *record, const Node *document, EvalContext *eval);

/* Prints the dice for each higher slot that the caster has. */
TagPrinter dnd_print_higher_slots;

/* Adds the same as `higher_slots`. With no caster, that has every slot. */
void dnd_describe_higher_slots(Json *object, const Record *record, EvalContext *eval);

/* data.c */
Json *dnd_spell_json(const Record *record, EvalContext *eval);
Json *dnd_classes_json(Arena *arena);
