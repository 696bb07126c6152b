/* Finds where each name and value of an XML file was written. The parser gives only the line on
 * which a tag ends, so once it has accepted the file, this walks the text beside its tree. */
#include "read/formats/positioned_xml.h"

#include "base/unicode.h"
#include "read/formats/xml_tree.h"

#include <libxml/xmlerror.h>

typedef struct {
    Arena *arena;
    Diags *diags;
    Str rest;   /* of the text */
    Span place; /* where that starts */
    bool misquoted;
} PositionFinder;

#define QUOTES_HINT "write name=\"value\" with straight quotes, or name='value' if it holds a \""
#define CLOSING_HINT "a tag with nothing inside it ends in '/>', and any other needs its end tag"

static const struct {
    xmlParserErrors code;
    const char *hint;
} hints[] = {
    {XML_ERR_LT_IN_ATTRIBUTE, "inside a value, write &lt; for '<'; or a closing quote is missing"},
    {XML_ERR_ATTRIBUTE_NOT_STARTED, QUOTES_HINT},
    {XML_ERR_ATTRIBUTE_NOT_FINISHED, QUOTES_HINT},
    {XML_ERR_ATTRIBUTE_WITHOUT_VALUE, QUOTES_HINT},
    {XML_ERR_SPACE_REQUIRED, QUOTES_HINT},
    {XML_ERR_NAME_REQUIRED, QUOTES_HINT},
    {XML_ERR_TAG_NAME_MISMATCH, CLOSING_HINT},
    {XML_ERR_TAG_NOT_FINISHED, CLOSING_HINT},
};

/* Moves on to a part of the rest. */
static Span advance(PositionFinder *walk, Str part)
{
    walk->place = span_within(walk->place, walk->rest, part);
    walk->rest = str_skip(walk->rest, (size_t)(part.data - walk->rest.data));
    return walk->place;
}

/* The text from the name of the next start tag on; empty if there is none. */
static Str next_tag(Str text)
{
    Str before;
    while (str_cut(text, '<', &before, &text)) {
        if (str_starts_with(text, STR("!--"))) {
            text = str_skip(text, str_find(text, STR("-->")));
        } else if (text.len && !strchr("/!?", text.data[0])) {
            return text;
        }
    }
    return STR("");
}

/* Takes a value off the text that follows an '='. One without quotes is `bare_length` long. */
static Str take_value(Str *text, size_t bare_length)
{
    while (text->len && ascii_is_space(text->data[0])) {
        *text = str_skip(*text, 1);
    }

    Str value = str_slice(*text, 0, bare_length);
    if (str_starts_with(*text, STR("\"")) || str_starts_with(*text, STR("'"))) {
        str_cut(str_skip(*text, 1), text->data[0], &value, text);
    } else {
        *text = str_skip(*text, value.len);
    }
    return value;
}

/* Whether a curly quote failed to end the value, so that it took in the next attribute, as in
 * name="Lich” secret=”yes". */
static bool runs_on(Arena *arena, Str value)
{
    if (!str_contains(value, STR("”")) && !str_contains(value, STR("“"))) {
        return false;
    }

    Str rest = unicode_fold(arena, value);
    Str between;
    str_cut(rest, '"', &between, &rest);

    while (str_cut(rest, '"', &between, &rest)) {
        Str name;
        Str after;
        bool assigns = str_cut(between, '=', &name, &after) && str_trim(after).len == 0;
        Str word = str_trim(name);
        if (assigns && str_starts_with(name, STR(" ")) && word.len &&
            str_eq(word, unicode_slug(arena, word))) {
            return true;
        }
    }
    return false;
}

/* Word processors curl quotes as they are typed. `written` follows the '=', if that was found. */
static void check_quotes(PositionFinder *walk, const PositionedAttribute *attribute, Str written)
{
    int32_t first = written.len ? unicode_next(&written) : '"';
    if (first == U'“' || first == U'”' || first == U'„' || first == U'‘' ||
        runs_on(walk->arena, attribute->value)) {
        Diag *diag =
            diag_error(walk->diags, attribute->span, "a curly quote cannot start or end a value");
        diag_hint(diag, QUOTES_HINT);
        walk->misquoted = true;
    }
}

/* Leaves the places alone unless the text has the attribute next, after `skip` bytes.
 * Returns the text after its '=', or nothing. */
static Str place_attribute(PositionFinder *walk, PositionedAttribute *attribute, size_t *skip)
{
    Str name;
    Str after;
    bool has_value = str_cut(str_skip(walk->rest, *skip), '=', &name, &after);
    name = str_trim(name);
    if (!has_value || !str_eq_nocase(name, attribute->name)) {
        return STR("");
    }

    Str written = after;
    Str value = take_value(&after, attribute->value.len);
    attribute->name_span = advance(walk, name);
    attribute->span = advance(walk, str_trim(value));
    if (!str_eq(attribute->value, str_trim(value))) {
        attribute->span = span_of_line(attribute->span.source, attribute->span.line);
    }
    *skip = walk->rest.len - after.len;
    return written;
}

/* Where the text cannot be followed, as in UTF-16, the parser's line stands for every place. */
static PositionedElement *place_tag(PositionFinder *walk, const XmlTag *tag)
{
    PositionedElement *element = NEW(walk->arena, PositionedElement);
    *element = (PositionedElement){.name = str_lower(walk->arena, tag->name), .span = tag->span};

    Str name = str_slice(next_tag(walk->rest), 0, tag->name.len);
    bool found = str_eq(name, tag->name);
    if (found) {
        element->span = advance(walk, name);
    } else {
        walk->rest = STR("");
    }

    size_t skip = name.len;
    for (size_t i = 0; i < tag->attribute_count; i++) {
        Str value = unicode_compose(walk->arena, str_trim(tag->attributes[i].value));
        PositionedAttribute attribute = {
            .name = str_lower(walk->arena, tag->attributes[i].name),
            .value = str_copy(walk->arena, value),
            .name_span = span_of_line(element->span.source, element->span.line),
        };
        attribute.span = attribute.name_span;
        check_quotes(walk, &attribute, place_attribute(walk, &attribute, &skip));
        VEC_PUSH(walk->arena, &element->attributes, attribute);
    }
    return element;
}

static void report_text(const PositionFinder *walk, const PositionedElement *parent, Str words)
{
    Str line = {0};
    str_next_line(&words, &line);

    /* It lies after the last tag's end, and before the next tag. */
    Str near = str_slice(walk->rest, 0, walk->rest.len - next_tag(walk->rest).len);
    near = str_skip(near, str_find(near, STR(">")));
    size_t at = str_find(near, line);
    Span span = at == STR_NOT_FOUND
                    ? parent->span
                    : span_within(walk->place, walk->rest, str_slice(near, at, at + line.len));

    Diag *diag = diag_error(walk->diags, span, "text between tags is not read");
    diag_hint(diag, "put it in an attribute, as in value=\"Haste\", or in a <!-- comment -->");
}

static const PositionedElement *place_element(PositionFinder *walk, const Element *parsed)
{
    PositionedElement *element = place_tag(walk, &parsed->tag);
    for (const Element *child = parsed->first; child; child = child->next) {
        if (child->tag.name.len) {
            const PositionedElement *placed = place_element(walk, child);
            VEC_PUSH(walk->arena, &element->children, placed);
        } else if (unicode_fold(walk->arena, child->text).len) {
            report_text(walk, element, str_trim(child->text));
        }
    }
    return element;
}

static void add_hint(Diag *diag, int code)
{
    for (size_t i = 0; i < COUNT_OF(hints) && diag->hint.len == 0; i++) {
        if ((int)hints[i].code == code) {
            diag_hint(diag, "%s", hints[i].hint);
        }
    }
}

const PositionedElement *positioned_xml_parse(Arena *arena, const Source *source, Diags *diags)
{
    if (str_trim(source->text).len == 0) {
        diag_error(diags, span_of_file(source), "the file is empty");
        return NULL;
    }

    Reader reader = {.arena = arena, .scratch = arena_new(), .source = source, .diags = diags};
    const Element *parsed = element_parse(&reader, source, source->text, false);
    if (reader.refused) {
        add_hint(VEC_LAST(&diags->list), reader.xml_error);
    }

    PositionFinder walk = {arena, diags, source->text, .place = span_of_start(source)};
    const PositionedElement *root = parsed ? place_element(&walk, parsed) : NULL;
    arena_free(reader.scratch);
    return walk.misquoted ? NULL : root;
}

const PositionedAttribute *positioned_xml_attribute(const PositionedElement *element,
                                                    const char *name)
{
    for (size_t i = 0; i < element->attributes.len; i++) {
        if (str_is(element->attributes.items[i].name, name)) {
            return &element->attributes.items[i];
        }
    }
    return NULL;
}
