/* Finds the secret passages of a text, by offering each line and each sign to the kinds of marker.
 * It goes on inside a passage, since a marker there may reach further than the passage does. */
#include "secrets/scan.h"

static bool is_hidden(const Scan *scan, size_t start, size_t end)
{
    const Hidden *last = scan->found.len ? &VEC_LAST(&scan->found) : NULL;
    return last && last->start <= start && end <= last->end;
}

static void try_line(Scan *scan, size_t start)
{
    ScanLine line = scan_line(scan, start);
    if (tables_try_line(scan, line) || line.content.len == 0) {
        return;
    }

    fences_try_code(scan, line);
    labels_try_line(scan, line);
    if (!is_hidden(scan, line.start, line.end)) {
        tables_try_marks(scan, line);
    }
}

void passages_find(Scan *scan)
{
    /* A log of play may have [GM] on every line, and the search for each one's end would fail. */
    bool has_closing_tags = brackets_have_closing_tag(scan->text);

    try_line(scan, 0);
    for (size_t at = 0;
         !is_hidden(scan, at, scan->text.len) && (at = scan_next_sign(scan, at)) < scan->text.len;
         at++) {
        switch (scan->text.data[at]) {
        case '\n':
            try_line(scan, at + 1);
            break;
        case '[':
            callouts_try(scan, at);
            if (has_closing_tags) {
                brackets_try(scan, at);
            }
            break;
        case '{':
            braces_try(scan, at);
            break;
        case '<':
            elements_try(scan, at);
            break;
        case '&':
            elements_try_escaped(scan, at);
            break;
        case ':':
            fences_try(scan, at);
            labels_try_inline(scan, at);
            at += scan_run(str_skip(scan->text, at + 1), ':');
            break;
        default:
            break;
        }
    }
}
