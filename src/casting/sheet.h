/* A caster's spells at a glance: a few words for each, and a whole sheet of them. */
#pragma once

#include "casting/cast.h"

/* How it is prepared, and who grants it: "Empower Spell", "Fire domain". */
StrList cast_notes(const Record *record, EvalContext *eval);

/* All of its numbers: "DC 17", "680 ft.", "7d6 fire damage". */
StrList cast_numbers(const Record *record, EvalContext *eval);

/* A document with a title, the slots of `eval->caster`, and a row for each entry, by slot level. */
Node *cast_sheet(Str title, ListEntries entries, const Labels *labels, EvalContext *eval);
