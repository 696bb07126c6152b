/* From the files under content/ to records, on several threads if there is much to read. */
#pragma once

#include "library/inputs.h"
#include "library/settings.h"
#include "model/system.h"

/* Records while the library may still change them. */
typedef VEC(Record *) MutableRecords;

/* A row and what reads it. */
typedef struct {
    OpenSystem open;
    Row row;
} SystemRow;

typedef VEC(SystemRow) SystemRows;

/* Both lists are in the order of the files' paths. */
typedef struct {
    MutableRecords records;
    SystemRows amendments; /* rows with `amends`, which are not records themselves */
} Content;

Content load_content(Arena *arena, const Inputs *inputs, const Settings *settings,
                     const Labels *labels, SystemList systems, SecretsOptions secrets,
                     size_t threads, Diags *diags);
