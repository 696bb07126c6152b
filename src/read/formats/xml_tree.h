/* An XML document as a small tree, and its elements as fields. */
#pragma once

#include "read/formats/sax.h"

/* An element, or with no name, a run of text. */
typedef struct Element Element;
struct Element {
    XmlTag tag;
    Str text;
    Element *parent;
    Element *first;
    Element *last;
    Element *next;
};

/* The root element, in the reader's scratch arena. NULL if there is none or the file was refused.
 * A bare ampersand, an unquoted attribute and HTML's named characters are accepted. */
const Element *element_parse(Reader *reader, const Source *source, Str bytes, bool lenient);

/* Attributes and children become fields, repeated children a list, and formatted text HTML. */
Field element_to_field(Reader *reader, const Element *element);
