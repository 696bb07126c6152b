/* One sentence, ready to be searched for actions. Each kind of action has a file with a table of
 * named patterns: first the ones that it asks for by number, then any number of similar ones that
 * it tries in order. */
#pragma once

#include "base/pattern.h"
#include "systems/dcc/actions/action.h"
#include "text/word.h"

typedef enum {
    PATTERNS_AMOUNTS,
    PATTERNS_STAT_BLOCKS,
    PATTERNS_MODIFIERS,
    PATTERNS_TARGETS,
    PATTERNS_HEALING,
    PATTERNS_DAMAGE,
    PATTERNS_SAVES,
    PATTERNS_CONDITIONS,
    PATTERNS_DURATIONS,
    PATTERNS_COUNT,
} DccPatternGroup;

typedef struct {
    const Pattern *phrases;
    size_t count;
} DccPatternTable;

extern const DccPatternTable dcc_amount_patterns;
extern const DccPatternTable dcc_stat_block_patterns;
extern const DccPatternTable dcc_modifier_patterns;
extern const DccPatternTable dcc_target_patterns;
extern const DccPatternTable dcc_healing_patterns;
extern const DccPatternTable dcc_damage_patterns;
extern const DccPatternTable dcc_save_patterns;
extern const DccPatternTable dcc_condition_patterns;
extern const DccPatternTable dcc_duration_patterns;

enum { SENTENCE_MOST_BYTES = 1000 }; /* a longer one is read in pieces, so time stays linear */

typedef struct {
    Arena *arena;
    Scanner scanners[PATTERNS_COUNT];

    Str text; /* with ASCII dashes and quotes, single spaces, and split or joined words mended */
    char bytes[SENTENCE_MOST_BYTES];
    size_t origin[SENTENCE_MOST_BYTES]; /* where each byte was in the whole text */
    bool claimed[SENTENCE_MOST_BYTES];  /* an earlier finder has accounted for it */

    DccActionList found; /* with offsets into `text` */
} DccSentence;

/* Loads the sentence that starts at `*position` and moves past it. False at the end. */
bool dcc_sentence_next(DccSentence *sentence, Str whole, size_t *position);

size_t dcc_sentence_offset(const DccSentence *sentence, Str part);

/* Marks the bytes as accounted for. False, with no change, if any already is. */
bool dcc_sentence_claim(DccSentence *sentence, size_t start, size_t end);

void dcc_sentence_add(DccSentence *sentence, DccAction action, size_t start, size_t end);

/* The words of the same clause that lead up to an offset. */
Str dcc_sentence_before(const DccSentence *sentence, size_t offset);

/* The finders, in the order that they run. */
void dcc_skip_stat_blocks(DccSentence *sentence);
void dcc_find_modifiers(DccSentence *sentence);
void dcc_find_healing(DccSentence *sentence);
void dcc_find_damage(DccSentence *sentence);
void dcc_find_saves(DccSentence *sentence);
void dcc_find_conditions(DccSentence *sentence);

/* Gives durations to the sentence's effects, which must be in order. Returns one that is stated
 * for the effects of earlier sentences ("The bonus lasts 1 turn"), or nothing. */
Str dcc_attach_durations(DccSentence *sentence);

/* Finders for text that is no prose: a Save field, and a label such as "ATK: -2 melee". */
void dcc_find_save_names(DccSentence *sentence);
void dcc_find_labels(DccSentence *sentence);

/* Reads a list of things that a modifier applies to, starting at `offset`. Adds the label of each
 * with `amount` in it, and returns where the list ends. */
size_t dcc_read_targets(DccSentence *sentence, size_t offset, Str amount, StrList *labels);

/* "1d4 + caster level" as "1d4+CL", and "one" as "1". */
Str dcc_amount_notation(DccSentence *sentence, Str words);

/* The same, with what follows at `*end` ("plus 1 per caster level"), which moves past it. Empty if
 * it scales in a way that the notation cannot say. `words` lie in the sentence; none mean one. */
Str dcc_amount_scaled(DccSentence *sentence, Str words, size_t *end);

/* The full name of a save or an ability, from any of its forms. */
Str dcc_save_name(Str word);
Str dcc_ability_name(Str word);
