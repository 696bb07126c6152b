/* The character that a list, a deck or a book is for, and the spells that they have prepared. */
#pragma once

#include "model/record.h"
#include "read/conf.h"

enum { HIGHEST_CLASS_LEVEL = 20, HIGHEST_STAT = 99, SPELL_LEVELS = 10, NO_LEVEL = -1 };

typedef enum {
    CASTER_CLASS,
    CASTER_CLASS_LEVEL,
    CASTER_STAT,
    CASTER_CASTER_LEVEL,
    CASTER_EXTRA_LISTS,
    CASTER_SPECIALITY,
    CASTER_DC_BONUS,
    CASTER_PREPARED,
    CASTER_GAME,
    CASTER_KEY_COUNT,
} CasterKey;

/* What site.conf and volumes call each: "caster_level". */
extern const char *const caster_keys[CASTER_KEY_COUNT];

/* A caster as written. What is not given has an empty value. */
typedef struct {
    ConfEntry of[CASTER_KEY_COUNT];
} CasterFields;

/* One card of a deck, or one row of a list. */
struct ListEntry {
    const Record *record;
    int count;        /* of prepared copies. If it is 0, the members below mean nothing. */
    int slot_level;   /* of the slots that they fill */
    StrList feats;    /* the keys of the feats that change the spell */
    int level;        /* the spell's own level as it is prepared */
    int heightened;   /* the levels that a feat adds to that */
    Str whose;        /* that level is, if it may not be the caster's; or empty */
    bool is_anothers; /* its slot is another class's, so the caster's numbers do not hold */
};

typedef VEC(ListEntry) ListEntries;

typedef struct {
    Str subject; /* a school or a descriptor, in lower case; empty for every spell */
    int bonus;
    Span span;
} DcBonus;

/* Often it has only a class, which says whose level is "the" level of a spell. */
struct Caster {
    Str class_key;       /* or empty */
    int class_level;     /* or 0, and then nothing is worked out */
    int stat;            /* the casting ability's score; or 0 */
    int caster_level;    /* replaces what follows from the class level; or 0 */
    StrList extra_lists; /* a cleric's domains, in lower case */
    Str speciality;      /* a wizard's school, in lower case; or empty */
    VEC(DcBonus) dc_bonuses;
    ListEntries prepared;

    const System *system; /* the game whose rules accepted it; NULL without a class level */
    CasterFields fields;  /* for messages */
};

/* Empty if the caster is NULL. */
static inline Str caster_class(const Caster *caster)
{
    return caster ? caster->class_key : STR("");
}

/* Whether it is one character, and not just a class. False for NULL. */
static inline bool caster_is_character(const Caster *caster)
{
    return caster && (caster->class_level || caster->prepared.len);
}

static inline int caster_modifier(const Caster *caster)
{
    return caster->stat / 2 - 5;
}

/* The sum of the bonuses that are for every spell, or for one of the `subjects`. */
int caster_dc_bonus(const Caster *caster, StrList subjects);

/* "Wizard 7", "Wizard", or empty. */
Str caster_title(Arena *arena, const Labels *labels, const Caster *caster);

/* Adds the entry's copies to one that is alike, or else appends it. */
void entries_add(Arena *arena, ListEntries *entries, ListEntry entry);

/* The groups of labels that name a speciality or an extra list. Ends with NULL. */
extern const char *const caster_choice_groups[];
