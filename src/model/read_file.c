/* Reads a file as one system's rows: reads it, takes out what is hidden, and has the system split
 * what is left. */
#include "model/system.h"

#include "base/os/path.h"
#include "base/unicode.h"
#include "read/read.h"

typedef struct {
    Arena *arena;
    const OpenSystem *open;
    const Schema *schema;
    Diags *diags;
    RowList rows;
} FileReader;

/* The Dataview lines of a note with several records are not the whole note's. */
static bool holds_several(const FileReader *reader, const Row *row)
{
    const OpenSystem *open = reader->open;
    const Field *body = row_body(row);
    if (open->system->kind != &spell_kind || !body || !str_contains(body->text, STR("::"))) {
        return false;
    }

    Arena *scratch = arena_new();
    bool several = open->system->split(scratch, open->rules, row, diags_new(scratch)).len > 1;
    arena_free(scratch);
    return several;
}

static RowList split(const FileReader *reader, Row row, Diags *diags)
{
    const System *system = reader->open->system;
    if (!holds_several(reader, &row)) {
        read_dataview(reader->arena, reader->schema, &row, diags);
    }
    if (system->split) {
        return system->split(reader->arena, reader->open->rules, &row, diags);
    }

    RowList rows = {0};
    VEC_PUSH(reader->arena, &rows, row);
    return rows;
}

static void add_rows(FileReader *reader, RowList rows, RowSecrets *secrets)
{
    secrets_finish(reader->arena, &reader->open->secrets, secrets, &rows);
    for (size_t i = 0; i < rows.len; i++) {
        VEC_PUSH(reader->arena, &reader->rows, rows.items[i]);
    }
}

static bool has_name(Arena *arena, RowList rows, Str name)
{
    for (size_t i = 0; i < rows.len; i++) {
        if (str_eq_nocase(row_text(arena, &rows.items[i], "name"), name)) {
            return true;
        }
    }
    return false;
}

/* The records that a passage holds, as one may in a note of many. None if it is only prose, or if
 * it gives a name that one of the `others` has. */
static RowList records_in_passage(const FileReader *reader, const Passage *passage, RowList others)
{
    Arena *arena = reader->arena;
    if (!passage->hidden.is_block || passage->from.name.len ||
        reader->open->system->kind == &page_kind) {
        return (RowList){0};
    }

    Field body = cut_alone(arena, passage);
    Row row = {.span = body.span};
    VEC_PUSH(arena, &row.fields, body);
    Diags *faults = diags_new(arena);
    RowList rows = body.text.len ? split(reader, row, faults) : (RowList){0};

    for (size_t i = 0; i < rows.len; i++) {
        const Record *record = record_new(arena, reader->open, rows.items[i], faults);
        if (faults->errors || !record || has_name(arena, others, record->name)) {
            return (RowList){0};
        }
    }
    return rows;
}

/* Takes the passages that hold whole records out of the list, and returns those records. */
static RowList take_secret_records(const FileReader *reader, Passages *passages, RowList others)
{
    RowList found = {0};
    size_t kept = 0;
    for (size_t i = 0; i < passages->len; i++) {
        RowList rows = records_in_passage(reader, &passages->items[i], others);
        for (size_t j = 0; j < rows.len; j++) {
            VEC_PUSH(reader->arena, &found, rows.items[j]);
        }
        if (rows.len == 0) {
            passages->items[kept++] = passages->items[i];
        }
    }
    passages->len = kept;
    return found;
}

/* If the whole record lay in a passage, that passage becomes the text of a secret record. */
static void hide_if_all_in_passage(const FileReader *reader, Row *row, RowSecrets *secrets)
{
    Passages *passages = &secrets->passages;
    for (size_t i = 0; secrets->lost_body && i < passages->len; i++) {
        Passage *passage = &passages->items[i];
        if (row->fields.len > 0 && records_in_passage(reader, passage, (RowList){0}).len == 0) {
            continue;
        }

        Field body = cut_alone(reader->arena, passage);
        body.text = body.text.len ? body.text : passage->removed;
        VEC_PUSH(reader->arena, &row->fields, body);
        passage->is_placed = true;
        secrets->hides_record = true;
        return;
    }
}

static void read_row(FileReader *reader, Row row)
{
    RowSecrets secrets = secrets_take(reader->arena, &reader->open->secrets, &row, reader->diags);
    hide_if_all_in_passage(reader, &row, &secrets);
    if (secrets.is_commented_out || row.fields.len == 0) {
        return;
    }

    RowList rows = split(reader, row, reader->diags);
    RowList secret_rows = {0};
    if (!secrets.lost_body) {
        secret_rows = take_secret_records(reader, &secrets.passages, rows);
    }

    /* A Markdown file that gives no name is named after itself. */
    Row *only = rows.len == 1 ? rows.items : NULL;
    if (only && !field_find(&only->fields, "name") && !field_find(&only->fields, "amends")) {
        Str name = unicode_compose(reader->arena, path_stem(row.span.source->path));
        row_add(reader->arena, only, "name", name, only->span);
    }

    add_rows(reader, rows, &secrets);
    add_rows(reader, secret_rows, &(RowSecrets){.hides_record = true});
}

RowList system_read(Arena *arena, const OpenSystem *open, const Schema *schema,
                    const Source *source, Diags *diags)
{
    RowList rows = read_rows(arena, source, schema, diags);
    OpenSystem own = *open;
    own.secrets.file_is_secret |= rows.len && secrets_title_hides_sheet(arena, rows.items, diags);

    FileReader reader = {.arena = arena, .open = &own, .schema = schema, .diags = diags};
    VEC_RESERVE(arena, &reader.rows, rows.len);
    for (size_t i = 0; i < rows.len; i++) {
        read_row(&reader, rows.items[i]);
    }
    return reader.rows;
}
