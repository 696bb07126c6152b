/* XML as a stream of events, from libxml2. No entity is ever declared or loaded, and depth is
 * bounded. */
#pragma once

#include "read/formats/archive.h"

typedef struct {
    Str name;
    Str value;
} Attribute;

/* Names come without their namespace. All strings are UTF-8, and last only for the call. */
typedef struct {
    Str name;
    const Attribute *attributes;
    size_t attribute_count;
    Span span;
} XmlTag;

typedef struct {
    Reader *reader;
    const Source *source; /* what spans and messages point at */
    bool lenient;         /* then a fault is a warning, and libxml2 reads on as best it can */

    void *context;
    void (*open)(void *context, const XmlTag *tag);
    void (*close)(void *context, Str name); /* may be NULL */
    void (*text)(void *context, Str text);  /* may be NULL; a run of text may come in pieces */
} Sax;

/* Each returns false if the file was refused. */
bool sax_parse_bytes(const Sax *sax, Str bytes);
bool sax_parse_member(const Sax *sax, Archive *archive, Str name);

/* Empty if there is no such attribute. */
Str tag_attribute(const XmlTag *tag, const char *name);

/* A source named "archive/member", for messages about a file inside the reader's own. */
const Source *sax_inner_source(Reader *reader, Str name);
