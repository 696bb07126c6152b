/* The spellcasting classes, and the level at which each casts a spell. */
#pragma once

#include "casting/caster.h"
#include "model/fact.h"

enum { HIGHEST_SPELL_LEVEL = 9 };

/* The published classes, in the order in which they are printed and in which a spell's own level
 * is chosen. The first spelling of each is its three-letter code. A spell may name others. */
extern const Choice pf_classes[];

/* The key of the class that `name` spells: "wizard" for "Wiz", "unchained summoner" for
 * "summoner_unchained". Any other name comes back in lower case. */
Str pf_class_key(Arena *arena, Str name);

/* The key of the class whose level a field holds, or else empty. The first takes only a class's own
 * key, and the second "wiz_level" and "levels_wiz" too. */
Str pf_class_of_key(Str key);
Str pf_class_of_column(Str key);

/* The highest level of spell that the class with this key casts; 9 for an unknown class. */
int pf_class_highest_level(Str key);

/* Whether the class takes its spells from another's list. */
bool pf_class_borrows(Str key);

/* The spell's level for the class with this key, a borrowed one included; or NO_LEVEL. */
int pf_spell_level_for(const Record *record, Str key);

/* Its level for `focus` if that class has it, or else for its first class; or NO_LEVEL. */
int pf_spell_level(const Record *record, Str focus);

/* Appends the levels that classes without one of their own take from their parents' lists. */
void pf_classes_borrow(Arena *arena, FactValue *levels);
