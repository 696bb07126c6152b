/* Removes links, tags and emphasis from a line of Markdown. A full parser will not do, since
 * converted web pages are full of marks that Markdown does not pair up, as in "**Range **touch". */
#include "spells/plain_line.h"

#include "base/bytes.h"
#include "spells/terms.h"
#include "text/entities.h"

#define NO_BREAK_SPACE STR("\xC2\xA0")

enum { DEEPEST_BRACKETS = 4, LONGEST_LINK = 500 };

/* Takes a bracket and all up to its partner off the start. */
static bool take_enclosed(Str *text, const char *pair, Str *inside)
{
    size_t depth = 0;
    for (size_t i = 0; i < text->len && i < LONGEST_LINK && text->data[0] == pair[0]; i++) {
        if (text->data[i] == '\\') {
            i++;
        } else if (text->data[i] == pair[0] && ++depth > DEEPEST_BRACKETS) {
            return false;
        } else if (text->data[i] == pair[1] && --depth == 0) {
            *inside = str_slice(*text, 1, i);
            *text = str_skip(*text, i + 1);
            return true;
        }
    }
    return false;
}

/* "rules/Saves#Will|Will" shows "Will", and "rules/Saves#Will" shows "Saves". */
static Str label_of_wiki_link(Str link)
{
    Str target;
    Str label;
    if (str_cut(link, '|', &target, &label)) {
        return label;
    }

    Str heading;
    str_cut(link, '#', &target, &heading);
    for (Str step; str_next(&target, '/', &step);) {
        label = step;
    }
    return label.len ? label : heading;
}

static void add_plain(Buf *out, Str text);

/* "[Will](rules.md)", "[Will][3]" or "[[Will]]". Other brackets stay. */
static bool add_link(Buf *out, Str *text)
{
    Str after = *text;
    Str label;
    Str address;
    if (!take_enclosed(&after, "[]", &label)) {
        return false;
    }

    Str inner = label;
    bool is_numbered = after.len > 1 && after.data[0] == '[' && ascii_is_digit(after.data[1]);
    if (take_enclosed(&after, is_numbered ? "[]" : "()", &address)) {
        add_plain(out, label);
    } else if (take_enclosed(&inner, "[]", &label) && inner.len == 0 &&
               !str_starts_with(label, STR("["))) {
        add_plain(out, label_of_wiki_link(label));
    } else {
        return false;
    }
    *text = after;
    return true;
}

static bool add_tag(Buf *out, Str *text)
{
    Str after = *text;
    Str tag;
    if (!take_enclosed(&after, "<>", &tag)) {
        return false;
    }

    tag = str_skip(tag, str_starts_with(tag, STR("/")));
    size_t length = 0;
    while (length < tag.len && ascii_is_alnum(tag.data[length])) {
        length++;
    }
    Str name = str_slice(tag, 0, length);
    if (!length || !ascii_is_alpha(name.data[0]) || term_among(name, "img")) {
        return false;
    }

    if (term_among(name, "b|strong")) {
        buf_add(out, STR("**"));
    } else if (term_among(name, "br")) {
        buf_add(out, STR("<br>"));
    }
    *text = after;
    return true;
}

/* False if the text starts with no markup. */
static bool add_markup(Buf *out, Str *text)
{
    char first = text->data[0];
    if (first == '\\' && text->len > 1 && strchr("[]()*_+-.#&|<>'", text->data[1])) {
        buf_add_char(out, text->data[1]);
        *text = str_skip(*text, 2);
        return true;
    }
    if (first == '\t' || str_starts_with(*text, NO_BREAK_SPACE)) {
        buf_add_char(out, ' ');
        *text = str_skip(*text, first == '\t' ? 1 : NO_BREAK_SPACE.len);
        return true;
    }
    return (first == '[' && add_link(out, text)) || (first == '<' && add_tag(out, text));
}

static void add_plain(Buf *out, Str text)
{
    while (text.len) {
        if (!add_markup(out, &text)) {
            buf_add_char(out, text.data[0]);
            text = str_skip(text, 1);
        }
    }
}

Str line_without_links(Arena *arena, Str line)
{
    if (!bytes_has_any(line, STR("[<\\&\t\xC2"))) {
        return str_trim(line);
    }

    Buf out = buf_new(arena);
    buf_reserve(&out, line.len);
    add_plain(&out, entities_decode(arena, line));

    Str plain = str_trim(buf_str(&out));
    while (str_ends_with(plain, STR("<br>")) || str_ends_with(plain, STR("\\"))) {
        plain = str_trim(
            str_slice(plain, 0, plain.len - (str_ends_with(plain, STR(">")) ? strlen("<br>") : 1)));
    }
    return plain;
}

/* A mark between two letters or digits, as in "2*level", or between spaces, is no emphasis. */
static bool is_emphasis(Str text, size_t at)
{
    char before = (char)(at ? text.data[at - 1] : ' ');
    char after = (char)(at + 1 < text.len ? text.data[at + 1] : ' ');
    return strchr("*_`", text.data[at]) && !(ascii_is_alnum(before) && ascii_is_alnum(after)) &&
           !(before == ' ' && after == ' ');
}

Str line_without_marks(Arena *arena, Str text)
{
    text = str_trim(text);
    if (str_ends_with(text, STR("<br>"))) {
        text.len -= strlen("<br>");
    }
    while (text.len > 0 && strchr("#*_:;=|> ", text.data[0])) {
        text = str_skip(text, 1);
    }
    while (text.len > 0 && strchr("#*_:;,|\\ ", text.data[text.len - 1])) {
        text.len--;
    }

    static const char *const separators[] = {" •", " ·", " /", " —", " –"};
    for (size_t i = 0; i < COUNT_OF(separators); i++) {
        text.len -= str_ends_with(text, str_from(separators[i])) ? strlen(separators[i]) : 0;
    }

    Buf out = buf_new(arena);
    for (size_t i = 0; i < text.len; i++) {
        if (!is_emphasis(text, i)) {
            buf_add_char(&out, text.data[i]);
        }
    }
    return buf_str(&out);
}
