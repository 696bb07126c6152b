/* The second stage: walks the lines of a stat block, and opens a section at each label. */
#include "systems/inq/sections/find.h"

#include "systems/inq/sections/field_labels.h"
#include "systems/inq/sections/rule_labels.h"
#include "systems/inq/sections/variants.h"

static void open_section(InqLabelContext *context, InqSectionStart opening)
{
    InqReader *reader = context->reader;
    if (context->sections.len) {
        Str *text = &VEC_LAST(&context->sections).text;
        size_t start = inq_reader_offset(reader, *text);
        text->len = opening.start > start ? opening.start - start : 0;
    }

    InqSection section = {
        .kind = opening.kind,
        .label = opening.label,
        .text = str_skip(reader->text, opening.content),
        .span = inq_reader_span(reader, str_slice(reader->text, opening.start, opening.start + 1))};
    VEC_PUSH(reader->arena, &context->sections, section);
    context->seen[opening.kind] = true;
    context->line_has_field |= section_is_field(opening.kind);
    context->interrupted = SECTION_KINDS;
}

/* A line in bold is a heading too, among the special rules or above a sentence. */
static bool is_heading(const InqLabelContext *context, size_t index)
{
    InqReader *reader = context->reader;
    const InqLine *line = &reader->lines.items[index];
    if (line->is_heading || !inq_reader_has(reader, P_BOLD_LINE, line->raw)) {
        return line->is_heading;
    }
    if (section_is_field(inq_context_current(context))) {
        return context->after_blank &&
               inq_reads_as_prose(reader, inq_reader_line_after(reader, index));
    }
    return context->seen[SECTION_RULES_HEADING];
}

/* Converters take a stray line of a list for a heading. */
static bool continues_list(const InqLabelContext *context, Str line)
{
    return section_is_list(inq_context_current(context)) &&
           (inq_context_mid_phrase(context) ||
            (!inq_context_after_stop(context) &&
             inq_reader_has(context->reader, P_LIST_REMAINDER, line)));
}

/* A sidebar's heading is further out than the rule above it, or follows rules that have none. */
static bool is_sidebar(const InqLabelContext *context, size_t index)
{
    InqReader *reader = context->reader;
    const InqLine *heading = &reader->lines.items[index];
    const InqSection *open = &VEC_LAST(&context->sections);
    if (!heading->is_heading || open->kind != SECTION_RULE) {
        return false;
    }

    size_t offset = inq_reader_offset(reader, open->text);
    const InqLine *rule = &reader->lines.items[inq_reader_line_at(reader, offset - 1)];
    return !rule->is_heading || heading->depth < rule->depth;
}

static bool find_opening(const InqLabelContext *context, size_t index, Str line,
                         InqSectionStart *opening)
{
    InqReader *reader = context->reader;
    size_t start = inq_reader_offset(reader, line);
    if (inq_context_in_brackets(context, start)) {
        return false;
    }
    if (inq_field_label_find(context, line, opening) ||
        inq_panel_part_find(context, start, opening) || inq_power_find(context, index, opening)) {
        opening->start = start;
        return true;
    }

    if (is_heading(context, index) && !continues_list(context, line) &&
        !str_contains(line, STR(":"))) {
        bool is_rule = context->seen[SECTION_RULES_HEADING] &&
                       inq_context_current(context) != SECTION_PROSE &&
                       !is_sidebar(context, index) &&
                       !str_starts_with(reader->lines.items[index].raw, STR("## "));
        *opening = (InqSectionStart){.kind = is_rule ? SECTION_RULE : SECTION_PROSE,
                                     .label = line,
                                     .start = start,
                                     .content = is_rule ? start + line.len : start};
        return true;
    }

    /* A description may have colons of its own. */
    const InqSection *open = &VEC_LAST(&context->sections);
    if (open->kind == SECTION_PROSE && (open->label.len || start < context->grid_offset)) {
        return false;
    }

    bool starts_afresh = context->after_blank || inq_context_after_stop(context) ||
                         inq_context_current(context) == SECTION_RULES_HEADING ||
                         !inq_context_in_sentences(context);
    bool may_be_rule = !inq_context_in_sentences(context) || context->after_blank ||
                       str_ends_with(context->previous, STR(":")) ||
                       !inq_context_mid_phrase(context);
    if (may_be_rule && inq_rule_label_find(context, start, starts_afresh, opening)) {
        return !inq_rule_label_ends_in_field(context, *opening);
    }
    return inq_footnote_find(context, start, inq_context_after_stop(context), opening);
}

/* Opens the rules and footnotes that start at a sentence between the offsets `from` and `to`. */
static void cut_sentences(InqLabelContext *context, size_t from, size_t to)
{
    InqReader *reader = context->reader;
    Str text = str_slice(reader->text, 0, to);
    Match match = {.end = from};
    InqSectionStart opening;

    if (inq_context_current(context) == SECTION_RULES_HEADING && from < to &&
        inq_rule_label_find(context, from + (text.data[from] == ' '), true, &opening) &&
        opening.content <= to) {
        open_section(context, opening);
    }
    while (scan_next(&reader->scanner, P_SENTENCE_END, text, &match)) {
        if (inq_rule_label_at_sentence(context, match.end, &opening) && opening.content <= to) {
            open_section(context, opening);
        }
    }
}

static void cut_within_line(InqLabelContext *context, Str line)
{
    InqReader *reader = context->reader;
    size_t start = inq_reader_offset(reader, line);
    size_t content = inq_reader_offset(reader, VEC_LAST(&context->sections).text);
    size_t done = content > start ? content : start;
    size_t end = start + line.len;

    /* A label of two words may wrap. */
    Str text = str_slice(reader->text, 0, end + LONGEST_LABEL);
    Match match = {.end = done};
    while (scan_next(&reader->scanner, P_KNOWN_LABEL, text, &match) && match.start < end) {
        InqSectionStart opening = inq_field_label_opening(reader, &match);
        Str before = str_trim(inq_text_ending(str_slice(text, start, match.start)));
        if (before.len && inq_field_label_opens_within(context, opening, before)) {
            cut_sentences(context, done, opening.start);
            open_section(context, opening);
            done = opening.content;
        }
    }
    cut_sentences(context, done, end);
}

static void cut_line(InqLabelContext *context, size_t index, Str line)
{
    size_t start = inq_reader_offset(context->reader, line);
    InqSectionKind before = inq_context_current(context);
    InqSectionStart opening;

    if (is_heading(context, index)) {
        context->in_variant = inq_variant_starts(context, index);
        if (context->in_variant) {
            open_section(context, (InqSectionStart){.kind = SECTION_PROSE,
                                                    .label = line,
                                                    .start = start,
                                                    .content = start});
        }
    }
    if (context->in_variant) {
        return;
    }

    /* A label that wraps has been dealt with on the line before. */
    bool is_past_label =
        start >= inq_reader_offset(context->reader, VEC_LAST(&context->sections).text);
    is_past_label &= context->reader->lines.items[index].label.len == 0;
    if (is_past_label && find_opening(context, index, line, &opening)) {
        open_section(context, opening);
        if (opening.kind == SECTION_FOOTNOTE && section_is_list(before) &&
            inq_context_mid_phrase(context)) {
            context->interrupted = before;
        }
    } else if (is_past_label && context->interrupted != SECTION_KINDS &&
               inq_context_after_stop(context)) {
        open_section(context, (InqSectionStart){
                                  .kind = context->interrupted, .start = start, .content = start});
    }
    cut_within_line(context, line);
}

static void open_labelled_line(InqLabelContext *context, const InqLine *line)
{
    InqSectionKind kind = inq_section_of_label(context->reader->arena, line->label);
    open_section(context, (InqSectionStart){.kind = kind,
                                            .label = line->label,
                                            .start = line->start,
                                            .content = line->start});
    VEC_LAST(&context->sections).span =
        span_of_line(context->reader->start.source, context->reader->start.line + line->number);
}

static void note_colons(InqLabelContext *context)
{
    Match match = {0};
    while (scan_next(&context->reader->scanner, P_KNOWN_LABEL, context->reader->text, &match)) {
        InqSectionStart opening = inq_field_label_opening(context->reader, &match);
        context->has_colon[opening.kind] |=
            str_ends_with(opening.colon, STR(":")) && !inq_label_is_natural(opening);
    }
}

InqSectionList inq_sections_find(InqReader *reader, size_t grid_offset)
{
    InqLabelContext context = {.reader = reader, .grid_offset = grid_offset};
    note_colons(&context);
    open_section(&context, (InqSectionStart){.kind = SECTION_PROSE});

    for (size_t i = 0; i < reader->lines.len; i++) {
        const InqLine *place = &reader->lines.items[i];
        if (place->is_erased && inq_context_current(&context) == SECTION_PROSE) {
            open_section(&context, (InqSectionStart){.kind = SECTION_PROSE,
                                                     .start = place->start,
                                                     .content = place->start});
        }

        Str line = inq_reader_line(reader, i);
        context.line_has_field = false;
        if (place->label.len && !context.in_variant) {
            open_labelled_line(&context, place);
        }
        if (line.len) {
            cut_line(&context, i, line);
            context.previous = line;
        }
        context.after_blank = line.len == 0;
    }
    return context.sections;
}
