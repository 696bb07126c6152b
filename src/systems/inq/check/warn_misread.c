/* Warns where a field seems to have been read as prose or as a special rule. */
#include "systems/inq/check/warn_misread.h"

#include "base/similar.h"
#include "systems/inq/fields/glossary.h"

enum { SHORT_LABEL = 6, PROFILE_REACH = 40, LIST_REACH = 200 };

/* The field that a rule's name is a misspelling of, as "Tallents" is; or SECTION_RULE. */
static InqSectionKind field_by_spelling(const InqSection *rule, const bool *is_present)
{
    for (InqSectionKind kind = 0; kind < SECTION_FATIGUE; kind++) {
        Str label = str_from(inq_section_names[kind].label);
        size_t most_edits = label.len <= SHORT_LABEL ? 1 : 2;
        if (label.len && !is_present[kind] && similar_distance(rule->label, label) <= most_edits) {
            return kind;
        }
    }
    return SECTION_RULE;
}

/* The field that a rule with no sentence seems to be, by its name ("Trained Skills: ...") or by
 * what it holds ("Special: Fearless, Jaded", "Protection: Body 4"); or SECTION_RULE. */
static InqSectionKind field_by_words(InqReader *reader, const InqSection *rule,
                                     const bool *is_present)
{
    Str text = inq_tidy_value(reader, str_slice(rule->text, 0, LIST_REACH));
    Match match;
    if (inq_reads_as_prose(reader, text)) {
        return SECTION_RULE;
    }

    if (inq_reader_find(reader, P_FIELD_WORD, rule->label, &match)) {
        return inq_section_of_label(reader->arena, match.group[0]);
    }
    InqGlossaryTerm term = inq_glossary_find(text);
    if (term.length && inq_reader_has(reader, P_ENTRY_END, str_skip(text, term.length))) {
        return (InqSectionKind)term.list;
    }
    bool is_armour = !is_present[SECTION_ARMOUR] && inq_reader_has(reader, P_ARMOUR_POINTS, text);
    return is_armour ? SECTION_ARMOUR : SECTION_RULE;
}

static void check_for_field(InqReader *reader, const InqSection *rule, const bool *is_present)
{
    InqSectionKind kind = field_by_spelling(rule, is_present);
    kind = kind == SECTION_RULE ? field_by_words(reader, rule, is_present) : kind;
    if (kind != SECTION_RULE) {
        Diag *diag = diag_warning(reader->diags, rule->span,
                                  "took '" STR_FMT "' for a special rule", STR_ARG(rule->label));
        diag_hint(diag, "did you mean '%s'?", inq_section_names[kind].label);
    }
}

/* "Traits:", and then each trait with its explanation, which makes it a rule. */
static void check_for_entries(InqReader *reader, const InqSection *list, const InqSection *next)
{
    if (section_is_list(list->kind) && next->kind == SECTION_RULE &&
        str_trim(list->text).len == 0) {
        Diag *diag = diag_warning(reader->diags, next->span,
                                  "took '" STR_FMT "' for a special rule, which leaves %s empty",
                                  STR_ARG(next->label), inq_section_names[list->kind].label);
        diag_hint(diag, "list the names after the label, or write 'None'");
    }
}

/* Weapons or armour in Gear or in a description, where their numbers count for nothing. */
static void check_for_kit(InqReader *reader, const InqSection *section, InqPattern pattern,
                          InqSectionKind field)
{
    Match match;
    if (inq_reader_find(reader, pattern, section->text, &match)) {
        Diag *diag = diag_warning(
            reader->diags, inq_reader_span(reader, match.group[0]),
            "'" STR_FMT "' looks like part of %s, but is not under that label",
            STR_ARG(inq_reader_excerpt(reader, match.group[0])), inq_section_names[field].label);
        diag_hint(diag, "move it under '%s:'", inq_section_names[field].label);
    }
}

/* "Bite: 1d10+3 R; Pen 2" */
static void check_for_profile(InqReader *reader, const InqSection *rule, const bool *is_present)
{
    Str start = str_slice(rule->text, 0, PROFILE_REACH);
    if (inq_reader_has(reader, P_DAMAGE_DICE, start) && !inq_reads_as_prose(reader, rule->text)) {
        Diag *diag =
            diag_warning(reader->diags, rule->span,
                         "took '" STR_FMT "' for a special rule, but it looks like a weapon",
                         STR_ARG(inq_reader_excerpt(reader, rule->label)));
        diag_hint(diag, "move it under 'Weapons:'");
    } else if (!is_present[SECTION_WEAPONS]) {
        check_for_kit(reader, rule, P_WHOLE_PROFILE, SECTION_WEAPONS);
    }
}

/* After a full stop, a line such as "Adventure Seeds" or "Eyes in the dark: It sees" starts
 * something else. */
static void check_for_heading(InqReader *reader, const InqSection *rule)
{
    Str rest = rule->text;
    Str previous = {0};
    Str line;
    while (str_next_line(&rest, &line)) {
        line = str_trim(line);
        bool is_new = inq_reader_has(reader, P_BARE_HEADING, line) ||
                      inq_reader_has(reader, P_LOOSE_LABEL, line);
        if (is_new && !inq_reader_has(reader, P_POWER_PART, line) &&
            str_ends_with(previous, STR("."))) {
            Diag *diag = diag_warning(reader->diags, inq_reader_span(reader, line),
                                      "took '" STR_FMT "' for part of '" STR_FMT "'",
                                      STR_ARG(inq_reader_excerpt(reader, line)),
                                      STR_ARG(inq_reader_excerpt(reader, rule->label)));
            diag_hint(diag, "put a colon after a rule's name, or '## ' before a heading");
        }
        previous = line.len ? line : previous;
    }
}

/* A header that an unknown word cut off from its numbers, which may be in another order. */
static void check_for_header(InqReader *reader, const InqSection *section)
{
    Match match;
    if (inq_reader_find(reader, P_STRAY_HEADER, section->text, &match)) {
        Diag *diag = diag_warning(reader->diags, inq_reader_span(reader, match.group[0]),
                                  "could not match the header '" STR_FMT "' to any numbers",
                                  STR_ARG(inq_reader_excerpt(reader, match.group[0])));
        diag_hint(diag, "without a header, the order is WS BS S T Ag Int Per WP Fel");
    }
}

/* "...and cannot be Pinned Traits: Fear 1" */
static void check_for_labels(InqReader *reader, const InqSection *section, const bool *is_present)
{
    Match match = {0};
    while (scan_next(&reader->scanner, P_KNOWN_LABEL, section->text, &match)) {
        Str label = match.group[0];
        if (str_ends_with(label, STR(":")) && ascii_is_upper(label.data[0]) &&
            !is_present[inq_section_of_label(reader->arena, match.group[1])]) {
            Diag *diag = diag_warning(reader->diags, inq_reader_span(reader, label),
                                      "took '" STR_FMT "' for part of a sentence",
                                      STR_ARG(inq_reader_excerpt(reader, label)));
            diag_hint(diag, "if it is a label, start a line with it");
        }
    }
}

/* "Armour: All 4 Wounds: 12", in a block that has its Wounds already. The other fields warn of a
 * colon as they are read. */
static void check_for_label_in_value(InqReader *reader, const InqSection *section)
{
    Match match = {0};
    while (scan_next(&reader->scanner, P_KNOWN_LABEL, section->text, &match)) {
        Str label = match.group[0];
        if (str_ends_with(label, STR(":")) &&
            inq_section_of_label(reader->arena, match.group[1]) != section->kind) {
            Diag *diag = diag_warning(
                reader->diags, inq_reader_span(reader, label), "took '" STR_FMT "' for part of %s",
                STR_ARG(inq_reader_excerpt(reader, label)), inq_section_names[section->kind].label);
            diag_hint(diag, "give each field once, on a line of its own");
        }
    }
}

/* Another NPC's Movement and Wounds, in a passage that has no characteristics to start a block. */
static void check_for_block(InqReader *reader, const InqSection *section)
{
    bool has[SECTION_KINDS] = {0};
    Match match = {0};
    while (scan_next(&reader->scanner, P_KNOWN_LABEL, section->text, &match)) {
        has[inq_section_of_label(reader->arena, match.group[1])] |=
            str_ends_with(match.group[0], STR(":"));
    }
    if (has[SECTION_WOUNDS] && (has[SECTION_MOVEMENT] || has[SECTION_SKILLS])) {
        Diag *diag = diag_warning(reader->diags, section->span,
                                  "this text seems to hold another stat block");
        diag_hint(diag, "start each stat block on a new line, with its name and characteristics");
    }
}

void inq_warn_misread(InqReader *reader, InqSectionList sections)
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
    is_present[SECTION_WEAPONS] |= is_present[SECTION_PANEL_WEAPON];

    for (size_t i = 0; i < sections.len; i++) {
        const InqSection *section = &sections.items[i];
        reader->elsewhere = section->span;
        if (section->kind == SECTION_RULE) {
            check_for_field(reader, section, is_present);
            check_for_profile(reader, section, is_present);
            check_for_heading(reader, section);
        }
        if (i + 1 < sections.len) {
            check_for_entries(reader, section, section + 1);
        }
        bool may_hold_weapons = section->kind == SECTION_PROSE || section->kind == SECTION_GEAR ||
                                (section->kind < SECTION_WEAPONS && !is_present[SECTION_WEAPONS]);
        if (may_hold_weapons) {
            check_for_kit(reader, section, P_WHOLE_PROFILE, SECTION_WEAPONS);
        }
        if (section->kind == SECTION_GEAR && !is_present[SECTION_ARMOUR]) {
            check_for_kit(reader, section, P_ARMOUR_POINTS, SECTION_ARMOUR);
        }
        if (section_is_sentences(section->kind)) {
            check_for_labels(reader, section, is_present);
            check_for_header(reader, section);
            check_for_block(reader, section);
        }
        if (section->kind == SECTION_ARMOUR) {
            check_for_label_in_value(reader, section);
        }
    }
}
