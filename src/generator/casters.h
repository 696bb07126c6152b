/* How many spells each class prepares or knows. */
#pragma once

#include "base/buf.h"

enum { HIGHEST_CLASS_LEVEL = 20, NO_ACCESS = -1 };

typedef struct Progression Progression;

typedef struct {
    const char *key; /* as in pathfinder/classes.h */
    const Progression *progression;

    /* Its volume holds spells known, so it gains no bonus slots and never repeats a spell. */
    bool spontaneous;
} Caster;

/* Ends with a NULL key. */
extern const Caster casters[];

/* NULL if the class with this key has no table. */
const Caster *caster_find(Str key);

/* The slots of one spell level, with the bonus for an ability score of `stat`; or NO_ACCESS. */
int caster_slots(const Caster *caster, int class_level, int spell_level, int stat);

/* Appends a volume whose slots all draw on the class's list. Returns how many slots it has. */
int caster_write_volume(Buf *out, const Caster *caster, int class_level, int stat, bool duplicates);
