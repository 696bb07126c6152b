/* The game's closed lists of words, each with the spellings that files and queries use. */
#pragma once

#include "model/fact.h"

#define BIT(number) (UINT64_C(1) << (number))

enum { TERM_UNKNOWN = -1 };

/* A school's first spelling is its three-letter code. */
extern const Choice schools[];
extern const Choice subschools[];
extern const Choice descriptors[];

/* Each enumeration below numbers the list after it, and the bits of a spell's marks. */

enum { COMPONENT_VERBAL, COMPONENT_SOMATIC, COMPONENT_MATERIAL, COMPONENT_FOCUS, COMPONENT_DIVINE };
extern const Choice components[];
extern const char *const component_letters[];

enum { TIME_STANDARD, TIME_IMMEDIATE, TIME_SWIFT, TIME_FREE, TIME_MOVE, TIME_FULL_ROUND };
extern const Choice casting_times[];

enum { RANGE_PERSONAL, RANGE_TOUCH, RANGE_CLOSE, RANGE_MEDIUM, RANGE_LONG };
extern const Choice ranges[];

enum { SHAPE_BURST, SHAPE_EMANATION, SHAPE_SPREAD };
extern const Choice shapes[];

enum {
    DURATION_INSTANT,
    DURATION_ROUNDS,
    DURATION_MINUTES,
    DURATION_HOURS,
    DURATION_DAYS,
    DURATION_PERMANENT,
    DURATION_CONCENTRATION,
};
extern const Choice durations[];

/* The list has the outcomes of each save in turn. */
enum { SAVE_FORTITUDE, SAVE_REFLEX, SAVE_WILL, SAVE_COUNT };
enum { OUTCOME_ANY, OUTCOME_NEGATES, OUTCOME_HALF, OUTCOME_PARTIAL, OUTCOME_DISBELIEF, OUTCOMES };
#define SAVE_BIT(save, outcome) BIT((save)*OUTCOMES + (outcome))
extern const Choice saves[];

enum { RESISTANCE_YES, RESISTANCE_NO, RESISTANCE_HARMLESS, RESISTANCE_OBJECT };
extern const Choice resistances[];

enum { SOURCE_THE_REST = 5 };
extern const Choice source_groups[];

/* The place in the list of the term that `text` spells, or TERM_UNKNOWN. Case, spaces and
 * punctuation do not count, nor do a book's initials glued to the end, as in "curseUM". */
int term_find(const Choice *terms, Str text);

/* The same, by the terms' keys alone: for the keys of fields. */
int term_find_key(const Choice *terms, Str key);

/* The term's key; for an unknown one, the text in lower case without punctuation around it. */
Str term_key(Arena *arena, const Choice *terms, Str text);

/* The term's first spelling; for an unknown key, its first three characters. */
Str term_code(const Choice *terms, Str key);

/* Every key, for "did you mean". */
StrList term_keys(Arena *arena, const Choice *terms);

/* Whether two names are the same but for case, spaces and punctuation. */
bool term_equals(Str a, Str b);

/* Whether `text` equals one of the names in a list separated by '|', which may be NULL. */
bool term_among(Str text, const char *names);
