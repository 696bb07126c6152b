/* A number that was read into the wrong place is often one that no profile would have. */
#pragma once

#include "systems/inq/reader.h"

/* Warns, at `span`, of the character's values that are unlikely or that disagree. */
void doubts_report(Reader *reader, const Npc *npc, Span span);
