/* Erases the page numbers and running heads that come along when text is copied across a page
 * break. */
#include "systems/inq/clean/page_headers.h"

#include "systems/inq/sections/section.h"

enum { LONGEST_HEAD = 60, NARROWEST_COLUMN = 30 };

static bool is_in_capitals(Str line)
{
    bool has_capital = false;
    for (size_t i = 0; i < line.len; i++) {
        if (ascii_is_upper(line.data[i])) {
            has_capital = true;
        } else if (!strchr(" &'", line.data[i])) {
            return false;
        }
    }
    return has_capital && line.len <= LONGEST_HEAD;
}

static void erase(InqReader *reader, Str text, const char *what)
{
    Diag *diag =
        diag_warning(reader->diags, inq_reader_span(reader, text), "left out '" STR_FMT "' as %s",
                     STR_ARG(inq_reader_excerpt(reader, text)), what);
    diag_hint(diag, "if that is right, delete it");
    inq_reader_erase(reader, text);
}

static void erase_capitals(InqReader *reader, size_t index)
{
    Str line = index < reader->lines.len ? inq_reader_line(reader, index) : STR("");
    if (is_in_capitals(line) && !inq_reader_has(reader, P_KNOWN_LABEL, line)) {
        erase(reader, line, "a running head");
    }
}

/* Whether the line ends in a list, and not in a single entry such as "Hatred (Orks, Eldar)". */
static bool ends_in_list(Str line)
{
    long depth = 0;
    for (size_t i = line.len; i-- > 0;) {
        depth += is_closing_bracket(line.data[i]) - is_opening_bracket(line.data[i]);
        if (line.data[i] == ',' && depth <= 0) {
            return true;
        }
    }
    return false;
}

/* Whether `next` carries on the list or the sentence that `previous` left open. */
static bool carries_on(InqReader *reader, Str previous, Str next)
{
    if (!next.len || !ascii_is_alpha(next.data[0]) || str_contains(next, STR(":")) ||
        str_ends_with(previous, STR("."))) {
        return false;
    }
    return !ascii_is_upper(next.data[0]) ||
           (ends_in_list(inq_text_ending(previous)) && !inq_reads_as_prose(reader, next));
}

/* A wrapped line runs to the margin unless it is the last of its field. So a few capitalised words
 * that stop far short of it, between two lines that belong together, came from elsewhere. */
static bool interrupts(InqReader *reader, Str previous, size_t index)
{
    Str line = inq_reader_line(reader, index);
    if (previous.len < NARROWEST_COLUMN || !inq_reader_has(reader, P_BARE_HEADING, line) ||
        inq_reader_has(reader, P_KNOWN_LABEL, line)) {
        return false;
    }

    Str next = inq_reader_line_after(reader, index);
    Str word;
    Str rest;
    str_cut(next, ' ', &word, &rest);
    bool had_room = inq_line_has_room(line, word, previous.len);
    bool is_full = next.len >= NARROWEST_COLUMN || str_ends_with(next, STR("."));
    return had_room && is_full && !inq_reader_has(reader, P_BARE_LABEL, word) &&
           carries_on(reader, previous, next);
}

/* The running head that starts at this line, if there is one. */
static Str running_head(InqReader *reader, Str previous, size_t index)
{
    Str line = inq_reader_line(reader, index);
    Match match;
    if (reader->lines.items[index].is_heading) {
        return STR("");
    }
    if (scan_find(&reader->scanner, P_RUNNING_HEAD, reader->text, inq_reader_offset(reader, line),
                  &match)) {
        return match.group[0];
    }
    bool is_head = inq_reader_has(reader, P_BOOK_PART, line) || interrupts(reader, previous, index);
    return is_head ? line : STR("");
}

void inq_erase_page_headers(InqReader *reader)
{
    Str previous = {0};
    for (size_t i = 0; i < reader->lines.len; i++) {
        Str line = inq_reader_line(reader, i);
        if (line.len == 0) {
            continue;
        }
        if (reader->lines.items[i].label.len) {
            previous = line;
            continue;
        }

        Str head = running_head(reader, previous, i);
        if (head.len) {
            erase(reader, head, "a running head");
        } else if (inq_reader_has(reader, P_PAGE_NUMBER, line) &&
                   !inq_reader_has(reader, P_AWAITS_NUMBER, inq_text_ending(previous))) {
            erase_capitals(reader, i - 1);
            erase(reader, line, "a page number");
            erase_capitals(reader, i + 1);
        } else {
            previous = line;
        }
    }
}
