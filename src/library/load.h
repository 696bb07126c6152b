/* From the files under content/ to records, on several threads if there is much to read. */
#pragma once

#include "library/inputs.h"
#include "library/loading/content_cache.h"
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
    SystemRows amendments;    /* rows with `amends`, which are not records themselves */
    uint64_t hidden_checksum; /* see SecretsOptions */
} Content;

typedef struct {
    const Inputs *inputs;
    const Settings *settings;
    const Labels *labels;
    SystemList systems;
    SecretsMode passages;
    size_t threads;
    ContentCache *cache; /* or NULL */
} LoadOptions;

Content load_content(Arena *arena, const LoadOptions *options, Diags *diags);
