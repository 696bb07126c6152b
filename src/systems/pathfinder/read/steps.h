/* The steps that turn a row into a Pathfinder spell. derive.c runs them in order. */
#pragma once

#include "spells/values.h"
#include "systems/pathfinder/spell.h"

/* The spell that is being filled in. */
static inline PfSpell *pf_loading(const SpellLoader *loader)
{
    return loader->record->data;
}

/* note_layout.c */
extern const NoteLayout pf_note_layout;

/* other_games.c: each reports a spell from another game, and returns whether it is one. */
bool pf_refuse_other_game(SpellLoader *loader);
bool pf_refuse_other_game_note(const void *rules, const Field *body, Diags *diags);

/* school.c */
void pf_school_read(SpellLoader *loader);

/* levels.c */
void pf_levels_read(SpellLoader *loader);

/* lines.c */
void pf_lines_read(SpellLoader *loader);

/* keywords.c: needs the lines. */
void pf_keywords_read(SpellLoader *loader);

/* grants.c */
void pf_grants_read(SpellLoader *loader);

/* Takes the labelled grants off a field's "wizard 3; Domain fire 3", and returns what is left. */
Str pf_grants_take(SpellLoader *loader, const Field *field, Str text);
