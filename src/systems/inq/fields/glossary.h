/* The names of the games' skills, and of their commoner talents and traits. A name that is not
 * here is read all the same; one that is shows where an entry ends and which list it is of. */
#pragma once

#include "systems/inq/npc.h"

typedef struct {
    size_t length; /* in the text; 0 if there is no such name */
    InqListKind list;
} InqGlossaryTerm;

/* How much of the text's start spells the name, up to the end of a word; or 0. Letter case,
 * spaces and hyphens make no difference. */
size_t inq_glossary_spelt(Str text, Str name);

/* The longest name that the text starts with. */
InqGlossaryTerm inq_glossary_find(Str text);
