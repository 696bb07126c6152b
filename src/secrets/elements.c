/* Finds secret HTML elements, such as <span class="secret">these words</span>. */
#include "secrets/scan.h"

#include "read/secret_names.h"
#include "text/word.h"

#define HINT "write <span class=\"secret\"> or <div class=\"secret\">"

static const char *const labelled_elements[] = {"p", "li", "th", "td", "details", NULL};
static const char *const empty_elements[] = {"img", "br", "hr", NULL};
static const char *const block_elements[] = {
    "article", "aside", "blockquote", "details", "div",   "dl", "figure",
    "ol",      "p",     "pre",        "section", "table", "ul", NULL,
};

typedef struct {
    Str name; /* empty if there is no tag */
    Str attributes;
    size_t end;
    bool closing;
} Tag;

static bool is_among(Str name, const char *const *names)
{
    while (*names && !str_eq_nocase(name, str_from(*names))) {
        names++;
    }
    return *names != NULL;
}

/* A tag that has lost its '>' ends at the next '<'. */
static Tag read_tag(Str text, size_t at)
{
    Tag tag = {.closing = str_starts_with(str_skip(text, at), STR("</"))};
    tag.name = scan_word(str_skip(text, at + 1 + tag.closing));
    size_t from = at + 1 + tag.closing + tag.name.len;

    char quote = '\0';
    size_t end = from;
    for (; tag.name.len && end < text.len && text.data[end] != '<'; end++) {
        char c = text.data[end];
        if (c == '>' && !quote) {
            break;
        }
        if (c == quote) {
            quote = '\0';
        } else if (!quote && (c == '"' || c == '\'') && text.data[end - 1] == '=') {
            quote = c;
        }
    }
    tag.attributes = str_slice(text, from, end);
    tag.end = end + (end < text.len && text.data[end] == '>');
    return tag;
}

/* The value that follows a name, in any sort of quotes or none. */
static Str read_value(Str after_name)
{
    Str value = str_trim(after_name);
    if (!str_starts_with(value, STR("="))) {
        return STR("");
    }
    value = str_trim(str_skip(value, 1));

    bool is_quoted = value.len && !ascii_is_alnum(value.data[0]);
    size_t end = is_quoted ? 1 + (value.data[0] == '\\') : 0;
    while (end < value.len && !strchr(is_quoted ? "\"'=" : " \n", value.data[end])) {
        end++;
    }
    return str_slice(value, 0, end);
}

/* The class that marks the element as secret, or may be meant to; or empty. */
static Str secret_class(Str attributes)
{
    for (size_t at = 0; at < attributes.len; at++) {
        if (ascii_lower(attributes.data[at]) != 'c' ||
            !str_starts_with_nocase(str_skip(attributes, at), STR("class"))) {
            continue;
        }

        Str value = read_value(str_skip(attributes, at + strlen("class")));
        at += value.len;
        while (value.len) {
            Str word = scan_word(value);
            if (word.len && secret_word_may_be_marker(word)) {
                return word;
            }
            value = str_skip(value, word.len + 1);
        }
    }
    return STR("");
}

/* The end of the element, past any of its name within it; or 0 if it is never closed. */
static size_t find_end(Scan *scan, Tag opening)
{
    if (is_among(opening.name, empty_elements)) {
        return opening.end;
    }

    int depth = 1;
    size_t from = opening.end;
    for (size_t at = from; (at = scan_next_sign(scan, at)) < scan->text.len; at++) {
        if (!scan_may_search(scan, at - from)) {
            return 0;
        }
        from = at;

        Tag tag = scan->text.data[at] == '<' ? read_tag(scan->text, at) : (Tag){0};
        if (str_eq_nocase(tag.name, opening.name)) {
            depth += tag.closing ? -1 : 1;
        }
        if (depth == 0) {
            return tag.end;
        }
    }
    return 0;
}

static void add_element(Scan *scan, Tag tag, size_t start, size_t end)
{
    Hidden hidden = {.start = start, .end = end, .shown = str_slice(scan->text, start, end)};
    ScanLine line;

    if (scan->markup == MARKUP_HTML) {
        hidden.is_block = is_among(tag.name, block_elements);
    } else if (is_among(tag.name, block_elements) && scan_opens_line(scan, start, &line)) {
        ScanLine after = scan_line(scan, end);
        if (str_trim(str_slice(scan->text, end, after.end)).len == 0) {
            hidden = (Hidden){.start = line.start,
                              .end = after.end,
                              .shown = str_slice(scan->text, line.start, after.end),
                              .indent = scan_indent(scan->arena, line.prefix),
                              .is_block = true};
        }
    }
    scan_add(scan, hidden);
}

/* As in <p secret="yes">. */
static bool has_secret_flag(Str attributes)
{
    size_t at = str_find(attributes, STR("secret="));
    Str value =
        at == STR_NOT_FOUND ? STR("") : read_value(str_skip(attributes, at + strlen("secret")));
    bool answer = false;
    return str_to_bool(str_strip(value, "\"'"), &answer) && answer;
}

/* The words that an element starts with, inside any <b> or the like. */
static Str opening_words(const Scan *scan, Tag tag)
{
    enum { LONGEST_OPENING = 60 };
    Str rest = str_trim(str_slice(scan->text, tag.end, tag.end + LONGEST_OPENING));
    Str words;
    while (str_starts_with(rest, STR("<")) && !str_starts_with(rest, STR("</"))) {
        str_cut(rest, '>', &words, &rest);
    }
    str_cut(rest, '<', &words, &rest);
    return words;
}

static size_t count_letters(Str html)
{
    size_t count = 0;
    bool in_tag = false;
    for (size_t i = 0; i < html.len; i++) {
        in_tag = html.data[i] == '<' || (in_tag && html.data[i] != '>');
        count += !in_tag && ascii_is_alnum(html.data[i]);
    }
    return count;
}

/* Whether its words, or those of its <summary>, end in "(GM only)". */
static bool ends_in_mark(const Scan *scan, Tag tag)
{
    enum { LONGEST_ELEMENT = 8000 };
    Str inside = str_slice(scan->text, tag.end, tag.end + LONGEST_ELEMENT);
    Str name = str_eq_nocase(tag.name, STR("details")) ? STR("summary") : tag.name;
    size_t end = str_find(inside, STR_CONCAT(scan->arena, STR("</"), name, STR(">")));

    inside = str_trim(str_slice(inside, 0, end == STR_NOT_FOUND ? 0 : end));
    for (bool in_tag = false; inside.len && (in_tag || str_ends_with(inside, STR(">")));) {
        in_tag = inside.data[--inside.len] != '<';
    }
    return titles_ends_in_mark(inside);
}

/* "<p><b>GM notes:</b> words</p>" hides that paragraph, and a <summary> hides its <details>. With
 * no words, or as a heading, it stands over what follows. So may a paragraph with a "(GM only)". */
static void try_label(Scan *scan, Tag tag, size_t at)
{
    bool is_heading = tag.name.len == 2 && ascii_lower(tag.name.data[0]) == 'h' &&
                      ascii_is_digit(tag.name.data[1]);
    if (!is_heading && !is_among(tag.name, labelled_elements)) {
        return;
    }

    Str label;
    Str value;
    bool has_colon = str_cut(opening_words(scan, tag), ':', &label, &value);
    bool heads_a_part = has_colon || (is_heading && tag.name.data[1] != '1') ||
                        str_eq_nocase(tag.name, STR("details"));
    bool is_marked = ends_in_mark(scan, tag);
    if (!is_marked && !titles_is_secret(str_trim(label), scan->secret_fields, heads_a_part)) {
        return;
    }

    size_t end = is_heading ? 0 : find_end(scan, tag);
    Str inside = str_slice(scan->text, tag.end, end);
    bool has_words = count_letters(inside) > count_letters(label);
    bool stands_alone = end > 0 && (is_marked ? word_among(tag.name, "li|details") : has_words);
    scan_warn(scan, at,
              stands_alone ? "this looks like a secret field, so it is hidden"
                           : "this looks like a secret field, so all from here on is hidden",
              HINT);
    if (stands_alone) {
        add_element(scan, tag, at, end);
    } else {
        scan_add_rest(scan, at);
    }
}

/* An editor or an importer may have turned the '<' that somebody typed into "&lt;". */
void elements_try_escaped(Scan *scan, size_t at)
{
    enum { LONGEST_TAG = 80 };
    Str tag = str_slice(scan->text, at, at + LONGEST_TAG);
    if (scan->markup != MARKUP_HTML || !str_starts_with(tag, STR("&lt;"))) {
        return;
    }

    tag = str_slice(tag, 0, str_find(tag, STR("&gt;")));
    if (str_starts_with(tag, STR("&lt;!--")) || secret_class(tag).len) {
        scan_warn(scan, at, "this secret marker is written as text, so all from here on is hidden",
                  "put the words between %% and %%");
        scan_add_rest(scan, at);
    }
}

void elements_try(Scan *scan, size_t at)
{
    bool is_closing = str_starts_with(str_skip(scan->text, at), STR("</"));
    Tag tag = is_closing ? (Tag){0} : read_tag(scan->text, at);
    if (tag.name.len == 0) {
        return;
    }

    /* "<secret door>" is a pair of angle brackets, and no tag. */
    Str class = secret_class(tag.attributes);
    bool has_secret_name = (tag.attributes.len == 0 || str_contains(tag.attributes, STR("="))) &&
                           secret_word_may_be_marker(tag.name);
    if (class.len == 0 && !has_secret_name && !has_secret_flag(tag.attributes)) {
        try_label(scan, tag, at);
        return;
    }

    size_t end = find_end(scan, tag);
    if (end == 0) {
        scan_warn(scan, at, "this secret element is never closed, so all from here on is hidden",
                  "end it with its closing tag, such as </span> or </div>");
        scan_add_rest(scan, at);
        return;
    }
    if (!secret_word_is_marker(class)) {
        scan_warn(scan, at, "this looks like a secret element, so it is hidden", HINT);
    }
    add_element(scan, tag, at, end);
}
