/* What the last build knew about the output folder. It is a cache: losing it costs only time. */
#pragma once

#include "base/diag.h"
#include "base/hash.h"

/* What is known of one file. It has no pointers, so it is saved as it lies in memory. */
typedef struct {
    Hash design;
    Hash view;
    Hash content;
    Hash stamp;      /* file_stamp when it last had that content; zero to have it read again */
    uint32_t kind;   /* see Output */
    uint32_t warned; /* rendering it gave a warning, so it is rendered each time to give it again */
} Fingerprints;

typedef struct {
    Str path;
    Fingerprints prints;
} ManifestEntry;

typedef struct {
    Hash run; /* of every input and flag of the build that wrote it */
    VEC(ManifestEntry) entries;
    StrList subjects;   /* see Plan */
    VEC(Diag) warnings; /* each with a source that has only a path, once read back */
} Manifest;

Str manifest_encode(Arena *arena, const Manifest *manifest);

/* NULL if the bytes are damaged, or of another format version or byte order. */
Manifest *manifest_decode(Arena *arena, Str bytes);
