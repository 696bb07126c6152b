/* Reading pipe tables from the lines of a paragraph. */
#include "text/markup/pipes.h"

#include "base/buf.h"
#include "base/map.h"
#include "base/unicode.h"
#include "text/grid.h"

enum { LONGEST_DEFINITION = 2000 };

typedef struct {
    Buf out;
    const Map *definitions; /* the document's lines such as "[rules]: address", by folded label */
} TableWriter;

/* Lines end as libcmark counts them: at LF, CRLF or CR. */
static StrList split_lines(Arena *arena, Str text)
{
    StrList lines = {0};
    Str line;
    while (str_next_line(&text, &line)) {
        bool more = true;
        while (more) {
            Str piece;
            more = str_cut(line, '\r', &piece, &line);
            VEC_PUSH(arena, &lines, piece);
        }
    }
    return lines;
}

/* The length of a [[link]] at the start of `text`, or 0. */
static size_t link_length(Str text)
{
    if (!str_starts_with(text, STR("[["))) {
        return 0;
    }
    size_t end = 2;
    while (end < text.len && text.data[end] != '[' && text.data[end] != ']') {
        end++;
    }
    return str_starts_with(str_skip(text, end), STR("]]")) ? end + 2 : 0;
}

/* Takes the next cell off a row that has lost its opening bar. */
static bool next_cell(Str *row, Str *cell)
{
    size_t end = 0;
    while (end < row->len && row->data[end] != '|') {
        size_t link = row->data[end] == '[' ? link_length(str_skip(*row, end)) : 0;
        end += link ? link : 1 + (row->data[end] == '\\');
    }

    bool found = row->len > 0;
    *cell = str_trim(str_slice(*row, 0, end));
    *row = str_skip(*row, end + 1);
    return found;
}

/* One cell too many is enough for the table to be refused. */
static StrList split_row(Arena *arena, Str line)
{
    StrList cells = {0};
    Str row = str_trim(line);
    row = str_skip(row, str_starts_with(row, STR("|")));
    for (Str cell; cells.len <= GRID_COLUMNS && next_cell(&row, &cell);) {
        VEC_PUSH(arena, &cells, cell);
    }
    return cells;
}

static bool is_row(Str line)
{
    return str_contains(line, STR("|"));
}

bool pipes_is_ruler(Str line)
{
    for (size_t i = 0; i < line.len; i++) {
        char c = line.data[i];
        if (c != '|' && c != '-' && c != ':' && !ascii_is_space(c)) {
            return false;
        }
    }
    return is_row(line) && str_contains(line, STR("-"));
}

static const char *alignment_of(Str ruler)
{
    bool left = str_starts_with(ruler, STR(":"));
    if (str_ends_with(ruler, STR(":"))) {
        return left ? "center" : "right";
    }
    return left ? "left" : "";
}

/* Takes the words in the next pair of brackets. */
static bool next_label(Str *rest, Str *label)
{
    Str before;
    if (!str_cut(*rest, ']', label, rest)) {
        return false;
    }
    for (Str after; str_cut(*label, '[', &before, &after);) {
        *label = after;
    }
    return true;
}

/* libcmark makes no block of one. */
static bool is_definition(Str line)
{
    line = str_trim(line);
    cmark_node *document = must_allocate(cmark_parse_document(line.data, line.len, 0));
    bool is_empty = !cmark_node_first_child(document);
    cmark_node_free(document);
    return is_empty;
}

static Map find_definitions(Arena *arena, StrList lines)
{
    Map definitions = {0};
    for (size_t i = lines.len; i-- > 0;) {
        Str rest = str_trim(lines.items[i]);
        Str label;
        if (str_starts_with(rest, STR("[")) && next_label(&rest, &label) &&
            str_starts_with(rest, STR(":")) && is_definition(lines.items[i])) {
            map_put(arena, &definitions, unicode_fold(arena, label), &lines.items[i]);
        }
    }
    return definitions;
}

/* Each cell is parsed alone, so it is given the definitions of the links that it refers to. */
static Str with_definitions(TableWriter *writer, Str markdown)
{
    Arena *arena = writer->out.arena;
    Buf whole = buf_new(arena);
    buf_add(&whole, markdown);

    Map added = {0};
    for (Str label; writer->definitions->entries.len && next_label(&markdown, &label);) {
        label = unicode_fold(arena, label);
        const Str *line = map_get(writer->definitions, label);
        if (line && line->len <= LONGEST_DEFINITION && map_put(arena, &added, label, NULL)) {
            buf_format(&whole, "\n\n" STR_FMT, STR_ARG(str_trim(*line)));
        }
    }
    return buf_str(&whole);
}

static char *render(TableWriter *writer, Str markdown)
{
    markdown = with_definitions(writer, markdown);
    return must_allocate(cmark_markdown_to_html(markdown.data, markdown.len, CMARK_OPT_UNSAFE));
}

static bool has_markup(Str cell)
{
    for (size_t i = 0; i < cell.len; i++) {
        if (strchr("\\`*_[<&", cell.data[i])) {
            return true;
        }
    }
    return false;
}

/* A bar in front keeps a cell such as "- 2" or "# of rounds" from being read as a block. */
static void write_cell_content(TableWriter *writer, Str cell)
{
    Buf *out = &writer->out;
    Buf markdown = buf_new(out->arena);
    buf_add(&markdown, STR("| "));
    for (size_t i = 0; i < cell.len; i++) {
        if (!str_starts_with(str_skip(cell, i), STR("\\|"))) {
            buf_add_char(&markdown, cell.data[i]);
        }
    }

    char *rendered = render(writer, buf_str(&markdown));
    Str html = str_from(rendered);
    buf_add(out, str_slice(html, strlen("<p>|"), html.len - strlen("</p>\n")));
    free(rendered);
}

/* Cells past the last column are kept, so that no word is lost. */
static void write_row(TableWriter *writer, StrList cells, StrList rulers, const char *tag)
{
    Buf *out = &writer->out;
    buf_add(out, STR("<tr>"));
    for (size_t i = 0; i < cells.len; i++) {
        const char *align = i < rulers.len ? alignment_of(rulers.items[i]) : "";
        buf_format(out, "<%s align=\"%s\">", tag, align);
        if (has_markup(cells.items[i])) {
            write_cell_content(writer, cells.items[i]);
        } else {
            buf_add(out, cells.items[i]);
        }
        buf_format(out, "</%s>", tag);
    }
    if (cells.len < rulers.len) {
        buf_format(out, "<td colspan=\"%zu\"></td>", rulers.len - cells.len);
    }
    buf_add(out, STR("</tr>"));
}

static bool has_words(StrList cells)
{
    for (size_t i = 0; i < cells.len; i++) {
        if (cells.items[i].len) {
            return true;
        }
    }
    return false;
}

/* Writes the table whose header is line `at`, and returns the line after it. */
static size_t write_table(TableWriter *writer, StrList lines, size_t at)
{
    Buf *out = &writer->out;
    StrList header = split_row(out->arena, lines.items[at]);
    StrList rulers = split_row(out->arena, lines.items[at + 1]);

    buf_add(out, STR("<table>"));
    if (has_words(header)) {
        write_row(writer, header, rulers, "th");
    }
    for (at += 2; at < lines.len && is_row(lines.items[at]); at++) {
        if (!pipes_is_ruler(lines.items[at]) || !str_contains(lines.items[at], STR("---"))) {
            write_row(writer, split_row(out->arena, lines.items[at]), rulers, "td");
        }
    }
    buf_add(out, STR("</table>"));
    return at;
}

static void write_prose(TableWriter *writer, StrList lines, size_t from, size_t to)
{
    Buf *out = &writer->out;
    if (from < to) {
        StrList prose = {.items = lines.items + from, .len = to - from};
        char *rendered = render(writer, str_join(out->arena, prose, STR("\n")));
        buf_add(out, str_from(rendered));
        free(rendered);
    }
}

/* Empty if the lines hold no table. */
static Str html_of_lines(Arena *arena, StrList lines, const Map *definitions)
{
    TableWriter writer = {buf_new(arena), definitions};
    size_t written = 0;
    for (size_t at = 0; at + 1 < lines.len; at++) {
        if (at >= written && is_row(lines.items[at]) && pipes_is_ruler(lines.items[at + 1])) {
            write_prose(&writer, lines, written, at);
            written = write_table(&writer, lines, at);
        }
    }
    if (written) {
        write_prose(&writer, lines, written, lines.len);
    }
    return buf_str(&writer.out);
}

static bool is_underline(Str line)
{
    line = str_trim(line);
    return !is_row(line) && (str_starts_with(line, STR("-")) || str_starts_with(line, STR("=")));
}

/* A block's lines without the marks of the quotes and items around it. */
static StrList lines_of(Arena *arena, cmark_node *block, StrList all)
{
    StrList lines = {0};
    size_t first = (size_t)cmark_node_get_start_line(block);
    size_t last = (size_t)cmark_node_get_end_line(block);
    bool is_heading = cmark_node_get_type(block) == CMARK_NODE_HEADING;

    for (size_t number = first; number >= 1 && number <= last && number <= all.len; number++) {
        Str line = all.items[number - 1];
        if (number == first) {
            line = str_skip(line, (size_t)cmark_node_get_start_column(block) - 1);
        }
        while (line.len && (line.data[0] == '>' || ascii_is_space(line.data[0]))) {
            line = str_skip(line, 1);
        }
        VEC_PUSH(arena, &lines, line);

        /* libcmark counts the line after an underlined heading as part of it. */
        if (is_heading && number > first && is_underline(line)) {
            break;
        }
    }
    return lines;
}

void pipes_replace_tables(Arena *arena, cmark_node *document, Str text)
{
    if (!is_row(text)) {
        return;
    }

    StrList all = split_lines(arena, text);
    Map definitions = find_definitions(arena, all);
    cmark_iter *walk = must_allocate(cmark_iter_new(document));
    for (cmark_event_type event; (event = cmark_iter_next(walk)) != CMARK_EVENT_DONE;) {
        cmark_node *node = cmark_iter_get_node(walk);
        cmark_node_type type = cmark_node_get_type(node);

        /* A rule right under a table makes it look like a heading. */
        if (event != CMARK_EVENT_EXIT ||
            (type != CMARK_NODE_PARAGRAPH && type != CMARK_NODE_HEADING)) {
            continue;
        }

        Str html = html_of_lines(arena, lines_of(arena, node, all), &definitions);
        if (html.len) {
            cmark_node *table = must_allocate(cmark_node_new(CMARK_NODE_HTML_BLOCK));
            cmark_node_set_literal(table, html.data);
            cmark_node_replace(node, table);
            cmark_node_free(node);
        }
    }
    cmark_iter_free(walk);
}
