/* Mustache templates: variables, sections, partials, inheritance and set delimiters. */
#pragma once

#include "base/diag.h"
#include "model/labels.h"

/* Where templates come from. `find` returns NULL for a name that it does not have. */
typedef struct {
    const Source *(*find)(const void *context, Str name);
    const void *context;
    const Labels
        *labels; /* for {{labels.section.key}}, whose placeholders are variables; or NULL */
} TemplateFinder;

typedef struct Template Template;

/* Parses a template with every partial and parent that it needs. A missing partial is a warning,
 * and renders as nothing. NULL after an error. Threads can share the result. */
const Template *mustache_compile(Arena *arena, const Source *source, TemplateFinder finder,
                                 Diags *diags);

/* Covers the template's text and that of everything it includes. */
Hash mustache_hash(const Template *template);

/* The names, such as "format.badge", of the variables that start with `prefix`, without repeats:
 * for data that is made only if a template asks for it. */
StrList mustache_names(Arena *arena, const Template *template, Str prefix);

/* False after an error: the output or the work passed its limit. */
bool mustache_render(Buf *out, const Template *template, const Json *data, Diags *diags);
