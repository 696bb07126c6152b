/* Any label that is not known makes a special rule, so a misread field would pass unseen. */
#pragma once

#include "systems/inq/labels.h"

/* Warns of special rules and descriptions that look like a field which the block lacks. */
void misfits_report(Reader *reader, SectionList sections);
