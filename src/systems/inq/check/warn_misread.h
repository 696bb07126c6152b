/* Warns of misread fields. Any label that is not known makes a special rule, so a misread field
 * would otherwise pass unseen. */
#pragma once

#include "systems/inq/sections/section.h"

/* Warns of special rules and descriptions that look like a field which the block lacks. */
void inq_warn_misread(InqReader *reader, InqSectionList sections);
