/* The incremental build: brings a folder into line with a plan, doing as little as it can.
 * It knows nothing about content. */
#pragma once

#include "base/map.h"
#include "engine/plan.h"
#include "engine/store.h"

typedef struct {
    unsigned kinds; /* the outputs to make; others are left alone unless they must go */
    size_t threads;
    Hash program;      /* of the program and its libraries: part of every output's design */
    Hash run;          /* of every input and flag that could change an output or a warning */
    bool strict;       /* a warning fails the build */
    bool trusts_files; /* an output that is not stale is taken to be intact, without a look */

    /* The store_stamp from before the build, if the caller wants Outcome.was_disturbed; or NULL. */
    const Hash *folder_stamp;

    /* Called on the caller's thread as outputs get done. May be NULL. */
    void (*progress)(size_t done, size_t total);
} EngineOptions;

typedef struct {
    Str path;
    const char *reason;
} Change;

typedef VEC(Change) Changes;

typedef struct {
    Changes written;
    Changes removed;
    size_t unchanged;
    bool was_disturbed; /* something else changed the output folder while the build ran */
} Outcome;

/* Whether the last build had the same `run` and its files are intact, so that there is no need to
 * plan. If so, its warnings are repeated, pointing into `sources` (from path to Source). */
bool engine_is_current(Arena *arena, Store *store, const EngineOptions *options, const Map *sources,
                       Outcome *outcome, Diags *diags);

/* Whether the cache is gone and the output is not. The build must then be able to render every kind
 * of output, to see which of those that it leaves alone may stay. */
bool engine_will_verify(Store *store);

/* Renders what is stale and, unless that gives an error, writes it and prunes what is left over.
 * The warnings in `diags` are kept for engine_is_current. */
Outcome engine_build(Arena *arena, Store *store, const Plan *plan, const EngineOptions *options,
                     Diags *diags);

/* Renders every output for the sake of its messages, and writes nothing. */
void engine_rehearse(Arena *arena, const Plan *plan, size_t threads, Diags *diags);

/* For strict runs: adds an error if there has been a warning. */
void engine_refuse_warnings(Diags *diags);
