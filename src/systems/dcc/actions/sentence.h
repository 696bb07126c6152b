/* One sentence as the finders see it. Each finder is a file with a table of named phrases: first
 * the ones that it asks for by number, then any number of alike ones that it tries in order. */
#pragma once

#include "base/pattern.h"
#include "systems/dcc/actions/action.h"
#include "systems/dcc/word.h"

typedef enum {
    BOOK_AMOUNTS,
    BOOK_STAT_BLOCKS,
    BOOK_MODIFIERS,
    BOOK_TARGETS,
    BOOK_HEALING,
    BOOK_DAMAGE,
    BOOK_SAVES,
    BOOK_CONDITIONS,
    BOOK_DURATIONS,
    BOOK_COUNT,
} Book;

typedef struct {
    const Pattern *phrases;
    size_t count;
} Phrasebook;

extern const Phrasebook amount_book;
extern const Phrasebook stat_block_book;
extern const Phrasebook modifier_book;
extern const Phrasebook target_book;
extern const Phrasebook healing_book;
extern const Phrasebook damage_book;
extern const Phrasebook save_book;
extern const Phrasebook condition_book;
extern const Phrasebook duration_book;

enum { SENTENCE_MOST_BYTES = 1000 }; /* a longer one is read in pieces, so time stays linear */

typedef struct {
    Arena *arena;
    Scanner scanners[BOOK_COUNT];

    Str text; /* with ASCII dashes and quotes, single spaces, and split or joined words mended */
    char bytes[SENTENCE_MOST_BYTES];
    size_t origin[SENTENCE_MOST_BYTES]; /* where each byte was in the whole text */
    bool claimed[SENTENCE_MOST_BYTES];  /* an earlier finder has accounted for it */

    ActionList found; /* with offsets into `text` */
} Sentence;

/* Loads the sentence that starts at `*position` and moves past it. False at the end. */
bool sentence_next(Sentence *sentence, Str whole, size_t *position);

size_t sentence_offset(const Sentence *sentence, Str part);

/* Marks the bytes as accounted for. False, with no change, if any already is. */
bool sentence_claim(Sentence *sentence, size_t start, size_t end);

void sentence_add(Sentence *sentence, Action action, size_t start, size_t end);

/* The words of the same clause that lead up to an offset. */
Str sentence_before(const Sentence *sentence, size_t offset);

/* The finders, in the order that they run. */
void skip_stat_blocks(Sentence *sentence);
void find_modifiers(Sentence *sentence);
void find_healing(Sentence *sentence);
void find_damage(Sentence *sentence);
void find_saves(Sentence *sentence);
void find_conditions(Sentence *sentence);

/* Gives durations to the sentence's effects, which must be in order. Returns one that is stated
 * for the effects of earlier sentences ("The bonus lasts 1 turn"), or nothing. */
Str attach_durations(Sentence *sentence);

/* Finders for text that is no prose: a Save field, and a label such as "ATK: -2 melee". */
void find_save_names(Sentence *sentence);
void find_labels(Sentence *sentence);

/* Reads a list of things that a modifier applies to, starting at `offset`. Adds the label of each
 * with `amount` in it, and returns where the list ends. */
size_t read_targets(Sentence *sentence, size_t offset, Str amount, StrList *labels);

/* "1d4 + caster level" as "1d4+CL", and "one" as "1". */
Str amount_notation(Sentence *sentence, Str words);

/* The same, with what follows at `*end` ("plus 1 per caster level"), which moves past it. Empty if
 * it scales in a way that the notation cannot say. */
Str amount_scaled(Sentence *sentence, Str words, size_t *end);

/* The full name of a save or an ability, from any of its forms. */
Str save_name(Str word);
Str ability_name(Str word);
