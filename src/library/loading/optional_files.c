/* Decides which optional files are passed over, and says why. */
#include "library/loading/optional_files.h"

#include "base/os/path.h"
#include "library/file_settings.h"
#include "library/loading/duplicates.h"
#include "read/read.h"

bool optional_file_is(const Settings *settings, const Schema *schema, const Source *source)
{
    return read_may_be_other(source->path, schema) && !file_settings_name(settings, source->path);
}

bool optional_file_is_exported(Arena *arena, const Inputs *inputs, const Source *source,
                               Diags *diags)
{
    Str stem = str_slice(source->path, 0, source->path.len - path_extension(source->path).len);
    Str extensions = STR(READ_ORDINARY_EXTENSION);

    for (Str extension; str_next(&extensions, '|', &extension);) {
        Str path = str_format(arena, STR_FMT STR_FMT, STR_ARG(stem), STR_ARG(extension));
        if (inputs_find(inputs, path)) {
            Diag *diag = diag_warning(diags, span_of_file(source),
                                      "not read: it seems to be a copy of " STR_FMT,
                                      STR_ARG(path_name(path)));
            diag_hint(diag,
                      "if both are meant for the site, add the line [files " STR_FMT
                      "] to site.conf",
                      STR_ARG(str_skip(source->path, strlen("content/"))));
            return true;
        }
    }
    return false;
}

bool optional_file_has_house_rules(const Source *source, RowList rows, const Diags *faults)
{
    for (size_t i = 0; i < rows.len; i++) {
        if (field_find(&rows.items[i].fields, "amends")) {
            return true;
        }
    }
    return faults->errors > 0 && str_contains(source->text, STR("amends"));
}

bool optional_file_excuse(Span span, const char *part, const Diags *faults, Diags *diags)
{
    for (size_t i = 0; i < faults->list.len; i++) {
        Diag diag = *faults->list.items[i];
        diag.severity = diag.severity == SEVERITY_ERROR ? SEVERITY_WARNING : diag.severity;
        diags_add(diags, &diag);
    }
    if (faults->errors > 0) {
        diag_warning(diags, span, "not read: this %s has a fault", part);
    }
    return faults->errors > 0;
}

const Source *optional_files_find(const OptionalFiles *files, const Row *row)
{
    if (files->by_path.entries.len == 0) {
        return NULL;
    }

    /* A worksheet's path is the workbook's and then its own name. */
    Str path = row->span.source->path;
    const Source *source = map_get(&files->by_path, path);
    return source ? source : map_get(&files->by_path, path_folder(path));
}

static Diag *warn_of_copy(Arena *arena, const Source *source, const Record *first, Diags *diags)
{
    Diag *diag = diag_warning(diags, span_of_file(source),
                              "not read: it repeats '" STR_FMT "', which is at " STR_FMT,
                              STR_ARG(first->name), STR_ARG(span_describe(arena, first->row.span)));
    diag_hint(diag,
              "if it is meant for the site, remove one of the two, or put 'duplicates = first' "
              "under a [files PATH] in site.conf that covers both");
    return diag;
}

/* The paths of the optional files that repeat a record. */
static Map find_copies(Arena *arena, const OptionalFiles *files, const Settings *settings,
                       const MutableRecords *records, Diags *diags)
{
    Map by_path = {0};
    for (size_t i = 0; i < records->len; i++) {
        if (!optional_files_find(files, &records->items[i]->row)) {
            map_put(arena, &by_path, records->items[i]->path, records->items[i]);
        }
    }

    Map copies = {0};
    for (size_t i = 0; i < records->len; i++) {
        const Record *record = records->items[i];
        const Source *source = optional_files_find(files, &record->row);
        if (!source || map_has(&copies, source->path)) {
            continue;
        }

        const Record *first = map_get(&by_path, record->path);
        if (!first) {
            map_put(arena, &by_path, record->path, record);
            continue;
        }

        /* An export may leave rows out on purpose, so even an exact repeat of one marks a copy. */
        bool is_harmless =
            optional_files_find(files, &first->row) && row_equals(&first->row, &record->row);
        bool would_show_secret = record->secret && !first->secret;
        if (!is_harmless && !duplicates_are_settled(settings, first, record)) {
            warn_of_copy(arena, source, first, diags)->about_secrets = would_show_secret;
            map_put(arena, &copies, source->path, NULL);
        }
    }
    return copies;
}

void optional_files_drop_copies(Arena *arena, const OptionalFiles *files, const Settings *settings,
                                MutableRecords *records, Diags *diags)
{
    if (files->by_path.entries.len == 0) {
        return;
    }

    Map copies = find_copies(arena, files, settings, records, diags);
    size_t kept = 0;
    for (size_t i = 0; i < records->len; i++) {
        const Source *source = optional_files_find(files, &records->items[i]->row);
        if (!source || !map_has(&copies, source->path)) {
            records->items[kept++] = records->items[i];
        }
    }
    records->len = kept;
}
