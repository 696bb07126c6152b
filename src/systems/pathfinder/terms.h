/* The game's closed lists of words, each with the spellings that files and queries use. */
#pragma once

#include "spells/terms.h"

/* A school's first spelling is its three-letter code. */
extern const Choice pf_schools[];
extern const Choice pf_subschools[];
extern const Choice pf_descriptors[];

/* Each enumeration below numbers the list after it, and the bits of a spell's keywords. */

enum { COMPONENT_VERBAL, COMPONENT_SOMATIC, COMPONENT_MATERIAL, COMPONENT_FOCUS, COMPONENT_DIVINE };
extern const Choice pf_components[];
extern const char *const pf_component_letters[];

enum { TIME_STANDARD, TIME_IMMEDIATE, TIME_SWIFT, TIME_FREE, TIME_MOVE, TIME_FULL_ROUND };
extern const Choice pf_casting_times[];

enum { RANGE_PERSONAL, RANGE_TOUCH, RANGE_CLOSE, RANGE_MEDIUM, RANGE_LONG };
extern const Choice pf_ranges[];

enum { SHAPE_BURST, SHAPE_EMANATION, SHAPE_SPREAD };
extern const Choice pf_shapes[];

enum {
    DURATION_INSTANT,
    DURATION_ROUNDS,
    DURATION_MINUTES,
    DURATION_HOURS,
    DURATION_DAYS,
    DURATION_PERMANENT,
    DURATION_CONCENTRATION,
};
extern const Choice pf_durations[];

/* The list has the outcomes of each save in turn. */
enum { SAVE_FORTITUDE, SAVE_REFLEX, SAVE_WILL, SAVE_COUNT };
enum { OUTCOME_ANY, OUTCOME_NEGATES, OUTCOME_HALF, OUTCOME_PARTIAL, OUTCOME_DISBELIEF, OUTCOMES };
#define SAVE_BIT(save, outcome) BIT((save)*OUTCOMES + (outcome))
extern const Choice pf_saves[];

enum { RESISTANCE_YES, RESISTANCE_NO, RESISTANCE_HARMLESS, RESISTANCE_OBJECT };
extern const Choice pf_resistances[];

enum { SOURCE_THE_REST = 5 };
extern const Choice pf_source_groups[];
