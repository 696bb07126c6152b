/* What is known of a spell once it is loaded, and the steps that find it out. */
#pragma once

#include "base/pattern.h"
#include "model/system.h"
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
} Line;

typedef struct {
    const char *key; /* of its field, and in JSON */
    const char *label;
} Heading;

extern const Heading line_headings[LINE_COUNT];

/* Sets of bits that say which terms of a list the lines mention. */
typedef enum {
    MARKS_COMPONENTS,
    MARKS_CASTING_TIME,
    MARKS_RANGE,
    MARKS_SHAPE,
    MARKS_DURATION,
    MARKS_SAVE,
    MARKS_RESISTANCE,
    MARKS_SOURCE,
    MARKS_COUNT,
} Marks;

/* What grants the spell besides a class. Each item reads like "Fire (3)". */
typedef enum { GRANT_DOMAINS, GRANT_BLOODLINES, GRANT_PATRONS, GRANT_COUNT } Grant;
extern const Heading grant_headings[GRANT_COUNT];

/* Prose that follows the description. */
typedef enum { SECTION_MYTHIC, SECTION_AUGMENTED, SECTION_HAUNT, SECTION_COUNT } Section;
extern const Heading section_headings[SECTION_COUNT];

typedef enum { FLAG_DISMISSIBLE, FLAG_SHAPEABLE, FLAG_MYTHIC, FLAG_COUNT } Flag;

/* Facts that are inferred from wording, unless a field of the same name settles them. */
typedef enum {
    GUESS_HP_DAMAGE,
    GUESS_SINGLE_TARGET,
    GUESS_TARGETS_PER_LEVEL,
    GUESS_COUNT,
} Guess;

typedef enum { OVERRIDE_NONE, OVERRIDE_YES, OVERRIDE_NO } Override;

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
    uint64_t marks[MARKS_COUNT];
    bool flags[FLAG_COUNT];
    int gold_cost;
    int range_feet;

    StrList grants[GRANT_COUNT];
    Node *sections[SECTION_COUNT]; /* each may be NULL */

    Override overrides[GUESS_COUNT];
    uint64_t feats_added;
    uint64_t feats_removed;
} Spell;

typedef struct {
    const Patterns *patterns;
    int caster_level;
    StrList own_classes; /* the campaign's, as written */
} SpellRules;

static inline const Spell *spell_of(const Record *record)
{
    return record->data;
}

/* One spell being loaded. */
typedef struct {
    Arena *arena;
    Arena *scratch; /* freed once the spell is loaded */
    Diags *diags;
    Record *record;
    Spell *spell;
    Scanner scanner;
} Loading;

/* spell.c */
void spell_derive(Arena *arena, Record *record, Diags *diags);
Scanner spell_scanner(const Record *record, Diags *diags);

/* fields.c */
extern const FieldName spell_fields[];
bool spell_field_superseded(Str amended_key, Str base_key);

/* notes.c */
RowList notes_split(Arena *arena, const void *rules, const Row *row, Diags *diags);

/* pasted.c: the row, with the title and stat block that open its body as fields. */
Row pasted_lift(Arena *arena, Scanner *scanner, const Row *row);

/* school.c */
void school_read(Loading *loading);

/* levels.c */
void levels_read(Loading *loading);

/* grants.c */
void grants_read(Loading *loading);

/* Takes the labelled grants off a field's "wizard 3; Domain fire 3", and returns what is left. */
Str grants_take(Loading *loading, const Field *field, Str text);

/* gaps.c: needs all the rest. */
void gaps_check(Loading *loading);

/* lines.c */
void lines_read(Loading *loading);

/* marks.c: needs the lines. */
void marks_read(Loading *loading);

/* games.c: each reports a spell from another game, and returns whether it is one. */
bool games_refuse_other(Loading *loading);
bool games_refuse_note(Scanner *scanner, const Field *body);

/* metamagic.c */
void feats_read_overrides(Loading *loading);

/* view.c */
Str spell_level_text(Arena *arena, const Spell *spell); /* "sorcerer/wizard 3, magus 3" */
void spell_describe(Json *object, const Record *record, Reading *reading);
void spell_present(Json *object, const Record *record, Reading *reading);

/* facts.c */
extern const Fact spell_facts[];
