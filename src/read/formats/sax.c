/* Parses XML through libxml2's SAX2 interface, with the handlers for entities and DTDs left out. */
#include "read/formats/sax.h"

#include "base/limits.h"

#include "base/buf.h"

#include <libxml/SAX2.h>
#include <libxml/parser.h>

/* libxml2 describes each attribute with five pointers. */
enum { ATTRIBUTE_NAME = 0, ATTRIBUTE_VALUE = 3, ATTRIBUTE_END = 4, ATTRIBUTE_PARTS = 5 };

enum { MOST_WARNINGS = 20 };

typedef struct {
    const Sax *sax;
    xmlParserCtxt *parser;
    Member *member; /* the input; if NULL, `bytes` is */
    Str bytes;
    VEC(Attribute) attributes;
    size_t depth;
    size_t warnings;
} Stream;

static Str str_of(const xmlChar *text)
{
    return str_from((const char *)text);
}

static Span here(const Stream *stream)
{
    return span_of_line(stream->sax->source, (size_t)xmlSAX2GetLineNumber(stream->parser));
}

/* A refused file's input ends at once, and what was buffered is passed over. */
static bool is_stopped(const Stream *stream)
{
    return stream->sax->reader->refused;
}

/* Unless it may expand entities, libxml2 leaves an ampersand in an attribute as "&#38;". */
static Str attribute_value(Arena *arena, Str value)
{
    if (!str_contains(value, STR("&"))) {
        return value;
    }

    Buf out = buf_new(arena);
    Str before;
    while (str_cut(value, '&', &before, &value)) {
        buf_add(&out, before);
        buf_add_char(&out, '&');
        value = str_skip(value, str_starts_with(value, STR("#38;")) ? 4 : 0);
    }
    buf_add(&out, before);
    return buf_str(&out);
}

static void on_open(void *context, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri,
                    int namespace_count, const xmlChar **namespaces, int attribute_count,
                    int defaulted_count, const xmlChar **attributes)
{
    (void)prefix, (void)uri, (void)namespace_count, (void)namespaces;
    Stream *stream = context;
    Reader *reader = stream->sax->reader;
    Span span = here(stream);
    if (!reader_check_depth(reader, ++stream->depth, span) ||
        !reader_check_width(reader, (size_t)attribute_count, span)) {
        return;
    }

    if (xmlDictSize(stream->parser->dict) > LIMIT_XML_NAMES) {
        reader_refuse(reader, span, "the file is past the limit of %d different XML names",
                      LIMIT_XML_NAMES);
        return;
    }

    /* The last ones come from a DTD, which could repeat a long value in every element. */
    stream->attributes.len = 0;
    for (int i = 0; i < attribute_count - defaulted_count; i++, attributes += ATTRIBUTE_PARTS) {
        Str value = {(const char *)attributes[ATTRIBUTE_VALUE],
                     (size_t)(attributes[ATTRIBUTE_END] - attributes[ATTRIBUTE_VALUE])};
        Attribute attribute = {str_of(attributes[ATTRIBUTE_NAME]),
                               attribute_value(reader->scratch, value)};
        VEC_PUSH(reader->scratch, &stream->attributes, attribute);
    }

    XmlTag tag = {str_of(name), stream->attributes.items, stream->attributes.len, span};
    stream->sax->open(stream->sax->context, &tag);
}

static void on_close(void *context, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri)
{
    (void)prefix, (void)uri;
    Stream *stream = context;
    if (stream->depth && stream->sax->close && !is_stopped(stream)) {
        stream->sax->close(stream->sax->context, str_of(name));
    }
    stream->depth -= stream->depth > 0;
}

static void on_text(void *context, const xmlChar *text, int size)
{
    Stream *stream = context;
    if (stream->depth && stream->sax->text && !is_stopped(stream)) {
        stream->sax->text(stream->sax->context, (Str){(const char *)text, (size_t)size});
    }
}

static void on_entity(void *context, const xmlChar *name, int type, const xmlChar *public_id,
                      const xmlChar *system_id, xmlChar *content)
{
    (void)type, (void)public_id, (void)system_id, (void)content;
    Stream *stream = context;
    if (!is_stopped(stream)) {
        Diag *diag = reader_refuse(stream->sax->reader, here(stream),
                                   "the entity '%s' is declared, and XML entities are not read",
                                   (const char *)name);
        diag_hint(diag, "write its text where it is used");
    }
    xmlStopParser(stream->parser);
}

/* Before version 2.12, libxml2 has one code for bad UTF-8 and for a character that XML forbids.
 * Only for the first does it quote the bytes. */
static bool is_encoding_fault(const xmlError *error)
{
    return error->code == XML_ERR_INVALID_ENCODING ||
           (error->code == XML_ERR_INVALID_CHAR && error->str1);
}

static void report(Stream *stream, const xmlError *error)
{
    const Sax *sax = stream->sax;
    if (error->level != XML_ERR_FATAL || is_stopped(stream)) {
        return;
    }

    Span span = span_of_line(sax->source, error->line > 0 ? (size_t)error->line : 0);
    Str whole = str_from(error->message);
    Str message = STR("");
    str_next_line(&whole, &message);

    bool bad_bytes = is_encoding_fault(error);
    if (sax->lenient && !bad_bytes && ++stream->warnings <= MOST_WARNINGS) {
        Diag *diag =
            diag_warning(sax->reader->diags, span, "faulty XML: " STR_FMT, STR_ARG(message));
        diag_hint(diag, "reading went on, but some text near here may be lost");
        return;
    }

    sax->reader->xml_error = error->code;
    Diag *diag =
        reader_refuse(sax->reader, span, "this is not valid XML: " STR_FMT, STR_ARG(message));
    if (bad_bytes) {
        diag_hint(diag, "save it as UTF-8, or name its encoding in the <?xml ...?> line");
    }
}

/* Later versions of libxml2 make the error const. */
#if LIBXML_VERSION >= 21200
static void on_error(void *context, const xmlError *error)
#else
static void on_error(void *context, xmlError *error)
#endif
{
    report(context, error);
}

static int on_read(void *context, char *buffer, int size)
{
    Stream *stream = context;
    if (stream->member) {
        return (int)member_read(stream->member, buffer, (size_t)size);
    }

    Str part = str_slice(stream->bytes, 0, is_stopped(stream) ? 0 : (size_t)size);
    if (part.len) {
        memcpy(buffer, part.data, part.len);
    }
    stream->bytes = str_skip(stream->bytes, part.len);
    return (int)part.len;
}

static bool parse(Stream *stream)
{
    xmlSAXHandler handler = {
        .initialized = XML_SAX2_MAGIC,
        .startElementNs = on_open,
        .endElementNs = on_close,
        .characters = on_text,
        .ignorableWhitespace = on_text,
        .cdataBlock = on_text,
        .entityDecl = on_entity,
        .serror = on_error,
    };
    stream->parser = must_allocate(
        xmlCreateIOParserCtxt(&handler, stream, on_read, NULL, stream, XML_CHAR_ENCODING_NONE));

    /* libxml2's own size limits are lower than ours. */
    int options = XML_PARSE_NONET | XML_PARSE_HUGE | (stream->sax->lenient ? XML_PARSE_RECOVER : 0);
    xmlCtxtUseOptions(stream->parser, options);

    /* Faults of encoding bypass the parser's handler for this thread's, and then for stderr. */
    xmlSetStructuredErrorFunc(stream, on_error);
    xmlParseDocument(stream->parser);
    xmlSetStructuredErrorFunc(NULL, NULL);

    xmlFreeDoc(stream->parser->myDoc);
    xmlFreeParserCtxt(stream->parser);
    return !is_stopped(stream);
}

bool sax_parse_bytes(const Sax *sax, Str bytes)
{
    Stream stream = {.sax = sax, .bytes = bytes};
    return parse(&stream);
}

bool sax_parse_member(const Sax *sax, Archive *archive, Str name)
{
    Stream stream = {.sax = sax, .member = archive_member(archive, name)};
    return stream.member && parse(&stream);
}

Str tag_attribute(const XmlTag *tag, const char *name)
{
    for (size_t i = 0; i < tag->attribute_count; i++) {
        if (str_is(tag->attributes[i].name, name)) {
            return tag->attributes[i].value;
        }
    }
    return STR("");
}

const Source *sax_inner_source(Reader *reader, Str name)
{
    Str path = str_format(reader->arena, STR_FMT "/" STR_FMT, STR_ARG(reader->source->path),
                          STR_ARG(name));
    return source_new(reader->arena, path, STR(""));
}
