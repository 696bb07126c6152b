/* Finds secret passages that are written as on a forum: [secret]these words[/secret]. */
#include "secrets/scan.h"

/* The word in a tag such as "[secret]" at the start of the text, after `opening`; or empty. */
static Str tag_name(Str text, Str opening)
{
    Str name = str_starts_with(text, opening) ? scan_word(str_skip(text, opening.len)) : STR("");
    return str_starts_with(str_skip(text, opening.len + name.len), STR("]")) ? name : STR("");
}

/* The place of the closing tag, past any pairs within. Of the last one if too few follow, and 0 if
 * none does. */
static size_t find_closing(Scan *scan, size_t from, Str name)
{
    int depth = 1;
    size_t last = 0;
    for (size_t at = from; depth && (at = scan_next_sign(scan, at)) < scan->text.len; at++) {
        if (!scan_may_search(scan, at - from)) {
            return scan->text.len;
        }
        from = at;

        Str rest = str_skip(scan->text, at);
        depth += str_eq_nocase(tag_name(rest, STR("[")), name);
        if (str_eq_nocase(tag_name(rest, STR("[/")), name)) {
            depth--;
            last = at;
        }
    }
    return last;
}

bool brackets_have_closing_tag(Str text)
{
    for (size_t at; (at = str_find(text, STR("[/"))) != STR_NOT_FOUND;
         text = str_skip(text, at + 1)) {
        if (secret_word_may_be_marker(tag_name(str_skip(text, at), STR("[/")))) {
            return true;
        }
    }
    return false;
}

void brackets_try(Scan *scan, size_t at)
{
    Str name = tag_name(str_skip(scan->text, at), STR("["));
    if (name.len == 0 || !secret_word_may_be_marker(name)) {
        return;
    }

    /* With no closing tag, it is a link or a word in brackets. */
    size_t inside = at + strlen("[]") + name.len;
    size_t close = find_closing(scan, inside, name);
    if (!close) {
        return;
    }

    Str whole = str_slice(scan->text, at, close + strlen("[/]") + name.len);
    scan_warn(scan, at, "this looks like a secret passage, so it is hidden", SCAN_SPAN_HINT);
    scan_add(scan, (Hidden){.start = at,
                            .end = at + whole.len,
                            .shown = str_trim(str_slice(scan->text, inside, close))});
}
