/* Finds the labels of a stat block's known fields, such as "Skills:". */
#pragma once

#include "systems/inq/sections/context.h"

/* From a match of P_KNOWN_LABEL. */
InqSectionStart inq_field_label_opening(InqReader *reader, const Match *match);
bool inq_field_label_find(const InqLabelContext *context, Str line, InqSectionStart *opening);

/* "Natural Weapons:" and "Natural Armour:" more often name a special rule than a field. */
bool inq_label_is_natural(InqSectionStart opening);

/* Whether it is a label, though `before`, which is not empty, precedes it on its line. */
bool inq_field_label_opens_within(const InqLabelContext *context, InqSectionStart opening,
                                  Str before);
