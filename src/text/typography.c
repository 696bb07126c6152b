/* Curly quotes, dashes, minus signs and ellipses, for plain text and for HTML. A mark whose meaning
 * is unsure stays as it was typed, and so do the marks for feet and inches in 5'10". */
#include "text/typography.h"

#include "base/bytes.h"

/* What the first `length` bytes of some text become. */
typedef struct {
    const char *text; /* NULL if they stay */
    size_t length;
} Change;

static const struct {
    const char *open_double;
    const char *close_double;
    const char *open_single;
    const char *close_single;
} QUOTE_MARKS[] = {
    [QUOTES_ENGLISH] = {"“", "”", "‘", "’"},
    [QUOTES_GERMAN] = {"„", "“", "‚", "‘"},
};

/* The bytes at which a change can start. */
#define NOTABLE "\"'-.&"

/* What an element means for the text around it. Most end a line. */
typedef enum { ELEMENT_BLOCK, ELEMENT_INLINE, ELEMENT_BREAK, ELEMENT_VERBATIM } ElementRole;

typedef struct {
    Str name;
    ElementRole role;
} Element;

#define ELEMENT(name, role)                                                                        \
    {                                                                                              \
        STR_INIT(name), ELEMENT_##role                                                             \
    }

/* By their first letters. */
static const Element ELEMENTS['z' + 1][10] = {
    ['a'] = {ELEMENT("a", INLINE), ELEMENT("abbr", INLINE)},
    ['b'] = {ELEMENT("b", INLINE), ELEMENT("br", BREAK), ELEMENT("button", INLINE)},
    ['c'] = {ELEMENT("code", VERBATIM)},
    ['d'] = {ELEMENT("del", INLINE)},
    ['e'] = {ELEMENT("em", INLINE)},
    ['i'] = {ELEMENT("i", INLINE), ELEMENT("ins", INLINE)},
    ['k'] = {ELEMENT("kbd", VERBATIM)},
    ['m'] = {ELEMENT("mark", INLINE)},
    ['o'] = {ELEMENT("option", VERBATIM)},
    ['p'] = {ELEMENT("pre", VERBATIM)},
    ['s'] = {ELEMENT("span", INLINE), ELEMENT("small", INLINE), ELEMENT("strong", INLINE),
             ELEMENT("s", INLINE), ELEMENT("sub", INLINE), ELEMENT("sup", INLINE),
             ELEMENT("samp", VERBATIM), ELEMENT("script", VERBATIM), ELEMENT("style", VERBATIM)},
    ['t'] = {ELEMENT("textarea", VERBATIM)},
    ['u'] = {ELEMENT("u", INLINE)},
};

QuoteStyle typography_quotes(Str language)
{
    Str region;
    str_cut(language, '-', &language, &region);
    return str_eq_nocase(language, STR("de")) ? QUOTES_GERMAN : QUOTES_ENGLISH;
}

static char byte_at(Str text, size_t at)
{
    if (at < text.len) {
        return text.data[at];
    }
    return '\0';
}

static bool is_gap(char byte)
{
    return !byte || ascii_is_space(byte);
}

/* The start of a line, a space, an opening bracket or a dash. */
static bool opens(char last)
{
    return is_gap(last) || strchr("([{-/", last);
}

static const char *double_quote(Typography *state, Str after)
{
    bool closes_speech = state->in_double_quotes && !is_gap(state->last);
    if (opens(state->last) && !closes_speech && !ascii_is_space(byte_at(after, 0))) {
        state->in_double_quotes = true;
        return QUOTE_MARKS[state->quotes].open_double;
    }
    if (!state->in_double_quotes && (ascii_is_digit(state->last) || is_gap(state->last))) {
        return NULL;
    }
    state->in_double_quotes = false;
    return QUOTE_MARKS[state->quotes].close_double;
}

/* As in 'tis and the '90s. */
static bool starts_with_elision(Str text)
{
    static const char *const words[] = {"tis", "twas", "twere", "twill", "em", "til", "n", "neath"};

    size_t length = 0;
    while (ascii_is_alnum(byte_at(text, length))) {
        length++;
    }
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        if (str_eq_nocase(str_slice(text, 0, length), str_from(words[i]))) {
            return true;
        }
    }
    return length == strlen("90s") && ascii_is_digit(text.data[0]) && text.data[2] == 's';
}

static const char *single_quote(Typography *state, Str after)
{
    char next = byte_at(after, 0);
    if (opens(state->last) && !ascii_is_space(next)) {
        bool elides = starts_with_elision(after);
        state->in_single_quotes = state->in_single_quotes || !elides;
        return elides ? "’" : QUOTE_MARKS[state->quotes].open_single;
    }

    bool is_possessive = next == 's' && !ascii_is_alpha(byte_at(after, 1));
    bool is_measure = ascii_is_digit(state->last) || state->last == '\'';
    if (is_gap(state->last) || (is_measure && !is_possessive && !state->in_single_quotes)) {
        return NULL;
    }
    bool closes = state->in_single_quotes && !ascii_is_alpha(next);
    state->in_single_quotes = state->in_single_quotes && !closes;
    return closes ? QUOTE_MARKS[state->quotes].close_single : "’";
}

/* Whether a hyphen stands between two bare numbers, as in "1-4", and not in "1d4-1" or a date. */
static bool is_range(Str before, Str after)
{
    size_t start = before.len;
    while (start > 0 && ascii_is_digit(before.data[start - 1])) {
        start--;
    }
    size_t end = 0;
    while (ascii_is_digit(byte_at(after, end))) {
        end++;
    }

    char outside[] = {byte_at(before, start ? start - 1 : before.len), byte_at(after, end)};
    for (size_t i = 0; i < COUNT_OF(outside); i++) {
        if (ascii_is_alpha(outside[i]) || outside[i] == '-' || outside[i] == '/') {
            return false;
        }
    }
    return start < before.len && end > 0;
}

static const char *single_hyphen(char last, Str before, Str after)
{
    char next = byte_at(after, 0);
    if (last == ' ' && before.len > 1 && ascii_is_digit(before.data[before.len - 2])) {
        return NULL; /* "2d6 - 1" may be a sum, and "20 - 30" a range */
    }
    if (ascii_is_digit(next)) {
        return is_gap(last) || last == '(' ? "−" : is_range(before, after) ? "–" : NULL;
    }
    return last == ' ' && next == ' ' ? "–" : NULL;
}

static size_t run_length(Str text)
{
    size_t length = 1;
    while (byte_at(text, length) == text.data[0]) {
        length++;
    }
    return length;
}

static Change hyphens(char last, Str before, Str rest)
{
    size_t length = run_length(rest);
    char next = byte_at(rest, length);
    if (length == 1) {
        return (Change){single_hyphen(last, before, str_skip(rest, 1)), 1};
    }

    bool is_option = length == 2 && is_gap(last) && ascii_is_alpha(next);
    if (length > 3 || is_option) {
        return (Change){NULL, length};
    }
    return (Change){length == 2 && ascii_is_digit(last) && ascii_is_digit(next) ? "–" : "—",
                    length};
}

/* The quote mark that the text starts with, and its length; or 0. */
static char quote_at(Str rest, bool is_html, size_t *length)
{
    *length = 1;
    if (rest.data[0] == '"' || rest.data[0] == '\'') {
        return rest.data[0];
    }
    if (is_html && str_starts_with(rest, STR("&quot;"))) {
        *length = strlen("&quot;");
        return '"';
    }
    if (is_html && str_starts_with(rest, STR("&#39;"))) {
        *length = strlen("&#39;");
        return '\'';
    }
    return '\0';
}

/* Looks at the notable byte at `at`, and moves the state past it. */
static Change change_at(Typography *state, Str text, size_t at, bool is_html)
{
    Str rest = str_skip(text, at);
    Change change = {0};
    char last = rest.data[0];
    char quote = quote_at(rest, is_html, &change.length);

    if (quote) {
        Str after = str_skip(rest, change.length);
        change.text = quote == '"' ? double_quote(state, after) : single_quote(state, after);

        /* After an opening mark, the next one opens too. */
        bool opened = change.text == QUOTE_MARKS[state->quotes].open_double ||
                      change.text == QUOTE_MARKS[state->quotes].open_single;
        last = quote;
        if (change.text) {
            last = (char)(opened ? '(' : ')');
        }
    } else if (last == '-') {
        change = hyphens(state->last, str_slice(text, 0, at), rest);
    } else if (str_starts_with(rest, STR(". . ."))) {
        change = (Change){"…", strlen(". . .")};
    } else if (last == '.') {
        change.length = run_length(rest);
        change.text = change.length == strlen("...") ? "…" : NULL;
    }
    state->last = last;
    return change;
}

/* For what may follow it, a dash is like a hyphen and an opening quote like a bracket. */
static char last_of(Str text)
{
    char last = text.data[text.len - 1];
    if ((unsigned char)last < 0x80) {
        return last;
    }
    if (str_ends_with(text, STR("—")) || str_ends_with(text, STR("–"))) {
        return '-';
    }
    if (str_ends_with(text, STR("“")) || str_ends_with(text, STR("‘"))) {
        return '(';
    }
    return (char)(str_ends_with(text, STR("\u00A0")) ? ' ' : last);
}

/* Adds the text as far as its last change, and returns the rest. */
static Str add_changed(Buf *out, Typography *state, Str text, bool is_html)
{
    size_t added = 0;
    for (size_t at = 0; at < text.len;) {
        size_t start = at;
        at = bytes_find(text, at, STR(NOTABLE), 0);
        if (at > start) {
            state->last = last_of(str_slice(text, start, at));
        }
        if (at == text.len) {
            break;
        }

        Change change = change_at(state, text, at, is_html);
        if (change.text) {
            buf_add(out, str_slice(text, added, at));
            buf_add(out, str_from(change.text));
            added = at + change.length;
        }
        at += change.length;
    }
    return str_skip(text, added);
}

Str typography_apply(Arena *arena, Typography *state, Str text)
{
    Buf out = buf_new(arena);
    Str rest = add_changed(&out, state, text, false);
    if (rest.len == text.len) {
        return text;
    }
    buf_add(&out, rest);
    return buf_str(&out);
}

static ElementRole role_of(Str name)
{
    const Element *element = ELEMENTS[name.len ? (size_t)ascii_lower(name.data[0]) : 0];
    while (element->name.len && !str_eq_nocase(element->name, name)) {
        element++;
    }
    return element->role;
}

static size_t length_through(Str text, size_t from, Str end)
{
    size_t at = str_find(str_skip(text, from), end);
    return at == STR_NOT_FOUND ? text.len : from + at + end.len;
}

/* A '>' inside an attribute's quotes does not end the tag. */
static size_t tag_end(Str html, size_t from)
{
    char quote = '\0';
    for (size_t block = from; block < html.len; block += sizeof(ByteBlock)) {
        unsigned signs = bytes_among(bytes_load(html, block), STR(">\"'"), 0);
        for (; signs; signs &= signs - 1) {
            size_t at = block + (size_t)__builtin_ctz(signs);
            char sign = html.data[at];
            if (quote) {
                quote = (char)(sign == quote ? '\0' : quote);
            } else if (sign == '>') {
                return at + 1;
            } else if (html.data[at - 1] == '=') {
                quote = sign;
            }
        }
    }
    return html.len;
}

/* The end of the tag or comment that starts at `at`, and of any contents that must stay. */
static size_t pass_markup(Arena *arena, Typography *state, Str html, size_t at)
{
    char second = byte_at(html, at + 1);
    if (second == '!' && str_starts_with(str_skip(html, at), STR("<!--"))) {
        return length_through(html, at, STR("-->"));
    }

    bool closing = second == '/';
    size_t start = at + 1 + closing;
    Str name = {html.data + start, str_run_end(html, start, ascii_is_alnum) - start};

    size_t end = start + name.len;
    end = byte_at(html, end) == '>' ? end + 1 : tag_end(html, end);
    ElementRole role = role_of(name);
    if (role == ELEMENT_VERBATIM && !closing) {
        state->last = ')';
        return length_through(html, end, STR_CONCAT(arena, STR("</"), name, STR(">")));
    }
    if (role == ELEMENT_BREAK) {
        state->last = ' ';
    } else if (role != ELEMENT_INLINE) {
        *state = (Typography){.quotes = state->quotes};
    }
    return end;
}

void typography_add_html(Buf *out, Str html, QuoteStyle quotes)
{
    Typography state = {.quotes = quotes};
    buf_reserve(out, html.len + html.len / 16);

    size_t added = 0;
    for (size_t at = 0; at < html.len;) {
        if (html.data[at] == '<') {
            at = pass_markup(out->arena, &state, html, at);
            continue;
        }

        size_t end = bytes_find(html, at, STR("<" NOTABLE), 0);
        if (end == html.len || html.data[end] == '<') {
            state.last = last_of((Str){html.data + at, end - at});
        } else {
            end = bytes_find(html, end, STR("<"), 0);
            buf_add(out, str_slice(html, added, at));
            added = end - add_changed(out, &state, str_slice(html, at, end), true).len;
        }
        at = end;
    }
    buf_add(out, str_skip(html, added));
}
