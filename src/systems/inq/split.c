/* Cuts a file into its stat blocks, and names each. */
#include "systems/inq/derive.h"

#include "base/os/path.h"
#include "base/unicode.h"
#include "systems/inq/boundary.h"
#include "systems/inq/grid/grid.h"
#include "systems/inq/stray_passages.h"

/* Whether a sentence ends on a line from `first` up to `title`. */
static bool has_sentence(const InqReader *reader, size_t first, size_t title)
{
    while (first < title && !str_ends_with(inq_reader_line(reader, first), STR("."))) {
        first++;
    }
    return first < title;
}

/* The depth of the nearest heading at or above a line; 0 if there is none. */
static size_t depth_above(const InqReader *reader, size_t index)
{
    while (index > 0 && !reader->lines.items[index].is_heading) {
        index--;
    }
    return reader->lines.items[index].depth;
}

static InqBlockStarts find_starts(InqReader *reader)
{
    InqBlockStarts starts = {0};
    InqGap gap = {0};
    InqGrid grid;

    while (inq_grid_find(reader, gap.floor, &grid)) {
        InqTitle title = inq_title_find(reader, &grid, gap.floor);
        bool is_above = title.text.len && title.text.data < grid.text.data;
        gap.title = inq_reader_line_at(
            reader, inq_reader_offset(reader, is_above ? title.text : grid.text));
        gap.later_name = title.name;

        const InqLine *earlier = &reader->lines.items[inq_reader_line_at(reader, gap.floor)];
        if (starts.len == 0 || reader->lines.items[gap.title].raw.data > earlier->raw.data) {
            size_t first = starts.len ? inq_boundary_find(reader, gap) : 0;
            const InqLine *line = &reader->lines.items[first];
            title = title.name.len ? title : inq_title_find(reader, &grid, line->start);

            gap.earlier_name = title.name;
            gap.earlier_depth = starts.len ? line->depth : depth_above(reader, gap.title);
            gap.is_described_above = has_sentence(reader, first, gap.title);
            InqBlockStart start = {.line = starts.len ? line : NULL,
                                   .title = gap.title,
                                   .depth = gap.earlier_depth,
                                   .name = title.name};
            VEC_PUSH(reader->arena, &starts, start);
        }
        gap.floor = inq_reader_offset(reader, grid.text) + grid.text.len;
    }

    if (starts.len > 1) {
        InqBlockStart *start = &starts.items[0];
        size_t first =
            inq_boundary_find_first(reader, start->name, start->title, VEC_LAST(&starts).title);
        start->line = first ? &reader->lines.items[first] : NULL;
    }
    return starts;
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

/* A row keeps only one description, so this joins any that the front matter gives. */
static void add_description(InqReader *reader, Row *row, const InqBlockStart *start)
{
    Str text =
        str_format(reader->arena, STR_FMT STR_FMT, STR_ARG(row_text(reader->arena, row, "text")),
                   STR_ARG(start->description));
    row_add(reader->arena, row, "text", text, start->description_span)->markup = MARKUP_MARKDOWN;
}

/* The front matter applies to every block of a file, but only the first takes its name.
 * `text` stands in for the body's, at the same offsets. */
static Row row_of_block(InqReader *reader, const Row *row, const Field *body, Str text,
                        InqBlockStarts starts, size_t index)
{
    const InqLine *line = starts.items[index].line;
    const InqLine *next = index + 1 < starts.len ? starts.items[index + 1].line : NULL;
    const InqBlockStart *start = &starts.items[index];
    Field block = *body;
    block.key = STR("stat_block");
    block.known = true;
    block.text = str_slice(text, line ? (size_t)(line->raw.data - body->text.data) : 0,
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
    if (start->description.len) {
        add_description(reader, &part, start);
    }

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
    InqBlockStarts starts = find_starts(&reader);
    RowList rows = {0};

    /* A house rule's body is a new description, unless it is a whole new block. */
    if (!body || (starts.len == 0 && field_find(&row->fields, "amends"))) {
        VEC_PUSH(arena, &rows, *row);
        return rows;
    }

    if (starts.len == 0) {
        VEC_PUSH(arena, &starts, (InqBlockStart){0});
    }
    Str text = starts.len > 1 ? inq_move_stray_passages(&reader, body->text, starts) : body->text;
    for (size_t i = 0; i < starts.len; i++) {
        Row part = row_of_block(&reader, row, body, text, starts, i);
        VEC_PUSH(arena, &rows, part);
    }
    return rows;
}
