/* Cuts a file into its stat blocks, and names each. */
#include "systems/inq/block.h"

#include "base/path.h"
#include "base/unicode.h"
#include "systems/inq/grid.h"

typedef struct {
    const Line *line; /* where it starts; NULL for the first, which starts with the file */
    Str name;
} Start;

typedef VEC(Start) StartList;

static StartList find_starts(Reader *reader)
{
    StartList starts = {0};
    size_t floor = 0;
    Grid grid;

    while (grid_find(reader, floor, &grid)) {
        Title title = title_find(reader, &grid, floor);
        size_t start = reader_offset(reader, grid.text);
        if (title.text.len && title.text.data < grid.text.data) {
            start = reader_offset(reader, title.text);
        }

        const Line *line = &reader->lines.items[reader_line_at(reader, start)];
        const Line *earlier = &reader->lines.items[reader_line_at(reader, floor)];
        if (starts.len == 0) {
            VEC_PUSH(reader->arena, &starts, (Start){.name = title.name});
        } else if (line->raw.data > earlier->raw.data) {
            VEC_PUSH(reader->arena, &starts, (Start){.line = line, .name = title.name});
        }
        floor = reader_offset(reader, grid.text) + grid.text.len;
    }
    return starts;
}

/* "dock-officer.txt" gives "Dock Officer", then "Dock Officer 2". */
static Str name_after_file(Reader *reader, const Row *row, size_t index)
{
    Str stem = row->span.source ? path_stem(row->span.source->path) : STR("");
    Str name = unicode_compose(reader->arena, stem);
    if (!str_contains(name, STR(" "))) {
        name = tidy_name(reader, reader_replace(reader, P_FILE_NAME_GAP, name, " "));
    }
    return index ? str_format(reader->arena, STR_FMT " %zu", STR_ARG(name), index + 1) : name;
}

static bool identifies(const Field *field)
{
    return str_is(field->key, "name") || str_is(field->key, "slug") ||
           str_is(field->key, "aliases");
}

/* The front matter applies to every block of a file, but only the first takes its name. */
static Row row_of_block(Reader *reader, const Row *row, const Field *body, StartList starts,
                        size_t index)
{
    const Line *line = starts.items[index].line;
    const Line *next = index + 1 < starts.len ? starts.items[index + 1].line : NULL;
    Field block = *body;
    block.key = STR("stat_block");
    block.known = true;
    block.text = str_slice(body->text, line ? (size_t)(line->raw.data - body->text.data) : 0,
                           next ? (size_t)(next->raw.data - body->text.data) : body->text.len);
    if (line) {
        block.span = span_of_line(body->span.source, body->span.line + line->number);
    }

    Row part = {.span = line ? block.span : row->span};
    for (size_t i = 0; i < row->fields.len; i++) {
        const Field *field = &row->fields.items[i];
        if (field != body && !(index && identifies(field))) {
            VEC_PUSH(reader->arena, &part.fields, *field);
        }
    }
    VEC_PUSH(reader->arena, &part.fields, block);

    if (!field_find(&part.fields, "name") && !field_find(&part.fields, "amends")) {
        Str name = starts.items[index].name;
        row_add(reader->arena, &part, "name", name.len ? name : name_after_file(reader, row, index),
                part.span);
    }
    return part;
}

static const Field *find_body(const Row *row)
{
    for (size_t i = 0; i < row->fields.len; i++) {
        const Field *field = &row->fields.items[i];
        if (str_is(field->key, "text") && field->name.len == 0) {
            return field;
        }
    }
    return NULL;
}

RowList blocks_split(Arena *arena, const void *rules, const Row *row, Diags *diags)
{
    const Field *body = find_body(row);
    Reader reader = reader_open(arena, rules, body, row->span, diags);
    StartList starts = find_starts(&reader);
    RowList rows = {0};

    /* A house rule's body is a new description, unless it is a whole new block. */
    if (!body || (starts.len == 0 && field_find(&row->fields, "amends"))) {
        VEC_PUSH(arena, &rows, *row);
        return rows;
    }

    if (starts.len == 0) {
        VEC_PUSH(arena, &starts, (Start){0});
    }
    for (size_t i = 0; i < starts.len; i++) {
        Row part = row_of_block(&reader, row, body, starts, i);
        VEC_PUSH(arena, &rows, part);
    }
    return rows;
}
