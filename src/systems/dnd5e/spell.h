/* A 5th edition spell: what `derive` leaves in a record's `data`. */
#pragma once

#include "model/record.h"
#include "spells/note_layout.h"
#include "systems/dnd5e/patterns.h"
#include "systems/dnd5e/terms.h"

enum { DND_NO_LEVEL = -1, DND_HIGHEST_LEVEL = 9, DND_NO_DISTANCE = -1 };

typedef enum {
    DND_CASTING_TIME, /* "1 reaction, which you take when a door slams" */
    DND_RANGE,
    DND_COMPONENTS, /* "V, S, M (a wick)" */
    DND_DURATION,   /* "Concentration, up to 1 minute" */
    DND_SOURCE,

    /* Parts of those, for where there is little room. */
    DND_SHORT_TIME,     /* "1 reaction" */
    DND_TRIGGER,        /* "which you take when a door slams" */
    DND_LETTERS,        /* "V, S, M" */
    DND_MATERIAL,       /* "a wick" */
    DND_PRICE,          /* "300 gp, consumed" */
    DND_SHORT_DURATION, /* "Up to 1 minute" */
    DND_LINE_COUNT,
} DndLine;

typedef enum { DND_RITUAL, DND_CONCENTRATION, DND_FLAG_COUNT } DndFlag;

typedef struct {
    int level; /* 0 for a cantrip; or DND_NO_LEVEL */
    Str school;
    StrList classes;    /* in lower case, sorted */
    StrList subclasses; /* in lower case, without the class: "life" */
    Str lines[DND_LINE_COUNT];
    bool flags[DND_FLAG_COUNT];
    uint64_t keywords[DND_KEYWORDS_COUNT]; /* a bit for each term of dnd_keyword_terms */
    int gold_cost;
    int range_feet;      /* or DND_NO_DISTANCE */
    Node *higher_levels; /* without its label; or NULL */
} DndSpell;

/* What the system's `open` returns. */
typedef struct {
    const Patterns *patterns;
    const NoteReader *notes;
    StrList own_classes;
    bool revised; /* the rules of 2024 */
} DndRules;

static inline const DndSpell *dnd_spell_of(const Record *record)
{
    return record->data;
}

static inline const DndRules *dnd_rules_of(const Record *record)
{
    return record->rules;
}

Scanner dnd_scanner(const Record *record, Diags *diags);

/* "1st", "2nd"... */
Str dnd_ordinal(Arena *arena, const Labels *labels, int level);

/* "3rd-level evocation (ritual)", or by the rules of 2024 "Level 3 Evocation". */
Str dnd_type_line(Arena *arena, const Record *record);

/* "Sorcerer, Wizard" */
Str dnd_names_text(Arena *arena, StrList names);

/* The same of the spell's classes, in the site's language. */
Str dnd_classes_text(Arena *arena, const Record *record);

/* What the edition calls the spell's `higher_levels`: "At Higher Levels". */
Str dnd_higher_label(const Record *record);
