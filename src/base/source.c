/* Works out lines and columns in a source file. */
#include "base/source.h"

const Source *source_new(Arena *arena, Str path, Str text)
{
    Source *source = NEW(arena, Source);
    *source = (Source){.path = path, .text = text};
    return source;
}

const Source *source_copy(Arena *arena, const Source *source)
{
    return source_new(arena, str_copy(arena, source->path), str_copy(arena, source->text));
}

Span span_within(Span start, Str text, Str part)
{
    Span span = start;
    span.width = (uint32_t)part.len;
    if (!start.line || !text.len || !part.data) {
        return span;
    }

    Str rest = str_slice(text, 0, (size_t)(part.data - text.data));
    Str line;
    while (str_cut(rest, '\n', &line, &rest)) {
        span.line++;
        span.column = start.column ? 1 : 0;
    }
    if (span.column) {
        span.column += (uint32_t)line.len;
    }
    return span;
}

static Str path_of(Span span)
{
    return span.source ? span.source->path : STR("");
}

int span_compare(Span a, Span b)
{
    int order = str_compare(path_of(a), path_of(b));
    if (!order) {
        order = (a.line > b.line) - (a.line < b.line);
    }
    return order ? order : (a.column > b.column) - (a.column < b.column);
}

Str span_describe(Arena *arena, Span span)
{
    Str path = path_of(span);
    return span.line ? str_format(arena, STR_FMT ":%u", STR_ARG(path), span.line) : path;
}
