/* Reading pipe tables from the lines of a paragraph. */
#include "text/markup/pipes.h"

#include "base/buf.h"
#include "text/grid.h"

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

/* A row such as "|:---|---:|". */
static bool is_ruler(Str line)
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

static char *render(Str markdown)
{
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
static void write_cell_content(Buf *out, Str cell)
{
    Buf markdown = buf_new(out->arena);
    buf_add(&markdown, STR("| "));
    for (size_t i = 0; i < cell.len; i++) {
        if (!str_starts_with(str_skip(cell, i), STR("\\|"))) {
            buf_add_char(&markdown, cell.data[i]);
        }
    }

    char *rendered = render(buf_str(&markdown));
    Str html = str_from(rendered);
    buf_add(out, str_slice(html, strlen("<p>|"), html.len - strlen("</p>\n")));
    free(rendered);
}

/* Cells past the last column are kept, so that no word is lost. */
static void write_row(Buf *out, StrList cells, StrList rulers, const char *tag)
{
    buf_add(out, STR("<tr>"));
    for (size_t i = 0; i < cells.len; i++) {
        const char *align = i < rulers.len ? alignment_of(rulers.items[i]) : "";
        buf_format(out, "<%s align=\"%s\">", tag, align);
        if (has_markup(cells.items[i])) {
            write_cell_content(out, cells.items[i]);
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
static size_t write_table(Buf *out, StrList lines, size_t at)
{
    StrList header = split_row(out->arena, lines.items[at]);
    StrList rulers = split_row(out->arena, lines.items[at + 1]);

    buf_add(out, STR("<table>"));
    if (has_words(header)) {
        write_row(out, header, rulers, "th");
    }
    for (at += 2; at < lines.len && is_row(lines.items[at]); at++) {
        if (!is_ruler(lines.items[at]) || !str_contains(lines.items[at], STR("---"))) {
            write_row(out, split_row(out->arena, lines.items[at]), rulers, "td");
        }
    }
    buf_add(out, STR("</table>"));
    return at;
}

static void write_prose(Buf *out, StrList lines, size_t from, size_t to)
{
    if (from < to) {
        StrList prose = {.items = lines.items + from, .len = to - from};
        char *rendered = render(str_join(out->arena, prose, STR("\n")));
        buf_add(out, str_from(rendered));
        free(rendered);
    }
}

/* Empty if the lines hold no table. */
static Str html_of_lines(Arena *arena, StrList lines)
{
    Buf out = buf_new(arena);
    size_t written = 0;
    for (size_t at = 0; at + 1 < lines.len; at++) {
        if (at >= written && is_row(lines.items[at]) && is_ruler(lines.items[at + 1])) {
            write_prose(&out, lines, written, at);
            written = write_table(&out, lines, at);
        }
    }
    if (written) {
        write_prose(&out, lines, written, lines.len);
    }
    return buf_str(&out);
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
    cmark_iter *walk = must_allocate(cmark_iter_new(document));
    for (cmark_event_type event; (event = cmark_iter_next(walk)) != CMARK_EVENT_DONE;) {
        cmark_node *node = cmark_iter_get_node(walk);
        cmark_node_type type = cmark_node_get_type(node);

        /* A rule right under a table makes it look like a heading. */
        if (event != CMARK_EVENT_EXIT ||
            (type != CMARK_NODE_PARAGRAPH && type != CMARK_NODE_HEADING)) {
            continue;
        }

        Str html = html_of_lines(arena, lines_of(arena, node, all));
        if (html.len) {
            cmark_node *table = must_allocate(cmark_node_new(CMARK_NODE_HTML_BLOCK));
            cmark_node_set_literal(table, html.data);
            cmark_node_replace(node, table);
            cmark_node_free(node);
        }
    }
    cmark_iter_free(walk);
}
