/* Builds a site: opens it, stops if nothing has changed, and else loads it, plans its outputs and
 * makes them. */
#include "site/build.h"

#include "base/os/file.h"
#include "base/os/path.h"
#include "site/print/printer.h"
#include "site/program_version.h"
#include "site/volumes/load.h"
#include "site/web/web.h"

static Str real_root(Arena *arena, const BuildOptions *options)
{
    return file_real_path(arena, options->root.len ? options->root : STR("."));
}

/* Like file_real_path, for a folder that may not exist yet. */
static Str real_future_path(Arena *arena, Str path)
{
    Str real = file_real_path(arena, path.len ? path : STR("."));
    if (real.len || path.len == 0) {
        return real;
    }

    Str parent = real_future_path(arena, path_folder(path));
    Str name = path_name(path);
    if (str_is(name, "..")) {
        return path_folder(parent);
    }
    return name.len == 0 || str_is(name, ".") ? parent : path_join(arena, parent, name);
}

static bool overlaps_site(Arena *arena, Str root, Str out)
{
    static const char *const parts[] = {"content", "templates", "themes", ".cache"};
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        if (path_is_within(out, path_join(arena, root, str_from(parts[i])))) {
            return true;
        }
    }
    return str_eq(out, root);
}

Str build_output_folder(Arena *arena, const BuildOptions *options, Diags *diags)
{
    if (!inputs_exist(arena, options->root, diags)) {
        return STR("");
    }
    Str root = real_root(arena, options);
    Str out = real_future_path(arena, options->out.len ? options->out
                                                       : path_join(arena, root, STR("out")));

    if (overlaps_site(arena, root, out)) {
        diag_error(diags, (Span){0}, "the output cannot go among the site's own files: " STR_FMT,
                   STR_ARG(out));
        return STR("");
    }
    if (options->out.len == 0 && !path_is_within(out, root)) {
        Diag *diag = diag_error(diags, (Span){0}, "out is a link that leads outside the site");
        diag_hint(diag, "to write there, say so with --out");
        return STR("");
    }
    return out;
}

static void add_subjects(Plan *plan, const Site *site, RecordList records)
{
    for (size_t i = 0; i < records.len; i++) {
        Str page = record_page(site->arena, records.items[i]);
        VEC_PUSH(site->arena, &plan->subjects, page);
    }
}

/* Print comes first: a book is the longest job, and should not be the last to start. */
static Plan plan_site(const Site *site, Printer *printer, Diags *diags)
{
    Plan plan = {0};
    if (printer) {
        printer_plan(&plan, printer, diags);
    }
    web_plan(&plan, site, diags);

    add_subjects(&plan, site, site->library->published);
    add_subjects(&plan, site, site->library->pages);
    if (site->library->home) {
        VEC_PUSH(site->arena, &plan.subjects, STR("pages/index.html"));
    }
    for (size_t i = 0; i < site->volumes.len; i++) {
        VEC_PUSH(site->arena, &plan.subjects, site->volumes.items[i]->path);
    }
    return plan;
}

static Hash hash_run(const Site *site, const Printer *printer, const BuildOptions *options,
                     Hash program)
{
    Hasher *hasher = hasher_new(site->arena);
    hasher_add_hash(hasher, program);
    hasher_add_hash(hasher, site->inputs->hash);
    hasher_add_hash(hasher, printer ? printer_environment(printer) : (Hash){0});
    hasher_add_int(hasher, options->kinds);
    hasher_add_int(hasher, options->library.secrets);
    hasher_add(hasher, options->library.publish);
    return hasher_result(hasher);
}

Outcome build_site(Arena *arena, const BuildOptions *options, Diags *diags)
{
    /* The lock comes before the reading, so the last build to finish has seen the newest files. */
    Str out = build_output_folder(arena, options, diags);
    Store *store = out.len ? store_open(arena, real_root(arena, options), out, diags) : NULL;
    Site *site = store ? site_open(arena, options->root, diags) : NULL;
    Outcome outcome = {0};
    if (!site) {
        return outcome;
    }

    size_t threads = options->library.threads;
    Printer *printer = printer_open(site, options->kinds & OUTPUT_PRINT, threads, diags);
    EngineOptions engine = {.kinds = options->kinds,
                            .threads = threads,
                            .program = program_hash(arena),
                            .strict = options->strict,
                            .progress = options->progress};
    engine.run = hash_run(site, printer, options, engine.program);

    if (!diags->errors &&
        engine_is_current(arena, store, &engine, &site->inputs->by_path, &outcome, diags)) {
        if (options->strict) {
            engine_refuse_warnings(diags);
        }
        return outcome;
    }

    site_load(site, options->library, diags);
    volumes_load(site, diags);
    Plan plan = plan_site(site, printer, diags);
    return engine_build(arena, store, &plan, &engine, diags);
}

const Site *build_rehearse(Arena *arena, const BuildOptions *options, bool note_cards, Diags *diags)
{
    Site *site = site_open(arena, options->root, diags);
    if (!site) {
        return NULL;
    }

    Printer *printer = printer_open(site, true, options->library.threads, diags);
    site_load(site, options->library, diags);
    volumes_load(site, diags);
    Plan plan = plan_site(site, printer, diags);

    if (!diags->errors) {
        engine_rehearse(arena, &plan, options->library.threads, diags);
    }
    if (!diags->errors && note_cards) {
        printer_note_cards(printer, diags);
    }
    if (options->strict) {
        engine_refuse_warnings(diags);
    }
    return site;
}
