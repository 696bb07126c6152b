/* Settles records that share a slug, where `duplicates` under [files PATH] says which one counts.
 */
#pragma once

#include "library/load.h"

/* Whether `duplicates` says which of two records with one slug counts. */
bool duplicates_are_settled(const Settings *settings, const Record *first, const Record *repeat);

/* Leaves any other repeats for merge_repeats. */
void duplicates_settle(Arena *arena, MutableRecords *records, const Settings *settings);

/* Says how to settle two records that share a slug and differ. */
void duplicates_hint(Diag *diag, const Record *first, const Record *repeat);
