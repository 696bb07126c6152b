/* The list of every output of a build. An output is a pure function of its design and its view,
 * so it is rendered only when the hash of one of them changes. */
#pragma once

#include "base/buf.h"
#include "base/diag.h"
#include "base/hash.h"

typedef struct {
    Str path;
    unsigned kind;
    Hash content;
} MadeFile;

typedef VEC(MadeFile) MadeFiles;

/* One thread's work on one output. */
typedef struct {
    Arena *arena;  /* emptied when the output is done */
    Diags *diags;  /* warnings from `render` are remembered, and repeated while it is unchanged */
    size_t worker; /* from 0, and below the number of threads: an index into per-thread caches */
    bool only_checks; /* the bytes are thrown away, so `render` need only report its faults */
    MadeFiles made;   /* for an output that is made last: the others, in the plan's order */
} Job;

typedef struct Output Output;
struct Output {
    Str path;       /* from the output's root */
    unsigned kind;  /* a bit for each of its kinds; a build can be limited to some kinds */
    bool made_last; /* it lists the other outputs, and so waits for them */
    Hash design;    /* of the templates, theme, fonts and options that `render` uses */
    const void *context;
    const void *subject;

    /* Gathers all that the output shows, and feeds every bit of it to `hasher`. */
    const void *(*view)(const Output *output, Job *job, Hasher *hasher);

    /* Makes the file from the view and the design alone. An error in `job->diags` fails the
     * build, and leaves the whole output folder as it was. */
    void (*render)(Buf *out, const Output *output, const void *view, Job *job);
};

typedef struct {
    VEC(Output) outputs; /* started in this order, so put slow ones first */

    /* A text that stands for each thing that is published. When one goes, outputs that may still
     * show it are removed, even if they are of a kind that the build leaves alone. */
    StrList subjects;
} Plan;

/* Adds a file whose bytes are known already. They are not copied. */
void plan_add_bytes(Arena *arena, Plan *plan, Str path, unsigned kind, Str bytes);
