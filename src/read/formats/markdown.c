/* Files that hold one text: Markdown with front matter, and pasted .txt. */
#include "read/formats/dataview.h"
#include "read/formats/simple_yaml.h"
#include "read/formats/yaml.h"
#include "read/read.h"
#include "read/rows/find_records.h"
#include "read/secret_names.h"

/* What is left of a file, and the number of its first line. */
typedef struct {
    Str text;
    size_t line;
} Rest;

static bool take_line(Rest *rest, Str *line)
{
    rest->line++;
    return str_next_line(&rest->text, line);
}

static Rest after_blank_lines(Rest rest)
{
    Rest next = rest;
    Str line;
    while (take_line(&next, &line) && !str_trim(line).len) {
        rest = next;
    }
    return rest;
}

static bool is_fence(Str line)
{
    Str fence = str_trim(line);
    for (size_t i = 0; i < fence.len; i++) {
        if (fence.data[i] != '-') {
            return false;
        }
    }
    return fence.len >= 3;
}

/* An indented line belongs to a value, where it may be a rule. */
static bool ends_front_matter(Str line)
{
    return (is_fence(line) && line.data[0] == '-') || str_is(line, "...");
}

/* Takes the front matter, if any, off the start. False after an error. */
static bool take_front_matter(Reader *reader, Rest *rest, FieldList *fields)
{
    Span opening = span_of_line(reader->source, rest->line);
    Rest next = *rest;
    Str line = STR("");
    take_line(&next, &line);

    if (str_is(str_trim(line), "+++")) {
        Diag *diag = reader_refuse(reader, opening, "the front matter is TOML, not YAML");
        diag_hint(diag, "put it between lines of ---, and write 'key: value' for 'key = value'");
        return false;
    }
    if (!is_fence(line)) {
        return true;
    }

    Rest inside = next;
    while (take_line(&next, &line)) {
        if (ends_front_matter(line)) {
            *rest = after_blank_lines(next);
            Str yaml = str_slice(inside.text, 0, (size_t)(line.data - inside.text.data));
            return simple_yaml_read(reader, yaml, inside.line, fields) ||
                   front_matter_read(reader, yaml, inside.line, fields);
        }
    }

    Diag *diag = reader_refuse(reader, opening, "the front matter is never closed");
    diag_hint(diag, "put a line of --- after the last field");
    return false;
}

/* The first line keeps its indentation, which may line it up with the next. */
static void add_row(Reader *reader, FieldList fields, Rest body, Markup markup)
{
    Str trimmed = str_trim(body.text);
    if (trimmed.len &&
        reader_check_length(reader, trimmed, span_of_line(reader->source, body.line))) {
        Field field = {
            .key = STR("text"),
            .markup = markup,
            .text = str_slice(body.text, 0, (size_t)(trimmed.data - body.text.data) + trimmed.len),
            .span = {.source = reader->source, .line = (uint32_t)body.line, .column = 1},
            .known = true,
        };
        reader_push(reader, &fields, field);
    }

    if (fields.len) {
        reader_add_row(reader, &fields, span_of_line(reader->source, 1));
    } else if (!reader->refused) {
        diag_warning(reader->diags, span_of_file(reader->source),
                     "this file is empty, so it is passed over");
        reader->is_empty = true;
    }
}

void read_markdown(Reader *reader)
{
    Rest rest = {.line = 1};
    if (!read_text(reader->arena, reader->source, schema_spec(reader->schema)->text_encoding,
                   &rest.text, reader->diags)) {
        return;
    }

    FieldList fields = {0};
    rest = after_blank_lines(rest);
    if (take_front_matter(reader, &rest, &fields)) {
        fields = records_ungroup(reader, &fields);
        add_row(reader, fields, after_blank_lines(rest), MARKUP_MARKDOWN);
    }
}

void read_dataview(Arena *arena, const Schema *schema, Row *row, Diags *diags)
{
    const Field *body = row_body(row);
    if (!body || body->markup != MARKUP_MARKDOWN || !str_contains(body->text, STR("::"))) {
        return;
    }

    Reader reader = {.arena = arena,
                     .scratch = arena_new(),
                     .source = row->span.source,
                     .schema = schema,
                     .noun = schema_spec(schema)->noun,
                     .diags = diags};
    FieldList fields = {0};
    for (size_t i = 0; i < row->fields.len; i++) {
        if (&row->fields.items[i] != body) {
            reader_push(&reader, &fields, row->fields.items[i]);
        }
    }

    Rest rest = {dataview_take(&reader, body->text, body->span.line, &fields), body->span.line};
    add_row(&reader, fields, after_blank_lines(rest), MARKUP_MARKDOWN);
    row->fields = reader.rows.len ? reader.rows.items[0].fields : row->fields;
    arena_free(reader.scratch);
}

/* Pasted text may open with a rule too, so the line under it must be a field's, as in "tags:". */
static bool has_front_matter(Rest rest)
{
    Str line = STR("");
    Str key = STR("");
    Str value;
    if (!take_line(&rest, &line) || !str_is(str_trim(line), "---") || !take_line(&rest, &line) ||
        !str_cut(line, ':', &key, &value) || !str_contains(rest.text, STR("---"))) {
        return false;
    }
    return key.len && (ascii_is_lower(key.data[0]) || secret_flag_named(key) != FLAG_NONE);
}

void read_pasted(Reader *reader)
{
    Rest rest = {.line = 1};
    Str encoding = schema_spec(reader->schema)->encoding;
    if (!read_text(reader->arena, reader->source, encoding, &rest.text, reader->diags)) {
        return;
    }

    FieldList fields = {0};
    rest = after_blank_lines(rest);
    if (!has_front_matter(rest) || take_front_matter(reader, &rest, &fields)) {
        add_row(reader, fields, rest, MARKUP_PLAIN);
    }
}
