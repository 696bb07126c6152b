/* Cuts a file into its stat blocks, and names each. */
#include "systems/inq/derive.h"

#include "base/os/path.h"
#include "base/unicode.h"
#include "systems/inq/grid/grid.h"

typedef struct {
    const InqLine *line; /* where it starts; NULL for the first, which starts with the file */
    Str name;
} Start;

typedef VEC(Start) StartList;

/* Whether the line `index` starts something new after `above`; only blank lines are between. */
static bool starts_passage(InqReader *reader, size_t above, size_t index)
{
    Str before = inq_reader_line(reader, above);
    Str line = inq_reader_line(reader, index);
    bool is_open = inq_reader_has(reader, P_UNFINISHED, inq_text_ending(before)) ||
                   (inq_reads_as_prose(reader, before) && !str_ends_with(before, STR(".")));
    if (is_open) {
        return false;
    }
    return inq_reader_has(reader, P_BARE_HEADING, line) ||
           (index > above + 1 && is_capital(line.data[0]) && inq_reads_as_prose(reader, line));
}

/* The first line of the paragraphs that stand, under no label or heading, between the offset
 * `floor` and the line `title`; or `title`, if there are none. */
static size_t find_preamble(InqReader *reader, size_t floor, size_t title)
{
    size_t first = title;
    size_t below = title; /* the nearest line further down that is not blank */
    bool has_sentence = false;

    for (size_t i = title; i-- > 0 && reader->lines.items[i].start >= floor;) {
        Str line = inq_reader_line(reader, i);
        if (line.len == 0) {
            continue;
        }
        if (reader->lines.items[i].is_heading) {
            return title;
        }

        if (has_sentence && starts_passage(reader, i, below)) {
            first = below;
        }
        if (str_contains(line, STR(":")) || str_starts_with(line, STR("•")) ||
            inq_reader_has(reader, P_FOOTNOTE, line)) {
            break;
        }
        has_sentence |= inq_reads_as_prose(reader, line);
        below = i;
    }
    return first;
}

/* A block after the first starts at its title, or with the prose that leads up to that. */
static const InqLine *find_first_line(InqReader *reader, size_t floor, size_t title)
{
    size_t first = find_preamble(reader, floor, title);
    if (first != title) {
        Str line = inq_reader_line(reader, first);
        Diag *diag = diag_warning(reader->diags, inq_reader_span(reader, line),
                                  "guessed that '" STR_FMT "' describes the next stat block",
                                  STR_ARG(inq_reader_excerpt(reader, line)));
        diag_hint(diag, "to settle it, put it under a heading, or give each NPC a file");
    }
    return &reader->lines.items[first];
}

static StartList find_starts(InqReader *reader)
{
    StartList starts = {0};
    size_t floor = 0;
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
        } else if (reader->lines.items[index].raw.data > earlier->raw.data) {
            const InqLine *line = find_first_line(reader, floor, index);
            title = title.name.len ? title : inq_title_find(reader, &grid, line->start);
            VEC_PUSH(reader->arena, &starts, (Start){.line = line, .name = title.name});
        }
        floor = inq_reader_offset(reader, grid.text) + grid.text.len;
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
    }
    for (size_t i = 0; i < starts.len; i++) {
        Row part = row_of_block(&reader, row, body, starts, i);
        VEC_PUSH(arena, &rows, part);
    }
    return rows;
}
