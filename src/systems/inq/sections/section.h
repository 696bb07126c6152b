/* The sections that a stat block is cut into: one for each field, special rule, footnote or piece
 * of description. */
#pragma once

#include "systems/inq/reader.h"

typedef enum {
    /* The lists, numbered as InqListKind is. */
    SECTION_SKILLS,
    SECTION_TALENTS,
    SECTION_TRAITS,
    SECTION_GEAR,
    SECTION_POWERS,

    SECTION_WEAPONS,
    SECTION_PANEL_WEAPON, /* one weapon of a boxed panel; the label is its name */

    /* Given once. */
    SECTION_ARMOUR,
    SECTION_MOVEMENT,
    SECTION_WOUNDS,
    SECTION_TOTAL_TB,
    SECTION_FATIGUE,
    SECTION_FATE,
    SECTION_THREAT,
    SECTION_INSANITY,
    SECTION_CORRUPTION,
    SECTION_DEMEANOURS,

    SECTION_RULES_HEADING,
    SECTION_RULE,
    SECTION_FOOTNOTE,
    SECTION_PROSE, /* under no label, or under a heading of the author's own */
    SECTION_KINDS,
} InqSectionKind;

typedef struct {
    InqSectionKind kind;
    Str label; /* a footnote's is its mark; empty where a field resumes after one */
    Str text;
    Span span;
} InqSection;

typedef VEC(InqSection) InqSectionList;

typedef struct {
    const char *key;   /* of the front matter field that overrides it, or NULL */
    const char *label; /* for readers */
    const char *words; /* a known label that holds one of these, separated by '|', opens it */
} InqSectionName;

extern const InqSectionName inq_section_names[SECTION_KINDS];

/* The section that a match of P_KNOWN_LABEL opens. */
InqSectionKind inq_section_of_label(Arena *arena, Str label);

static inline bool section_is_list(InqSectionKind kind)
{
    return kind <= SECTION_WEAPONS;
}

static inline bool section_is_field(InqSectionKind kind)
{
    return kind < SECTION_RULES_HEADING;
}

static inline bool section_is_single(InqSectionKind kind)
{
    return kind >= SECTION_ARMOUR && section_is_field(kind);
}

/* A rule, a footnote or a description. */
static inline bool section_is_sentences(InqSectionKind kind)
{
    return kind >= SECTION_RULE;
}
