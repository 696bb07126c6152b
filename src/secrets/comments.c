/* Finds %%comments%% and <!-- comments -->. */
#include "secrets/scan.h"

static const struct {
    const char *opening;
    const char *closing;
    const char *warning;
    const char *hint;
} styles[] = {
    {"%%", "%%", "a %% comment is never closed, so all from here on is hidden",
     "end it with %%; to show the signs themselves, put them between backticks"},
    {"<!--", "-->", "this <!-- comment is never closed, so all from here on is hidden",
     "end it with -->"},
};

/* If a %% is missing, those after it pair up wrongly, and what lies between two "comments" is the
 * real one. Only the comments on the lines before the first that leaves one open are sure. */
static size_t first_doubtful(const Scan *scan, size_t unclosed)
{
    size_t doubtful = unclosed;
    for (size_t i = 0; i < scan->found.len && doubtful == unclosed; i++) {
        Hidden comment = scan->found.items[i];
        Str text = str_slice(scan->text, comment.start, comment.end);
        if (text.data[0] == '%' && str_contains(text, STR("\n"))) {
            doubtful = comment.start;
        }
    }

    for (size_t i = scan->found.len; i-- > 0;) {
        size_t start = scan->found.items[i].start;
        if (start < doubtful && !str_contains(str_slice(scan->text, start, doubtful), STR("\n"))) {
            doubtful = start;
        }
    }
    return doubtful;
}

static void hide_rest(Scan *scan, size_t style, size_t at)
{
    at = scan->text.data[at] == '%' ? first_doubtful(scan, at) : at;
    while (scan->found.len && VEC_LAST(&scan->found).start >= at) {
        scan->found.len--;
    }
    scan_add_rest(scan, at);
    scan_warn(scan, at, styles[style].warning, styles[style].hint);
}

/* Returns where to go on. A longer run of signs, such as %%%, is one marker. */
static size_t try_comment(Scan *scan, size_t at)
{
    Str rest = str_skip(scan->text, at);
    for (size_t style = 0; style < COUNT_OF(styles); style++) {
        Str opening = str_from(styles[style].opening);
        Str closing = str_from(styles[style].closing);
        if (!str_starts_with(rest, opening)) {
            continue;
        }

        size_t inside = opening.len + scan_run(str_skip(rest, opening.len), '%');
        size_t length = str_find(str_skip(rest, inside), closing);
        if (length == STR_NOT_FOUND) {
            hide_rest(scan, style, at);
            return scan->text.len;
        }

        /* In "%%a%%%%b%%", one comment follows another. */
        size_t end = at + inside + length + closing.len;
        size_t more = rest.data[0] == '%' ? scan_run(str_skip(scan->text, end), '%') : 0;
        end += more == 1 || inside > opening.len ? more : 0;
        scan_add(scan, (Hidden){.start = at, .end = end});
        return end;
    }
    return at + 1;
}

void comments_find(Scan *scan)
{
    if (!str_contains(scan->text, STR("%%")) && !str_contains(scan->text, STR("<!--"))) {
        return;
    }
    for (size_t at = 0; (at = scan_next_sign(scan, at)) < scan->text.len;) {
        at = try_comment(scan, at);
    }
}
