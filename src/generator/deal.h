/* Giving each slot one of its candidates, so that as few as possible go without. */
#pragma once

#include "generator/candidates.h"

/* One slot's part in the deal. */
typedef struct {
    Candidates wanted;
    Candidates spare; /* used only where a slot would otherwise stay empty */
    Dice dice;
    bool unique; /* it may not share its spell with another such hand */
    bool urgent; /* it is served before the others */

    const Candidate *held; /* the result, or NULL */
} Hand;

/* `record_count` is above the index of every candidate's spell. */
void deal(Hand *hands, size_t count, size_t record_count);
