/* Named input, and places in it for messages to point at. */
#pragma once

#include "base/str.h"

#include <stdint.h>

typedef struct {
    Str path; /* as messages show it: relative to the site, or a label such as "query" */
    Str text; /* the bytes, which need not be text at all */
} Source;

/* A zeroed span is nowhere; with only a source, it is the whole file. */
typedef struct {
    const Source *source;
    uint32_t line;   /* from 1, or 0 if unknown; the row, in a spreadsheet */
    uint32_t column; /* in bytes from 1, or 0 if unknown */
    uint32_t width;  /* bytes to underline, or 0 for a bare caret */
} Span;

/* Keeps `path` and `text` without copying them. */
const Source *source_new(Arena *arena, Str path, Str text);

/* With its own copies of the path and the text. */
const Source *source_copy(Arena *arena, const Source *source);

static inline Span span_of_file(const Source *source)
{
    return (Span){.source = source};
}

static inline Span span_of_line(const Source *source, size_t line)
{
    return (Span){.source = source, .line = (uint32_t)line};
}

static inline Span span_of_start(const Source *source)
{
    return (Span){.source = source, .line = 1, .column = 1};
}

/* Where `part` lies, given that it is a slice of `text` and that `text` begins at `start`.
 * This takes time in proportion to the distance, so walk forward from the last span in a loop. */
Span span_within(Span start, Str text, Str part);

/* Orders by path, line and column. */
int span_compare(Span a, Span b);

/* "path:line", or the path alone, for naming a second place inside a message. */
Str span_describe(Arena *arena, Span span);
