/* Building the tree of elements, from XML that may have been written by hand. */
#include "read/formats/xml_tree.h"

#include "base/buf.h"
#include "base/unicode.h"
#include "text/entities.h"

typedef struct {
    Reader *reader;
    Element document;
    Element *open;
    Buf text; /* since the last tag */
} Builder;

/* Writes the reference or bare ampersand that the text starts with by number, since after any
 * fault libxml2 drops references with names. Returns the rest of the text. */
static Str add_reference(Buf *out, Str text)
{
    Str characters = entity_take(out->arena, &text);
    if (characters.len == 0) {
        characters = STR("&");
        text = str_skip(text, 1);
    }

    while (characters.len) {
        buf_format(out, "&#%d;", (int)unicode_next(&characters));
    }
    return text;
}

/* The length of the CDATA section or comment that the text starts with, or 0. */
static size_t verbatim_length(Str text)
{
    bool is_comment = str_starts_with(text, STR("<!--"));
    if (!is_comment && !str_starts_with(text, STR("<![CDATA["))) {
        return 0;
    }

    size_t end = str_find(text, is_comment ? STR("-->") : STR("]]>"));
    return end == STR_NOT_FOUND ? text.len : end;
}

/* The length of the bare value in the `=3` that the text starts with, or 0. */
static size_t bare_value_length(Str text)
{
    size_t end = 1;
    while (end < text.len && !ascii_is_space(text.data[end]) && !strchr("\"'<>&", text.data[end]) &&
           !str_starts_with(str_skip(text, end), STR("/>"))) {
        end++;
    }
    return end - 1;
}

/* Copies the tag that the text starts with, quoting bare values. Returns the rest of the text. */
static Str add_tag(Buf *out, Str text)
{
    char quote = '\0';
    do {
        char c = text.data[0];
        size_t bare = c == '=' && !quote ? bare_value_length(text) : 0;
        if (c == '&') {
            text = add_reference(out, text);
        } else if (bare) {
            buf_format(out, "=\"" STR_FMT "\"", STR_ARG(str_slice(text, 1, 1 + bare)));
            text = str_skip(text, 1 + bare);
        } else {
            if (c == '"' || c == '\'') {
                quote = (char)(!quote ? c : quote == c ? '\0' : quote);
            }
            buf_add_char(out, c);
            text = str_skip(text, 1);
        }
    } while (text.len && text.data[0] != '<' && (quote || text.data[0] != '>'));
    return text;
}

/* Mends the two faults that people often make and that libxml2 cannot get past without loss.
 * Works on the bytes of any encoding that extends ASCII; UTF-16 is left as it is. */
static Str mended(Arena *arena, Str bytes)
{
    if (str_contains(str_slice(bytes, 0, 4), STR("\0"))) {
        return bytes;
    }

    Buf out = buf_new(arena);
    buf_reserve(&out, bytes.len);
    while (bytes.len) {
        size_t plain = verbatim_length(bytes);
        while (plain < bytes.len && bytes.data[plain] != '&' && bytes.data[plain] != '<') {
            plain++;
        }

        if (plain) {
            buf_add(&out, str_slice(bytes, 0, plain));
            bytes = str_skip(bytes, plain);
        } else if (bytes.data[0] == '&') {
            bytes = add_reference(&out, bytes);
        } else {
            bytes = add_tag(&out, bytes);
        }
    }
    return buf_str(&out);
}

/* A quick count of tags, attributes and references, before any memory is spent on them. */
static bool check_limits(Reader *reader, Str bytes, Span span)
{
    size_t attributes = 0;
    bool in_tag = false;

    for (size_t i = 0; i + 1 < bytes.len && !reader->refused; i++) {
        char c = bytes.data[i];
        if (c == '<' || c == '>') {
            in_tag = c == '<' && bytes.data[i + 1] != '/';
            attributes = 0;
        }

        bool is_attribute = c == '=' && in_tag;
        if (c == '<' || c == '&' || is_attribute) {
            reader_count_value(reader, span);
            reader_check_width(reader, attributes += is_attribute, span);
        }
    }
    return !reader->refused;
}

static Element *add_child(Builder *builder)
{
    Element *parent = builder->open;
    Element *child = NEW(builder->reader->scratch, Element);
    child->parent = parent;

    *(parent->last ? &parent->last->next : &parent->first) = child;
    parent->last = child;
    return child;
}

static void flush_text(Builder *builder)
{
    /* Text between elements costs as much as one of them. */
    bool follows_element = builder->open->last != NULL;
    if (builder->text.len &&
        (!follows_element || reader_count_value(builder->reader, builder->open->tag.span))) {
        add_child(builder)->text = str_copy(builder->reader->scratch, buf_str(&builder->text));
    }
    builder->text.len = 0;
}

static void on_open(void *context, const XmlTag *tag)
{
    Builder *builder = context;
    Reader *reader = builder->reader;
    flush_text(builder);

    Attribute *attributes = NEW_ARRAY(reader->scratch, Attribute, tag->attribute_count);
    for (size_t i = 0; i < tag->attribute_count; i++) {
        attributes[i].name = str_copy(reader->scratch, tag->attributes[i].name);
        attributes[i].value = str_copy(reader->scratch, tag->attributes[i].value);
    }

    builder->open = add_child(builder);
    builder->open->tag = *tag;
    builder->open->tag.name = str_copy(reader->scratch, tag->name);
    builder->open->tag.attributes = attributes;
}

static void on_close(void *context, Str name)
{
    (void)name;
    Builder *builder = context;
    flush_text(builder);
    builder->open = builder->open->parent;
}

static void on_text(void *context, Str text)
{
    Builder *builder = context;
    buf_add(&builder->text, text);
}

const Element *element_parse(Reader *reader, const Source *source, Str bytes, bool lenient)
{
    if (!check_limits(reader, bytes, span_of_file(source))) {
        return NULL;
    }

    Builder *builder = NEW(reader->scratch, Builder);
    builder->reader = reader;
    builder->open = &builder->document;
    builder->text = buf_new(reader->scratch);

    Sax sax = {
        .reader = reader,
        .source = source,
        .lenient = lenient,
        .context = builder,
        .open = on_open,
        .close = on_close,
        .text = on_text,
    };
    bool parsed = sax_parse_bytes(&sax, mended(reader->scratch, bytes));
    return parsed ? builder->document.first : NULL;
}
