/* Cuts the body of a Markdown or pasted file into spells, and each spell into named fields. */
#include "systems/dcc/split/labels.h"
#include "systems/dcc/split/rows.h"
#include "systems/dcc/table.h"
#include "systems/dcc/unwrap.h"
#include "text/word.h"

/* Every casting table has rows up to this roll, since even a first-level spell fails on it. */
enum { HIGHEST_FAILURE = 11 };

typedef struct {
    Arena *arena;
    Arena *scratch;
    Scanner scanner;
    Markup markup;
    bool has_several; /* spells, so that the first heading may be the title of them all */
    Span span;        /* of `rest` */
    Str rest;         /* the body from the latest place that was asked for */
} Splitter;

/* Places must be asked for in order. */
static Span span_at(Splitter *splitter, Str part)
{
    if (part.data >= splitter->rest.data) {
        splitter->span = span_within(splitter->span, splitter->rest, str_slice(part, 0, 0));
        splitter->rest = str_skip(splitter->rest, offset_in(splitter->rest, part));
    }
    return splitter->span;
}

/* The name in a line that could be a title, or nothing. */
static Str title_in(Splitter *splitter, Str line, bool must_be_heading)
{
    Match match = {0};
    line = str_trim(line);
    if (!scan_find(&splitter->scanner, SHAPE_TITLE, line, 0, &match) ||
        scan_has(&splitter->scanner, SHAPE_TABLE_TITLE, line) ||
        (must_be_heading && !str_starts_with(line, STR("# ")))) {
        return (Str){0};
    }

    Str name = scan_group(&splitter->scanner, SHAPE_TITLE, &match, "name");
    Match label = {0};
    bool is_label = scan_find(&splitter->scanner, SHAPE_SECTION, name, 0, &label) &&
                    label.group[0].len == name.len;
    return is_label || scan_has(&splitter->scanner, SHAPE_ROW, name) ? (Str){0} : name;
}

static Str last_line(Str text)
{
    Str trimmed = str_trim(text);
    return dcc_rows_line_before(trimmed, trimmed.len + 1);
}

static Str first_line(Str text)
{
    Str line = text;
    text = str_trim(text);
    str_next_line(&text, &line);
    return line;
}

/* Leaves out rules between parts, a title's underline, and the empty head of a table of labels. */
static Str without_ruling(Splitter *splitter, Str text)
{
    text = str_trim(text);
    Match match = {0};
    if (scan_find(&splitter->scanner, SHAPE_RULING, text, 0, &match) && match.start == 0) {
        text = str_trim(str_skip(text, match.end));
    }
    if (scan_find(&splitter->scanner, SHAPE_RULING, text, 0, &match) && match.end == text.len) {
        text = str_trim(str_slice(text, 0, match.start));
    }
    return text;
}

/* Description that is written in several places becomes one field. */
static void add_field(Splitter *splitter, Row *row, const char *key, Str text)
{
    text = without_ruling(splitter, text);
    if (text.len == 0) {
        return;
    }

    Span span = span_at(splitter, text);
    bool is_prose = word_among(str_from(key), "text|notes");
    if (is_prose && splitter->markup == MARKUP_PLAIN) {
        text = dcc_unwrap(splitter->arena, text);
    }

    Field *earlier = is_prose ? (Field *)field_find(&row->fields, key) : NULL;
    if (earlier && earlier->shape == FIELD_TEXT) {
        earlier->text = str_format(splitter->arena, STR_FMT "\n\n" STR_FMT, STR_ARG(earlier->text),
                                   STR_ARG(text));
    } else {
        row_add(splitter->arena, row, key, text, span)->markup = splitter->markup;
    }
}

/* The name is on the line above the header, or else on the first. The rest is description. */
static void cut_opening(Splitter *splitter, Row *row, Str opening, bool has_header)
{
    Str given = row_text(splitter->arena, row, "name");
    bool is_named = given.len || field_find(&row->fields, "amends");
    bool needs_heading = !has_header && (is_named || splitter->markup == MARKUP_MARKDOWN);

    opening = without_ruling(splitter, opening);
    Str line = first_line(opening);
    bool is_own_heading = str_starts_with(line, STR("# ")) &&
                          !(splitter->has_several && str_starts_with(last_line(opening), STR("#")));
    if (has_header && !is_own_heading && title_in(splitter, last_line(opening), false).len) {
        line = last_line(opening);
    }

    Str name = title_in(splitter, line, needs_heading);
    if (name.len == 0) {
        add_field(splitter, row, "text", opening);
        return;
    }

    size_t start = offset_in(opening, line);
    add_field(splitter, row, "text", str_slice(opening, 0, start));
    if (!is_named) {
        add_field(splitter, row, "name", name);
    }
    add_field(splitter, row, "text", str_skip(opening, start + line.len));
}

/* Returns where the header ends. */
static size_t cut_header(Splitter *splitter, Row *row, Str text, DccLabels header)
{
    size_t end = 0;
    for (size_t i = 0; i < header.len; i++) {
        DccLabel label = header.items[i];
        end = i + 1 < header.len ? header.items[i + 1].start
                                 : dcc_labels_header_end(&splitter->scanner, text, label);

        Str value = str_trim(str_slice(text, label.value, end));
        value = str_slice(value, 0, str_find(value, STR("|\n"))); /* where a table's row ends */
        while (value.len && strchr("|;,*\\ ", value.data[value.len - 1])) {
            value.len--;
        }
        if (value.len) {
            row_add(splitter->arena, row, label.key, dcc_unwrap(splitter->arena, value),
                    span_at(splitter, value));
        }
    }
    return end;
}

static void warn_of_other_table(Splitter *splitter, Str text)
{
    DccRowStarts rows = dcc_rows_find(splitter->scratch, &splitter->scanner, text);
    if (rows.len > 1 && VEC_LAST(&rows).range.or_more &&
        VEC_LAST(&rows).range.from > HIGHEST_FAILURE) {
        Diag *diag = diag_warning(splitter->scanner.diags, span_at(splitter, rows.items[0].line),
                                  "this looks like a second casting table, and is kept as text");
        diag_hint(diag, "start each spell with its name and a line such as 'Level: 1 Range: Self'");
    }
}

/* The labels of everything after the header, the casting table included. */
static DccLabels find_parts(Splitter *splitter, Str text, size_t from)
{
    Str rest = str_skip(text, from);
    DccRowStarts rows = dcc_rows_find(splitter->scratch, &splitter->scanner, rest);

    /* A spell with no casting table must not take its misfires for one. */
    if (rows.len == 0 ||
        (!VEC_LAST(&rows).range.or_more && VEC_LAST(&rows).range.to < HIGHEST_FAILURE)) {
        return dcc_labels_of_sections(splitter->scratch, &splitter->scanner, text, from, text.len,
                                      text.len);
    }

    size_t begin = from + dcc_rows_begin(&splitter->scanner, rest, &rows.items[0]);
    size_t last_row = offset_in(text, VEC_LAST(&rows).line);
    size_t end = dcc_rows_end(text, &VEC_LAST(&rows));
    DccLabels parts =
        dcc_labels_of_sections(splitter->scratch, &splitter->scanner, text, from, begin, last_row);

    bool runs_to_label = false;
    for (size_t i = 0; i < parts.len; i++) {
        runs_to_label |= parts.items[i].start > last_row && parts.items[i].start <= end;
    }
    VEC_PUSH(splitter->scratch, &parts, (DccLabel){"results", begin, begin});
    if (!runs_to_label) {
        VEC_PUSH(splitter->scratch, &parts, (DccLabel){"notes", end, end});
    }
    dcc_labels_sort(&parts);
    return parts;
}

static void cut_spell(Splitter *splitter, Row *row, Str text, DccLabels header)
{
    size_t from = 0;
    if (header.len) {
        cut_opening(splitter, row, str_slice(text, 0, header.items[0].start), true);
        from = cut_header(splitter, row, text, header);
    }

    DccLabels parts = find_parts(splitter, text, from);
    DccLabel part = {"text", from, from};
    for (size_t i = 0; i <= parts.len; i++) {
        DccLabel next = i < parts.len ? parts.items[i] : (DccLabel){.start = text.len};
        Str value = str_slice(text, part.value, next.start > part.value ? next.start : part.value);

        if (i == 0 && header.len == 0) {
            cut_opening(splitter, row, value, false);
        } else {
            add_field(splitter, row, part.key, value);
        }
        if (strcmp(part.key, "results") != 0) {
            warn_of_other_table(splitter, value);
        }
        part = next;
    }
}

/* A row's text may have a line such as "Range: 30'" too, so a later header needs more. */
static DccLabels next_header(Splitter *splitter, Str text, size_t from)
{
    DccLabels header = dcc_labels_of_header(splitter->scratch, &splitter->scanner, text, from);
    while (header.len && header.len < (dcc_labels_have(header, "level") ? 2 : 4)) {
        header = dcc_labels_of_header(splitter->scratch, &splitter->scanner, text,
                                      VEC_LAST(&header).value);
    }
    return header;
}

static DccLabels own_header(Splitter *splitter, Str text)
{
    DccLabels header = dcc_labels_of_header(splitter->scratch, &splitter->scanner, text, 0);
    Str before = str_slice(text, 0, header.len ? header.items[0].start : 0);
    return dcc_rows_find(splitter->scratch, &splitter->scanner, before).len > 1 ? (DccLabels){0}
                                                                                : header;
}

/* Where the spell after the first one starts, or the end of the text. */
static size_t spell_end(Splitter *splitter, Str text, DccLabels header)
{
    size_t from = header.len ? VEC_LAST(&header).value : 0;
    DccLabels next = next_header(splitter, text, from);
    if (next.len == 0) {
        return text.len;
    }

    Str line = last_line(without_ruling(splitter, str_slice(text, from, next.items[0].start)));
    bool has_title = title_in(splitter, line, false).len;
    size_t end = has_title ? offset_in(text, line) : next.items[0].start;
    return end > 0 ? end : text.len;
}

/* Front matter such as `secret` holds for every spell in the file, but a name only for one. */
static Row inherit(Arena *arena, const Row *row, const Field *body, bool is_first)
{
    Row part = {.span = row->span};
    for (size_t i = 0; i < row->fields.len; i++) {
        const Field *field = &row->fields.items[i];
        bool is_shared = !field->known || word_among(field->key, "secret|tags|source");
        if (field != body && (is_first || is_shared)) {
            VEC_PUSH(arena, &part.fields, *field);
        }
    }
    return part;
}

RowList dcc_split(Arena *arena, const void *rules, const Row *row, Diags *diags)
{
    RowList spells = {0};
    const Field *body = row_body(row);
    if (!body) {
        VEC_PUSH(arena, &spells, *row);
        return spells;
    }

    /* Text from a web page may have no-break spaces anywhere. */
    Str text = str_replace(arena, body->text, STR("\u00a0"), STR(" "));
    Splitter splitter = {.arena = arena, .markup = body->markup, .span = body->span, .rest = text};
    splitter.scanner = (Scanner){((const DccRules *)rules)->shapes, diags, body->span, false};
    splitter.scratch = arena_new();

    while (text.len) {
        Row spell = inherit(arena, row, body, spells.len == 0);
        if (spells.len) {
            spell.span = span_at(&splitter, text);
        }

        DccLabels header = own_header(&splitter, text);
        size_t end = spell_end(&splitter, text, header);
        splitter.has_several |= end < text.len;
        cut_spell(&splitter, &spell, str_slice(text, 0, end), header);
        VEC_PUSH(arena, &spells, spell);
        text = str_skip(text, end);
        arena_reset(splitter.scratch);
    }

    arena_free(splitter.scratch);
    return spells;
}
