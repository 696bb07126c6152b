/* Splits text into words, and says how a line may break between them. */
#pragma once

#include "base/str.h"

#define NO_BREAK_SPACE "\u00A0"

/* What comes between a piece of text and the next. */
typedef enum {
    JOINT_NONE,
    JOINT_DESPERATE, /* inside a word that is longer than a line */
    JOINT_HYPHEN,    /* a line that ends here gains a hyphen */
    JOINT_OPEN,      /* after a dash or a slash, or between ideographs */
    JOINT_SPACE,
    JOINT_NEWLINE,
} WordBreak;

/* Whether two words with a space between them are read as one thing, such as "30 ft." or "DC 15",
 * or a part of a sum. */
bool words_belong_together(Str before, Str after);

/* Takes a word, which may be empty, off `rest`, and returns what ends it. A word that is too long
 * to shape at once comes in several parts. */
WordBreak words_take(Str *rest, Str *word);
