/* Two rounds of work, file by file and then row by row, so that threads can share one big sheet. */
#include "library/load.h"

#include "base/limits.h"
#include "base/path.h"
#include "base/pool.h"
#include "library/images.h"
#include "library/spelling.h"

/* Less than this loads in a blink, and another thread would cost more CPU time than it saves
 * waiting. */
enum { BYTES_PER_THREAD = 6 * MEBIBYTE };

/* A system, made ready when its first file turns up. */
typedef struct {
    const System *system;
    const Schema *schema;
    const void *rules;
    bool in_use;
    Spelling *spelling;
} Kind;

typedef struct {
    const Source *source;
    const Kind *kind;
    RowList rows;
} ContentFile;

typedef struct {
    Arena *arena;
    Diags *diags;
    const Settings *settings;
    VEC(Kind) kinds;
    VEC(ContentFile) files;
    KindedRows rows;
    Record **derived; /* one for each row; NULL where it has no name */
} Loader;

static void report_stray(Loader *loader, const Source *source, Str folder)
{
    StrList folders = {0};
    for (size_t i = 0; i < loader->kinds.len; i++) {
        VEC_PUSH(loader->arena, &folders, str_from(loader->kinds.items[i].system->folder));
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
    Diag *diag = diag_warning(loader->diags, span_of_file(source),
                              "not read: content/%s takes no files of this type", system->folder);
    StrList extensions = str_split(loader->arena, str_from(system->extensions), '|');
    diag_hint(diag, "save it as one of: %s", str_join(loader->arena, extensions, STR(", ")).data);
}

static Kind *kind_of_folder(const Loader *loader, Str folder)
{
    for (size_t i = 0; i < loader->kinds.len; i++) {
        if (str_eq_nocase(folder, str_from(loader->kinds.items[i].system->folder))) {
            return &loader->kinds.items[i];
        }
    }
    return NULL;
}

static void start_using(Loader *loader, Kind *kind)
{
    SystemOptions options = {.caster_level = loader->settings->caster_level,
                             .classes = loader->settings->classes};
    kind->rules = kind->system->open ? kind->system->open(loader->arena, options) : NULL;
    kind->spelling = spelling_new(loader->arena, kind->schema);
    kind->in_use = true;
}

static void sort_file(Loader *loader, const Source *source)
{
    Str folder;
    Str rest;
    str_cut(str_skip(source->path, strlen("content/")), '/', &folder, &rest);
    if (images_is_picture(source->path) || str_is(folder, VOLUMES_FOLDER)) {
        return;
    }

    Kind *kind = kind_of_folder(loader, folder);
    if (!kind) {
        report_stray(loader, source, folder);
    } else if (!system_reads(kind->system, source->path)) {
        report_format(loader, source, kind->system);
    } else {
        if (!kind->in_use) {
            start_using(loader, kind);
        }
        VEC_PUSH(loader->arena, &loader->files, (ContentFile){.source = source, .kind = kind});
    }
}

static void check_mappings(const Loader *loader)
{
    FieldMappings mappings = loader->settings->fields;
    StrList names = {0};
    for (size_t i = 0; mappings.len && i < loader->kinds.len; i++) {
        StrList own = schema_names(loader->kinds.items[i].schema);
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
    ContentFile *file = &((Loader *)context)->files.items[index];
    const Kind *kind = file->kind;
    file->rows = system_read(worker->arena, kind->system, kind->rules, kind->schema, file->source,
                             worker->diags);
}

static void derive_row(void *context, size_t index, Worker *worker)
{
    Loader *loader = context;
    const KindedRow *row = &loader->rows.items[index];
    loader->derived[index] =
        record_new(worker->arena, row->system, row->rules, row->row, worker->diags);
}

static void gather_rows(Loader *loader, const ContentFile *file, Content *content)
{
    spelling_check(file->kind->spelling, file->rows, loader->diags);
    for (size_t i = 0; i < file->rows.len; i++) {
        KindedRow row = {file->kind->system, file->kind->rules, file->rows.items[i]};
        bool amends = field_find(&row.row.fields, "amends") != NULL;
        KindedRows *list = amends ? &content->amendments : &loader->rows;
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
                     SystemList systems, size_t threads, Diags *diags)
{
    Loader loader = {.arena = arena, .diags = diags, .settings = settings};
    for (size_t i = 0; i < systems.len; i++) {
        const Schema *schema =
            system_schema(arena, systems.items[i], settings->fields, settings->encoding.value);
        VEC_PUSH(arena, &loader.kinds, (Kind){.system = systems.items[i], .schema = schema});
    }
    check_mappings(&loader);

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
    return content;
}
