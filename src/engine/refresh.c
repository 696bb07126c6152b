/* Renders an output unless it is current, which it is if its design, its view and its file's bytes
 * are all what they were. */
#include "engine/refresh.h"

static const void *take_view(const Output *output, Job *job, Hash *hash)
{
    Hasher *hasher = hasher_new(job->arena);
    const void *view = output->view(output, job, hasher);
    *hash = hasher_result(hasher);
    return view;
}

static Hash design_of(const Refresh *refresh, const Output *output)
{
    const Hash parts[] = {refresh->options->program, output->design};
    return hash_of((Str){(const char *)parts, sizeof parts});
}

/* NULL if it is current. */
static const char *why_stale(const Fingerprints *before, const Fingerprints *now, FileState state)
{
    if (!before) {
        return state == FILE_GONE ? "it is new" : "the cache does not know it";
    }
    if (!hash_eq(before->view, now->view)) {
        return "what it shows changed";
    }
    if (!hash_eq(before->design, now->design)) {
        return "its template, theme, fonts or options changed, or the program did";
    }
    if (state != FILE_INTACT) {
        return state == FILE_GONE ? "the file was missing" : "the file had been altered";
    }
    return NULL;
}

/* Whether the file there already holds the content in `prints`, which is then stamped. */
static bool is_in_place(const Refresh *refresh, const Output *output, const Fingerprints *before,
                        FileState state, Fingerprints *prints, Arena *scratch)
{
    if (state == FILE_GONE) {
        return false;
    }
    if (before && state == FILE_INTACT) {
        prints->stamp = before->stamp;
        return hash_eq(before->content, prints->content);
    }
    return store_inspect(scratch, refresh->store, output->path, prints) == FILE_INTACT;
}

static RefreshResult make(const Refresh *refresh, const Output *output, Fingerprints *before,
                          Job *job)
{
    RefreshResult verdict = {
        .prints = {.kind = output->kind, .design = design_of(refresh, output)}};
    const void *view = take_view(output, job, &verdict.prints.view);

    if (refresh->options->trusts_files && before && !before->warned &&
        !why_stale(before, &verdict.prints, FILE_INTACT)) {
        return (RefreshResult){.fate = FATE_UNCHANGED, .prints = *before};
    }

    Fingerprints unknown = {0};
    FileState state =
        store_inspect(job->arena, refresh->store, output->path, before ? before : &unknown);
    verdict.reason = why_stale(before, &verdict.prints, state);
    if (before && !verdict.reason && !before->warned) {
        return (RefreshResult){.fate = FATE_UNCHANGED, .prints = *before};
    }

    size_t warnings = job->diags->warnings;
    Buf bytes = buf_new(job->arena);
    output->render(&bytes, output, view, job);
    verdict.prints.warned = job->diags->warnings > warnings;
    verdict.prints.content = hash_of(buf_str(&bytes));

    if (!is_in_place(refresh, output, before, state, &verdict.prints, job->arena)) {
        store_stage(job->arena, refresh->store, output->path, buf_str(&bytes), job->diags);
        verdict.fate = FATE_WRITTEN;
        verdict.reason = verdict.reason ? verdict.reason : "it came out differently";
    }
    return verdict;
}

/* Whether the file is what this build would make of it. If so, `prints` are its own. */
static bool verify(const Refresh *refresh, const Output *output, Fingerprints *prints, Job *job)
{
    if (store_inspect(job->arena, refresh->store, output->path, prints) == FILE_GONE) {
        return false;
    }

    Job quiet = *job;
    quiet.diags = diags_new(job->arena);
    *prints = (Fingerprints){.kind = output->kind, .design = design_of(refresh, output)};
    Buf bytes = buf_new(job->arena);
    output->render(&bytes, output, take_view(output, &quiet, &prints->view), &quiet);

    prints->warned = quiet.diags->warnings > 0;
    prints->content = hash_of(buf_str(&bytes));
    return store_inspect(job->arena, refresh->store, output->path, prints) == FILE_INTACT;
}

/* A file may go stale and stay, unless what it shows might be something withdrawn. */
static RefreshResult leave_alone(const Refresh *refresh, const Output *output, Fingerprints *before,
                                 Job *job)
{
    Fingerprints verified = {0};
    if (refresh->verifies && verify(refresh, output, &verified, job)) {
        return (RefreshResult){.fate = FATE_LEFT_ALONE, .prints = verified};
    }

    bool may_stay = !refresh->withdrawn;
    if (!may_stay && before) {
        Hash view;
        take_view(output, job, &view);
        may_stay = hash_eq(view, before->view) &&
                   store_inspect(job->arena, refresh->store, output->path, before) == FILE_INTACT;
    }

    if (!may_stay) {
        return (RefreshResult){.fate = FATE_REMOVED,
                               .reason = "it may show something that is no longer published"};
    }

    RefreshResult verdict = {.fate = FATE_LEFT_ALONE};
    if (before) {
        verdict.prints = *before;
    }
    return verdict;
}

RefreshResult refresh_output(const Refresh *refresh, const Output *output, Fingerprints *before,
                             Worker *worker)
{
    Job job = {.arena = worker->scratch, .diags = worker->diags, .worker = worker->number};
    job.made = refresh->made;

    if (output->kind & refresh->options->kinds) {
        return make(refresh, output, before, &job);
    }
    return leave_alone(refresh, output, before, &job);
}
