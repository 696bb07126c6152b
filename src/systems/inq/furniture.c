/* Page numbers and running heads, which a selection across a page break brings along. */
#include "systems/inq/labels.h"

enum { LONGEST_HEAD = 60, END_OF_LINE = 16 };

static bool is_in_capitals(Str line)
{
    bool has_capital = false;
    for (size_t i = 0; i < line.len; i++) {
        if (is_capital(line.data[i])) {
            has_capital = true;
        } else if (!strchr(" &'", line.data[i])) {
            return false;
        }
    }
    return has_capital && line.len <= LONGEST_HEAD;
}

static void erase(Reader *reader, Str text, const char *what)
{
    Diag *diag =
        diag_warning(reader->diags, reader_span(reader, text), "left out '" STR_FMT "' as %s",
                     STR_ARG(reader_excerpt(reader, text)), what);
    diag_hint(diag, "if that is right, delete it");
    reader_erase(reader, text);
}

static void erase_capitals(Reader *reader, size_t index)
{
    Str line = index < reader->lines.len ? reader_line(reader, index) : STR("");
    if (is_in_capitals(line) && !reader_has(reader, P_KNOWN_LABEL, line)) {
        erase(reader, line, "a running head");
    }
}

void furniture_erase(Reader *reader)
{
    Str previous = {0};
    for (size_t i = 0; i < reader->lines.len; i++) {
        Str line = reader_line(reader, i);
        if (line.len == 0) {
            continue;
        }

        Match match;
        Str ending =
            str_skip(previous, previous.len > END_OF_LINE ? previous.len - END_OF_LINE : 0);
        if (reader_has(reader, P_PAGE_NUMBER, line) &&
            !reader_has(reader, P_AWAITS_NUMBER, ending)) {
            erase_capitals(reader, i - 1);
            erase(reader, line, "a page number");
            erase_capitals(reader, i + 1);
        } else if (!reader->lines.items[i].is_heading &&
                   scan_find(&reader->scanner, P_RUNNING_HEAD, reader->text,
                             reader_offset(reader, line), &match)) {
            erase(reader, match.group[0], "a running head");
        } else {
            previous = line;
        }
    }
}
