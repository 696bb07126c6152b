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
#include "library/loading/optional_files.h"
#include "library/loading/own_terms.h"
#include "library/secret_files.h"
#include "model/additions.h"

/* Less than this loads in a blink, and another thread would cost more CPU time than it saves
 * waiting. */
enum { BYTES_PER_THREAD = 6 * MEBIBYTE };

/* A system, made ready when its first file turns up. */
typedef struct SystemLoader {
    const Schema *schema;
    OpenSystem open; /* zeroed until then */
} SystemLoader;

typedef struct {
    const Source *source;
    size_t system;    /* its place among the loader's */
    bool is_optional; /* by its type and by site.conf */
    LoadedFile *loaded;
} ContentFile;

typedef struct {
    const ContentFile *file;
    size_t row;
} RowPlace;

typedef struct {
    Arena *arena;
    Diags *diags;
    const Inputs *inputs;
    const Settings *settings;
    SystemList systems;
    SecretsMode passages;
    ContentCache *cache;
    LoadSetup *setup;
    Map terms;
    VEC(ContentFile) files;
    VEC(RowPlace) underived;
    Additions additions;
    OptionalFiles optional;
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

static void make_readers(LoadSetup *setup, SystemList systems)
{
    setup->readers = NEW_ARRAY(setup->arena, SystemLoader, systems.len);
    for (size_t i = 0; i < systems.len; i++) {
        setup->readers[i].schema =
            system_schema(setup->arena, systems.items[i], setup->settings->fields,
                          setup->settings->encoding.value, setup->settings->secret_fields);
    }
}

/* Returns the system's place. */
static size_t ready_reader(Loader *loader, const System *system)
{
    size_t place = 0;
    while (loader->systems.items[place] != system) {
        place++;
    }

    const LoadSetup *setup = loader->setup;
    SystemLoader *reader = &setup->readers[place];
    if (!reader->open.system) {
        SystemOptions options = {.caster_level = setup->settings->caster_level,
                                 .classes = setup->settings->classes,
                                 .labels = setup->labels};
        reader->open = system_open(setup->arena, system, options);
        reader->open.folder = games_folder(setup->arena, loader->systems, system);
    }
    return place;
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

    ContentFile file = {.source = source, .system = ready_reader(loader, system)};
    file.is_optional =
        optional_file_is(loader->settings, loader->setup->readers[file.system].schema, source);
    if (!file.is_optional ||
        !optional_file_is_exported(loader->arena, loader->inputs, source, loader->diags)) {
        VEC_PUSH(loader->arena, &loader->files, file);
    }
}

static void check_mappings(const Loader *loader)
{
    FieldMappings mappings = loader->settings->fields;
    StrList names = {0};
    for (size_t i = 0; mappings.len && i < loader->systems.len; i++) {
        StrList own = schema_names(loader->setup->readers[i].schema);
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

/* What is made of a file goes into its own arena if it is to be kept, and else into the thread's.
 */
static Worker place_for(const Loader *loader, const LoadedFile *file, const Worker *worker)
{
    return loader->cache ? (Worker){.arena = file->arena, .diags = file->diags} : *worker;
}

static void read_optional_file(LoadedFile *file, const OpenSystem *open, const Schema *schema,
                               Worker into)
{
    Diags *faults = diags_new(into.arena);
    file->rows = system_read(into.arena, open, schema, file->source, faults);
    file->is_optional = !optional_file_has_house_rules(file->source, file->rows, faults);
    if (!file->is_optional) {
        diags_merge(into.diags, faults);
    } else if (optional_file_excuse(span_of_file(file->source), "file", faults, into.diags)) {
        file->rows.len = 0;
    }
}

static void read_file(void *context, size_t index, Worker *worker)
{
    const Loader *loader = context;
    const SystemLoader *reader = &loader->setup->readers[loader->files.items[index].system];
    LoadedFile *file = loader->files.items[index].loaded;
    if (file->is_read) {
        return;
    }

    const Settings *settings = loader->settings;
    OpenSystem open = reader->open;
    open.secrets = (SecretsOptions){
        .mode = loader->passages,
        .fields = settings->secret_fields,
        .hidden_rule_title = labels_text(loader->setup->labels, "house_rules.title"),
        .hidden_rule_note = labels_text(loader->setup->labels, "house_rules.hidden"),
        .file_is_secret = secret_files_has(settings, file->source->path),
        .checksum = &file->hidden_checksum,
    };

    Worker into = place_for(loader, file, worker);
    const ConfEntry *encoding = file_setting(settings, file->source->path, "encoding");
    const Schema *schema = encoding
                               ? schema_with_encoding(into.arena, reader->schema, encoding->value)
                               : reader->schema;
    if (loader->files.items[index].is_optional) {
        read_optional_file(file, &open, schema, into);
    } else {
        file->rows = system_read(into.arena, &open, schema, file->source, into.diags);
    }
    for (size_t i = 0; i < file->rows.len; i++) {
        own_terms_apply(into.arena, &loader->terms, open.system, &file->rows.items[i].fields);
    }
}

static void sort_rows(LoadedFile *file)
{
    size_t kept = 0;
    for (size_t i = 0; i < file->rows.len; i++) {
        Row row = file->rows.items[i];
        if (field_find(&row.fields, ADDS_TO_KEY)) {
            VEC_PUSH(file->arena, &file->additions, row);
        } else if (field_find(&row.fields, "amends")) {
            VEC_PUSH(file->arena, &file->amendments, row);
        } else {
            file->rows.items[kept++] = row;
        }
    }
    file->rows.len = kept;
}

static LoadedFile *loaded_file(const Loader *loader, const Source *source)
{
    if (loader->cache) {
        return content_cache_file(loader->cache, source);
    }
    LoadedFile *file = NEW(loader->arena, LoadedFile);
    *file = (LoadedFile){.arena = loader->arena, .source = source, .diags = loader->diags};
    return file;
}

static void read_files(Loader *loader, size_t threads)
{
    Arena *arena = loader->arena;
    for (size_t i = 0; i < loader->files.len; i++) {
        loader->files.items[i].loaded = loaded_file(loader, loader->files.items[i].source);
    }
    pool_run(arena, threads, (Tasks){read_file, loader, loader->files.len}, loader->diags);

    FieldSpellChecker **spelling = NEW_ARRAY(arena, FieldSpellChecker *, loader->systems.len);
    for (size_t i = 0; i < loader->files.len; i++) {
        size_t system = loader->files.items[i].system;
        LoadedFile *file = loader->files.items[i].loaded;
        if (file->is_read) {
            continue;
        }
        if (!spelling[system]) {
            spelling[system] = spelling_new(arena, loader->setup->readers[system].schema);
        }
        spelling_check(spelling[system], file->rows, file->diags);
        sort_rows(file);
        file->is_read = true;
    }
}

static void derive_row(void *context, size_t index, Worker *worker)
{
    const Loader *loader = context;
    RowPlace place = loader->underived.items[index];
    const OpenSystem *open = &loader->setup->readers[place.file->system].open;
    LoadedFile *file = place.file->loaded;

    Worker into = place_for(loader, file, worker);
    Row whole =
        additions_apply(into.arena, &loader->additions, open->system, file->rows.items[place.row]);
    Diags *diags = file->is_optional ? diags_new(into.arena) : into.diags;
    Record *record = record_new(into.arena, open, whole, diags);
    bool is_dropped =
        file->is_optional && optional_file_excuse(whole.span, "row", diags, into.diags);
    file->records[place.row] = is_dropped ? NULL : record;
}

static void derive_records(Loader *loader, size_t threads)
{
    for (size_t i = 0; i < loader->files.len; i++) {
        const ContentFile *content = &loader->files.items[i];
        LoadedFile *file = content->loaded;
        for (size_t row = 0; row < file->additions.len; row++) {
            additions_take(loader->arena, &loader->additions,
                           loader->systems.items[content->system], &file->additions.items[row]);
        }
        if (file->is_derived) {
            continue;
        }

        file->is_derived = true;
        file->records = NEW_ARRAY(file->arena, Record *, file->rows.len);
        for (size_t row = 0; row < file->rows.len; row++) {
            VEC_PUSH(loader->arena, &loader->underived, (RowPlace){content, row});
        }
    }
    pool_run(loader->arena, threads, (Tasks){derive_row, loader, loader->underived.len},
             loader->diags);
}

static void gather_file(Loader *loader, const ContentFile *content, Content *all)
{
    const LoadedFile *file = content->loaded;
    for (size_t i = 0; i < file->rows.len; i++) {
        if (file->records[i]) {
            VEC_PUSH(loader->arena, &all->records, file->records[i]);
        }
    }
    for (size_t i = 0; i < file->amendments.len; i++) {
        SystemRow row = {loader->setup->readers[content->system].open, file->amendments.items[i]};
        VEC_PUSH(loader->arena, &all->amendments, row);
    }

    if (file->is_optional) {
        map_put(loader->arena, &loader->optional.by_path, file->source->path, file->source);
    }

    all->hidden_checksum += file->hidden_checksum;
    if (loader->cache) {
        diags_merge(loader->diags, file->diags);
    }
}

static size_t threads_worth_using(const Loader *loader, size_t most)
{
    size_t bytes = 0;
    for (size_t i = 0; i < loader->files.len; i++) {
        bytes += loader->files.items[i].source->text.len;
    }

    /* Threads cannot share the arena of a file in the cache. */
    size_t worthwhile = loader->cache ? 1 : 1 + bytes / BYTES_PER_THREAD;
    return worthwhile < most ? worthwhile : most;
}

Content load_content(Arena *arena, const LoadOptions *options, Diags *diags)
{
    LoadSetup own = {.arena = arena, .settings = options->settings, .labels = options->labels};
    LoadSetup *setup = options->cache ? content_cache_begin(options->cache, options->inputs) : &own;
    if (!setup->readers) {
        make_readers(setup, options->systems);
    }

    Loader loader = {.arena = arena,
                     .diags = diags,
                     .inputs = options->inputs,
                     .settings = setup->settings,
                     .systems = options->systems,
                     .passages = options->passages,
                     .cache = options->cache,
                     .setup = setup,
                     .terms = own_terms_new(arena, setup->settings->terms)};
    check_mappings(&loader);
    file_settings_check(options->settings, options->inputs, diags);

    SourceList sources = inputs_under(arena, options->inputs, STR("content"));
    for (size_t i = 0; i < sources.len; i++) {
        sort_file(&loader, sources.items[i]);
    }

    size_t threads = threads_worth_using(&loader, options->threads);
    read_files(&loader, threads);
    if (loader.cache && content_cache_check_additions(loader.cache)) {
        read_files(&loader, threads);
    }
    derive_records(&loader, threads);
    if (loader.cache) {
        content_cache_end(loader.cache);
    }

    Content content = {0};
    for (size_t i = 0; i < loader.files.len; i++) {
        gather_file(&loader, &loader.files.items[i], &content);
    }
    optional_files_drop_copies(arena, &loader.optional, options->settings, &content.records, diags);
    duplicates_settle(arena, &content.records, options->settings);
    return content;
}
