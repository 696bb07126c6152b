/* Walks the lines, and opens a section at each label. */
#include "systems/inq/cutter.h"

static void open_section(Cutter *cutter, Opening opening)
{
    Reader *reader = cutter->reader;
    if (cutter->sections.len) {
        Str *text = &VEC_LAST(&cutter->sections).text;
        size_t start = reader_offset(reader, *text);
        text->len = opening.start > start ? opening.start - start : 0;
    }

    Section section = {
        .kind = opening.kind,
        .label = opening.label,
        .text = str_skip(reader->text, opening.content),
        .span = reader_span(reader, str_slice(reader->text, opening.start, opening.start + 1))};
    VEC_PUSH(reader->arena, &cutter->sections, section);
    cutter->seen[opening.kind] = true;
    cutter->line_has_field |= section_is_field(opening.kind);
    cutter->interrupted = SECTION_KINDS;
}

/* A line in bold is a heading too, among the special rules or above a sentence. */
static bool is_heading(const Cutter *cutter, size_t index)
{
    Reader *reader = cutter->reader;
    const Line *line = &reader->lines.items[index];
    if (line->is_heading || !reader_has(reader, P_BOLD_LINE, line->raw)) {
        return line->is_heading;
    }
    if (section_is_field(cutter_current(cutter))) {
        return cutter->after_blank && reads_as_prose(reader, reader_line_after(reader, index));
    }
    return cutter->seen[SECTION_RULES_HEADING];
}

static bool find_opening(const Cutter *cutter, size_t index, Str line, Opening *opening)
{
    Reader *reader = cutter->reader;
    size_t start = reader_offset(reader, line);
    if (cutter_in_brackets(cutter, start)) {
        return false;
    }
    if (known_label_find(cutter, line, opening) || panel_part_find(cutter, start, opening)) {
        opening->start = start;
        return true;
    }

    /* Converters take a stray line of a list for a heading. */
    bool continues_list = section_is_list(cutter_current(cutter)) && cutter_mid_phrase(cutter);
    if (is_heading(cutter, index) && !continues_list && !str_contains(line, STR(":"))) {
        bool is_rule = cutter->seen[SECTION_RULES_HEADING] &&
                       cutter_current(cutter) != SECTION_PROSE &&
                       !str_starts_with(reader->lines.items[index].raw, STR("## "));
        *opening = (Opening){.kind = is_rule ? SECTION_RULE : SECTION_PROSE,
                             .label = line,
                             .start = start,
                             .content = is_rule ? start + line.len : start};
        return true;
    }

    /* A description may have colons of its own. */
    const Section *open = &VEC_LAST(&cutter->sections);
    if (open->kind == SECTION_PROSE && (open->label.len || start < cutter->grid_offset)) {
        return false;
    }

    bool starts_afresh = cutter->after_blank || cutter_after_stop(cutter) ||
                         cutter_current(cutter) == SECTION_RULES_HEADING ||
                         !cutter_in_sentences(cutter);
    bool may_be_rule = !cutter_in_sentences(cutter) || cutter->after_blank ||
                       str_ends_with(cutter->previous, STR(":")) || !cutter_mid_phrase(cutter);
    if (may_be_rule && rule_label_find(cutter, start, starts_afresh, opening)) {
        return !rule_label_ends_in_field(cutter, *opening);
    }
    return footnote_find(cutter, start, cutter_after_stop(cutter), opening);
}

/* Opens the rules and footnotes that start at a sentence between the offsets `from` and `to`. */
static void cut_sentences(Cutter *cutter, size_t from, size_t to)
{
    Reader *reader = cutter->reader;
    Str text = str_slice(reader->text, 0, to);
    Match match = {.end = from};
    Opening opening;

    if (cutter_current(cutter) == SECTION_RULES_HEADING && from < to &&
        rule_label_find(cutter, from + (text.data[from] == ' '), true, &opening) &&
        opening.content <= to) {
        open_section(cutter, opening);
    }
    while (scan_next(&reader->scanner, P_SENTENCE_END, text, &match)) {
        if (rule_label_at_sentence(cutter, match.end, &opening) && opening.content <= to) {
            open_section(cutter, opening);
        }
    }
}

static void cut_within_line(Cutter *cutter, Str line)
{
    Reader *reader = cutter->reader;
    size_t start = reader_offset(reader, line);
    size_t content = reader_offset(reader, VEC_LAST(&cutter->sections).text);
    size_t done = content > start ? content : start;
    size_t end = start + line.len;

    /* A label of two words may wrap. */
    Str text = str_slice(reader->text, 0, end + LONGEST_LABEL);
    Match match = {.end = done};
    while (scan_next(&reader->scanner, P_KNOWN_LABEL, text, &match) && match.start < end) {
        Opening opening = known_label_opening(reader, &match);
        Str before = str_trim(text_ending(str_slice(text, start, match.start)));
        if (before.len && known_label_opens_within(cutter, opening, before)) {
            cut_sentences(cutter, done, opening.start);
            open_section(cutter, opening);
            done = opening.content;
        }
    }
    cut_sentences(cutter, done, end);
}

static void cut_line(Cutter *cutter, size_t index, Str line)
{
    size_t start = reader_offset(cutter->reader, line);
    SectionKind before = cutter_current(cutter);
    Opening opening;

    /* A label that wraps has been dealt with on the line before. */
    bool is_past_label = start >= reader_offset(cutter->reader, VEC_LAST(&cutter->sections).text);
    if (is_past_label && find_opening(cutter, index, line, &opening)) {
        open_section(cutter, opening);
        if (opening.kind == SECTION_FOOTNOTE && section_is_list(before) &&
            cutter_mid_phrase(cutter)) {
            cutter->interrupted = before;
        }
    } else if (is_past_label && cutter->interrupted != SECTION_KINDS && cutter_after_stop(cutter)) {
        open_section(cutter,
                     (Opening){.kind = cutter->interrupted, .start = start, .content = start});
    }
    cut_within_line(cutter, line);
}

static void note_colons(Cutter *cutter)
{
    Match match = {0};
    while (scan_next(&cutter->reader->scanner, P_KNOWN_LABEL, cutter->reader->text, &match)) {
        Opening opening = known_label_opening(cutter->reader, &match);
        cutter->has_colon[opening.kind] |=
            str_ends_with(opening.colon, STR(":")) && !is_natural(opening);
    }
}

SectionList sections_find(Reader *reader, size_t grid_offset)
{
    Cutter cutter = {.reader = reader, .grid_offset = grid_offset};
    note_colons(&cutter);
    open_section(&cutter, (Opening){.kind = SECTION_PROSE});

    for (size_t i = 0; i < reader->lines.len; i++) {
        const Line *place = &reader->lines.items[i];
        if (place->is_erased && cutter_current(&cutter) == SECTION_PROSE) {
            open_section(
                &cutter,
                (Opening){.kind = SECTION_PROSE, .start = place->start, .content = place->start});
        }

        Str line = reader_line(reader, i);
        cutter.line_has_field = false;
        if (line.len) {
            cut_line(&cutter, i, line);
            cutter.previous = line;
        }
        cutter.after_blank = line.len == 0;
    }
    return cutter.sections;
}
