/* Reads the content files into records. The work is done file by file and then row by row, so that
 * threads can share one big sheet. */
#include "library/load.h"

#include "base/limits.h"
#include "base/os/path.h"
#include "base/os/pool.h"
#include "library/file_settings.h"
#include "library/games.h"
#include "library/images.h"
#include "library/loading/duplicates.h"
#include "library/loading/misspelt_fields.h"
#include "library/loading/own_terms.h"
#include "library/secret_files.h"
#include "model/additions.h"

/* Less than this loads in a blink, and another thread would cost more CPU time than it saves
 * waiting. */
enum { BYTES_PER_THREAD = 6 * MEBIBYTE };

/* A system, made ready when its first file turns up. */
typedef struct {
    const Schema *schema;
    OpenSystem open; /* zeroed until then */
    FieldSpellChecker *spelling;
} SystemLoader;

typedef struct {
    const Source *source;
    const SystemLoader *reader;
    RowList rows;
} ContentFile;

typedef struct {
    Arena *arena;
    Diags *diags;
    const Settings *settings;
    const Labels *labels;
    SystemList systems;
    SecretsOptions secrets;
    Map terms;
    SystemLoader *readers; /* one for each of the systems */
    VEC(ContentFile) files;
    SystemRows rows;
    Additions additions;
    Record **derived; /* one for each row; NULL where it has no name */
} Loader;

static void report_stray(Loader *loader, const Source *source, Str folder)
{
    StrList folders = {0};
    for (size_t i = 0; i < loader->systems.len; i++) {
        Str own = str_from(loader->systems.items[i]->kind->folder);
        if (!str_list_has(folders, own)) {
            VEC_PUSH(loader->arena, &folders, own);
        }
    }
    VEC_PUSH(loader->arena, &folders, STR(VOLUMES_FOLDER));

    Diag *diag = diag_warning(loader->diags, span_of_file(source),
                              "not read: its folder does not say what kind of content it is");
    if (!diag_suggest(diag, folder, folders)) {
        diag_hint(diag, "move it into one of these under content/: %s",
                  str_join(loader->arena, folders, STR(", ")).data);
    }
}

static void report_format(Loader *loader, const Source *source, const System *system)
{
    Diag *diag =
        diag_warning(loader->diags, span_of_file(source),
                     "not read: content/%s takes no files of this type", system->kind->folder);
    StrList extensions = str_split(loader->arena, str_from(system->extensions), '|');
    diag_hint(diag, "save it as one of: %s", str_join(loader->arena, extensions, STR(", ")).data);
}

static const Kind *kind_of_folder(const Loader *loader, Str folder)
{
    for (size_t i = 0; i < loader->systems.len; i++) {
        const Kind *kind = loader->systems.items[i]->kind;
        if (str_eq_nocase(folder, str_from(kind->folder))) {
            return kind;
        }
    }
    return NULL;
}

static const SystemLoader *ready_reader(Loader *loader, const System *system)
{
    size_t place = 0;
    while (loader->systems.items[place] != system) {
        place++;
    }

    SystemLoader *reader = &loader->readers[place];
    if (!reader->open.system) {
        SystemOptions options = {.caster_level = loader->settings->caster_level,
                                 .classes = loader->settings->classes,
                                 .labels = loader->labels};
        reader->open = system_open(loader->arena, system, options);
        reader->open.folder = games_folder(loader->arena, loader->systems, system);
        reader->spelling = spelling_new(loader->arena, reader->schema);
    }
    return reader;
}

static void sort_file(Loader *loader, const Source *source)
{
    Str folder;
    Str rest;
    str_cut(str_skip(source->path, strlen("content/")), '/', &folder, &rest);
    if (images_is_picture(source->path) || str_is(folder, VOLUMES_FOLDER)) {
        return;
    }

    const Kind *kind = kind_of_folder(loader, folder);
    if (!kind) {
        report_stray(loader, source, folder);
        return;
    }

    const System *system = games_for_file(loader->systems, loader->settings, kind, source->path);
    if (!system_reads(system, source->path)) {
        report_format(loader, source, system);
        return;
    }

    ContentFile file = {.source = source, .reader = ready_reader(loader, system)};
    VEC_PUSH(loader->arena, &loader->files, file);
}

static void check_mappings(const Loader *loader)
{
    FieldMappings mappings = loader->settings->fields;
    StrList names = {0};
    for (size_t i = 0; mappings.len && i < loader->systems.len; i++) {
        StrList own = schema_names(loader->readers[i].schema);
        for (size_t j = 0; j < own.len; j++) {
            VEC_PUSH(loader->arena, &names, own.items[j]);
        }
    }

    for (size_t i = 0; i < mappings.len; i++) {
        const FieldMapping *mapping = &mappings.items[i];
        if (!str_list_has(names, mapping->key)) {
            Diag *diag = diag_error(loader->diags, mapping->span, "unknown field '" STR_FMT "'",
                                    STR_ARG(mapping->key));
            if (!diag_suggest(diag, mapping->key, names)) {
                diag_hint(diag, "the field comes first, then your column: name = name_en");
            }
        }
    }
}

static void read_file(void *context, size_t index, Worker *worker)
{
    const Loader *loader = context;
    ContentFile *file = &loader->files.items[index];
    const SystemLoader *reader = file->reader;
    OpenSystem open = reader->open;
    open.secrets = loader->secrets;
    open.secrets.file_is_secret = secret_files_has(loader->settings, file->source->path);

    const ConfEntry *encoding = file_setting(loader->settings, file->source->path, "encoding");
    const Schema *schema =
        encoding ? schema_with_encoding(worker->arena, reader->schema, encoding->value)
                 : reader->schema;
    file->rows = system_read(worker->arena, &open, schema, file->source, worker->diags);
    for (size_t i = 0; i < file->rows.len; i++) {
        own_terms_apply(worker->arena, &loader->terms, open.system, &file->rows.items[i].fields);
    }
}

static void derive_row(void *context, size_t index, Worker *worker)
{
    Loader *loader = context;
    const SystemRow *row = &loader->rows.items[index];
    Row whole = additions_apply(worker->arena, &loader->additions, row->open.system, row->row);
    loader->derived[index] = record_new(worker->arena, &row->open, whole, worker->diags);
}

static void gather_rows(Loader *loader, const ContentFile *file, Content *content)
{
    spelling_check(file->reader->spelling, file->rows, loader->diags);
    for (size_t i = 0; i < file->rows.len; i++) {
        SystemRow row = {file->reader->open, file->rows.items[i]};
        if (additions_take(loader->arena, &loader->additions, row.open.system, &row.row)) {
            continue;
        }

        bool amends = field_find(&row.row.fields, "amends") != NULL;
        SystemRows *list = amends ? &content->amendments : &loader->rows;
        VEC_PUSH(loader->arena, list, row);
    }
}

static size_t threads_worth_using(const Loader *loader, size_t most)
{
    size_t bytes = 0;
    for (size_t i = 0; i < loader->files.len; i++) {
        bytes += loader->files.items[i].source->text.len;
    }
    size_t worthwhile = 1 + bytes / BYTES_PER_THREAD;
    return worthwhile < most ? worthwhile : most;
}

Content load_content(Arena *arena, const Inputs *inputs, const Settings *settings,
                     const Labels *labels, SystemList systems, SecretsOptions secrets,
                     size_t threads, Diags *diags)
{
    Loader loader = {.arena = arena,
                     .diags = diags,
                     .settings = settings,
                     .labels = labels,
                     .systems = systems,
                     .readers = NEW_ARRAY(arena, SystemLoader, systems.len),
                     .secrets = secrets};
    for (size_t i = 0; i < systems.len; i++) {
        const Schema *schema =
            system_schema(arena, systems.items[i], settings->fields, settings->encoding.value);
        loader.readers[i].schema = schema;
    }
    loader.terms = own_terms_new(arena, settings->terms);
    check_mappings(&loader);
    file_settings_check(settings, inputs, diags);

    SourceList sources = inputs_under(arena, inputs, STR("content"));
    for (size_t i = 0; i < sources.len; i++) {
        sort_file(&loader, sources.items[i]);
    }
    threads = threads_worth_using(&loader, threads);
    pool_run(arena, threads, (Tasks){read_file, &loader, loader.files.len}, diags);

    Content content = {0};
    for (size_t i = 0; i < loader.files.len; i++) {
        gather_rows(&loader, &loader.files.items[i], &content);
    }

    loader.derived = NEW_ARRAY(arena, Record *, loader.rows.len);
    pool_run(arena, threads, (Tasks){derive_row, &loader, loader.rows.len}, diags);
    for (size_t i = 0; i < loader.rows.len; i++) {
        if (loader.derived[i]) {
            VEC_PUSH(arena, &content.records, loader.derived[i]);
        }
    }
    duplicates_settle(arena, &content.records, settings);
    return content;
}
