/* Warns about an NPC's implausible values. A number that was read into the wrong place is often one
 * that no NPC would have. */
#pragma once

#include "systems/inq/reader.h"

/* Warns, at `span`, of the character's values that are unlikely or that disagree. */
void inq_warn_values(InqReader *reader, const InqNpc *npc, Span span);
