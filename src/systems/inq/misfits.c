/* Fields that seem to have been read as prose. */
#include "systems/inq/misfits.h"

#include "base/similar.h"

enum { SHORT_LABEL = 6, PROFILE_REACH = 40 };

/* "Tallents: Jaded" */
static void check_spelling(Reader *reader, const Section *rule, const bool *is_present)
{
    for (SectionKind kind = 0; kind < SECTION_FATIGUE; kind++) {
        Str label = str_from(section_names[kind].label);
        size_t most_edits = label.len <= SHORT_LABEL ? 1 : 2;
        if (label.len && !is_present[kind] && similar_distance(rule->label, label) <= most_edits) {
            Diag *diag =
                diag_warning(reader->diags, rule->span, "took '" STR_FMT "' for a special rule",
                             STR_ARG(rule->label));
            diag_hint(diag, "did you mean '" STR_FMT "'?", STR_ARG(label));
        }
    }
}

/* "Bite: 1d10+3 R; Pen 2" */
static void check_for_profile(Reader *reader, const Section *rule)
{
    Str start = str_slice(rule->text, 0, PROFILE_REACH);
    if (reader_has(reader, P_DAMAGE_DICE, start) && !reads_as_prose(reader, rule->text)) {
        Diag *diag =
            diag_warning(reader->diags, rule->span,
                         "took '" STR_FMT "' for a special rule, but it looks like a weapon",
                         STR_ARG(reader_excerpt(reader, rule->label)));
        diag_hint(diag, "move it under 'Weapons:'");
    }
}

/* A line such as "Adventure Seeds" after a full stop starts something else. */
static void check_for_heading(Reader *reader, const Section *rule)
{
    Str rest = rule->text;
    Str previous = {0};
    Str line;
    while (str_next_line(&rest, &line)) {
        line = str_trim(line);
        if (str_ends_with(previous, STR(".")) && reader_has(reader, P_BARE_HEADING, line)) {
            Diag *diag = diag_warning(reader->diags, reader_span(reader, line),
                                      "took '" STR_FMT "' for part of '" STR_FMT "'", STR_ARG(line),
                                      STR_ARG(reader_excerpt(reader, rule->label)));
            diag_hint(diag, "put a colon after a rule's name, or '## ' before a heading");
        }
        previous = line.len ? line : previous;
    }
}

/* "...and cannot be Pinned Traits: Fear 1" */
static void check_for_labels(Reader *reader, const Section *section, const bool *is_present)
{
    Match match = {0};
    while (scan_next(&reader->scanner, P_KNOWN_LABEL, section->text, &match)) {
        Str label = match.group[0];
        if (str_ends_with(label, STR(":")) && is_capital(label.data[0]) &&
            !is_present[section_of_label(reader->arena, match.group[1])]) {
            Diag *diag = diag_warning(reader->diags, reader_span(reader, label),
                                      "took '" STR_FMT "' for part of a sentence",
                                      STR_ARG(reader_excerpt(reader, label)));
            diag_hint(diag, "if it is a label, start a line with it");
        }
    }
}

void misfits_report(Reader *reader, SectionList sections)
{
    if (reader->has_columns) {
        Diag *diag = diag_warning(reader->diags, reader->start,
                                  "guessed that this is in two columns, and read the left first");
        diag_hint(diag, "copy one column at a time");
    }

    bool is_present[SECTION_KINDS] = {[SECTION_RULES_HEADING] = true};
    for (size_t i = 0; i < sections.len; i++) {
        is_present[sections.items[i].kind] = true;
    }

    for (size_t i = 0; i < sections.len; i++) {
        const Section *section = &sections.items[i];
        reader->elsewhere = section->span;
        if (section->kind == SECTION_RULE) {
            check_spelling(reader, section, is_present);
            check_for_profile(reader, section);
            check_for_heading(reader, section);
        }
        if (section_is_sentences(section->kind)) {
            check_for_labels(reader, section, is_present);
        }
    }
}
