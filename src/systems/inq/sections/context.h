/* The state of cutting a block at its labels. A label's word also turns up in lists ("Natural
 * Armour") and in sentences, and a wrap can put it at the start of a line, so the text around it
 * decides. */
#pragma once

#include "systems/inq/sections/section.h"

enum { LOOK_AROUND = 300 };

typedef struct {
    InqReader *reader;
    InqSectionList sections; /* the last one is open, and runs to the end of the text */
    bool seen[SECTION_KINDS];
    bool has_colon[SECTION_KINDS]; /* somewhere in the block */
    size_t grid_offset;
    Str previous; /* the last line that was not blank */
    bool after_blank;
    bool line_has_field;
    bool in_variant;            /* under a heading whose fields are not the NPC's own */
    InqSectionKind interrupted; /* by a footnote; or SECTION_KINDS */
} InqLabelContext;

/* A place where a section may start. */
typedef struct {
    InqSectionKind kind;
    Str label;
    size_t start;
    size_t content;
    Str colon;
} InqSectionStart;

InqSectionKind inq_context_current(const InqLabelContext *context);
bool inq_context_in_sentences(
    const InqLabelContext *context); /* in a rule, a footnote or a description */

/* Whether the previous line ends in a full stop; or in a comma, "the", "Natural" or the like. */
bool inq_context_after_stop(const InqLabelContext *context);
bool inq_context_mid_phrase(const InqLabelContext *context);

bool inq_context_in_brackets(const InqLabelContext *context, size_t at);

/* The first line of what follows a label. */
Str inq_context_content(const InqLabelContext *context, InqSectionStart opening);
