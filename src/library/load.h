/* From the files under content/ to records, on several threads if there is much to read. */
#pragma once

#include "library/inputs.h"
#include "library/settings.h"
#include "model/system.h"

/* Records while the library may still change them. */
typedef VEC(Record *) Drafts;

/* A row and what reads it. */
typedef struct {
    const System *system;
    const void *rules;
    Row row;
} KindedRow;

typedef VEC(KindedRow) KindedRows;

/* Both lists are in the order of the files' paths. */
typedef struct {
    Drafts records;
    KindedRows amendments; /* rows with `amends`, which are not records themselves */
} Content;

Content load_content(Arena *arena, const Inputs *inputs, const Settings *settings,
                     SystemList systems, size_t threads, Diags *diags);
