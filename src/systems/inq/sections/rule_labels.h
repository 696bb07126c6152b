/* Finds the start of a special rule, a footnote or a part of a boxed panel. Each function looks at
 * the offset `start`. */
#pragma once

#include "systems/inq/sections/context.h"

bool inq_rule_label_find(const InqLabelContext *context, size_t start, bool starts_afresh,
                         InqSectionStart *opening);
bool inq_rule_label_ends_in_field(const InqLabelContext *context, InqSectionStart opening);

/* A rule or a footnote, at a sentence within a line. */
bool inq_rule_label_at_sentence(const InqLabelContext *context, size_t start,
                                InqSectionStart *opening);

bool inq_footnote_find(const InqLabelContext *context, size_t start, bool after_stop,
                       InqSectionStart *opening);
bool inq_panel_part_find(const InqLabelContext *context, size_t start, InqSectionStart *opening);

/* A psychic power that is written out: its name alone on the line `index`, above "Action:". */
bool inq_power_find(const InqLabelContext *context, size_t index, InqSectionStart *opening);
