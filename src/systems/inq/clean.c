/* The first stage: takes markup, table rules and a PDF's ligatures out of the text. */
#include "systems/inq/reader.h"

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
    {P_AMPERSAND, "&"},
    {P_SPACES, " "},
    {P_BULLET, "• "},
    {P_BOLD_LABEL, "\n"},
    {P_BOLD, ""},
    {P_ITALIC, ""},
    {P_LIGATURE_FF_GAP, "ff"},
    {P_LIGATURE_FF, "ff"},
    {P_LIGATURE_FI, "fi"},
    {P_LIGATURE_FL, "fl"},
    {P_LIGATURE_FFI, "ffi"},
    {P_LIGATURE_FFL, "ffl"},
    {P_LIGATURE_GAP, ""},
};

static Str rewrite(Reader *reader, Str text)
{
    for (size_t i = 0; i < COUNT_OF(rewrites) && text.len; i++) {
        text = reader_replace(reader, rewrites[i].pattern, text, rewrites[i].with);
    }
    return str_trim(text);
}

/* A cell that holds a bonus and a value becomes "(8)45", which keeps the two together. */
static Str clean_cell(Reader *reader, Str raw)
{
    Str cell = rewrite(reader, reader_replace(reader, P_BREAK, raw, " "));
    Match match;
    if (reader_find(reader, P_STACKED_CELL, cell, &match)) {
        return str_format(reader->arena, "(" STR_FMT ")" STR_FMT, STR_ARG(match.group[1]),
                          STR_ARG(match.group[2]));
    }
    if (reader_find(reader, P_TRAILING_CELL, cell, &match)) {
        return str_format(reader->arena, "(" STR_FMT ")" STR_FMT, STR_ARG(match.group[2]),
                          STR_ARG(match.group[1]));
    }
    return cell;
}

static Str clean_table_row(Reader *reader, Str raw)
{
    enum { SHORTEST_TITLE = 7 };
    Str row =
        reader_replace(reader, P_WIKI_CELL, reader_replace(reader, P_WIKI_LINK, raw, ""), "|");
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

static void add_lines(Reader *reader, Buf *out, Str cleaned, Line line)
{
    Str piece;
    bool more = true;
    while (more) {
        more = str_cut(cleaned, '\n', &piece, &cleaned);

        Match match;
        line.is_heading = piece.len && reader_find(reader, P_HEADING, piece, &match);
        if (line.is_heading) {
            piece = match.group[1];
        }
        line.start = out->len;
        VEC_PUSH(reader->arena, &reader->lines, line);
        buf_add(out, str_trim(piece));
        buf_add_char(out, '\n');
    }
}

static void clean_line(Reader *reader, Buf *out, Str raw, size_t number)
{
    if (reader_has(reader, P_RULED_LINE, raw)) {
        return;
    }
    if (reader_has(reader, P_TABLE_ROW, raw)) {
        add_lines(reader, out, clean_table_row(reader, raw), (Line){.number = number, .raw = raw});
        return;
    }

    Match match;
    while (reader_find(reader, P_BREAK, raw, &match)) {
        Str piece = str_slice(raw, 0, match.start);
        add_lines(reader, out, rewrite(reader, piece), (Line){.number = number, .raw = piece});
        raw = str_skip(raw, match.end);
        if (str_trim(raw).len == 0) {
            return;
        }
    }
    add_lines(reader, out, rewrite(reader, raw), (Line){.number = number, .raw = raw});
}

Reader reader_open(Arena *arena, const Patterns *patterns, const Field *block, Span fallback,
                   Diags *diags)
{
    Span start = block ? block->span : fallback;
    Reader reader = {.arena = arena,
                     .diags = diags,
                     .scanner = {.patterns = patterns, .diags = diags, .span = start},
                     .markup = block ? block->markup : MARKUP_PLAIN,
                     .start = span_of_line(start.source, start.line),
                     .elsewhere = span_of_line(start.source, start.line)};

    Buf out = buf_new(arena);
    Str rest = block ? block->text : STR("");
    Str raw;
    for (size_t number = 0; str_next_line(&rest, &raw); number++) {
        clean_line(&reader, &out, raw, number);
    }
    reader.text = buf_str(&out);
    reader.bytes = out.data;
    return reader;
}
