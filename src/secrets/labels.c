/* Finds the flags and secret fields that are written in a note's text: Dataview's `secret:: true`
 * and `[gm_notes:: words]`, and lines and headings such as "**GM Notes:** words". */
#include "secrets/scan.h"

#include "base/bytes.h"
#include "read/secret_names.h"
#include "secrets/extent.h"

#define MARKS " \t\r\n*_#|%"
#define PASSAGE_HINT "to say where it ends, put it between a line '::: secret' and a line ':::'"

enum { LONGEST_LABEL = 40 };

typedef struct {
    Str name; /* empty if the line has no label */
    Str value;
    bool is_dataview;
} Label;

/* "Name: value", "name:: value", "name = value", "**Name** value" or "| Name | value |". */
static Label read_label(Str line)
{
    line = str_skip(line, str_starts_with(line, STR("<!--")) ? strlen("<!--") : 0);
    line = str_strip(line, MARKS);

    size_t end = 0;
    while (end < line.len && end < LONGEST_LABEL && !ascii_is_one_of(line.data[end], ":|*=")) {
        end++;
    }
    if (end == line.len || end == LONGEST_LABEL) {
        return (Label){0};
    }

    Str rest = str_strip(str_skip(line, end), "*_");
    return (Label){.name = str_strip(str_slice(line, 0, end), MARKS),
                   .value = str_strip(rest, MARKS ":="),
                   .is_dataview = str_starts_with(rest, STR("::"))};
}

/* "[name:: value]" or "(name: value)", given the place of its colons. */
static Label read_inline_label(const Scan *scan, size_t colons, size_t *start, size_t *end)
{
    Str text = scan->text;
    size_t count = scan_run(str_skip(text, colons), ':');
    if (count > 2) {
        return (Label){0};
    }

    size_t at = colons;
    while (at > 0 && colons - at < LONGEST_LABEL && !strchr("[(\n:", text.data[at - 1])) {
        at--;
    }
    if (at == 0 || !strchr("[(", text.data[at - 1])) {
        return (Label){0};
    }

    /* With one colon it is usually prose or a link, so the name must leave no doubt. */
    Str name = str_strip(str_slice(text, at, colons), MARKS);
    char opening = text.data[at - 1];
    if (count == 1 && !secret_word_is_plain_marker(name) &&
        !secret_field_named(name, scan->secret_fields)) {
        return (Label){0};
    }

    char closing = opening == '[' ? ']' : ')';
    size_t close = colons;
    for (int depth = 1; close < text.len && text.data[close] != '\n'; close++) {
        depth += (text.data[close] == opening) - (text.data[close] == closing);
        if (depth == 0) {
            break;
        }
    }

    *start = at - 1;
    *end = close + (close < text.len && text.data[close] == closing);

    /* These make it a link. */
    Str after = str_slice(text, close + 1, close + 2);
    if (count == 1 && opening == '[' && after.len && ascii_is_one_of(after.data[0], "([]")) {
        return (Label){0};
    }

    return (Label){.name = name,
                   .value = str_trim(str_slice(text, colons + count, close)),
                   .is_dataview = count == 2};
}

/* ---- Flags ---- */

/* In prose, "1" or "x" is too easily something else. */
static bool read_answer(Label label, bool *answer)
{
    Str value = str_strip(label.value, MARKS "\"'.,;->");
    return (value.len > 1 || label.is_dataview) && str_to_bool(value, answer);
}

/* "Wounds: 16 Secret: yes", given the place of the last colon. */
static Label read_label_among_others(const Scan *scan, size_t colon)
{
    enum { LONGEST_ANSWER = 12 };
    Str before = str_strip(
        str_slice(scan->text, colon < LONGEST_LABEL ? 0 : colon - LONGEST_LABEL, colon), "*");
    Str answer = str_strip(str_slice(scan->text, colon + 1, colon + LONGEST_ANSWER), "* \t");
    return str_ends_with(before, STR("Secret"))
               ? (Label){.name = STR("secret"), .value = scan_word(answer)}
               : (Label){0};
}

static void warn_of_flag(Scan *scan, size_t at)
{
    scan_warn(scan, at, "this line looks like a secret flag, so all that its file holds is hidden",
              "put 'secret: true' at the very top of the file, between two lines of ---");
}

static bool hides_note(Scan *scan, Label label, size_t at)
{
    SecretFlag flag = label.name.len ? secret_flag_named(label.name) : FLAG_NONE;
    bool answer = false;
    if (!read_answer(label, &answer) || !secret_flag_hides(flag, answer)) {
        return false;
    }

    if (!label.is_dataview || flag == FLAG_LOOKALIKE) {
        warn_of_flag(scan, at);
    }
    return true;
}

/* Whether it is plain how much of the text a "(GM only)" at the line's end is about. On any other
 * line it may be about a sentence, a section or a whole pasted record. */
static bool has_clear_extent(ScanLine line)
{
    return line.opens_item || ascii_is_one_of(line.content.data[0], "#|") ||
           str_starts_with(line.content, STR("[!"));
}

/* By a flag, by tags such as "#town #secret", or by a "(GM only)". */
static bool line_hides_note(Scan *scan, size_t start)
{
    ScanLine whole = scan_line(scan, start);
    Str line = whole.content;
    bool is_tags = line.len > 1 && line.data[0] == '#' && ascii_is_alpha(line.data[1]);
    if (is_tags && secret_tags_hide(line)) {
        warn_of_flag(scan, start);
        return true;
    }
    if (titles_ends_in_mark(line) && !has_clear_extent(whole)) {
        scan_warn(scan, start,
                  "this line marks something as secret, so all that its file holds is hidden",
                  PASSAGE_HINT);
        return true;
    }
    return hides_note(scan, read_label(line), start);
}

bool labels_hide_note(Scan *scan)
{
    if (!bytes_has_any(scan->text, STR(":*|=#)"))) {
        return false;
    }

    bool hides = line_hides_note(scan, 0);
    for (size_t at = 0; !hides && (at = scan_next_sign(scan, at)) < scan->text.len; at++) {
        size_t start = 0;
        size_t end = 0;
        if (scan->text.data[at] == '\n') {
            hides = line_hides_note(scan, at + 1);
        } else if (scan->text.data[at] == ':') {
            hides = hides_note(scan, read_inline_label(scan, at, &start, &end), at) ||
                    hides_note(scan, read_label_among_others(scan, at), at);
            at += scan_run(str_skip(scan->text, at + 1), ':');
            at = end > at + 1 ? end - 1 : at;
        }
    }
    return hides;
}

/* ---- Fields ---- */

static bool is_secret_field(const Scan *scan, Label label)
{
    bool answer = false;
    bool is_marker = secret_word_is_secret(label.name) || secret_word_is_plain_marker(label.name) ||
                     titles_is_for_game_master(label.name);
    return label.name.len && (secret_field_named(label.name, scan->secret_fields) ||
                              (is_marker && !read_answer(label, &answer)));
}

static bool has_colon(Str text, Label label)
{
    return str_contains(str_slice(text, 0, label.name.len + 8), STR(":"));
}

bool labels_opens_cell(const Scan *scan, Str cell, Str *words)
{
    Label label = read_label(cell);
    *words = label.value;
    return has_colon(cell, label) && !strchr("[(<:`", cell.data[0]) && is_secret_field(scan, label);
}

/* A list item is hidden with its bullet, so the passage stands where the list does. */
static Str prefix_outside_item(ScanLine line)
{
    size_t bullet = 0;
    while (bullet < line.prefix.len &&
           !ascii_is_one_of(line.prefix.data[bullet], "-*+0123456789")) {
        bullet++;
    }
    return str_slice(line.prefix, 0, bullet);
}

static void add_lines(Scan *scan, ScanLine first, size_t end)
{
    scan_add(scan, (Hidden){.start = first.start,
                            .end = end,
                            .shown = str_slice(scan->text, first.start, end),
                            .indent = prefix_outside_item(first),
                            .is_block = true});
}

static void add_labelled(Scan *scan, ScanLine line, Label label)
{
    if (label.is_dataview && label.value.len) {
        add_lines(scan, line, extent_of_indented(scan, line, line.end));
        return;
    }
    scan_warn(scan, line.start,
              "this looks like a secret field, so it is hidden up to the next blank line",
              PASSAGE_HINT);
    add_lines(scan, line, extent_of_paragraph(scan, line, label.value.len > 0));
}

/* A line that is only a name, perhaps in bold. In a list, it is an item like any other. */
static bool is_bare_title(ScanLine line, Str title)
{
    return !braces_are_left_open(line.content) && !titles_ends_in_mark(title) &&
           !read_label(title).name.len && !strchr("[(<:`", title.data[0]) &&
           !str_ends_with(title, STR(".")) && (!line.opens_item || line.content.data[0] == '*') &&
           !str_contains(line.content, STR("::"));
}

/* Of a heading that is written with a line of '=' or '-' under it; or 0. */
static size_t underlined_level(Scan *scan, ScanLine line)
{
    Str under = str_trim(scan_line(scan, line.end).content);
    if (under.len == 0 || scan_run(under, under.data[0]) < under.len) {
        return 0;
    }
    return under.data[0] == '=' ? 1 : under.data[0] == '-' ? 2 : 0;
}

/* Whether the line is a heading below the note's own title, or is set in bold to serve as one. */
static bool heads_a_part(Scan *scan, ScanLine line)
{
    bool is_bold =
        str_starts_with(line.content, STR("**")) || str_starts_with(line.content, STR("__"));
    size_t level = extent_heading_level(line);
    if (level) {
        return level > 1;
    }

    /* "**Ash (secret)**" may name a pasted record, whose end is not known here. */
    return !str_contains(line.content, STR("(")) && (is_bold || underlined_level(scan, line) > 1);
}

/* For a line that ends in "(GM only)". Where it is unclear what that is about, a description has
 * hidden its whole note already. */
static void add_marked(Scan *scan, ScanLine line)
{
    if (has_clear_extent(line)) {
        scan_warn(scan, line.start, "this line looks like a secret, so it is hidden", PASSAGE_HINT);
        add_lines(scan, line, extent_of_indented(scan, line, line.end));
    } else if (!scan->is_description) {
        scan_warn(scan, line.start,
                  "this line marks something as secret, so all of its field is hidden",
                  PASSAGE_HINT);
        scan_add_rest(scan, 0);
    }
}

/* "The *secret* door" and "*Secret* doors are many" have no label. */
static bool is_secret_label(const Scan *scan, Str text, Label label)
{
    bool is_label = has_colon(text, label) || !secret_word_is_secret(label.name);
    return is_label && !strchr("[(<:", text.data[0]) && is_secret_field(scan, label);
}

/* Whether a table's row may be a title for the rows below. "| Cellar (GM only) |" may, and so may
 * "| GM notes | words |". "| Cellar (GM only) | Damp |" is left to tables_try_marks. */
static bool heads_rows(const Scan *scan, Str row)
{
    Label label = read_label(row);
    if (!str_contains(str_strip(row, MARKS), STR("|")) && titles_ends_in_mark(row)) {
        return true;
    }
    return titles_ends_in_mark(label.name) ? secret_field_named(label.name, scan->secret_fields)
                                           : is_secret_label(scan, row, label);
}

void labels_try_line(Scan *scan, ScanLine line)
{
    Str title = str_strip(line.content, MARKS ":");
    size_t heading = extent_heading_level(line);
    bool may_be_title =
        heading || (title.len && title.len <= LONGEST_LABEL && is_bare_title(line, title));
    if (may_be_title && titles_is_secret(title, scan->secret_fields, heads_a_part(scan, line))) {
        size_t level = heading ? heading : underlined_level(scan, line);
        scan_warn(scan, line.start, "this looks like a secret field, so what it heads is hidden",
                  PASSAGE_HINT);
        add_lines(scan, line,
                  level ? extent_of_section(scan, line, level)
                        : extent_of_paragraph(scan, line, false));
        return;
    }

    Label label = read_label(line.content);
    bool is_row = line.content.data[0] == '|';
    if (is_row ? heads_rows(scan, line.content)
               : !heading && is_secret_label(scan, line.content, label)) {
        add_labelled(scan, line, label);
    } else if (!is_row && titles_ends_in_mark(line.content)) {
        add_marked(scan, line);
    }
}

void labels_try_inline(Scan *scan, size_t at)
{
    size_t start = 0;
    size_t end = 0;
    Label label = read_inline_label(scan, at, &start, &end);
    if (!scan_may_search(scan, end - start)) {
        scan_warn(scan, at, "this text has too many unclosed markers, so the rest is hidden",
                  "close each bracket, element and passage");
        scan_add_rest(scan, at);
    } else if (is_secret_field(scan, label)) {
        if (!label.is_dataview) {
            scan_warn(scan, at, "this looks like a secret field, so its brackets are hidden",
                      SCAN_SPAN_HINT);
        }
        scan_add(scan, (Hidden){.start = start, .end = end, .shown = label.value});
    }
}
