/* The first stage: takes markup, table rules and a PDF's ligatures out of the text. */
#include "systems/inq/clean/columns.h"
#include "systems/inq/clean/weapon_table.h"
#include "text/entities.h"

/* In the order in which they apply to each line. */
static const struct {
    InqPattern pattern;
    const char *with;
} rewrites[] = {
    {P_IMAGE, ""},
    {P_LINK, ""},
    {P_LINKED_LABEL, ""},
    {P_TAG, ""},
    {P_MATH, ""},
    {P_MATH_TIMES, "x"},
    {P_SPACE, " "},
    {P_SOFT_HYPHEN, "-"},
    {P_INVISIBLE, ""},
    {P_SPACES, " "},
    {P_BULLET, "• "},
    {P_BOLD_LABEL, "\n"},
    {P_BOLD_LEAD, ":"},
    {P_BOLD, ""},
    {P_ITALIC, ""},
    {P_LIGATURE_FF_GAP, "ff"},
    {P_LIGATURE_FF, "ff"},
    {P_LIGATURE_FI, "fi"},
    {P_LIGATURE_FL, "fl"},
    {P_LIGATURE_FFI, "ffi"},
    {P_LIGATURE_FFL, "ffl"},
    {P_LIGATURE_GAP, ""},
    {P_SPLIT_LABEL, ""},
    {P_FUSED_LABEL, " "},
};

static Str rewrite(InqReader *reader, Str text)
{
    text = entities_decode(reader->arena, text);
    for (size_t i = 0; i < COUNT_OF(rewrites) && text.len; i++) {
        text = inq_reader_replace(reader, rewrites[i].pattern, text, rewrites[i].with);
    }
    return str_trim(text);
}

/* A cell that holds a bonus and a value becomes "(8)45", which keeps the two together. */
static Str clean_cell(InqReader *reader, Str raw)
{
    Str cell = rewrite(reader, inq_reader_replace(reader, P_BREAK, raw, " "));
    Match match;
    if (inq_reader_find(reader, P_STACKED_CELL, cell, &match)) {
        return str_format(reader->arena, "(" STR_FMT ")" STR_FMT, STR_ARG(match.group[1]),
                          STR_ARG(match.group[2]));
    }
    if (inq_reader_find(reader, P_TRAILING_CELL, cell, &match)) {
        return str_format(reader->arena, "(" STR_FMT ")" STR_FMT, STR_ARG(match.group[2]),
                          STR_ARG(match.group[1]));
    }
    return cell;
}

static Str clean_table_row(InqReader *reader, Str raw)
{
    enum { SHORTEST_TITLE = 7 };
    Str row = inq_reader_replace(reader, P_WIKI_CELL,
                                 inq_reader_replace(reader, P_WIKI_LINK, raw, ""), "|");
    StrList cells = str_split(reader->arena, row, '|');
    StrList kept = {0};

    for (size_t i = 0; i < cells.len; i++) {
        /* Converters repeat a title in every column that it spanned. */
        Str cell = cells.items[i];
        bool repeats = i && cell.len >= SHORTEST_TITLE && ascii_is_alpha(cell.data[0]) &&
                       str_eq(cell, cells.items[i - 1]);
        if (!repeats) {
            VEC_PUSH(reader->arena, &kept, clean_cell(reader, cell));
        }
    }
    return str_join(reader->arena, kept, STR(" "));
}

typedef struct {
    InqReader *reader;
    Buf out;
    size_t number; /* of the source line in hand */
    InqWeaponColumns weapon_columns;
    Str label;             /* for the next line that is added */
    StrList field_columns; /* the labels that head a table, until the row of their values */
} Cleaner;

/* `cleaned` is what became of `raw`, and may be several lines. */
static void add_lines(Cleaner *cleaner, Str cleaned, Str raw)
{
    InqReader *reader = cleaner->reader;
    Str piece;
    bool more = true;
    while (more) {
        more = str_cut(cleaned, '\n', &piece, &cleaned);

        Match match;
        InqLine line = {.start = cleaner->out.len,
                        .number = cleaner->number,
                        .raw = raw,
                        .label = cleaner->label};
        cleaner->label = STR("");
        line.is_heading = piece.len && inq_reader_find(reader, P_HEADING, piece, &match);
        while (line.is_heading && line.depth < piece.len &&
               piece.data[line.depth] == piece.data[0]) {
            line.depth++;
        }
        VEC_PUSH(reader->arena, &reader->lines, line);
        buf_add(&cleaner->out, str_trim(line.is_heading ? match.group[1] : piece));
        buf_add_char(&cleaner->out, '\n');
    }
}

/* Returns whether the line is part of a table of weapons. Its header stands in for a label. */
static bool clean_weapon_table(Cleaner *cleaner, Str raw)
{
    InqReader *reader = cleaner->reader;
    Str row = inq_weapon_table_row(reader, cleaner->weapon_columns, raw);
    if (row.len) {
        add_lines(cleaner, rewrite(reader, row), raw);
        return true;
    }

    cleaner->weapon_columns = inq_weapon_table_header(reader, raw);
    if (cleaner->weapon_columns.len == 0) {
        return false;
    }
    Str before = inq_text_ending((Str){cleaner->out.data, cleaner->out.len});
    if (!inq_reader_has(reader, P_WEAPONS_LAST, before)) {
        cleaner->label = STR("Weapons");
        add_lines(cleaner, STR(""), raw);
    }
    return true;
}

/* The cells of a table's row, cleaned, without the empty ones. */
static StrList clean_cells(InqReader *reader, Str raw)
{
    StrList cells = str_split(reader->arena, raw, '|');
    for (size_t i = 0; i < cells.len; i++) {
        cells.items[i] = rewrite(reader, cells.items[i]);
    }
    return cells;
}

static bool are_labels(InqReader *reader, StrList cells)
{
    bool all_are = cells.len > 1;
    for (size_t i = 0; all_are && i < cells.len; i++) {
        Match match;
        all_are = inq_reader_find(reader, P_KNOWN_LABEL, cells.items[i], &match) &&
                  match.group[0].len == cells.items[i].len;
    }
    return all_are;
}

/* "| Wounds | Movement |" over "| 12 | 3/6/9/18 |" becomes a labelled line for each field. The
 * header's line is added as it is, and taken back if the next row fits it. */
static void clean_table_line(Cleaner *cleaner, Str raw)
{
    InqReader *reader = cleaner->reader;
    StrList labels = cleaner->field_columns;
    StrList cells = clean_cells(reader, raw);
    cleaner->field_columns = are_labels(reader, cells) ? cells : (StrList){0};
    if (labels.len == 0 || labels.len != cells.len) {
        add_lines(cleaner, clean_table_row(reader, raw), raw);
        return;
    }

    cleaner->out.len = VEC_LAST(&reader->lines).start;
    reader->lines.len--;
    for (size_t i = 0; i < cells.len; i++) {
        cleaner->label = inq_tidy_value(reader, labels.items[i]);
        add_lines(cleaner, cells.items[i], raw);
    }
}

static void clean_line(Cleaner *cleaner, Str raw)
{
    InqReader *reader = cleaner->reader;
    if (inq_reader_has(reader, P_RULED_LINE, raw)) {
        return;
    }
    if (clean_weapon_table(cleaner, raw)) {
        cleaner->field_columns.len = 0;
        return;
    }
    if (inq_reader_has(reader, P_TABLE_ROW, raw)) {
        clean_table_line(cleaner, raw);
        return;
    }

    cleaner->field_columns.len = 0;
    Match match;
    while (inq_reader_find(reader, P_BREAK, raw, &match)) {
        Str piece = str_slice(raw, 0, match.start);
        add_lines(cleaner, rewrite(reader, piece), piece);
        raw = str_skip(raw, match.end);
        if (str_trim(raw).len == 0) {
            return;
        }
    }
    add_lines(cleaner, rewrite(reader, raw), raw);
}

/* Cleans each line from its character `from` as far as `to`. */
static void clean_column(Cleaner *cleaner, Str text, size_t from, size_t to)
{
    Str raw;
    for (cleaner->number = 0; str_next_line(&text, &raw); cleaner->number++) {
        clean_line(cleaner, str_slice(raw, inq_columns_cut(raw, from), inq_columns_cut(raw, to)));
    }
}

InqReader inq_reader_open(Arena *arena, const Patterns *patterns, const Field *block, Span fallback,
                          Diags *diags)
{
    Span start = block ? block->span : fallback;
    InqReader reader = {.arena = arena,
                        .diags = diags,
                        .scanner = {.patterns = patterns, .diags = diags, .span = start},
                        .markup = block ? block->markup : MARKUP_PLAIN,
                        .start = span_of_line(start.source, start.line),
                        .elsewhere = span_of_line(start.source, start.line)};

    /* Markdown descriptions are kept as written, which needs their lines in order. */
    Str text = block ? block->text : STR("");
    size_t gutter = reader.markup == MARKUP_MARKDOWN ? 0 : inq_columns_find(text);
    Cleaner cleaner = {.reader = &reader, .out = buf_new(arena)};
    if (gutter) {
        clean_column(&cleaner, text, 0, gutter);
    }
    clean_column(&cleaner, text, gutter, SIZE_MAX);

    reader.has_columns = gutter > 0;
    reader.text = buf_str(&cleaner.out);
    reader.bytes = cleaner.out.data;
    return reader;
}
