/* What the searches for markers share: lines, the skipping of code, and warnings. */
#include "secrets/scan.h"

#include "base/buf.h"
#include "base/bytes.h"

#include <limits.h>

enum { SHORTEST_FENCE = 3, SEARCHES_PER_BYTE = 32 };

#define SIGNS "\n%&<[{}:`~\\"

Scan scan_new(Arena *arena, const Field *field, StrList secret_fields, Diags *diags)
{
    return (Scan){.arena = arena,
                  .diags = diags,
                  .text = field->text,
                  .markup = field->markup,
                  .secret_fields = secret_fields,
                  .start = field->span,
                  .cursor_span = field->span};
}

size_t scan_run(Str text, char c)
{
    size_t length = 0;
    while (length < text.len && text.data[length] == c) {
        length++;
    }
    return length;
}

Str scan_word(Str text)
{
    size_t length = 0;
    while (length < text.len &&
           (ascii_is_alnum(text.data[length]) || ascii_is_one_of(text.data[length], "-_"))) {
        length++;
    }
    return str_slice(text, 0, length);
}

Str scan_indent(Arena *arena, Str prefix)
{
    Buf indent = buf_new(arena);
    for (size_t i = 0; i < prefix.len; i++) {
        buf_add_char(&indent,
                     (char)(ascii_is_one_of(prefix.data[i], ">\t") ? prefix.data[i] : ' '));
    }
    return buf_str(&indent);
}

/* ---- Lines ---- */

/* The length of a bullet or an item's number at the start of the text, or 0. */
static size_t item_mark_length(Str text)
{
    size_t digits = 0;
    while (digits < text.len && ascii_is_digit(text.data[digits])) {
        digits++;
    }
    bool is_mark = digits + 1 < text.len &&
                   ascii_is_one_of(text.data[digits], digits ? ".)" : "-*+") &&
                   ascii_is_one_of(text.data[digits + 1], " \t");
    return is_mark ? digits + 1 : 0;
}

ScanLine scan_line(const Scan *scan, size_t start)
{
    Str whole;
    Str after;
    bool has_break = str_cut(str_skip(scan->text, start), '\n', &whole, &after);
    ScanLine line = {.start = start, .end = start + whole.len + has_break};

    size_t at = 0;
    while (at < whole.len) {
        Str rest = str_skip(whole, at);
        size_t mark = item_mark_length(rest);
        if (mark) {
            line.opens_item = true;
        } else if (ascii_is_one_of(rest.data[0], "> \t")) {
            line.quotes += rest.data[0] == '>';
            mark = 1;
        } else if (str_starts_with(rest, STR("\u00A0"))) {
            mark = strlen("\u00A0");
        } else {
            break;
        }
        at += mark;
    }

    line.prefix = str_slice(whole, 0, at);
    line.content = str_trim(str_skip(whole, at));
    return line;
}

bool scan_opens_line(const Scan *scan, size_t at, ScanLine *line)
{
    size_t start = at;
    while (start > 0 &&
           ascii_is_one_of(scan->text.data[start - 1], "> \t-*+.)0123456789\xC2\xA0")) {
        start--;
    }
    if (start > 0 && scan->text.data[start - 1] != '\n') {
        return false;
    }
    *line = scan_line(scan, start);
    return start + line->prefix.len == at;
}

/* ---- Code ---- */

bool scan_may_search(Scan *scan, size_t bytes)
{
    scan->searched += bytes;
    return scan->searched / SEARCHES_PER_BYTE <= scan->text.len;
}

/* A block ends with the quote or the list item that it is in, so it was never closed. */
static bool leaves_container(ScanLine opening, ScanLine line)
{
    bool is_outdented = opening.prefix.len >= 2 && line.content.len &&
                        (line.prefix.len == 0 || (line.opens_item && line.prefix.data[0] != ' ' &&
                                                  line.prefix.data[0] != '\t' && !line.quotes));
    return line.quotes < opening.quotes || is_outdented;
}

bool scan_closing_fence(Scan *scan, ScanLine opening, ScanLine *closing)
{
    char mark = opening.content.data[0];
    size_t length = scan_run(opening.content, mark);

    for (ScanLine line = opening; line.end < scan->text.len;) {
        line = scan_line(scan, line.end);
        if (leaves_container(opening, line) || !scan_may_search(scan, line.end - line.start)) {
            return false;
        }
        if (line.content.len >= length && scan_run(line.content, mark) == line.content.len &&
            line.quotes == opening.quotes && !line.opens_item) {
            *closing = line;
            return true;
        }
    }
    return false;
}

static bool is_closing_fence(const Scan *scan, size_t line_start)
{
    enum { MOST_NESTED = 8 };
    size_t count = scan->closing_fences.len;
    for (size_t back = 1; back <= count && back <= MOST_NESTED; back++) {
        if (scan->closing_fences.items[count - back] == line_start) {
            return true;
        }
    }
    return false;
}

/* Obsidian's Admonition plug-in shows a block such as ```ad-note as prose, so it is searched. */
static size_t skip_code_block(Scan *scan, ScanLine opening, size_t after_fence)
{
    ScanLine closing;
    if (is_closing_fence(scan, opening.start) || !scan_closing_fence(scan, opening, &closing)) {
        return after_fence;
    }
    if (str_starts_with_nocase(str_strip(opening.content, "`~ "), STR("ad-"))) {
        VEC_PUSH(scan->arena, &scan->closing_fences, closing.start);
        return after_fence;
    }
    return closing.start + closing.prefix.len + closing.content.len;
}

/* Markdown lets code run over a line break, but there a stray backtick is more likely. */
static size_t skip_code_span(Scan *scan, size_t from, size_t ticks)
{
    Str text = scan->text;
    for (size_t at = from; at < text.len && text.data[at] != '\n' && scan_may_search(scan, 1);) {
        size_t run = scan_run(str_skip(text, at), '`');
        if (run == ticks) {
            return at + run;
        }
        at += run ? run : 1;
    }
    return from;
}

static size_t skip_fence_or_span(Scan *scan, size_t at)
{
    char mark = scan->text.data[at];
    size_t length = scan_run(str_skip(scan->text, at), mark);
    ScanLine line;

    if (length >= SHORTEST_FENCE && scan_opens_line(scan, at, &line) &&
        !str_contains(str_skip(line.content, length), STR("`"))) {
        return skip_code_block(scan, line, at + length);
    }
    return mark == '`' ? skip_code_span(scan, at + length, length) : at + length;
}

/* What stands in <code> up to the next tag, if that closes it. */
static size_t skip_code_element(const Scan *scan, size_t at)
{
    Str rest = str_skip(scan->text, at);
    if (!str_starts_with(rest, STR("<code>"))) {
        return at;
    }

    Str code;
    Str after;
    str_cut(str_skip(rest, strlen("<code>")), '<', &code, &after);
    return str_starts_with(after, STR("/code>")) ? at + strlen("<code>") + code.len : at;
}

/* The end of the code or the escaped character that starts at `at`; or `at`. */
static size_t skip_literal(Scan *scan, size_t at)
{
    char c = scan->text.data[at];
    if (c == '<') {
        return skip_code_element(scan, at);
    }
    if (!ascii_is_one_of(c, "`~\\")) {
        return at;
    }
    if (scan->markup != MARKUP_MARKDOWN) {
        return at + 1;
    }
    if (c == '\\') {
        return at + 1 +
               (at + 1 < scan->text.len && ascii_is_one_of(scan->text.data[at + 1], "\\`%<"));
    }
    return skip_fence_or_span(scan, at);
}

size_t scan_next_sign(Scan *scan, size_t at)
{
    Str text = scan->text;
    while ((at = bytes_find(text, at, STR(SIGNS), 0)) < text.len) {
        size_t end = skip_literal(scan, at);
        if (end == at) {
            return at;
        }
        at = end;
    }
    return text.len;
}

/* ---- Results ---- */

static void append(Scan *scan, Hidden hidden)
{
    Hidden *last = scan->found.len ? &VEC_LAST(&scan->found) : NULL;
    if (!last || last->end <= hidden.start) {
        VEC_PUSH(scan->arena, &scan->found, hidden);
    } else if (last->end < hidden.end) {
        last->end = hidden.end;
        last->shown = str_slice(scan->text, last->start, last->end);
    }
}

/* The cells of a table's row are found before the markers in the cells to their left. */
void scan_add(Scan *scan, Hidden hidden)
{
    HiddenList later = {0};
    while (scan->found.len && VEC_LAST(&scan->found).start > hidden.start) {
        VEC_PUSH(scan->arena, &later, VEC_LAST(&scan->found));
        scan->found.len--;
    }

    append(scan, hidden);
    while (later.len) {
        append(scan, later.items[--later.len]);
    }
}

void scan_add_between(Scan *scan, ScanLine opening, ScanLine closing, Str title)
{
    scan_add(scan, (Hidden){.start = opening.start,
                            .end = closing.end,
                            .shown = str_slice(scan->text, opening.end, closing.start),
                            .title = title,
                            .indent = scan_indent(scan->arena, opening.prefix),
                            .is_block = true});
}

void scan_add_rest(Scan *scan, size_t at)
{
    Hidden rest = {.start = at, .end = scan->text.len, .shown = str_skip(scan->text, at)};
    rest.is_block = true;
    scan_add(scan, rest);
    scan->unclosed = true;
}

void scan_warn(Scan *scan, size_t at, const char *message, const char *hint)
{
    if (at < scan->cursor) {
        scan->cursor = 0;
        scan->cursor_span = scan->start;
    }
    Str rest = str_skip(scan->text, scan->cursor);
    scan->cursor_span = span_within(scan->cursor_span, rest, str_slice(scan->text, at, at));
    scan->cursor = at;

    Span line = span_of_line(scan->start.source, scan->cursor_span.line);
    Diag *diag = diag_warning(scan->diags, line, "%s", message);
    diag->pattern = str_from(message);
    diag->about_secrets = true;
    diag_hint(diag, "%s", hint);
}
