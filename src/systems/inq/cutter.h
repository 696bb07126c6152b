/* The state of cutting a block at its labels, and the tests for each kind of label. A label's word
 * also turns up in lists ("Natural Armour") and in sentences, and a wrap can put it at the start
 * of a line, so the context has the last say. */
#pragma once

#include "systems/inq/labels.h"

enum { LOOK_AROUND = 300 };

typedef struct {
    Reader *reader;
    SectionList sections; /* the last one is open, and runs to the end of the text */
    bool seen[SECTION_KINDS];
    bool has_colon[SECTION_KINDS]; /* somewhere in the block */
    size_t grid_offset;
    Str previous; /* the last line that was not blank */
    bool after_blank;
    bool line_has_field;
    SectionKind interrupted; /* by a footnote; or SECTION_KINDS */
} Cutter;

/* A place where a section may start. */
typedef struct {
    SectionKind kind;
    Str label;
    size_t start;
    size_t content;
    Str colon;
} Opening;

/* cutter.c: the context. */

SectionKind cutter_current(const Cutter *cutter);
bool cutter_in_sentences(const Cutter *cutter); /* in a rule, a footnote or a description */

/* Whether the previous line ends in a full stop; or in a comma, "the", "Natural" or the like. */
bool cutter_after_stop(const Cutter *cutter);
bool cutter_mid_phrase(const Cutter *cutter);

bool cutter_in_brackets(const Cutter *cutter, size_t at);

/* The first line of what follows a label. */
Str cutter_content(const Cutter *cutter, Opening opening);

/* known_labels.c: the labels of fields. */

/* From a match of P_KNOWN_LABEL. */
Opening known_label_opening(Reader *reader, const Match *match);
bool known_label_find(const Cutter *cutter, Str line, Opening *opening);

/* "Natural Weapons:" and "Natural Armour:" more often name a special rule than a field. */
bool is_natural(Opening opening);

/* Whether it is a label, though `before`, which is not empty, precedes it on its line. */
bool known_label_opens_within(const Cutter *cutter, Opening opening, Str before);

/* other_labels.c: special rules, footnotes and the parts of a boxed panel. Each looks at the
 * offset `start`. */

bool rule_label_find(const Cutter *cutter, size_t start, bool starts_afresh, Opening *opening);
bool rule_label_ends_in_field(const Cutter *cutter, Opening opening);

/* A rule or a footnote, at a sentence within a line. */
bool rule_label_at_sentence(const Cutter *cutter, size_t start, Opening *opening);

bool footnote_find(const Cutter *cutter, size_t start, bool after_stop, Opening *opening);
bool panel_part_find(const Cutter *cutter, size_t start, Opening *opening);
