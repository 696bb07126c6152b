/* Finds secret callouts:
 *
 *     > [!secret]- A title
 *     > The text. */
#include "secrets/scan.h"

#include "base/buf.h"
#include "read/secret_names.h"
#include "secrets/extent.h"

#define HINT "write '> [!secret]' on a line of its own, and start each line under it with '>'"

enum { LONGEST_MARKER = 60 };

/* What is shaped like "[!type]". */
typedef struct {
    Str type;
    size_t length;
    bool has_bang;
    bool is_exact;
} Marker;

static Marker read_marker(Str text)
{
    text = str_slice(text, 0, LONGEST_MARKER);
    size_t at = 1;
    while (at < text.len && (text.data[at] == '!' || text.data[at] == ' ')) {
        at++;
    }

    Marker marker = {.type = scan_word(str_skip(text, at))};
    marker.has_bang = str_contains(str_slice(text, 0, at), STR("!"));
    at += marker.type.len;

    size_t bracket = str_find(str_skip(text, at), STR("]"));
    Str after_type = str_slice(text, at, bracket == STR_NOT_FOUND ? at : at + bracket + 1);
    bool is_closed = after_type.len && !str_contains(after_type, STR("\n"));
    marker.length = is_closed ? at + after_type.len : at;
    marker.is_exact = is_closed && str_starts_with(text, STR("[!")) &&
                      secret_word_is_marker(marker.type) && strchr("]|", after_type.data[0]);
    return marker;
}

static bool has_secret_type(Marker marker)
{
    Str first;
    Str rest;
    str_cut(marker.type, '-', &first, &rest);
    return secret_word_may_be_marker(marker.type) || secret_word_may_be_marker(first) ||
           secret_flag_named(marker.type) == FLAG_LOOKALIKE ||
           str_eq_nocase(marker.type, STR("private")) || str_eq_nocase(marker.type, STR("hidden"));
}

/* As in "> [!note] GM only". */
static bool has_secret_title(const Scan *scan, size_t at, Marker marker)
{
    Str title;
    Str rest;
    if (!marker.has_bang) {
        return false;
    }

    ScanLine line;
    if (scan_opens_line(scan, at, &line) && titles_ends_in_mark(line.content)) {
        return true;
    }

    size_t start = at + marker.length;
    str_cut(str_slice(scan->text, start, start + LONGEST_MARKER), '\n', &title, &rest);
    return titles_is_secret(str_strip(title, " \t\r-+*_:"), scan->secret_fields, true);
}

/* Where in its prefix a line has its nth '>'. */
static size_t find_quote_mark(ScanLine line, int nth)
{
    size_t at = 0;
    while (line.prefix.data[at] != '>' || --nth > 0) {
        at++;
    }
    return at;
}

static void add_unquoted(Buf *out, const Scan *scan, ScanLine line, int quotes)
{
    Str text = str_slice(scan->text, line.start, line.end);
    if (line.quotes >= quotes) {
        size_t mark = find_quote_mark(line, quotes);
        buf_add(out, str_slice(text, 0, mark));
        text = str_skip(text, mark + 1);
        text = str_skip(text, str_starts_with(text, STR(" ")));
    }
    buf_add(out, text);
}

/* Whether a line with too few '>' surely starts something else. */
static bool interrupts(ScanLine opening, ScanLine line)
{
    Str content = line.content;
    bool is_heading = extent_heading_level(line) > 0;
    bool is_rule = content.len >= 3 && str_strip(content, "-*_").len == 0;

    /* Only a callout in a list can be followed by the list's next item. */
    size_t mark = find_quote_mark(opening, opening.quotes);
    Str before = str_strip(str_slice(opening.prefix, 0, mark), ">");
    bool is_in_list = before.len >= 2 || str_is(before, "\t");
    return is_heading || is_rule || (line.opens_item && is_in_list) ||
           str_starts_with(content, STR("</")) || str_is(content, ":::");
}

/* Takes the quote's lines, and any right under them that have lost their '>'. */
static void take_lines(Scan *scan, ScanLine opening, Hidden *hidden)
{
    Buf shown = buf_new(scan->arena);
    bool is_empty = hidden->title.len == 0;
    bool in_paragraph = true;
    bool warned = false;

    while (hidden->end < scan->text.len) {
        ScanLine line = scan_line(scan, hidden->end);
        bool is_quoted = line.quotes >= opening.quotes;
        bool is_stray = !is_quoted && line.content.len;
        bool goes_on = is_stray ? (in_paragraph || is_empty) && !interrupts(opening, line)
                                : is_quoted || is_empty;
        if (!goes_on) {
            break;
        }
        if (is_stray && !warned) {
            scan_warn(scan, line.start,
                      "this line may be part of the secret callout above it, so it is hidden",
                      "start it with '>', or put a blank line above it to publish it");
            warned = true;
        }

        add_unquoted(&shown, scan, line, opening.quotes);
        in_paragraph = line.content.len > 0;
        is_empty &= !in_paragraph;
        hidden->end = scan_may_search(scan, line.end - line.start) ? line.end : scan->text.len;
    }
    hidden->shown = buf_str(&shown);
}

/* Obsidian takes a marker for plain text unless it is the first thing in its quote. */
static bool is_inside_quote(const Scan *scan, ScanLine line)
{
    if (line.start == 0 || line.opens_item) {
        return false;
    }
    size_t above = line.start - 1;
    while (above > 0 && scan->text.data[above - 1] != '\n') {
        above--;
    }
    return scan_line(scan, above).quotes >= line.quotes;
}

static void add_callout(Scan *scan, ScanLine line, size_t at, Marker marker)
{
    if (!marker.is_exact || is_inside_quote(scan, line)) {
        scan_warn(scan, at, "this looks like a secret callout, so the rest of its quote is hidden",
                  HINT);
    }

    Str title = str_slice(scan->text, at + marker.length, line.end);
    title = str_skip(title, str_starts_with(title, STR("-")) || str_starts_with(title, STR("+")));
    Str outside = str_slice(line.prefix, 0, find_quote_mark(line, line.quotes));

    Hidden hidden = {.start = line.start,
                     .end = line.end,
                     .title = str_trim(title),
                     .indent = scan_indent(scan->arena, outside),
                     .is_block = true};
    take_lines(scan, line, &hidden);
    scan_add(scan, hidden);
}

void callouts_try(Scan *scan, size_t at)
{
    Marker marker = read_marker(str_skip(scan->text, at));
    bool bang_is_before = at > 0 && scan->text.data[at - 1] == '!';
    Str after = str_slice(scan->text, at + marker.length, at + marker.length + 1);
    bool is_link = !marker.has_bang && after.len && strchr("([:]", after.data[0]);
    if (is_link || !(has_secret_type(marker) || has_secret_title(scan, at, marker))) {
        return;
    }

    /* Without its '!', only a whole word at the start of a quote is taken for a marker. */
    ScanLine line;
    bool opens_line = scan_opens_line(scan, at - bang_is_before, &line);
    bool is_one_word = marker.length == marker.type.len + strlen("[]");
    if (opens_line && line.quotes > 0 && (marker.has_bang || is_one_word)) {
        marker.is_exact &= !bang_is_before;
        add_callout(scan, line, at, marker);
    } else if (marker.has_bang) {
        scan_warn(scan, at, "this secret marker opens no callout, so all from here on is hidden",
                  HINT);
        scan_add_rest(scan, opens_line ? line.start : at);
    }
}
