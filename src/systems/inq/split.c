/* Cuts a file into its stat blocks, and names each. */
#include "systems/inq/derive.h"

#include "base/os/path.h"
#include "base/unicode.h"
#include "systems/inq/boundary.h"
#include "systems/inq/grid/grid.h"

typedef struct {
    const InqLine *line; /* where it starts; NULL for the first, which starts with the file */
    Str name;
} Start;

typedef VEC(Start) StartList;

/* The depth of the nearest heading at or above a line; 0 if there is none. */
static size_t depth_above(const InqReader *reader, size_t index)
{
    while (index > 0 && !reader->lines.items[index].is_heading) {
        index--;
    }
    return reader->lines.items[index].depth;
}

static StartList find_starts(InqReader *reader)
{
    StartList starts = {0};
    size_t floor = 0;
    size_t depth = 0;
    InqGrid grid;

    while (inq_grid_find(reader, floor, &grid)) {
        InqTitle title = inq_title_find(reader, &grid, floor);
        size_t start = inq_reader_offset(reader, grid.text);
        if (title.text.len && title.text.data < grid.text.data) {
            start = inq_reader_offset(reader, title.text);
        }

        size_t index = inq_reader_line_at(reader, start);
        const InqLine *earlier = &reader->lines.items[inq_reader_line_at(reader, floor)];
        if (starts.len == 0) {
            VEC_PUSH(reader->arena, &starts, (Start){.name = title.name});
            depth = depth_above(reader, index);
        } else if (reader->lines.items[index].raw.data > earlier->raw.data) {
            InqGap gap = {floor, index, VEC_LAST(&starts).name, title.name, depth};
            const InqLine *line = &reader->lines.items[inq_boundary_find(reader, gap)];
            depth = line->depth;
            title = title.name.len ? title : inq_title_find(reader, &grid, line->start);
            VEC_PUSH(reader->arena, &starts, (Start){.line = line, .name = title.name});
        }
        floor = inq_reader_offset(reader, grid.text) + grid.text.len;
    }
    return starts;
}

/* A book may print the descriptions of two NPCs, and then both of their stat blocks. */
static void warn_of_stray_headings(InqReader *reader, StartList starts)
{
    Map names = {0};
    for (size_t i = 0; i < starts.len; i++) {
        map_put(reader->arena, &names, inq_name_key(reader, starts.items[i].name),
                &starts.items[i]);
    }

    size_t holder = 0;
    for (size_t i = 0; i < reader->lines.len; i++) {
        const InqLine *line = &reader->lines.items[i];
        holder += holder + 1 < starts.len && line == starts.items[holder + 1].line;
        Str key = line->is_heading ? inq_name_key(reader, inq_reader_line(reader, i)) : STR("");
        const Start *named = key.len ? map_get(&names, key) : NULL;
        if (named && !str_eq(key, inq_name_key(reader, starts.items[holder].name))) {
            Diag *diag =
                diag_warning(reader->diags, inq_reader_span(reader, inq_reader_line(reader, i)),
                             "the text about '" STR_FMT "' stands among that of '" STR_FMT
                             "', and is kept there",
                             STR_ARG(named->name), STR_ARG(starts.items[holder].name));
            diag_hint(diag, "move it next to its own stat block");
        }
    }
}

/* "dock-officer.txt" gives "Dock Officer", then "Dock Officer 2". */
static Str name_after_file(InqReader *reader, const Row *row, size_t index)
{
    Str stem = row->span.source ? path_stem(row->span.source->path) : STR("");
    Str name = unicode_compose(reader->arena, stem);
    if (!str_contains(name, STR(" "))) {
        name = inq_tidy_name(reader, inq_reader_replace(reader, P_FILE_NAME_GAP, name, " "));
    }
    return index ? str_format(reader->arena, STR_FMT " %zu", STR_ARG(name), index + 1) : name;
}

static bool identifies(const Field *field)
{
    return str_is(field->key, "name") || str_is(field->key, "slug") ||
           str_is(field->key, "aliases");
}

/* The front matter applies to every block of a file, but only the first takes its name. */
static Row row_of_block(InqReader *reader, const Row *row, const Field *body, StartList starts,
                        size_t index)
{
    const InqLine *line = starts.items[index].line;
    const InqLine *next = index + 1 < starts.len ? starts.items[index + 1].line : NULL;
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

RowList inq_split(Arena *arena, const void *rules, const Row *row, Diags *diags)
{
    const Field *body = row_body(row);
    InqReader reader = inq_reader_open(arena, rules, body, row->span, diags);
    StartList starts = find_starts(&reader);
    RowList rows = {0};

    /* A house rule's body is a new description, unless it is a whole new block. */
    if (!body || (starts.len == 0 && field_find(&row->fields, "amends"))) {
        VEC_PUSH(arena, &rows, *row);
        return rows;
    }

    if (starts.len == 0) {
        VEC_PUSH(arena, &starts, (Start){0});
    } else if (starts.len > 1) {
        warn_of_stray_headings(&reader, starts);
    }
    for (size_t i = 0; i < starts.len; i++) {
        Row part = row_of_block(&reader, row, body, starts, i);
        VEC_PUSH(arena, &rows, part);
    }
    return rows;
}
