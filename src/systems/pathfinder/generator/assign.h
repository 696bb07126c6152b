/* Giving each slot one of its candidates, so that as few as possible go without. */
#pragma once

#include "systems/pathfinder/generator/candidates.h"

/* What one slot may take, and what it got. */
typedef struct {
    PfCandidates wanted;
    PfCandidates spare; /* used only where a slot would otherwise stay empty */
    Random dice;
    bool unique; /* it may not share its spell with another such slot */
    bool urgent; /* it is served before the others */

    const PfCandidate *held; /* the result, or NULL */
} PfSlotChoice;

/* `record_count` is above the index of every candidate's spell. */
void pf_assign_spells(PfSlotChoice *choices, size_t count, size_t record_count);
