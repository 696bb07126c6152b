/* Finding a sheet's header under its titles, and naming the cells of the lines below it. */
#include "read/rows/sheet_rows.h"

#include "read/formats/yaml.h"
#include "read/rows/importing.h"
#include "read/rows/unescape.h"

/* How much a line looks like a header. */
typedef struct {
    size_t known;
    size_t telling;
    bool has_name;
    bool has_amends;
    bool has_foreign;
} HeaderScore;

static Span span_of_cell(const Grid *grid, const Cell *cell)
{
    return span_of_line(grid->source, cell->line);
}

static bool is_ignored_column(const Grid *grid, size_t column)
{
    return column < grid->header.len && grid->header.items[column].role == ROLE_IGNORED;
}

void grid_add_cell(Grid *grid, Cell cell)
{
    Reader *reader = grid->reader;
    grid->width = cell.column + 1;
    cell.text = reader_trim(cell.text);

    Span span = span_of_cell(grid, &cell);
    if (!cell.text.len || !reader_check_width(reader, grid->width, span) ||
        !reader_check_width(reader, grid->cells.len + 1, span) ||
        !reader_check_length(reader, cell.text, span) ||
        !(is_ignored_column(grid, cell.column) || reader_count_cell(reader, span))) {
        return;
    }

    if (!grid->line_arena) {
        grid->line_arena = arena_child(reader->scratch);
    }
    cell.text = str_copy(grid->line_arena, cell.text);
    VEC_PUSH(reader->scratch, &grid->cells, cell);
}

void grid_warn_no_result(const Grid *grid, Cell cell)
{
    Diag *diag = diag_warning(grid->reader->diags, span_of_cell(grid, &cell),
                              "the formula in column %zu has no result, so the cell is empty",
                              cell.column + 1);
    diag_hint(diag, "recalculate the workbook, mend any error, and save it again");
}

static HeaderScore header_likeness(const Grid *grid)
{
    HeaderScore likeness = {0};
    for (size_t i = 0; i < grid->cells.len; i++) {
        const Meaning *meaning = schema_find(grid->reader->schema, grid->cells.items[i].text);
        if (meaning) {
            likeness.known++;
            likeness.telling += role_identifies_kind(meaning->role);
            likeness.has_foreign |= meaning->role == ROLE_FOREIGN;
            likeness.has_name |= str_is(meaning->key, "name");
            likeness.has_amends |= str_is(meaning->key, "amends");
        }
    }
    return likeness;
}

static bool is_header(HeaderScore likeness)
{
    return (likeness.has_name && (likeness.telling || likeness.has_foreign)) ||
           (likeness.has_amends && likeness.known > 1);
}

/* Pasting lists together repeats the header, perhaps with other columns. */
static bool is_later_header(const Grid *grid)
{
    const Cell *first = grid->cells.items;
    bool starts_alike = first->column < grid->header.len &&
                        str_eq_nocase(first->text, grid->header.items[first->column].name);
    if (!starts_alike && !schema_find(grid->reader->schema, first->text)) {
        return false;
    }

    HeaderScore likeness = header_likeness(grid);
    return is_header(likeness) && (starts_alike || likeness.known * 2 > grid->cells.len);
}

static FieldList line_as_header(Grid *grid)
{
    Reader *reader = grid->reader;
    FieldList header = {0};
    for (size_t i = 0; i < grid->cells.len; i++) {
        const Cell *cell = &grid->cells.items[i];
        while (header.len < cell->column && reader_count_cell(reader, span_of_cell(grid, cell))) {
            VEC_PUSH(reader->scratch, &header, (Field){0});
        }
        VEC_PUSH(reader->scratch, &header,
                 reader_field(reader, cell->text, span_of_cell(grid, cell)));
    }
    return header;
}

static void take_header(Grid *grid)
{
    grid->header = line_as_header(grid);
    grid->header_width = grid->width;
    if (reader_check_game(grid->reader, &grid->header)) {
        reader_check_repeats(grid->reader, &grid->header);
    }

    for (size_t i = 0; i < grid->header.len; i++) {
        if (reader_is_spare(&grid->header.items[i], &grid->header)) {
            grid->header.items[i].role = ROLE_IGNORED;
        }
    }
}

/* Offers a line that has no header above it to the game's importers. */
static void import_line(Grid *grid)
{
    Reader *reader = grid->reader;
    Field line = {.shape = FIELD_LIST, .span = span_of_cell(grid, grid->cells.items)};
    line.items.len = VEC_LAST(&grid->cells).column + 1;
    line.items.items = NEW_ARRAY(grid->line_arena, Field, line.items.len);
    for (size_t i = 0; i < grid->cells.len; i++) {
        const Cell *cell = &grid->cells.items[i];
        Field *field = &line.items.items[cell->column];
        field->span = span_of_cell(grid, cell);
        reader_set_text(reader, field, unescape_references(grid->line_arena, cell->text));
    }

    const Importer *importer = importing_find(reader, &line);
    if (importer) {
        importing_run(reader, importer, &line, (FieldList){0});
        grid->is_imported = true;
    } else if (grid->is_imported) {
        diag_warning(reader->diags, line.span,
                     "this row is not laid out like those above it, so it is passed over");
    }
}

static void look_for_header(Grid *grid)
{
    HeaderScore likeness = header_likeness(grid);
    if (is_header(likeness)) {
        take_header(grid);
    } else if (likeness.telling >= 2 && !grid->nameless.len) {
        grid->nameless = line_as_header(grid);
    } else if (schema_spec(grid->reader->schema)->importers) {
        import_line(grid);
    }
}

/* Warns once, and ignores the column from then on. */
static void pass_over_column(Grid *grid, const Cell *cell)
{
    while (grid->header.len <= cell->column) {
        VEC_PUSH(grid->reader->scratch, &grid->header, (Field){0});
    }
    grid->header.items[cell->column].role = ROLE_IGNORED;

    /* pandas and R number the rows in a first column with no heading. */
    int number = 0;
    if (cell->column > 0 || !str_to_int(cell->text, &number)) {
        diag_warning(grid->reader->diags, span_of_cell(grid, cell),
                     "column %zu has no heading, so its cells are passed over", cell->column + 1);
    }
}

static void name_cells(Grid *grid)
{
    grid->fields.len = 0;
    for (size_t i = 0; i < grid->cells.len; i++) {
        const Cell *cell = &grid->cells.items[i];
        if (is_ignored_column(grid, cell->column)) {
            continue;
        }
        if (cell->column >= grid->header.len || !grid->header.items[cell->column].name.len) {
            pass_over_column(grid, cell);
            continue;
        }

        Field field = grid->header.items[cell->column];
        field.span = span_of_cell(grid, cell);
        Str text = grid->delimited ? unescape_line_ends(grid->line_arena, cell->text) : cell->text;
        if (!field.known || !yaml_read_literal(grid->reader, text, &field)) {
            reader_set_text(grid->reader, &field, unescape_references(grid->line_arena, text));
        }
        reader_push(grid->reader, &grid->fields, field);
    }
}

/* Tick boxes and formulas are often filled down past the last record. */
static bool says_nothing(const FieldList *fields)
{
    for (size_t i = 0; i < fields->len; i++) {
        bool flag = true;
        if (!str_to_bool(fields->items[i].text, &flag) || flag) {
            return false;
        }
    }
    return true;
}

/* "Total", and then only numbers. */
static bool is_sum(const FieldList *fields)
{
    for (size_t i = 1; i < fields->len; i++) {
        double number = 0;
        if (!str_to_double(fields->items[i].text, &number)) {
            return false;
        }
    }

    Str label = fields->items[0].text;
    label = str_slice(label, 0, label.len - str_ends_with(label, STR(":")));
    return str_eq_nocase(label, STR("total")) || str_eq_nocase(label, STR("totals")) ||
           str_eq_nocase(label, STR("subtotal")) || str_eq_nocase(label, STR("grand total"));
}

static void take_row(Grid *grid)
{
    Reader *reader = grid->reader;
    Span span = span_of_cell(grid, grid->cells.items);

    if (grid->delimited && VEC_LAST(&grid->cells).column >= grid->header_width) {
        Diag *diag =
            diag_error(reader->diags, span, "this row has %zu cells, but the header has %zu",
                       VEC_LAST(&grid->cells).column + 1, grid->header_width);
        diag_hint(diag, "put double quotes around a cell that holds the separator");
        return;
    }

    name_cells(grid);
    const FieldList *fields = &grid->fields;
    if (says_nothing(fields)) {
        return;
    }

    if (fields->len == 1) {
        diag_warning(reader->diags, span,
                     "this row holds only '" STR_FMT "', so it is passed over as a heading or note",
                     STR_ARG(fields->items[0].text));
    } else if (is_sum(fields)) {
        diag_warning(reader->diags, span, "this row holds totals, so it is passed over");
    } else if (field_find(fields, "name") || field_find(fields, "amends")) {
        reader_add_row(reader, fields, span);
    } else {
        diag_error(reader->diags, span, "this row has no name");
    }
}

void grid_end_line(Grid *grid)
{
    if (!grid->cells.len) {
        return;
    }

    if (grid->reader->refused) {
        /* The line may be cut short. */
    } else if (!grid->header.len) {
        look_for_header(grid);
    } else if (is_later_header(grid)) {
        take_header(grid);
    } else {
        take_row(grid);
    }

    grid->cells.len = 0;
    arena_reset(grid->line_arena);
}

void grid_finish(Grid *grid)
{
    Reader *reader = grid->reader;
    if (!grid->header.len && grid->nameless.len && reader_check_game(reader, &grid->nameless)) {
        Diag *diag = diag_error(reader->diags, VEC_LAST(&grid->nameless).span,
                                "the header has no column for the %s's name", reader->noun);
        reader_hint_name(diag, &grid->nameless);
    }
}
