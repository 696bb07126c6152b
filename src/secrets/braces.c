/* Finds secret passages in Homebrewery's double braces, such as {{secret these words}}. A list of
 * classes follows the opening braces, as in {{note,secret. */
#include "secrets/scan.h"

#include "text/word.h"

enum { BRACES = 2, LONGEST_CLASSES = 200 };

static bool is_in_classes(char c)
{
    return !ascii_is_space(c) && c != '{' && c != '}';
}

/* Other programs put a space or a sign first, as Hugo does in {{< secret >}}. */
static bool leads_to_classes(char c)
{
    return ascii_is_one_of(c, " <%#");
}

/* The end of the classes that follow the braces, if one of them is like "secret" or "gm-box"; or
 * else 0. */
static size_t secret_classes_end(Str text, size_t after_braces)
{
    text = str_slice(text, 0, after_braces + LONGEST_CLASSES);
    size_t start = str_run_end(text, after_braces, leads_to_classes);
    size_t end = str_run_end(text, start, is_in_classes);

    for (Str class, rest = str_slice(text, start, end); str_next(&rest, ',', &class);) {
        Str first = word_at_start(class);
        if (first.len && secret_word_may_be_marker(first)) {
            return end;
        }
    }
    return 0;
}

/* The place of the closing braces, past any pairs within; or 0 if there are none. */
static size_t find_closing(Scan *scan, size_t from)
{
    int depth = 1;
    for (size_t at = from; (at = scan_next_sign(scan, at)) < scan->text.len; at++) {
        if (!scan_may_search(scan, at - from)) {
            return 0;
        }
        from = at;

        Str rest = str_skip(scan->text, at);
        int change = str_starts_with(rest, STR("{{")) - str_starts_with(rest, STR("}}"));
        depth += change;
        if (depth == 0) {
            return at;
        }
        at += change != 0;
    }
    return 0;
}

/* Whether the text from `start` to `end` is all that its line holds. If so, gives that line. */
static bool fills_line(const Scan *scan, size_t start, size_t end, ScanLine *line)
{
    return scan_opens_line(scan, start, line) && line->content.len == end - start;
}

bool braces_are_left_open(Str line)
{
    return str_starts_with(line, STR("{{")) && secret_classes_end(line, BRACES) == line.len;
}

void braces_try(Scan *scan, size_t at)
{
    Str text = scan->text;
    bool opens = str_starts_with(str_skip(text, at), STR("{{"));
    size_t inside = opens ? secret_classes_end(text, at + BRACES) : 0;
    if (!inside) {
        return;
    }

    /* With no words in it, as in {{secret}}, the marker stands in front of what it hides. */
    size_t close = find_closing(scan, inside);
    Str words = str_trim(str_slice(text, inside, close));
    if (str_strip(words, " >%").len == 0) {
        scan_warn(scan, at, "this secret marker has no clear end, so all from here on is hidden",
                  SCAN_FENCE_HINT);
        scan_add_rest(scan, at);
        return;
    }

    scan_warn(scan, at, "this looks like a secret passage, so it is hidden", SCAN_FENCE_HINT);
    ScanLine opening;
    ScanLine closing;
    if (fills_line(scan, at, inside, &opening) &&
        fills_line(scan, close, close + BRACES, &closing)) {
        scan_add_between(scan, opening, closing, STR(""));
    } else {
        scan_add(scan, (Hidden){.start = at, .end = close + BRACES, .shown = words});
    }
}
