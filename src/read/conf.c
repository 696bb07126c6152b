/* Reading sections and `key = value` lines. */
#include "read/conf.h"

#include "base/buf.h"
#include "base/map.h"
#include "read/read.h"

typedef struct {
    Arena *arena;
    Diags *diags;
    Conf conf;
    Map keys;        /* of the current section, each with the span of its first use */
    bool in_section; /* false before the first heading, and after a faulty one */
    bool after_blank;
    bool has_heading; /* even a faulty one */

    Str line;
    Span line_start;

    /* The entry that an indented line would continue. */
    bool is_open;
    ConfEntry entry;
    size_t indent;
    Buf value;
} Parser;

static Span span_of(const Parser *parser, Str part)
{
    return span_within(parser->line_start, parser->line, part);
}

/* The keys of [terms] are the content's own words, in any language. */
static bool takes_any_key(const Parser *parser)
{
    return parser->in_section && str_is(VEC_LAST(&parser->conf).type, "terms");
}

static bool is_key(Str text)
{
    for (size_t i = 0; i < text.len; i++) {
        char c = text.data[i];
        if (!ascii_is_alnum(c) && c != '_' && c != '-' && c != '.' && c != ' ') {
            return false;
        }
    }
    return text.len > 0;
}

static bool cut_entry(Str line, char separator, Str *key, Str *value)
{
    if (!str_cut(line, separator, key, value)) {
        return false;
    }
    *key = str_trim(*key);
    *value = str_trim(*value);
    return is_key(*key);
}

static Str normal_key(Arena *arena, Str key)
{
    Buf normal = buf_new(arena);
    for (size_t i = 0; i < key.len; i++) {
        char c = ascii_lower(key.data[i]);
        buf_add_char(&normal, (char)(c == ' ' || c == '-' ? '_' : c));
    }
    return buf_str(&normal);
}

static void close_entry(Parser *parser)
{
    bool was_open = parser->is_open;
    parser->is_open = false;
    if (!was_open || !parser->in_section) {
        return;
    }

    ConfEntry *entry = NEW(parser->arena, ConfEntry);
    *entry = parser->entry;
    entry->value = buf_str(&parser->value);

    const ConfEntry *first = map_get(&parser->keys, entry->key);
    if (first) {
        diag_error(parser->diags, entry->key_span, "'" STR_FMT "' is already set on line %u",
                   STR_ARG(entry->key), first->key_span.line);
        return;
    }
    map_put(parser->arena, &parser->keys, entry->key, entry);
    VEC_PUSH(parser->arena, &VEC_LAST(&parser->conf).entries, *entry);
}

/* Other programs' settings are written `title = "Tides"`. Quotes inside a value are its own. */
static Str unquoted(Str value)
{
    if (value.len < 2 || value.data[0] != '"' || value.data[value.len - 1] != '"') {
        return value;
    }
    Str inside = str_slice(value, 1, value.len - 1);
    return str_contains(inside, STR("\"")) ? value : inside;
}

static void open_entry(Parser *parser, Str key, Str value)
{
    if (!parser->has_heading) {
        Diag *diag = diag_error(parser->diags, span_of(parser, key),
                                "'" STR_FMT "' comes before any section", STR_ARG(key));
        diag_hint(diag, "put a heading in brackets, such as [site], above it");
    }

    parser->is_open = true;
    parser->indent = (size_t)(key.data - parser->line.data);
    parser->entry = (ConfEntry){
        .key = normal_key(parser->arena, key),
        .key_span = span_of(parser, key),
        .span = span_of(parser, value),
    };
    parser->value = buf_new(parser->arena);
    buf_add(&parser->value, value);
}

static void continue_entry(Parser *parser, Str text)
{
    if (parser->value.len) {
        buf_add_char(&parser->value, '\n');
    } else {
        parser->entry.span = span_of(parser, text);
    }
    buf_add(&parser->value, text);
}

static void open_section(Parser *parser, Str heading)
{
    Str inside;
    Str after;
    bool closed = str_cut(str_skip(heading, 1), ']', &inside, &after);
    inside = str_trim(inside);

    parser->keys = (Map){0};
    parser->has_heading = true;
    parser->in_section = closed && inside.len && !after.len;
    if (!parser->in_section) {
        Diag *diag = diag_error(parser->diags, span_of(parser, heading), "malformed heading");
        diag_hint(diag, "write [section] or [section name], with nothing else on the line");
        return;
    }

    size_t end = 0;
    while (end < inside.len && !ascii_is_space(inside.data[end])) {
        end++;
    }
    ConfSection section = {
        .type = str_lower(parser->arena, str_slice(inside, 0, end)),
        .name = str_trim(str_skip(inside, end)),
        .span = span_of(parser, heading),
    };
    VEC_PUSH(parser->arena, &parser->conf, section);
}

static void report_malformed(Parser *parser, Str text)
{
    Diag *diag = diag_error(parser->diags, span_of(parser, text), "expected 'key = value'");
    Str key;
    Str value;
    if (cut_entry(text, ':', &key, &value)) {
        diag_hint(diag, "write '=' after '" STR_FMT "', not ':'", STR_ARG(key));
    } else {
        diag_hint(diag, "indent a line that continues a value, and start a comment with #");
    }
}

/* A pasted block may be indented whole. A formatter's line can be bracketed too, but no tag holds a
 * space, comments aside. */
static bool is_heading(const Parser *parser, Str text)
{
    return text.data[0] == '[' && str_find(text, STR("]")) == text.len - 1 &&
           ascii_is_alpha(text.data[1]) && (parser->after_blank || str_contains(text, STR(" ")));
}

static void parse_line(Parser *parser)
{
    Str text = str_trim(parser->line);
    if (!text.len) {
        return;
    }

    /* A continued query may begin with a reference such as #fire#, which is no comment. */
    bool indented = parser->is_open && (size_t)(text.data - parser->line.data) > parser->indent;
    bool is_reference = indented && text.len > 2 && !ascii_is_space(text.data[1]) &&
                        text.data[1] != '#' && str_contains(str_skip(text, 1), STR("#"));
    if (text.data[0] == ';' || (text.data[0] == '#' && !is_reference)) {
        return;
    }

    Str key;
    Str value;
    bool is_entry = cut_entry(text, '=', &key, &value) ||
                    (takes_any_key(parser) && str_contains(text, STR("=")) && text.data[0] != '=');
    if (indented && !is_entry && !is_heading(parser, text)) {
        continue_entry(parser, text);
        return;
    }

    close_entry(parser);
    if (is_entry) {
        open_entry(parser, key, unquoted(value));
    } else if (text.data[0] == '[') {
        open_section(parser, text);
    } else {
        report_malformed(parser, text);
    }
}

Conf conf_parse(Arena *arena, const Source *source, Diags *diags)
{
    Parser parser = {.arena = arena, .diags = diags, .line_start = span_of_start(source)};
    Str text;
    if (!read_text(arena, source, STR(""), &text, diags)) {
        return parser.conf;
    }

    while (str_next_line(&text, &parser.line)) {
        parse_line(&parser);
        parser.after_blank = str_trim(parser.line).len == 0;
        parser.line_start.line++;
    }
    close_entry(&parser);
    return parser.conf;
}

const ConfEntry *conf_find(const ConfEntries *entries, const char *key)
{
    for (size_t i = 0; i < entries->len; i++) {
        if (str_is(entries->items[i].key, key)) {
            return &entries->items[i];
        }
    }
    return NULL;
}
