/* The second stage: cuts the text at its labels. */
#pragma once

#include "systems/inq/reader.h"

typedef enum {
    /* The lists, numbered as ListKind is. */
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
} SectionKind;

typedef struct {
    SectionKind kind;
    Str label; /* a footnote's is its mark; empty where a field resumes after one */
    Str text;
    Span span;
} Section;

typedef VEC(Section) SectionList;

typedef struct {
    const char *key;   /* of the front matter field that overrides it, or NULL */
    const char *label; /* for readers */
    const char *words; /* a known label that holds one of these, separated by '|', opens it */
} SectionName;

extern const SectionName section_names[SECTION_KINDS];

/* The section that a match of P_KNOWN_LABEL opens. */
SectionKind section_of_label(Arena *arena, Str label);

/* Erases page numbers and running heads, with a warning for each. */
void furniture_erase(Reader *reader);

/* The title, the grid and the furniture must have been erased. Text before `grid_offset` that has
 * no known label is a description. */
SectionList sections_find(Reader *reader, size_t grid_offset);

static inline bool section_is_list(SectionKind kind)
{
    return kind <= SECTION_WEAPONS;
}

static inline bool section_is_field(SectionKind kind)
{
    return kind < SECTION_RULES_HEADING;
}

static inline bool section_is_single(SectionKind kind)
{
    return kind >= SECTION_ARMOUR && section_is_field(kind);
}

/* A rule, a footnote or a description. */
static inline bool section_is_sentences(SectionKind kind)
{
    return kind >= SECTION_RULE;
}
