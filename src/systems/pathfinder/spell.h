/* The data of a loaded Pathfinder spell. */
#pragma once

#include "base/pattern.h"
#include "model/system.h"
#include "spells/note_layout.h"
#include "systems/pathfinder/terms.h"

/* The one-line texts. Those up to LINE_RESISTANCE are a stat block's, in its order. */
typedef enum {
    LINE_CASTING_TIME,
    LINE_COMPONENTS,
    LINE_RANGE,
    LINE_AREA,
    LINE_EFFECT,
    LINE_TARGETS,
    LINE_DURATION,
    LINE_SAVE,
    LINE_RESISTANCE,
    LINE_SOURCE,
    LINE_DEITY,
    LINE_COUNT,
} PfLine;

/* Keys in JSON, which are also those of the labels under [stats]. */
extern const char *const pf_line_keys[LINE_COUNT];

/* Sets of bits that say which terms of a list the lines mention. */
typedef enum {
    KEYWORDS_COMPONENTS,
    KEYWORDS_CASTING_TIME,
    KEYWORDS_RANGE,
    KEYWORDS_SHAPE,
    KEYWORDS_DURATION,
    KEYWORDS_SAVE,
    KEYWORDS_RESISTANCE,
    KEYWORDS_SOURCE,
    KEYWORDS_COUNT,
} PfKeywords;

/* What grants the spell besides a class. Each item reads like "Fire (3)". */
typedef enum { GRANT_DOMAINS, GRANT_BLOODLINES, GRANT_PATRONS, GRANT_COUNT } PfGrant;
extern const char *const pf_grant_keys[GRANT_COUNT];

/* Prose that follows the description. */
typedef enum { SECTION_MYTHIC, SECTION_AUGMENTED, SECTION_HAUNT, SECTION_COUNT } PfSection;
extern const char *const pf_section_keys[SECTION_COUNT];

typedef enum { FLAG_DISMISSIBLE, FLAG_SHAPEABLE, FLAG_MYTHIC, FLAG_COUNT } PfFlag;

/* Facts that are inferred from wording, unless a field of the same name settles them. */
typedef enum {
    INFERRED_HP_DAMAGE,
    INFERRED_SINGLE_TARGET,
    INFERRED_TARGETS_PER_LEVEL,
    INFERRED_COUNT,
} PfInferred;

typedef enum { OVERRIDE_NONE, OVERRIDE_YES, OVERRIDE_NO } PfOverride;

enum { NO_DISTANCE = -1 };

typedef struct {
    Str school;
    StrList subschools;
    StrList descriptors;

    /* By class, in the classes' order, and the borrowed ones last. A level that came without a
     * class has an empty key. */
    FactValue levels;
    size_t given_levels; /* how many are not borrowed */

    Str lines[LINE_COUNT]; /* as written */
    Str shown[LINE_COUNT]; /* with "(D)" or "(S)" where only a flag says so */
    uint64_t keywords[KEYWORDS_COUNT];
    bool flags[FLAG_COUNT];
    int gold_cost;
    int range_feet;

    StrList grants[GRANT_COUNT];
    Node *sections[SECTION_COUNT]; /* each may be NULL */

    PfOverride overrides[INFERRED_COUNT];
    uint64_t feats_added;
    uint64_t feats_removed;
} PfSpell;

typedef struct {
    const Patterns *patterns;
    const NoteReader *notes;
    int caster_level;
    StrList own_classes; /* the campaign's, as written */
} PfRules;

static inline const PfSpell *pf_spell_of(const Record *record)
{
    return record->data;
}

/* For scanning a loaded spell with the game's patterns. */
Scanner pf_scanner(const Record *record, Diags *diags);

/* "sorcerer/wizard 3, magus 3" */
Str pf_spell_level_text(Arena *arena, const Record *record);
