/* Choosing a file's reader. */
#include "read/read.h"

#include "base/os/path.h"
#include "read/rows/join.h"

typedef struct {
    const char *extension;
    void (*read)(Reader *reader);
    const char *needs; /* for the hint when no record is found */
    bool may_be_other; /* such a file may hold other things, so one with no record is no error */
} Format;

static const Format formats[] = {
    {"md", read_markdown, "front matter", false},
    {"markdown", read_markdown, "front matter", false},
    {"txt", read_pasted, "text", false},
    {"csv", read_csv, "a row under a header", false},
    {"tsv", read_csv, "a row under a header", false},
    {"xlsx", read_xlsx, "a row under a header", false},
    {"xlsm", read_xlsx, "a row under a header", true},
    {"ods", read_ods, "a row under a header", true},
    {"json", read_json, "an object", false},
    {"jsonl", read_json, "an object", true},
    {"db", read_json, "an object", true}, /* a pack of Foundry's, with an object on each line */
    {"yaml", read_yaml, "an entry", true},
    {"yml", read_yaml, "an entry", true},
    {"xml", read_xml, "an element", false},
    {"mod", read_module, "a record", false},
};

/* Excel saves "Unicode Text" with this extension, but a README may have it too. */
static void read_text_sheet(Reader *reader)
{
    Diags *diags = reader->diags;
    reader->diags = diags_new(reader->scratch);
    read_csv(reader);

    for (size_t i = 0; i < reader->diags->list.len; i++) {
        Diag diag = *reader->diags->list.items[i];
        diag.severity = reader->rows.len ? diag.severity : SEVERITY_WARNING;
        diags_add(diags, &diag);
        reader->is_empty = true;
    }
    reader->diags = diags;
}

static const Format *format_of(Str path, const Schema *schema)
{
    static const Format text_sheet = {"txt", read_text_sheet, "a row under a header", true};
    if (schema_spec(schema)->takes_sheets && path_has_extension(path, text_sheet.extension)) {
        return &text_sheet;
    }

    for (size_t i = 0; i < COUNT_OF(formats); i++) {
        if (str_eq_nocase(path_extension(path), str_from(formats[i].extension))) {
            return &formats[i];
        }
    }
    return NULL;
}

bool read_may_be_other(Str path, const Schema *schema)
{
    const Format *format = format_of(path, schema);
    return format && format->may_be_other;
}

static void report_no_rows(Reader *reader, const Format *format)
{
    StrList telling = {0};
    for (const FieldName *field = schema_spec(reader->schema)->own; field && field->key; field++) {
        if (field->role == ROLE_IDENTIFIES_KIND && telling.len < 3) {
            VEC_PUSH(reader->scratch, &telling, str_from(field->key));
        }
    }

    Diag *diag = (format->may_be_other ? diag_warning : diag_error)(
        reader->diags, span_of_file(reader->source), "no %s was found in this file", reader->noun);
    diag_hint(diag,
              "expected %s with 'name' and a field such as '" STR_FMT
              "'; [fields] in site.conf can give other names for them",
              format->needs, STR_ARG(str_join(reader->scratch, telling, STR("' or '"))));
}

RowList read_rows(Arena *arena, const Source *source, const Schema *schema, Diags *diags)
{
    const Format *format = format_of(source->path, schema);
    if (!format) {
        Diag *diag = diag_error(diags, span_of_file(source), "cannot read this type of file");
        diag_hint(diag, "use .md, .txt, .csv, .tsv, .xlsx, .ods, .json, .yaml, .xml or .mod");
        return (RowList){0};
    }

    Reader reader = {
        .arena = arena,
        .scratch = arena_new(),
        .source = source,
        .schema = schema,
        .noun = schema_spec(schema)->noun,
        .diags = diags,
    };
    size_t errors = diags->errors;

    format->read(&reader);
    if (reader.rows.len > 1) {
        join_rows(&reader);
    }
    if (!reader.rows.len && !reader.is_empty && diags->errors == errors) {
        report_no_rows(&reader, format);
    }

    arena_free(reader.scratch);
    return reader.refused ? (RowList){0} : reader.rows;
}

void read_hint_setting(Diag *diag, const char *lead, const char *key, Str value)
{
    Str path = diag->span.source ? diag->span.source->path : STR("");
    if (str_starts_with(path, STR("content/"))) {
        diag_hint(diag, "%s put '%s = " STR_FMT "' under [files " STR_FMT "] in site.conf", lead,
                  key, STR_ARG(value), STR_ARG(str_skip(path, strlen("content/"))));
    } else {
        diag_hint(diag,
                  "%s give --%s " STR_FMT ", or in a site, '%s = " STR_FMT "' under [files PATH]",
                  lead, key, STR_ARG(value), key, STR_ARG(value));
    }
}
