/* Runs a build in three steps: reads the manifest of the last one, renders each stale output, and
 * moves the results into place. */
#include "engine/engine.h"

#include "engine/commit.h"
#include "engine/refresh.h"

#include <stdatomic.h>

typedef struct {
    Arena *arena;
    Store *store;
    Refresh refresh;
    Map planned;
    Map owned; /* paths that earlier builds wrote */
    RefreshResult *verdicts;
    atomic_size_t done;
    bool making_last; /* see Output.made_last */
    Manifest next;
    Outcome outcome;
} Build;

void engine_refuse_warnings(Diags *diags)
{
    diags_sort(diags); /* drops the accepted ones */
    if (diags->warnings && !diags->errors) {
        diag_error(diags, (Span){0}, "warnings are fatal with --strict");
    }
}

static void replay_warnings(const Manifest *manifest, const Map *sources, Diags *diags)
{
    for (size_t i = 0; i < manifest->warnings.len; i++) {
        Diag warning = manifest->warnings.items[i];
        const Source *source = warning.span.source;
        if (source && map_has(sources, source->path)) {
            warning.span.source = map_get(sources, source->path);
        }
        diags_add(diags, &warning);
    }
}

bool engine_is_current(Arena *arena, Store *store, const EngineOptions *options, const Map *sources,
                       Outcome *outcome, Diags *diags)
{
    Manifest *manifest = store_read_manifest(store);
    if (!manifest || !hash_eq(manifest->run, options->run)) {
        return false;
    }

    Arena *scratch = arena_child(arena);
    size_t intact = 0;
    bool restamped = false;
    for (size_t i = 0; i < manifest->entries.len; i++) {
        ManifestEntry *entry = &manifest->entries.items[i];
        if (!(entry->prints.kind & options->kinds)) {
            continue;
        }

        Hash stamp = entry->prints.stamp;
        if (store_inspect(scratch, store, entry->path, &entry->prints) != FILE_INTACT) {
            return false;
        }
        if (!hash_eq(stamp, entry->prints.stamp)) {
            restamped = true;
            arena_reset(scratch);
        }
        intact += !str_is(entry->path, STORE_LISTING);
    }

    if (restamped) {
        store_write_manifest(store, manifest, diags);
    }
    replay_warnings(manifest, sources, diags);
    *outcome = (Outcome){.unchanged = intact};
    return true;
}

bool engine_will_verify(Store *store)
{
    return !store_has_manifest(store) && store_read_listing(store).len > 0;
}

static Map planned_paths(Arena *arena, const Plan *plan, Diags *diags)
{
    Map paths = {0};
    for (size_t i = 0; i < plan->outputs.len; i++) {
        Str path = plan->outputs.items[i].path;
        if (!map_put(arena, &paths, path, NULL)) {
            diag_error(diags, (Span){0}, "two outputs would both be written to " STR_FMT,
                       STR_ARG(path));
        } else if (str_contains(path, STR("\n")) || str_contains(path, STR("\r"))) {
            diag_error(diags, (Span){0}, "the name of " STR_FMT " has a line break in it",
                       STR_ARG(path));
        }
    }
    return paths;
}

/* Files are ours if the listing names them or, should that be lost or cut short, if the manifest
 * knows them. */
static void recall(Build *build, Manifest *last)
{
    StrList listed = store_read_listing(build->store);
    for (size_t i = 0; i < listed.len; i++) {
        map_put(build->arena, &build->owned, listed.items[i], NULL);
    }

    Arena *scratch = arena_new();
    for (size_t i = 0; last && i < last->entries.len; i++) {
        ManifestEntry *entry = &last->entries.items[i];
        map_put(build->arena, &build->refresh.known, entry->path, &entry->prints);
        if (!map_has(&build->owned, entry->path) && !str_is(entry->path, STORE_LISTING) &&
            store_inspect(scratch, build->store, entry->path, &entry->prints) == FILE_INTACT) {
            map_put(build->arena, &build->owned, entry->path, NULL);
        }
        arena_reset(scratch);
    }
    arena_free(scratch);
}

static bool has_withdrawn(const Build *build, const Manifest *last)
{
    const StrList *subjects = &build->refresh.plan->subjects;
    Map published = {0};
    for (size_t i = 0; i < subjects->len; i++) {
        map_put(build->arena, &published, subjects->items[i], NULL);
    }

    for (size_t i = 0; last && i < last->subjects.len; i++) {
        if (!map_has(&published, last->subjects.items[i])) {
            return true;
        }
    }

    /* After a lost cache or a killed build, only the files themselves can tell. */
    for (size_t i = 0; i < build->owned.entries.len; i++) {
        Str path = build->owned.entries.items[i].key;
        if (!map_has(&build->planned, path) && !map_has(&build->refresh.known, path)) {
            return true;
        }
    }
    return !last;
}

static void refresh_task(void *context, size_t index, Worker *worker)
{
    Build *build = context;
    const Plan *plan = build->refresh.plan;
    if (plan->outputs.items[index].made_last != build->making_last) {
        return;
    }
    build->verdicts[index] = refresh_output(&build->refresh, &plan->outputs.items[index], worker);

    size_t done = ++build->done;
    if (worker->number == 0 && build->refresh.options->progress) {
        build->refresh.options->progress(done, plan->outputs.len);
    }
}

static void refresh_all(Build *build, Diags *diags)
{
    const Plan *plan = build->refresh.plan;
    Tasks tasks = {refresh_task, build, plan->outputs.len};
    pool_run(build->arena, build->refresh.options->threads, tasks, diags);

    for (size_t i = 0; i < plan->outputs.len; i++) {
        const Fingerprints *prints = &build->verdicts[i].prints;
        if (prints->kind) {
            MadeFile file = {plan->outputs.items[i].path, prints->kind, prints->content};
            VEC_PUSH(build->arena, &build->refresh.made, file);
        }
    }
    build->making_last = true;
    pool_run(build->arena, 1, tasks, diags);
}

static void tally(Build *build, Str path, const RefreshResult *verdict)
{
    bool is_there = verdict->fate == FATE_WRITTEN || verdict->fate == FATE_UNCHANGED ||
                    map_has(&build->owned, path);
    if (!is_there) {
        return;
    }

    Change change = {path, verdict->reason};
    if (verdict->fate == FATE_REMOVED) {
        VEC_PUSH(build->arena, &build->outcome.removed, change);
        return;
    }
    if (verdict->fate == FATE_WRITTEN) {
        VEC_PUSH(build->arena, &build->outcome.written, change);
    }
    build->outcome.unchanged += verdict->fate == FATE_UNCHANGED;
    VEC_PUSH(build->arena, &build->next.entries, (ManifestEntry){path, verdict->prints});
}

static void tally_leftovers(Build *build)
{
    const Refresh *refresh = &build->refresh;
    for (size_t i = 0; i < build->owned.entries.len; i++) {
        Str path = build->owned.entries.items[i].key;
        if (map_has(&build->planned, path)) {
            continue;
        }

        const Fingerprints *before = map_get(&refresh->known, path);
        RefreshResult verdict = {.fate = FATE_REMOVED,
                                 .reason = "it is no longer part of the site"};
        if (before && before->kind && !(before->kind & refresh->options->kinds) &&
            !refresh->withdrawn) {
            verdict = (RefreshResult){.fate = FATE_LEFT_ALONE, .prints = *before};
        }
        tally(build, path, &verdict);
    }
}

Outcome engine_build(Arena *arena, Store *store, const Plan *plan, const EngineOptions *options,
                     Diags *diags)
{
    Build build = {.arena = arena, .store = store};
    build.refresh = (Refresh){.store = store, .plan = plan, .options = options};
    build.planned = planned_paths(arena, plan, diags);
    if (diags->errors) {
        return (Outcome){0};
    }

    Manifest *last = store_read_manifest(store);
    recall(&build, last);
    build.refresh.withdrawn = has_withdrawn(&build, last);
    build.refresh.verifies = !last && engine_will_verify(store);

    build.verdicts = NEW_ARRAY(arena, RefreshResult, plan->outputs.len);
    refresh_all(&build, diags);
    if (options->strict) {
        engine_refuse_warnings(diags);
    }
    if (diags->errors) {
        return (Outcome){0};
    }

    for (size_t i = 0; i < plan->outputs.len; i++) {
        tally(&build, plan->outputs.items[i].path, &build.verdicts[i]);
    }
    tally_leftovers(&build);

    build.next.run = options->run;
    build.next.subjects = plan->subjects;
    commit_build(arena, store, &build.next, &build.outcome, diags);
    return build.outcome;
}

static void rehearse_task(void *context, size_t index, Worker *worker)
{
    const Output *output = &((const Plan *)context)->outputs.items[index];
    Job job = {.arena = worker->scratch, .diags = worker->diags, .worker = worker->number};
    job.only_checks = true;
    Buf bytes = buf_new(job.arena);
    output->render(&bytes, output, output->view(output, &job, hasher_new(job.arena)), &job);
}

void engine_rehearse(Arena *arena, const Plan *plan, size_t threads, Diags *diags)
{
    planned_paths(arena, plan, diags);
    pool_run(arena, threads, (Tasks){rehearse_task, (void *)plan, plan->outputs.len}, diags);
}
