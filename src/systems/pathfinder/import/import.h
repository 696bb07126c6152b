/* Reads what only one other program's files have. Each function looks for the keys that mark its
 * program's format, and does nothing to a spell that lacks them. */
#pragma once

#include "read/import.h"
#include "spells/loader.h"

/* foundry.c */
extern const Importer pf_foundry_importer;

/* fifth_edition.c */
extern const Importer pf_refuse_fivetools;
extern const Importer pf_refuse_hardcodex;

/* psrd.c: the target, area and effect from a list of `effects`; and the rest of the description
 * from a list of `sections`, which may be NULL. */
void pf_psrd_read_effects(SpellLoader *loader);
void pf_psrd_append_sections(SpellLoader *loader, const Field *list);
