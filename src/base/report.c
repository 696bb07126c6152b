/* Printing messages with the line that they are about. */
#include "base/report.h"

#include "base/json.h"
#include "base/map.h"
#include "base/unicode.h"

enum { ALIKE_ERRORS_SHOWN = 100, ALIKE_WARNINGS_SHOWN = 20, EXCERPT_RADIUS = 60 };

/* Walks forward through a source, since the messages come sorted. */
typedef struct {
    const Source *source;
    uint32_t number;
    Str line;
    Str rest;
} LineCursor;

typedef struct {
    Buf *out;
    ReportStyle style;
    LineCursor cursor;
} Reporter;

typedef struct {
    size_t shown;
    size_t hidden;
    const Diag *first_hidden;
} SimilarMessages;

/* The line that a span is on. Empty for an archive, whose lines mean nothing. */
static Str line_at(LineCursor *cursor, Span span)
{
    if (!span.source || !span.line || str_starts_with(span.source->text, STR("PK\3\4"))) {
        return STR("");
    }
    if (cursor->source != span.source || cursor->number > span.line) {
        *cursor = (LineCursor){.source = span.source, .rest = span.source->text};
    }
    while (cursor->number < span.line && str_next_line(&cursor->rest, &cursor->line)) {
        cursor->number++;
    }
    return cursor->number == span.line ? cursor->line : STR("");
}

/* Editors count columns in characters. */
static size_t shown_column(Str line, Span span)
{
    if (!span.column || span.column - 1 > line.len) {
        return span.column ? span.column : 1;
    }
    return unicode_length(str_slice(line, 0, span.column - 1)) + 1;
}

/* Control characters in users' text must not reach the terminal. GitHub Actions obeys "##[name]"
 * anywhere in a log, so a space with no width goes before that bracket. */
static void add_printable(Buf *out, Str text)
{
    while (text.len) {
        if (text.data[0] == '[' && str_ends_with((Str){out->data, out->len}, STR("##"))) {
            buf_add(out, STR("\u200B"));
        }
        int32_t character = unicode_next(&text);
        bool control = character < ' ' || (character >= 0x7F && character < 0xA0);
        unicode_add(out, control ? ' ' : character);
    }
}

static void add_colour(const Reporter *reporter, const char *code)
{
    if (reporter->style == REPORT_COLOUR) {
        buf_format(reporter->out, "\033[%sm", code);
    }
}

/* GitHub Actions obeys a line of a log that starts with "::", after any kind of white space. */
static bool looks_like_command(Str line)
{
    while (line.len && (line.data[0] <= ' ' || line.data[0] > '~')) {
        line = str_skip(line, 1);
    }
    return str_starts_with(line, STR("::"));
}

static void write_excerpt(const Reporter *reporter, Str line, Span span)
{
    Buf *out = reporter->out;
    size_t at = span.column ? unicode_truncate(line, span.column - 1).len : 0;
    size_t from = at > EXCERPT_RADIUS ? unicode_truncate(line, at - EXCERPT_RADIUS).len : 0;
    size_t to = unicode_truncate(line, from + (size_t)2 * EXCERPT_RADIUS).len;

    Str margin = looks_like_command(line) ? STR("  | ") : STR("    ");
    buf_add(out, from ? STR("   …") : margin);
    add_printable(out, str_slice(line, from, to));
    buf_add(out, to < line.len ? STR("…\n") : STR("\n"));
    if (!span.column) {
        return;
    }

    buf_format(out, "    %*s", (int)unicode_length(str_slice(line, from, at)), "");
    add_colour(reporter, "32");
    buf_add_char(out, '^');
    size_t width = unicode_length(str_slice(str_slice(line, at, to), 0, span.width));
    for (size_t i = 1; i < width; i++) {
        buf_add_char(out, '~');
    }
    add_colour(reporter, "0");
    buf_add_char(out, '\n');
}

static void write_text(Reporter *reporter, const Diag *diag)
{
    static const char *const colours[] = {"1;31", "1;33", "1;36"};
    Buf *out = reporter->out;
    Str line = line_at(&reporter->cursor, diag->span);

    add_colour(reporter, "1");
    Str path = diag->span.source ? diag->span.source->path : STR("spellpress");
    buf_add(out, looks_like_command(path) ? STR("./") : STR(""));
    add_printable(out, path);
    if (diag->span.line) {
        buf_format(out, ":%u:%zu", diag->span.line, shown_column(line, diag->span));
    }
    buf_add(out, STR(": "));
    add_colour(reporter, colours[diag->severity]);
    buf_format(out, "%s: ", severity_name(diag->severity));
    add_colour(reporter, "0");
    add_printable(out, diag->message);
    buf_add_char(out, '\n');

    if (str_trim(line).len) {
        write_excerpt(reporter, line, diag->span);
    }
    if (diag->hint.len) {
        buf_add(out, STR("    hint: "));
        add_printable(out, diag->hint);
        buf_add_char(out, '\n');
    }
}

static void add_percent_escaped(Buf *out, Str text, const char *special)
{
    for (size_t i = 0; i < text.len; i++) {
        if (strchr(special, text.data[i])) {
            buf_format(out, "%%%02X", (unsigned char)text.data[i]);
        } else {
            buf_add_char(out, text.data[i]);
        }
    }
}

static void write_annotation(Reporter *reporter, const Diag *diag)
{
    Buf *out = reporter->out;
    Span span = diag->span;

    buf_format(out, "::%s",
               diag->severity == SEVERITY_NOTE ? "notice" : severity_name(diag->severity));
    if (span.source) {
        buf_add(out, STR(" file="));
        add_percent_escaped(out, span.source->path, "%\r\n:,");
    }
    if (span.line) {
        size_t column = shown_column(line_at(&reporter->cursor, span), span);
        buf_format(out, ",line=%u,col=%zu", span.line, column);
    }

    buf_add(out, STR("::"));
    add_percent_escaped(out, diag->message, "%\r\n");
    if (diag->hint.len) {
        buf_add(out, STR("%0A"));
        add_percent_escaped(out, diag->hint, "%\r\n");
    }
    buf_add_char(out, '\n');
}

static void write_one(Reporter *reporter, const Diag *diag)
{
    if (reporter->style == REPORT_GITHUB) {
        write_annotation(reporter, diag);
    } else {
        write_text(reporter, diag);
    }
}

static Str printable(Arena *arena, Str text)
{
    Buf out = buf_new(arena);
    add_printable(&out, text);
    return buf_str(&out);
}

static void write_json(Reporter *reporter, const Diags *diags)
{
    Arena *arena = diags->arena;
    Json *list = json_array(arena);

    for (size_t i = 0; i < diags->list.len; i++) {
        const Diag *diag = diags->list.items[i];
        Json *item = json_push(list, json_object(arena));
        if (diag->span.source) {
            json_set_str(arena, item, "file", printable(arena, diag->span.source->path));
        }
        if (diag->span.line) {
            Str line = line_at(&reporter->cursor, diag->span);
            json_set_int(arena, item, "line", diag->span.line);
            json_set_int(arena, item, "column", (long long)shown_column(line, diag->span));
        }
        json_set_str(arena, item, "severity", str_from(severity_name(diag->severity)));
        json_set_str(arena, item, "message", printable(arena, diag->message));
        json_set_nonempty(arena, item, "hint", printable(arena, diag->hint));
    }
    json_write_indented(reporter->out, list);
    buf_add_char(reporter->out, '\n');
}

/* Counts a message among its like, and says whether it is one of those to show. */
static bool is_shown(Arena *arena, Map *groups, const Diag *diag)
{
    SimilarMessages *alike = map_get(groups, diag->pattern);
    if (!alike) {
        alike = NEW(arena, SimilarMessages);
        map_put(arena, groups, diag->pattern, alike);
    }

    size_t most = diag->severity == SEVERITY_ERROR ? ALIKE_ERRORS_SHOWN : ALIKE_WARNINGS_SHOWN;
    if (diag->severity == SEVERITY_NOTE || alike->shown < most) {
        alike->shown++;
        return true;
    }
    if (alike->hidden++ == 0) {
        alike->first_hidden = diag;
    }
    return false;
}

void report_write(Buf *out, Diags *diags, ReportStyle style)
{
    Reporter reporter = {.out = out, .style = style};
    diags_sort(diags);
    if (style == REPORT_JSON) {
        write_json(&reporter, diags);
        return;
    }

    Map groups = {0};
    for (size_t i = 0; i < diags->list.len; i++) {
        if (is_shown(diags->arena, &groups, diags->list.items[i])) {
            write_one(&reporter, diags->list.items[i]);
        }
    }

    for (size_t i = 0; i < groups.entries.len; i++) {
        const SimilarMessages *alike = groups.entries.items[i].value;
        if (alike->first_hidden) {
            Diag summary = {.severity = alike->first_hidden->severity};
            summary.message = str_format(diags->arena, "and %zu more like: " STR_FMT, alike->hidden,
                                         STR_ARG(alike->first_hidden->message));
            summary.hint = STR("'spellpress check --format json' lists them all");
            write_one(&reporter, &summary);
        }
    }
}

StrList report_each(Arena *arena, const Diags *diags, size_t most)
{
    StrList texts = {0};
    Reporter reporter = {.style = REPORT_TEXT};
    for (size_t i = 0; i < diags->list.len && i < most; i++) {
        Buf text = buf_new(arena);
        reporter.out = &text;
        write_one(&reporter, diags->list.items[i]);
        VEC_PUSH(arena, &texts, buf_str(&text));
    }
    return texts;
}
