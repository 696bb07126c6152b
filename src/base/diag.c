/* Collecting messages. report.c prints them. */
#include "base/diag.h"

#include "base/limits.h"
#include "base/map.h"
#include "base/similar.h"
#include "base/unicode.h"

/* A message may quote input of any size. */
enum { LONGEST_MESSAGE = 600 };

Diags *diags_new(Arena *arena)
{
    Diags *diags = NEW(arena, Diags);
    diags->arena = arena;
    return diags;
}

static Str shortened(Arena *arena, Str text)
{
    if (text.len <= LONGEST_MESSAGE) {
        return text;
    }
    Str head = unicode_truncate(text, LONGEST_MESSAGE / 2);
    Str tail = str_skip(text, unicode_truncate(text, text.len - LONGEST_MESSAGE / 4).len);
    return str_format(arena, STR_FMT "…" STR_FMT, STR_ARG(head), STR_ARG(tail));
}

/* Counts a message and makes its place in the list. Past the limit, the result has no arena. */
static Diag *push(Diags *diags, Severity severity, Span span)
{
    diags->errors += severity == SEVERITY_ERROR;
    diags->warnings += severity == SEVERITY_WARNING;

    /* A flood of warnings must not hide the error that fails the run. */
    size_t alike = severity == SEVERITY_ERROR ? diags->errors : diags->list.len;
    if (alike > LIMIT_MESSAGES) {
        return &diags->overflow;
    }

    Diag *diag = NEW(diags->arena, Diag);
    *diag = (Diag){.severity = severity, .span = span, .arena = diags->arena};
    VEC_PUSH(diags->arena, &diags->list, diag);
    return diag;
}

PRINTF_LIKE(2, 0) static void describe(Diag *diag, const char *format, va_list args)
{
    if (diag->arena) {
        diag->pattern = str_from(format);
        diag->message = shortened(diag->arena, str_vformat(diag->arena, format, args));
    }
}

Diag *diag_error(Diags *diags, Span span, const char *format, ...)
{
    Diag *diag = push(diags, SEVERITY_ERROR, span);
    va_list args;
    va_start(args, format);
    describe(diag, format, args);
    va_end(args);
    return diag;
}

Diag *diag_warning(Diags *diags, Span span, const char *format, ...)
{
    Diag *diag = push(diags, SEVERITY_WARNING, span);
    va_list args;
    va_start(args, format);
    describe(diag, format, args);
    va_end(args);
    return diag;
}

Diag *diag_note(Diags *diags, Span span, const char *format, ...)
{
    Diag *diag = push(diags, SEVERITY_NOTE, span);
    va_list args;
    va_start(args, format);
    describe(diag, format, args);
    va_end(args);
    return diag;
}

void diag_hint(Diag *diag, const char *format, ...)
{
    if (!diag->arena) {
        return;
    }
    va_list args;
    va_start(args, format);
    diag->hint = shortened(diag->arena, str_vformat(diag->arena, format, args));
    va_end(args);
}

bool diag_suggest(Diag *diag, Str word, StrList candidates)
{
    Str closest = diag->arena ? similar_closest(word, candidates) : STR("");
    if (closest.len) {
        diag_hint(diag, "did you mean '" STR_FMT "'?", STR_ARG(closest));
    }
    return closest.len > 0;
}

void diags_add(Diags *into, const Diag *diag)
{
    Diag *copy = push(into, diag->severity, diag->span);
    into->warnings -= diag->accepted;
    if (copy->arena) {
        copy->message = str_copy(into->arena, diag->message);
        copy->hint = str_copy(into->arena, diag->hint);
        copy->accepted = diag->accepted;
        copy->once = diag->once;
        copy->about_secrets = diag->about_secrets;
        copy->pattern = str_copy(into->arena, diag->pattern);
    }
}

void diags_merge(Diags *into, const Diags *from)
{
    size_t errors = into->errors + from->errors;
    size_t warnings = into->warnings + from->warnings;

    for (size_t i = 0; i < from->list.len; i++) {
        diags_add(into, from->list.items[i]);
    }
    into->errors = errors;
    into->warnings = warnings;
}

static int by_place(const void *left, const void *right)
{
    const Diag *a = *(Diag *const *)left;
    const Diag *b = *(Diag *const *)right;

    int order = span_compare(a->span, b->span);
    if (!order) {
        order = (int)a->severity - (int)b->severity;
    }
    if (!order) {
        order = str_compare(a->message, b->message);
    }
    return order ? order : str_compare(a->hint, b->hint);
}

static bool was_said_once(Arena *arena, Map *said, const Diag *diag)
{
    if (!diag->once) {
        return false;
    }
    Str file = span_describe(arena, span_of_file(diag->span.source));
    Str key = str_format(arena, STR_FMT ":" STR_FMT, STR_ARG(file), STR_ARG(diag->message));
    return !map_put(arena, said, key, NULL);
}

static void uncount(Diags *diags, const Diag *diag)
{
    diags->errors -= diag->severity == SEVERITY_ERROR;
    diags->warnings -= diag->severity == SEVERITY_WARNING && !diag->accepted;
}

void diags_withdraw(Diags *diags, const Diag *like)
{
    for (size_t i = 0; i < diags->list.len; i++) {
        Diag *diag = diags->list.items[i];
        if (diag->span.line == like->span.line && by_place(&diag, &like) == 0) {
            uncount(diags, diag);
            diags->list.items[i] = VEC_LAST(&diags->list);
            diags->list.len--;
            return;
        }
    }
}

static void drop_accepted(Diags *diags)
{
    size_t kept = 0;
    for (size_t i = 0; i < diags->list.len; i++) {
        Diag *diag = diags->list.items[i];
        if (diag->severity == SEVERITY_WARNING && !diag->about_secrets && !diag->accepted &&
            diag->span.source && diags->accepts(diags->settings, diag->span.source->path)) {
            uncount(diags, diag);
            diag->accepted = true;
            diags->accepted++;
        }
        if (!diag->accepted || diags->keeps_accepted) {
            diags->list.items[kept++] = diag;
        }
    }
    diags->list.len = kept;
}

void diags_sort(Diags *diags)
{
    VEC_SORT(&diags->list, by_place);

    Map said = {0};
    size_t kept = 0;
    for (size_t i = 0; i < diags->list.len; i++) {
        Diag *diag = diags->list.items[i];
        if (was_said_once(diags->arena, &said, diag) ||
            (kept && by_place(&diags->list.items[kept - 1], &diag) == 0)) {
            uncount(diags, diag);
        } else {
            diags->list.items[kept++] = diag;
        }
    }
    diags->list.len = kept;

    if (diags->accepts) {
        drop_accepted(diags);
    }
}

const char *severity_name(Severity severity)
{
    static const char *const names[] = {"error", "warning", "note"};
    return names[severity];
}
