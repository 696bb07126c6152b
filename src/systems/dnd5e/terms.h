/* The game's closed lists of words: schools, classes, damage types and so on. */
#pragma once

#include "spells/terms.h"

extern const Choice dnd_schools[];
extern const Choice dnd_classes[];
extern const Choice dnd_components[];
extern const Choice dnd_material_kinds[];
extern const Choice dnd_casting_times[];
extern const Choice dnd_ranges[];
extern const Choice dnd_durations[];
extern const Choice dnd_shapes[];
extern const Choice dnd_abilities[];
extern const Choice dnd_attacks[];
extern const Choice dnd_damage_types[];
extern const Choice dnd_conditions[];

/* Places in dnd_components, and in dnd_material_kinds. */
enum { DND_VERBAL, DND_SOMATIC, DND_HAS_MATERIAL };
enum { DND_COSTLY, DND_CONSUMED };

/* The lists of which a spell has any number of terms. */
typedef enum {
    DND_KEYS_COMPONENTS,
    DND_KEYS_MATERIAL,
    DND_KEYS_CASTING_TIME,
    DND_KEYS_RANGE,
    DND_KEYS_DURATION,
    DND_KEYS_SHAPE,
    DND_KEYS_SAVE,
    DND_KEYS_ATTACK,
    DND_KEYS_DAMAGE,
    DND_KEYS_CONDITION,
    DND_KEYWORDS_COUNT,
} DndKeywords;

extern const Choice *const dnd_keyword_terms[DND_KEYWORDS_COUNT];

/* Takes the next run of letters off `rest`; false if there is none. */
bool dnd_next_word(Str *rest, Str *word);

/* A bit for each term that one of the text's words spells. */
uint64_t dnd_terms_in(const Choice *terms, Str text);

/* The number that at most nine digits spell, with any commas among them. 0 for empty text. */
int dnd_number(Str digits);
