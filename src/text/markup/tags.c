/* Tells real HTML tags from text that only looks like one, such as "<target>". */
#include "text/markup/tags.h"

#include "base/buf.h"
#include "base/map.h"
#include "text/markup.h"

/* libxml2 compares each attribute with all before it. */
enum { MOST_ATTRIBUTES = 64 };

/* In alphabetical order. Fantasy Grounds adds frame, frameid, h, link, linklist, list, listlink. */
static const Element ELEMENTS[] = {
    {"a", TAG_KEPT, NODE_LINK, NULL},
    {"abbr", TAG_UNWRAPPED, NODE_TEXT, NULL},
    {"address", TAG_KEPT, NODE_DOCUMENT, "div"},
    {"article", TAG_KEPT, NODE_DOCUMENT, "div"},
    {"aside", TAG_KEPT, NODE_QUOTE, "blockquote"},
    {"b", TAG_KEPT, NODE_BOLD, NULL},
    {"big", TAG_UNWRAPPED, NODE_TEXT, NULL},
    {"blockquote", TAG_KEPT, NODE_QUOTE, NULL},
    {"body", TAG_UNWRAPPED, NODE_TEXT, NULL},
    {"br", TAG_KEPT, NODE_BREAK, NULL},
    {"button", TAG_UNWRAPPED, NODE_TEXT, NULL},
    {"caption", TAG_KEPT, NODE_CAPTION, NULL},
    {"center", TAG_KEPT, NODE_DOCUMENT, "div"},
    {"cite", TAG_KEPT, NODE_ITALIC, "i"},
    {"code", TAG_KEPT, NODE_CODE, NULL},
    {"col", TAG_UNWRAPPED, NODE_TEXT, NULL},
    {"colgroup", TAG_UNWRAPPED, NODE_TEXT, NULL},
    {"dd", TAG_KEPT, NODE_DOCUMENT, NULL},
    {"del", TAG_KEPT, NODE_STRIKE, "s"},
    {"details", TAG_KEPT, NODE_DOCUMENT, "div"},
    {"dfn", TAG_KEPT, NODE_ITALIC, "i"},
    {"div", TAG_KEPT, NODE_DOCUMENT, NULL},
    {"dl", TAG_KEPT, NODE_DOCUMENT, NULL},
    {"dt", TAG_KEPT, NODE_DOCUMENT, NULL},
    {"em", TAG_KEPT, NODE_ITALIC, "i"},
    {"embed", TAG_UNWRAPPED, NODE_TEXT, NULL},
    {"fieldset", TAG_KEPT, NODE_DOCUMENT, "div"},
    {"figcaption", TAG_KEPT, NODE_PARAGRAPH, "p"},
    {"figure", TAG_KEPT, NODE_DOCUMENT, "div"},
    {"font", TAG_UNWRAPPED, NODE_TEXT, NULL},
    {"footer", TAG_KEPT, NODE_DOCUMENT, "div"},
    {"form", TAG_KEPT, NODE_DOCUMENT, "div"},
    {"frame", TAG_KEPT, NODE_QUOTE, "blockquote"},
    {"frameid", TAG_KEPT, NODE_PARAGRAPH, "p"},
    {"h", TAG_KEPT, NODE_HEADING, "h1"},
    {"h1", TAG_KEPT, NODE_HEADING, NULL},
    {"h2", TAG_KEPT, NODE_HEADING, NULL},
    {"h3", TAG_KEPT, NODE_HEADING, NULL},
    {"h4", TAG_KEPT, NODE_HEADING, NULL},
    {"h5", TAG_KEPT, NODE_HEADING, NULL},
    {"h6", TAG_KEPT, NODE_HEADING, NULL},
    {"head", TAG_DROPPED, NODE_TEXT, NULL},
    {"header", TAG_KEPT, NODE_DOCUMENT, "div"},
    {"hr", TAG_KEPT, NODE_RULE, NULL},
    {"html", TAG_UNWRAPPED, NODE_TEXT, NULL},
    {"i", TAG_KEPT, NODE_ITALIC, NULL},
    {"iframe", TAG_DROPPED, NODE_TEXT, NULL},
    {"img", TAG_KEPT, NODE_IMAGE, NULL},
    {"input", TAG_UNWRAPPED, NODE_TEXT, NULL},
    {"ins", TAG_KEPT, NODE_UNDERLINE, "u"},
    {"kbd", TAG_KEPT, NODE_CODE, "code"},
    {"label", TAG_UNWRAPPED, NODE_TEXT, NULL},
    {"legend", TAG_KEPT, NODE_PARAGRAPH, "p"},
    {"li", TAG_KEPT, NODE_ITEM, NULL},
    {"link", TAG_KEPT, NODE_PARAGRAPH, "p"},
    {"linklist", TAG_KEPT, NODE_DOCUMENT, "div"},
    {"list", TAG_KEPT, NODE_LIST, "ul"},
    {"listlink", TAG_KEPT, NODE_DOCUMENT, "div"},
    {"main", TAG_KEPT, NODE_DOCUMENT, "div"},
    {"mark", TAG_KEPT, NODE_MARK, NULL},
    {"meta", TAG_UNWRAPPED, NODE_TEXT, NULL},
    {"nav", TAG_KEPT, NODE_DOCUMENT, "div"},
    {"nobr", TAG_UNWRAPPED, NODE_TEXT, NULL},
    {"noscript", TAG_DROPPED, NODE_TEXT, NULL},
    {"object", TAG_DROPPED, NODE_TEXT, NULL},
    {"ol", TAG_KEPT, NODE_LIST, NULL},
    {"option", TAG_KEPT, NODE_PARAGRAPH, "p"},
    {"p", TAG_KEPT, NODE_PARAGRAPH, NULL},
    {"pre", TAG_KEPT, NODE_CODE_BLOCK, NULL},
    {"q", TAG_UNWRAPPED, NODE_TEXT, NULL},
    {"s", TAG_KEPT, NODE_STRIKE, NULL},
    {"samp", TAG_KEPT, NODE_CODE, "code"},
    {"script", TAG_DROPPED, NODE_TEXT, NULL},
    {"section", TAG_KEPT, NODE_DOCUMENT, "div"},
    {"small", TAG_UNWRAPPED, NODE_TEXT, NULL},
    {"span", TAG_UNWRAPPED, NODE_TEXT, NULL},
    {"strike", TAG_KEPT, NODE_STRIKE, "s"},
    {"strong", TAG_KEPT, NODE_BOLD, "b"},
    {"style", TAG_DROPPED, NODE_TEXT, NULL},
    {"sub", TAG_KEPT, NODE_SUBSCRIPT, NULL},
    {"summary", TAG_KEPT, NODE_PARAGRAPH, "p"},
    {"sup", TAG_KEPT, NODE_SUPERSCRIPT, NULL},
    {"svg", TAG_DROPPED, NODE_TEXT, NULL},
    {"table", TAG_KEPT, NODE_TABLE, NULL},
    {"tbody", TAG_KEPT, NODE_DOCUMENT, NULL},
    {"td", TAG_KEPT, NODE_CELL, NULL},
    {"template", TAG_DROPPED, NODE_TEXT, NULL},
    {"textarea", TAG_DROPPED, NODE_TEXT, NULL},
    {"tfoot", TAG_KEPT, NODE_DOCUMENT, NULL},
    {"th", TAG_KEPT, NODE_CELL, NULL},
    {"thead", TAG_KEPT, NODE_DOCUMENT, NULL},
    {"time", TAG_UNWRAPPED, NODE_TEXT, NULL},
    {"title", TAG_DROPPED, NODE_TEXT, NULL},
    {"tr", TAG_KEPT, NODE_ROW, NULL},
    {"tt", TAG_KEPT, NODE_CODE, "code"},
    {"u", TAG_KEPT, NODE_UNDERLINE, NULL},
    {"ul", TAG_KEPT, NODE_LIST, NULL},
    {"var", TAG_KEPT, NODE_ITALIC, "i"},
    {"wbr", TAG_UNWRAPPED, NODE_TEXT, NULL},
};

typedef struct {
    Str text; /* from '<' to '>' */
    Str name;
    Str attributes;
    bool closing;
} HtmlTag;

typedef struct {
    Arena *arena;
    Buf out;
    Map last_closings;     /* from a name in lower case to where it is last closed */
    bool comments_can_end; /* false once a search for "-->" has failed */
} TagFilter;

static int compare_with_element(const void *key, const void *element)
{
    Str name = *(const Str *)key;
    const char *other = ((const Element *)element)->name;
    for (size_t i = 0; i < name.len; i++) {
        int order = ascii_lower(name.data[i]) - other[i];
        if (order || !other[i]) {
            return order ? order : 1;
        }
    }
    return other[name.len] ? -1 : 0;
}

const Element *tags_element(Str name)
{
    return bsearch(&name, ELEMENTS, COUNT_OF(ELEMENTS), sizeof *ELEMENTS, compare_with_element);
}

/* The offset of the '>' that ends the attributes, or STR_NOT_FOUND. Stopping at any '<', even in
 * quotes, keeps the time linear. */
static size_t find_tag_end(Str text, size_t at)
{
    char quote = '\0';
    int gaps = 0;

    for (; at < text.len && text.data[at] != '<' && gaps <= MOST_ATTRIBUTES; at++) {
        char c = text.data[at];
        if (c == '>' && !quote) {
            return at;
        }
        if (quote && c == quote) {
            quote = '\0';
            gaps++;
        } else if (!quote && (c == '"' || c == '\'') && text.data[at - 1] == '=') {
            quote = c;
        } else if (!quote && ascii_is_space(c) && !ascii_is_space(text.data[at - 1])) {
            gaps++;
        }
    }
    return STR_NOT_FOUND;
}

/* Reads what is shaped like a tag at the start of `text`, which is a '<'. */
static bool read_tag(Str text, HtmlTag *tag)
{
    bool closing = str_starts_with(text, STR("</"));
    size_t start = closing ? 2 : 1;
    size_t at = start;
    while (at < text.len &&
           (ascii_is_alnum(text.data[at]) || text.data[at] == ':' || text.data[at] == '-')) {
        at++;
    }
    if (at == text.len || at == start || !ascii_is_alpha(text.data[start])) {
        return false;
    }

    char next = text.data[at];
    size_t end = find_tag_end(text, at);
    if (end == STR_NOT_FOUND || !(next == '>' || next == '/' || ascii_is_space(next))) {
        return false;
    }

    Str attributes = str_slice(text, at, end);
    if (str_ends_with(attributes, STR("/")) && !str_contains(attributes, STR("="))) {
        attributes.len--;
    }
    *tag = (HtmlTag){str_slice(text, 0, end + 1), str_slice(text, start, at), attributes, closing};
    return true;
}

/* Moves `rest` to its next '<', and returns what it passed. */
static Str take_text(Str *rest)
{
    Str text;
    Str after;
    str_cut(*rest, '<', &text, &after);
    *rest = str_skip(*rest, text.len);
    return text;
}

/* As opposed to the "b" of "a<b and c>d". */
static bool is_plainly_tag(const HtmlTag *tag, const Element *element)
{
    bool bare = str_trim(tag->attributes).len == 0;
    bool is_block = element && element->fate == TAG_KEPT && element->kind < NODE_TEXT;
    return tag->closing || str_contains(tag->attributes, STR("=")) || is_block ||
           (element && element->fate != TAG_DROPPED && bare);
}

bool markup_is_html(Str text)
{
    for (take_text(&text); text.len; take_text(&text)) {
        HtmlTag tag;
        if (read_tag(text, &tag)) {
            const Element *element = tags_element(tag.name);
            if (element && is_plainly_tag(&tag, element)) {
                return true;
            }
        }
        text = str_skip(text, 1);
    }
    return false;
}

static void note_closings(TagFilter *filter, Str html)
{
    for (take_text(&html); html.len; take_text(&html)) {
        HtmlTag tag;
        if (str_starts_with(html, STR("</")) && read_tag(html, &tag)) {
            Str name = str_lower(filter->arena, tag.name);
            map_put(filter->arena, &filter->last_closings, name, html.data);
        }
        html = str_skip(html, 1);
    }
}

static bool is_closed_later(const TagFilter *filter, const HtmlTag *tag)
{
    const char *closing = map_get(&filter->last_closings, str_lower(filter->arena, tag->name));
    return closing && closing > tag->text.data;
}

/* What follows the tag that closes `name`. */
static Str skip_element(Str rest, Str name)
{
    for (take_text(&rest); rest.len; take_text(&rest)) {
        HtmlTag tag;
        if (read_tag(rest, &tag) && tag.closing && str_eq_nocase(tag.name, name)) {
            return str_skip(rest, tag.text.len);
        }
        rest = str_skip(rest, 1);
    }
    return rest;
}

static bool is_broken_reference(Str text)
{
    if (!str_starts_with(text, STR("#"))) {
        return false;
    }
    bool is_hexadecimal = text.len > 2 && ascii_lower(text.data[1]) == 'x';
    return is_hexadecimal ? !ascii_is_alnum(text.data[2])
                          : text.len < 2 || !ascii_is_digit(text.data[1]);
}

/* libxml2 takes a NUL for the end, and swallows an "&#" that no number follows. */
static void write_text(Buf *out, Str text)
{
    for (size_t i = 0; i < text.len; i++) {
        char c = text.data[i];
        buf_add_char(out, (char)(c ? c : ' '));
        if (c == '&' && is_broken_reference(str_skip(text, i + 1))) {
            buf_add(out, STR("amp;"));
        }
    }
}

/* libxml2 passes over a closing tag that closes nothing, so a space keeps the words apart. */
static void write_tag(Buf *out, const HtmlTag *tag, const Element *element)
{
    bool closing = tag->closing && element->kind != NODE_BREAK;
    buf_add(out, closing ? STR("</") : STR("<"));
    buf_add(out, str_from(element->read_as ? element->read_as : element->name));
    if (!closing) {
        write_text(out, tag->attributes);
    }
    buf_add(out, closing && element->kind < NODE_TEXT ? STR("> ") : STR(">"));
}

/* The length of a comment, a doctype or an XML declaration at the start of `rest`, or 0. */
static size_t aside_length(TagFilter *filter, Str rest)
{
    if (str_starts_with(rest, STR("<!--"))) {
        size_t end = filter->comments_can_end ? str_find(rest, STR("-->")) : STR_NOT_FOUND;
        filter->comments_can_end = end != STR_NOT_FOUND;
        return filter->comments_can_end ? end + strlen("-->") : 0;
    }

    bool declares =
        str_starts_with_nocase(rest, STR("<!doctype")) || str_starts_with(rest, STR("<?xml"));
    size_t end = declares ? find_tag_end(rest, 1) : STR_NOT_FOUND;
    return end == STR_NOT_FOUND ? 0 : end + 1;
}

/* Deals with the '<' that starts `rest`, and returns what is left. */
static Str sift_bracket(TagFilter *filter, Str rest)
{
    size_t aside = aside_length(filter, rest);
    if (aside) {
        return str_skip(rest, aside);
    }

    HtmlTag tag;
    bool shaped = read_tag(rest, &tag);
    const Element *element = shaped ? tags_element(tag.name) : NULL;
    if (!shaped || !(is_plainly_tag(&tag, element) || is_closed_later(filter, &tag))) {
        buf_add(&filter->out, STR("&lt;"));
        return str_skip(rest, 1);
    }

    rest = str_skip(rest, tag.text.len);
    if (element && element->fate == TAG_KEPT) {
        write_tag(&filter->out, &tag, element);
    } else if (element && element->fate == TAG_DROPPED && !tag.closing) {
        buf_add_char(&filter->out, ' ');
        return is_closed_later(filter, &tag) ? skip_element(rest, tag.name) : rest;
    }
    return rest;
}

Str tags_sift(Arena *arena, Str html)
{
    TagFilter filter = {.arena = arena, .out = buf_new(arena), .comments_can_end = true};
    note_closings(&filter, html);

    buf_add(&filter.out, STR("<body>"));
    while (html.len) {
        write_text(&filter.out, take_text(&html));
        if (html.len) {
            html = sift_bracket(&filter, html);
        }
    }
    return buf_str(&filter.out);
}
