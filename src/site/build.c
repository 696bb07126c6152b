/* Builds a site: opens it, stops if nothing has changed, and else loads it, plans its outputs and
 * makes them. */
#include "site/build.h"

#include "base/os/file.h"
#include "base/os/path.h"
#include "library/loading/content_cache.h"
#include "library/secret_files.h"
#include "site/editions.h"
#include "site/print/printer.h"
#include "site/program_version.h"
#include "site/volumes/load.h"
#include "site/web/web.h"

struct BuildMemory {
    InstalledFonts *fonts;

    /* How the last build left the output folder, if all was in order there; or else zero. While
     * store_stamp is still this, a build does not look at every file. */
    Hash folder_stamp;
};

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

/* With its name and its file, since another record may take over its address. */
static void add_subject(Plan *plan, Arena *arena, const Record *record)
{
    Str subject = STR_CONCAT(arena, record->path, STR("\n"), record->name, STR("\n"),
                             record->row.span.source->path);
    VEC_PUSH(arena, &plan->subjects, subject);
}

/* Text that is now hidden may have been public in the last build. So this stands for all the rest,
 * and changes with what is hidden. */
static Str subject_of_public_text(const Site *site)
{
    Hasher *hasher = hasher_new(site->arena);
    hasher_add_int(hasher, site->options.secrets);
    hasher_add_int(hasher, (long long)site->library->hidden_checksum);
    hasher_add_all(hasher, site->settings->secret_fields);
    for (size_t i = 0; i < site->library->unpublished.len; i++) {
        hasher_add(hasher, site->library->unpublished.items[i]->name);
    }
    for (size_t i = 0; i < site->settings->files.len; i++) {
        Str path = site->settings->files.items[i].path;
        hasher_add(hasher, secret_files_has(site->settings, path) ? path : STR(""));
    }
    return hash_hex(site->arena, hasher_result(hasher));
}

static void add_subjects(Plan *plan, const Site *site)
{
    Arena *arena = site->arena;
    const Library *library = site->library;
    for (size_t i = 0; i < library->published.len; i++) {
        add_subject(plan, arena, library->published.items[i]);
    }
    for (size_t i = 0; i < library->pages.len; i++) {
        add_subject(plan, arena, library->pages.items[i]);
    }
    if (library->home) {
        add_subject(plan, arena, library->home);
    }
    for (size_t i = 0; i < site->volumes.len; i++) {
        VEC_PUSH(arena, &plan->subjects, site->volumes.items[i]->path);
    }
    VEC_PUSH(arena, &plan->subjects, subject_of_public_text(site));
}

/* Print comes first: a book is the longest job, and should not be the last to start. */
static Plan plan_site(const Site *site, Printer *printer, Diags *diags)
{
    Plan plan = {0};
    if (printer) {
        printer_plan(&plan, printer, diags);
    }
    web_plan(&plan, site, diags);
    if (site->options.secrets) {
        editions_plan_mark(site->arena, &plan, OUTPUT_ALL);
    }
    add_subjects(&plan, site);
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

static Outcome build_into(Arena *arena, Store *store, const BuildOptions *options,
                          bool is_untouched, Diags *diags)
{
    Site *site = site_open(arena, options->root, options->library.cache, diags);
    Outcome outcome = {0};
    if (!site) {
        return outcome;
    }
    if (options->site) {
        *options->site = site;
    }

    size_t threads = options->library.threads;
    bool prints = options->kinds & OUTPUT_PRINT;
    InstalledFonts *fonts = options->memory ? options->memory->fonts : installed_fonts_new(arena);
    Printer *printer =
        printer_open(site, prints || engine_will_verify(store) ? fonts : NULL, threads, diags);
    EngineOptions engine = {.kinds = options->kinds,
                            .threads = threads,
                            .program = program_hash(arena),
                            .strict = options->strict,
                            .trusts_files = is_untouched,
                            .folder_stamp = options->memory ? &options->memory->folder_stamp : NULL,
                            .progress = options->progress};
    engine.run = hash_run(site, prints ? printer : NULL, options, engine.program);

    if (!diags->errors &&
        engine_is_current(arena, store, &engine, &site->inputs->by_path, &outcome, diags)) {
        return outcome;
    }

    site_load(site, options->library, diags);
    volumes_load(site, diags);
    Plan plan = plan_site(site, printer, diags);
    return engine_build(arena, store, &plan, &engine, diags);
}

static void warn_of_replaced_edition(Str out, Diags *diags)
{
    Diag *diag = diag_warning(diags, (Span){0},
                              "the players' folder " STR_FMT " held the game master's edition",
                              STR_ARG(out));
    diag->about_secrets = true;
    diag_hint(diag, "if the folder was published, so were your secrets; build that edition "
                    "with --secrets --out gm-edition");
}

void build_remember(Arena *arena, BuildOptions *options)
{
    options->library.cache = content_cache_new(arena);
    options->memory = NEW(arena, BuildMemory);
    options->memory->fonts = installed_fonts_new(arena);
}

/* Notes how the folder is at the start of a build. True if the last build left it so. */
static bool renew_stamp(BuildMemory *memory, Store *store)
{
    Hash last = memory->folder_stamp;
    memory->folder_stamp = store_stamp(store);
    return hash_eq(last, memory->folder_stamp);
}

Outcome build_site(Arena *arena, const BuildOptions *options, Diags *diags)
{
    /* The lock comes before the reading, so the last build to finish has seen the newest files. */
    Str out = build_output_folder(arena, options, diags);
    Store *store = out.len ? store_open(arena, real_root(arena, options), out, diags) : NULL;
    if (!store) {
        return (Outcome){0};
    }

    /* These are kept apart until the end, since the engine remembers the warnings that it sees. */
    Diags *about_folder = diags_new(arena);
    bool secrets = options->library.secrets;
    if (secrets) {
        editions_check_place(arena, real_root(arena, options), out, about_folder);
    } else if (editions_is_secret(arena, out)) {
        warn_of_replaced_edition(out, about_folder);
    }

    bool is_refused = secrets && options->strict && about_folder->warnings;

    BuildMemory *memory = options->memory;
    bool is_untouched = memory && renew_stamp(memory, store);
    Outcome outcome =
        is_refused ? (Outcome){0} : build_into(arena, store, options, is_untouched, diags);

    bool is_in_order = !diags->errors;
    if (is_in_order && !secrets && (!is_untouched || outcome.was_disturbed)) {
        is_in_order =
            editions_check_players_folder(arena, out, store_read_listing(store), about_folder);
    }
    if (memory) {
        memory->folder_stamp =
            is_in_order && !outcome.was_disturbed ? store_stamp(store) : (Hash){0};
    }

    diags_merge(diags, about_folder);
    if (options->strict) {
        engine_refuse_warnings(diags);
    }
    return outcome;
}

const Site *build_rehearse(Arena *arena, const BuildOptions *options, bool note_cards, Diags *diags)
{
    Site *site = site_open(arena, options->root, options->library.cache, diags);
    if (!site) {
        return NULL;
    }

    Printer *printer =
        printer_open(site, installed_fonts_new(arena), options->library.threads, diags);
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
