/* Deciding, for one output, whether it is stale and why; and staging it if so. */
#pragma once

#include "base/os/pool.h"
#include "engine/engine.h"

typedef enum {
    FATE_UNCHANGED,
    FATE_WRITTEN,
    FATE_LEFT_ALONE, /* it is of a kind that this build does not make */
    FATE_REMOVED,
} OutputAction;

typedef struct {
    OutputAction fate;
    const char *reason;  /* for writing or removing it */
    Fingerprints prints; /* zero if nothing is known */
} RefreshResult;

typedef struct {
    const Store *store;
    const Plan *plan;
    const EngineOptions *options;
    bool withdrawn; /* something that the last build published no longer is */
    bool verifies;  /* see engine_will_verify */
    MadeFiles made; /* see Job */
} Refresh;

/* `before` is what the last build knew of it, or NULL. Safe to call from several threads. */
RefreshResult refresh_output(const Refresh *refresh, const Output *output, Fingerprints *before,
                             Worker *worker);
