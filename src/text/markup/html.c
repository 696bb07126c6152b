/* Parses HTML into a draft tree (see draft.h), from the events of libxml2's parser, which balances
 * the tags. */
#include "text/markup/draft.h"

#include "base/limits.h"
#include "text/entities.h"
#include "text/markup/tags.h"

#include <libxml/HTMLparser.h>
#include <libxml/parserInternals.h>

static const char *const ALIGNMENTS[] = {
    [ALIGN_LEFT] = "left",
    [ALIGN_CENTER] = "center",
    [ALIGN_RIGHT] = "right",
};

typedef struct {
    Draft *draft;
    htmlParserCtxtPtr parser;
    Node *open[LIMIT_NESTING + 1]; /* the root, then each element that is open */
    int depth;
    bool in_head; /* of a table */
    Buf text;     /* since the last tag */
} HtmlReader;

static Str attribute(const xmlChar **attributes, const char *name)
{
    for (; attributes && attributes[0]; attributes += 2) {
        if (strcmp((const char *)attributes[0], name) == 0) {
            return str_trim(str_from((const char *)attributes[1]));
        }
    }
    return STR("");
}

static int number_attribute(const xmlChar **attributes, const char *name)
{
    enum { LARGEST = 999999999 }; /* as in Markdown, so that counting on cannot overflow */
    int number = 1;
    bool valid = str_to_int(attribute(attributes, name), &number);
    return valid && number >= 0 && number <= LARGEST ? number : 1;
}

static Align alignment(const xmlChar **attributes)
{
    Str wanted = attribute(attributes, "align");
    Str style = attribute(attributes, "style");
    Str declaration;
    while (str_next(&style, ';', &declaration)) {
        Str property;
        Str value;
        str_cut(declaration, ':', &property, &value);
        if (str_eq_nocase(str_trim(property), STR("text-align"))) {
            wanted = str_trim(value);
        }
    }

    for (Align align = ALIGN_LEFT; align <= ALIGN_RIGHT; align++) {
        if (str_eq_nocase(wanted, str_from(ALIGNMENTS[align]))) {
            return align;
        }
    }
    return ALIGN_DEFAULT;
}

static void read_attributes(const HtmlReader *reader, Node *node, Str name,
                            const xmlChar **attributes)
{
    Arena *arena = reader->draft->scratch;
    switch (node->kind) {
    case NODE_HEADING:
        node->level = name.data[1] - '0';
        break;
    case NODE_LIST:
        node->list.ordered = str_is(name, "ol");
        node->list.start = number_attribute(attributes, "start");
        break;
    case NODE_CELL:
        node->cell.header = reader->in_head || str_is(name, "th");
        node->cell.align = alignment(attributes);
        node->cell.columns = number_attribute(attributes, "colspan");
        node->cell.rows = number_attribute(attributes, "rowspan");
        break;
    case NODE_MARK:
        node->name = STR("highlight");
        break;
    case NODE_LINK:
        node->target->address = str_copy(arena, attribute(attributes, "href"));
        break;
    case NODE_IMAGE:
        node->target->address = str_copy(arena, attribute(attributes, "src"));
        node->target->width = draft_image_width(attribute(attributes, "width"));
        node_add_text(arena, node, str_copy(arena, attribute(attributes, "alt")));
        break;
    default:
        break;
    }
}

static void flush_text(HtmlReader *reader)
{
    Arena *arena = reader->draft->scratch;
    if (reader->text.len) {
        Str text = str_copy(arena, buf_str(&reader->text));
        node_add(arena, reader->open[reader->depth], NODE_TEXT)->text = text;
        reader->text.len = 0;
    }
}

static const Element *kept_element(const xmlChar *name)
{
    const Element *element = tags_element(str_from((const char *)name));
    return element && element->fate == TAG_KEPT && !element->read_as ? element : NULL;
}

static void on_start(void *context, const xmlChar *name, const xmlChar **attributes)
{
    HtmlReader *reader = context;
    const Element *element = kept_element(name);
    if (!element) {
        return;
    }
    if (reader->depth == LIMIT_NESTING) {
        reader->draft->too_deep = true;
        xmlStopParser(reader->parser);
        return;
    }

    flush_text(reader);
    Node *node = node_add(reader->draft->scratch, reader->open[reader->depth], element->kind);
    read_attributes(reader, node, str_from(element->name), attributes);
    reader->open[++reader->depth] = node;
    reader->in_head = reader->in_head || strcmp(element->name, "thead") == 0;
}

static void on_end(void *context, const xmlChar *name)
{
    HtmlReader *reader = context;
    const Element *element = kept_element(name);
    if (element && reader->depth > 0) {
        flush_text(reader);
        reader->depth--;
        reader->in_head = reader->in_head && strcmp(element->name, "thead") != 0;
    }
}

static void on_text(void *context, const xmlChar *bytes, int length)
{
    HtmlReader *reader = context;
    entities_add_as_windows(&reader->text, (Str){(const char *)bytes, (size_t)length});
}

/* The parser recovers from faulty HTML, but not from running out of room. */
static bool gave_up(htmlParserCtxtPtr parser)
{
    const xmlError *error = xmlCtxtGetLastError(parser);
    int code = error ? error->code : XML_ERR_OK;
#if LIBXML_VERSION >= 21300
    if (code == XML_ERR_RESOURCE_LIMIT) {
        return true;
    }
#endif
    return code == XML_ERR_NO_MEMORY || code == XML_ERR_INTERNAL_ERROR;
}

Node *draft_from_html(Draft *draft, Str html)
{
    HtmlReader reader = {.draft = draft, .text = buf_new(draft->scratch)};
    reader.open[0] = node_new(draft->scratch, NODE_DOCUMENT);
    reader.parser = must_allocate(htmlNewParserCtxt());
    reader.parser->userData = &reader;
    *reader.parser->sax = (htmlSAXHandler){
        .startElement = on_start,
        .endElement = on_end,
        .characters = on_text,
        .ignorableWhitespace = on_text,
    };

    Str sifted = tags_sift(draft->scratch, html);
    int options = HTML_PARSE_RECOVER | HTML_PARSE_NONET | HTML_PARSE_NOERROR |
                  HTML_PARSE_NOWARNING | XML_PARSE_HUGE;
    htmlCtxtReadMemory(reader.parser, sifted.data, (int)sifted.len, NULL, "UTF-8", options);
    draft->cut_short |= gave_up(reader.parser);
    htmlFreeParserCtxt(reader.parser);

    flush_text(&reader);
    return reader.open[0];
}
