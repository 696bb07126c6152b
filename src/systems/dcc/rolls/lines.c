/* Rows that are written as lines: a list, a pipe table, or columns between tabs. */
#include "base/limits.h"
#include "systems/dcc/rolls/rolls.h"
#include "systems/dcc/unwrap.h"

/* Cuts at each separator that is not escaped or inside a [[link|label]]. */
static StrList cut_cells(Arena *arena, Str line, char separator)
{
    StrList cells = {0};
    size_t start = 0;
    bool in_link = false;

    for (size_t i = 0; i < line.len; i++) {
        Str rest = str_skip(line, i);
        in_link = str_starts_with(rest, STR("[[")) || (in_link && rest.data[0] != ']');
        if (rest.data[0] == separator && !in_link && (i == 0 || line.data[i - 1] != '\\')) {
            VEC_PUSH(arena, &cells, str_trim(str_slice(line, start, i)));
            start = i + 1;
        }
    }
    VEC_PUSH(arena, &cells, str_trim(str_skip(line, start)));
    return cells;
}

/* The headings of the columns after the range, from the text above the first row. */
static StrList read_headings(DccLoader *loader, Str above, char separator)
{
    for (Str line; str_next_line(&above, &line);) {
        StrList cells = cut_cells(loader->arena, line, separator);
        size_t skipped = str_starts_with(str_trim(line), STR("|")) ? 2 : 1;
        if (cells.len > skipped && !scan_has(&loader->scanner, SHAPE_DIVIDER, line)) {
            StrList headings = {0};
            for (size_t i = skipped; i < cells.len; i++) {
                Str heading = cells.items[i];
                while (heading.len > 2 && heading.data[0] == '*') {
                    heading = str_slice(heading, 1, heading.len - 1);
                }
                VEC_PUSH(loader->arena, &headings, heading);
            }
            return headings;
        }
    }
    return (StrList){0};
}

/* Under a list's item, Markdown would take indented lines for code. */
static Str tidy_lines(Arena *arena, Markup markup, Str text)
{
    if (markup == MARKUP_PLAIN) {
        return dcc_unwrap(arena, text);
    }

    Buf out = buf_new(arena);
    for (Str line; str_next_line(&text, &line);) {
        buf_add(&out, str_trim(line));
        buf_add_char(&out, '\n');
    }
    return buf_str(&out);
}

static void add_cells(DccLoader *loader, DccResult *row, Markup markup, StrList cells,
                      StrList headings)
{
    if (cells.len > LIMIT_CASTING_COLUMNS) {
        diag_error(loader->diags, row->span, "this row is past the limit of %d columns",
                   LIMIT_CASTING_COLUMNS);
        cells.len = LIMIT_CASTING_COLUMNS;
    }

    for (size_t i = 0; i < cells.len; i++) {
        Str heading = i < headings.len ? headings.items[i] : (Str){0};
        dcc_rolls_add_cell(loader, row, heading, markup,
                           str_trim(tidy_lines(loader->arena, markup, cells.items[i])));
    }

    /* A table's only column needs no heading, whatever it is called. */
    if (row->cells.len == 1 && (headings.len < 2 || headings.items[1].len == 0)) {
        row->cells.items[0].heading = (Str){0};
    }
}

/* Warns of each line of a pipe table in `text` that is neither a divider nor the header above one.
 * `text` lies in `whole`, which starts at `span`. */
static void warn_of_lost_rows(DccLoader *loader, Span span, Str whole, Str text)
{
    for (Str line; str_next_line(&text, &line);) {
        Str below = {0};
        Str rest = text;
        str_next_line(&rest, &below);

        if (dcc_rows_is_piped(line) && !scan_has(&loader->scanner, SHAPE_DIVIDER, line) &&
            !scan_has(&loader->scanner, SHAPE_DIVIDER, below)) {
            span = span_within(span, whole, str_slice(line, 0, 0));
            whole = str_skip(whole, offset_in(whole, line));
            dcc_rolls_warn_of_no_range(loader, span);
        }
    }
}

/* A row of a pipe table ends where another line of the table starts. */
static Str up_to_next_piped(Str text)
{
    Str rest = text;
    for (Str line; str_next_line(&rest, &line);) {
        if (line.data != text.data && dcc_rows_is_piped(line)) {
            return str_slice(text, 0, offset_in(text, line));
        }
    }
    return text;
}

DccResults dcc_rolls_read_lines(DccLoader *loader, const Field *field, DccRowStarts starts)
{
    char separator = starts.items[0].piped ? '|' : '\t';
    size_t begin = dcc_rows_begin(&loader->scanner, field->text, &starts.items[0]);
    Str above = str_slice(field->text, begin, offset_in(field->text, starts.items[0].line));
    StrList headings = read_headings(loader, above, separator);

    /* A header needs no divider. */
    if (str_contains(str_trim(above), STR("\n|"))) {
        warn_of_lost_rows(loader, field->span, field->text, above);
    }

    DccResults rows = {0};
    Span span = field->span;
    Str rest = field->text;
    for (size_t i = 0; i < starts.len; i++) {
        const DccRowStart *start = &starts.items[i];
        span = span_within(span, rest, str_slice(start->line, 0, 0));
        rest = str_skip(rest, offset_in(rest, start->line));
        if (i == LIMIT_CASTING_ROWS) {
            diag_error(loader->diags, span, "the table is past the limit of %d rows",
                       LIMIT_CASTING_ROWS);
            break;
        }

        size_t end = i + 1 < starts.len ? offset_in(rest, start[1].line) : rest.len;
        Str text = str_slice(rest, offset_in(rest, start->after), end);
        if (start->piped) {
            Str own = up_to_next_piped(text);
            warn_of_lost_rows(loader, span, rest, str_skip(text, own.len));
            text = own;
        }

        StrList cells = {.items = &text, .len = 1};
        if (start->piped || headings.len) {
            cells = cut_cells(loader->arena, text, separator);
        }

        DccResult row = {.range = start->range, .span = span};
        add_cells(loader, &row, field->markup, cells, headings);
        VEC_PUSH(loader->arena, &rows, row);
    }
    return rows;
}
