/* Finds secret passages between two lines: from `::: secret` to `:::`, and code blocks such as
 * ```ad-secret. */
#include "secrets/scan.h"

#include "read/secret_names.h"

enum { SHORTEST_FENCE = 3, LONGEST_LEAD = 16 };

/* What follows the colons: "secret", "{.secret}" or "secret[A title]". */
static Str read_type(Str text)
{
    size_t at = 0;
    while (at < text.len && at < LONGEST_LEAD && text.data[at] &&
           strchr(" \t{.[!", text.data[at])) {
        at++;
    }
    return scan_word(str_skip(text, at));
}

/* The line of colons that closes `opening`, past any blocks within. False if there is none. */
static bool find_closing(Scan *scan, ScanLine opening, ScanLine *closing)
{
    int depth = 1;
    size_t from = opening.end;
    for (size_t at = from; (at = scan_next_sign(scan, at)) < scan->text.len; at++) {
        if (!scan_may_search(scan, at - from)) {
            return false;
        }
        from = at;

        if (scan_run(str_slice(scan->text, at, at + SHORTEST_FENCE), ':') == SHORTEST_FENCE &&
            scan_opens_line(scan, at, closing)) {
            bool is_bare = str_strip(closing->content, ":").len == 0;
            bool is_one_line = !is_bare && str_ends_with(closing->content, STR(":::")) &&
                               str_contains(str_strip(closing->content, ": "), STR(" "));
            depth += is_bare ? -1 : !is_one_line;
            if (depth == 0) {
                return true;
            }
        }
    }
    return false;
}

static void add_block(Scan *scan, ScanLine opening, Str title)
{
    ScanLine closing;
    if (find_closing(scan, opening, &closing)) {
        scan_add_between(scan, opening, closing, str_strip(title, " \t\r\n:[]{}"));
    } else {
        scan_warn(scan, opening.start,
                  "this secret passage is never closed, so all from here on is hidden",
                  SCAN_FENCE_HINT);
        scan_add_rest(scan, opening.start);
    }
}

/* "::: secret words :::" on one line. False if the line has no words and closing colons. */
static bool add_within_line(Scan *scan, size_t at, size_t after_type)
{
    Str rest = str_slice(scan->text, after_type, scan_line(scan, after_type).end);
    size_t length = str_find(rest, STR(":::"));
    Str words = str_trim(str_slice(rest, 0, length));
    if (length == STR_NOT_FOUND || words.len == 0) {
        return false;
    }

    size_t end = after_type + length + scan_run(str_skip(rest, length), ':');
    scan_warn(scan, at, "this secret passage is all on one line, and only that part is hidden",
              SCAN_FENCE_HINT);
    scan_add(scan, (Hidden){.start = at, .end = end, .shown = words});
    return true;
}

void fences_try(Scan *scan, size_t at)
{
    size_t colons = scan_run(str_skip(scan->text, at), ':');
    Str type = colons > 1 ? read_type(str_skip(scan->text, at + colons)) : STR("");
    if (type.len == 0 || !secret_word_may_be_marker(type)) {
        return;
    }

    ScanLine line;
    bool opens_line = scan_opens_line(scan, at, &line);
    size_t after_type = (size_t)(type.data - scan->text.data) + type.len;
    if ((colons < SHORTEST_FENCE && !opens_line) || add_within_line(scan, at, after_type)) {
        return;
    }

    if (!opens_line) {
        scan_warn(scan, at, "this secret marker is within a line, so all from here on is hidden",
                  SCAN_FENCE_HINT);
        scan_add_rest(scan, at);
        return;
    }
    if (colons < SHORTEST_FENCE || !secret_word_is_marker(type)) {
        scan_warn(scan, at, "this looks like a secret passage, so it is hidden", SCAN_FENCE_HINT);
    }
    add_block(scan, line, str_slice(scan->text, after_type, line.end));
}

void fences_try_code(Scan *scan, ScanLine line)
{
    if (!str_starts_with(line.content, STR("```")) && !str_starts_with(line.content, STR("~~~"))) {
        return;
    }
    Str type = scan_word(str_strip(line.content, "`~ "));
    type = str_skip(type, str_starts_with_nocase(type, STR("ad-")) ? strlen("ad-") : 0);
    if (!secret_word_may_be_marker(type)) {
        return;
    }

    ScanLine closing;
    scan_warn(scan, line.start, "this looks like a secret passage, so it is hidden",
              SCAN_FENCE_HINT);
    if (scan_closing_fence(scan, line, &closing)) {
        scan_add_between(scan, line, closing, STR(""));
    } else {
        scan_add_rest(scan, line.start);
    }
}
