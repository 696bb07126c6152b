/* Runs a build in three steps: reads the manifest of the last one, renders each stale output, and
 * moves the results into place. */
#include "engine/engine.h"

#include "base/bytes.h"
#include "engine/commit.h"
#include "engine/refresh.h"

#include <stdatomic.h>

/* A path that this build or an earlier one has to do with. */
typedef struct {
    bool is_planned;
    bool is_owned;        /* an earlier build wrote it */
    Fingerprints *before; /* NULL if the manifest does not know it */
    RefreshResult verdict;
} OutputFile;

typedef struct {
    Arena *arena;
    Store *store;
    Refresh refresh;
    Map files;            /* by path; first the listed ones, which are sorted */
    OutputFile **planned; /* one for each of the plan's outputs */
    atomic_size_t done;
    bool making_last; /* see Output.made_last */
    Manifest *next;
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

static bool is_disturbed(Store *store, const EngineOptions *options)
{
    return options->folder_stamp && !hash_eq(*options->folder_stamp, store_stamp(store));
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

    *outcome = (Outcome){.unchanged = intact, .was_disturbed = is_disturbed(store, options)};
    if (restamped) {
        store_write_manifest(store, manifest, diags);
    }
    replay_warnings(manifest, sources, diags);
    return true;
}

bool engine_will_verify(Store *store)
{
    return !store_has_manifest(store) && store_read_listing(store).len > 0;
}

static OutputFile *file_at(Build *build, Str path)
{
    OutputFile *file = map_get(&build->files, path);
    if (!file) {
        file = NEW(build->arena, OutputFile);
        map_put(build->arena, &build->files, path, file);
    }
    return file;
}

static void add_planned(Build *build, const Plan *plan, Diags *diags)
{
    build->planned = NEW_ARRAY(build->arena, OutputFile *, plan->outputs.len);
    for (size_t i = 0; i < plan->outputs.len; i++) {
        Str path = plan->outputs.items[i].path;
        OutputFile *file = file_at(build, path);
        if (file->is_planned) {
            diag_error(diags, (Span){0}, "two outputs would both be written to " STR_FMT,
                       STR_ARG(path));
        } else if (bytes_has_any(path, STR("\n\r"))) {
            diag_error(diags, (Span){0}, "the name of " STR_FMT " has a line break in it",
                       STR_ARG(path));
        }
        file->is_planned = true;
        build->planned[i] = file;
    }
}

/* Files are ours if the listing names them or, should that be lost or cut short, if the manifest
 * knows them. */
static void recall(Build *build, Manifest *last)
{
    StrList listed = store_read_listing(build->store);
    for (size_t i = 0; i < listed.len; i++) {
        file_at(build, listed.items[i])->is_owned = true;
    }

    Arena *scratch = arena_new();
    for (size_t i = 0; last && i < last->entries.len; i++) {
        ManifestEntry *entry = &last->entries.items[i];
        OutputFile *file = file_at(build, entry->path);
        file->before = &entry->prints;
        if (!file->is_owned && !str_is(entry->path, STORE_LISTING)) {
            file->is_owned =
                store_inspect(scratch, build->store, entry->path, file->before) == FILE_INTACT;
            arena_reset(scratch);
        }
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
    for (size_t i = 0; i < build->files.entries.len; i++) {
        const OutputFile *file = build->files.entries.items[i].value;
        if (file->is_owned && !file->is_planned && !file->before) {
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
    OutputFile *file = build->planned[index];
    file->verdict =
        refresh_output(&build->refresh, &plan->outputs.items[index], file->before, worker);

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
        const Fingerprints *prints = &build->planned[i]->verdict.prints;
        if (prints->kind) {
            MadeFile file = {plan->outputs.items[i].path, prints->kind, prints->content};
            VEC_PUSH(build->arena, &build->refresh.made, file);
        }
    }
    build->making_last = true;
    pool_run(build->arena, 1, tasks, diags);
}

/* Whether the file will be in the output when the build is over. */
static bool remains(const OutputFile *file)
{
    OutputAction fate = file->verdict.fate;
    return fate == FATE_WRITTEN || fate == FATE_UNCHANGED ||
           (fate == FATE_LEFT_ALONE && file->is_owned);
}

static RefreshResult leftover_verdict(const Refresh *refresh, const Fingerprints *before)
{
    if (before && before->kind && !(before->kind & refresh->options->kinds) &&
        !refresh->withdrawn) {
        return (RefreshResult){.fate = FATE_LEFT_ALONE, .prints = *before};
    }
    return (RefreshResult){.fate = FATE_REMOVED, .reason = "it is no longer part of the site"};
}

static void tally(Build *build, Str path, OutputFile *file)
{
    if (!file->is_planned) {
        file->verdict = leftover_verdict(&build->refresh, file->before);
    }

    const RefreshResult *verdict = &file->verdict;
    Change change = {path, verdict->reason};
    if (verdict->fate == FATE_REMOVED && file->is_owned) {
        VEC_PUSH(build->arena, &build->outcome.removed, change);
    } else if (verdict->fate == FATE_WRITTEN) {
        VEC_PUSH(build->arena, &build->outcome.written, change);
    }
    build->outcome.unchanged += verdict->fate == FATE_UNCHANGED;
    if (remains(file)) {
        VEC_PUSH(build->arena, &build->next->entries, (ManifestEntry){path, verdict->prints});
    }
}

Outcome engine_build(Arena *arena, Store *store, const Plan *plan, const EngineOptions *options,
                     Diags *diags)
{
    Build build = {.arena = arena, .store = store, .next = NEW(arena, Manifest)};
    build.refresh = (Refresh){.store = store, .plan = plan, .options = options};
    Manifest *last = store_read_manifest(store);
    recall(&build, last);
    add_planned(&build, plan, diags);
    if (diags->errors) {
        return (Outcome){0};
    }

    build.refresh.withdrawn = has_withdrawn(&build, last);
    build.refresh.verifies = !last && engine_will_verify(store);

    refresh_all(&build, diags);
    if (options->strict) {
        engine_refuse_warnings(diags);
    }
    if (diags->errors) {
        return (Outcome){0};
    }

    VEC_RESERVE(arena, &build.next->entries, build.files.entries.len + 1);
    for (size_t i = 0; i < build.files.entries.len; i++) {
        tally(&build, build.files.entries.items[i].key, build.files.entries.items[i].value);
    }

    build.next->run = options->run;
    build.next->subjects = plan->subjects;
    build.outcome.was_disturbed = is_disturbed(store, options);
    commit_build(arena, store, build.next, &build.outcome, diags);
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
    add_planned(&(Build){.arena = arena}, plan, diags);
    pool_run(arena, threads, (Tasks){rehearse_task, (void *)plan, plan->outputs.len}, diags);
}
