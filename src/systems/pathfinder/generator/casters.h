/* How many spells each class prepares or knows. */
#pragma once

#include "base/buf.h"
#include "casting/caster.h"

enum { NO_ACCESS = -1 };

typedef struct PfProgression PfProgression;

typedef struct {
    const char *key; /* as in pathfinder/classes.h */
    const PfProgression *progression;

    /* Its volume holds spells known, so it gains no bonus slots and never repeats a spell. */
    bool spontaneous;
    const PfProgression *per_day; /* of such a class; the others cast what they prepare */
    int levels_behind;            /* its caster level is the class level less this */
} PfCasterClass;

/* Ends with a NULL key. */
extern const PfCasterClass pf_casters[];

/* NULL if the class with this key has no table. */
const PfCasterClass *pf_caster_find(Str key);

/* The slots of one spell level, with the bonus for an ability score of `stat`; or NO_ACCESS. */
int pf_caster_slots(const PfCasterClass *caster, int class_level, int spell_level, int stat);

/* The same for the spells that it casts in a day, where the class has access to that level. */
int pf_caster_per_day(const PfCasterClass *caster, int class_level, int spell_level, int stat);

int pf_caster_level(const Caster *caster);

/* What the `volume` command asks for. The texts may be empty. */
typedef struct {
    const PfCasterClass *caster;
    int class_level;
    int stat;
    bool duplicates;
    Str domains;
    Str school; /* a key */
    Str opposition;
} PfNewVolume;

/* Appends a volume whose slots draw on the class's list, and one more for each spell level on the
 * domains or the school. Returns how many slots it has. */
int pf_caster_write_volume(Buf *out, const PfNewVolume *volume);
