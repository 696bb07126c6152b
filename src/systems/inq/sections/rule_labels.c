/* Decides whether a special rule, a footnote or a part of a boxed panel starts at a place. */
#include "systems/inq/sections/rule_labels.h"

#include "systems/inq/sections/field_labels.h"

enum { MOST_NAME_WORDS = 7, MOST_CASUAL_WORDS = 4 };

static size_t count_words(Str text)
{
    size_t words = 1;
    for (size_t i = 0; i < text.len; i++) {
        words += text.data[i] == ' ';
    }
    return words;
}

/* "Head: 4" under Armour, "Knife: 1d5 R" under Weapons, or "Size: Hulking" in a list. */
static bool is_part_of_field(const InqLabelContext *context, InqSectionStart opening)
{
    InqReader *reader = context->reader;
    InqSectionKind kind = inq_context_current(context);
    Str content = inq_context_content(context, opening);
    if (kind > SECTION_MOVEMENT || inq_reads_as_prose(reader, content)) {
        return false;
    }

    if (kind == SECTION_ARMOUR || kind == SECTION_MOVEMENT) {
        return inq_reader_has(reader, P_SUBLABEL, opening.label);
    }
    if (kind == SECTION_WEAPONS || kind == SECTION_PANEL_WEAPON) {
        return inq_reader_has(reader, P_PANEL_PART, opening.label) ||
               inq_reader_has(reader, P_PROFILE, content);
    }
    return str_ends_with(context->previous, STR(",")) && !context->line_has_field;
}

/* "Lockjaw - It never lets go", at the start of a line. */
static bool is_dash_label(const InqLabelContext *context, InqSectionStart opening)
{
    InqReader *reader = context->reader;
    bool starts_line = opening.start == 0 || reader->text.data[opening.start - 1] == '\n';
    bool is_wrapped =
        inq_context_mid_phrase(context) && !str_ends_with(context->previous, STR(":"));
    bool is_entry = section_is_list(inq_context_current(context)) &&
                    str_starts_with(str_skip(reader->text, opening.start), STR("•"));
    if (!starts_line || is_wrapped || is_entry || inq_context_current(context) == SECTION_PROSE ||
        inq_reader_has(reader, P_LOWER_CASE_WORD, opening.label)) {
        return false;
    }
    return !section_is_field(inq_context_current(context)) ||
           inq_reads_as_prose(reader, inq_context_content(context, opening));
}

/* Whether a line starts here, after a label in lower case, as quick notes have them. */
static bool follows_lower_label(const InqLabelContext *context, size_t start)
{
    Str label = VEC_LAST(&context->sections).label;
    if (!start || context->reader->text.data[start - 1] != '\n' || label.len == 0) {
        return false;
    }

    /* A rule that is longer than a line may have wrapped. */
    bool is_whole = !inq_context_in_sentences(context) || label.data >= context->previous.data;
    return is_whole && ascii_is_alpha(label.data[0]) && !ascii_is_upper(label.data[0]) &&
           !inq_context_mid_phrase(context);
}

/* A special rule's name is short, and in title case unless it clearly starts a paragraph. */
bool inq_rule_label_find(const InqLabelContext *context, size_t start, bool starts_afresh,
                         InqSectionStart *opening)
{
    InqReader *reader = context->reader;
    Match match;
    if (!inq_reader_find(reader, P_OTHER_LABEL, str_slice(reader->text, start, start + LOOK_AROUND),
                         &match)) {
        return false;
    }

    Str name = inq_reader_group(reader, P_OTHER_LABEL, &match, "name");
    *opening = (InqSectionStart){
        .kind = SECTION_RULE, .label = name, .start = start, .content = start + match.end};

    /* A mark may be left over on the line before a known label. */
    InqSectionStart known;
    if (inq_field_label_find(context, name, &known) && known.colon.len) {
        return false;
    }

    /* "1-2: It flees" is a row of a rule's own table. */
    if (inq_reader_has(reader, P_ROLL, name)) {
        return false;
    }

    /* "Range: 20m" is a line of the psychic power above it. */
    if (inq_context_current(context) == SECTION_RULE &&
        inq_reader_has(reader, P_POWER_PART,
                       str_skip(reader->text, inq_reader_offset(reader, name)))) {
        return false;
    }

    /* A dash may as well fall in a sentence or a list. */
    if (inq_reader_group(reader, P_OTHER_LABEL, &match, "dash").len &&
        !is_dash_label(context, *opening)) {
        return false;
    }

    /* Small capitals paste in lower case, but so does the rest of a wrapped line. */
    bool is_lower = ascii_is_alpha(name.data[0]) && !ascii_is_upper(name.data[0]);
    if (is_lower && !(starts_afresh && inq_context_after_stop(context)) &&
        !follows_lower_label(context, start)) {
        return false;
    }

    Str words;
    Str aside;
    str_cut(name, '(', &words, &aside);
    words = str_trim(words);
    bool is_name = inq_reader_has(reader, P_LOWER_CASE_WORD, words)
                       ? (starts_afresh || is_lower) && count_words(words) <= MOST_CASUAL_WORDS &&
                             !inq_reads_as_prose(reader, words)
                       : count_words(words) <= MOST_NAME_WORDS;
    return is_name && !is_part_of_field(context, *opening);
}

/* "Swift Attack Traits: ..." is the end of one list and the start of another. */
bool inq_rule_label_ends_in_field(const InqLabelContext *context, InqSectionStart opening)
{
    InqReader *reader = context->reader;
    Match match;
    if (!section_is_field(inq_context_current(context)) || inq_context_after_stop(context) ||
        context->after_blank || !inq_reader_find(reader, P_KNOWN_LABEL, opening.label, &match)) {
        return false;
    }
    InqSectionStart known = inq_field_label_opening(reader, &match);
    return match.start && match.end == opening.label.len && !context->seen[known.kind] &&
           !inq_reads_as_prose(reader, inq_context_content(context, opening));
}

bool inq_power_find(const InqLabelContext *context, size_t index, InqSectionStart *opening)
{
    InqReader *reader = context->reader;
    Str line = inq_reader_line(reader, index);
    size_t start = inq_reader_offset(reader, line);
    if (start < context->grid_offset || inq_context_mid_phrase(context) ||
        !inq_reader_has(reader, P_BARE_HEADING, line) ||
        !inq_reader_has(reader, P_POWER_PART, inq_reader_line_after(reader, index))) {
        return false;
    }
    *opening = (InqSectionStart){
        .kind = SECTION_RULE, .label = line, .start = start, .content = start + line.len};
    return true;
}

bool inq_panel_part_find(const InqLabelContext *context, size_t start, InqSectionStart *opening)
{
    InqReader *reader = context->reader;
    Str ahead = str_slice(reader->text, start, start + LOOK_AROUND);
    Match match;

    if (inq_reader_find(reader, P_PANEL_MOVEMENT, ahead, &match) && match.start == 0 &&
        !context->seen[SECTION_MOVEMENT]) {
        *opening = (InqSectionStart){.kind = SECTION_MOVEMENT, .start = start, .content = start};
        return true;
    }
    if (inq_reader_find(reader, P_PANEL_WEAPON, ahead, &match)) {
        *opening =
            (InqSectionStart){.kind = SECTION_PANEL_WEAPON,
                              .label = inq_reader_group(reader, P_PANEL_WEAPON, &match, "name"),
                              .start = start,
                              .content = start + match.end};
        return true;
    }
    return false;
}

/* A mark at the start of a line may also belong to an entry of a list. */
bool inq_footnote_find(const InqLabelContext *context, size_t start, bool after_stop,
                       InqSectionStart *opening)
{
    InqReader *reader = context->reader;
    Match match;
    if (!inq_reader_find(reader, P_FOOTNOTE, str_slice(reader->text, start, start + LOOK_AROUND),
                         &match)) {
        return false;
    }

    *opening = (InqSectionStart){.kind = SECTION_FOOTNOTE,
                                 .label = match.group[1],
                                 .start = start,
                                 .content = start + match.end};
    Str content = inq_context_content(context, *opening);
    InqSectionStart labelled;
    if (inq_field_label_find(context, content, &labelled)) {
        return false;
    }

    Str clause;
    Str rest;
    str_cut(content, ',', &clause, &rest);
    return after_stop || (ascii_is_upper(content.data[0]) && inq_reads_as_prose(reader, clause));
}

bool inq_rule_label_at_sentence(const InqLabelContext *context, size_t start,
                                InqSectionStart *opening)
{
    bool in_field = context->line_has_field || !inq_context_in_sentences(context);
    if (inq_context_in_brackets(context, start) || inq_context_current(context) == SECTION_PROSE) {
        return false;
    }

    /* Within a rule, one word such as "Note:" starts no other. */
    if (inq_rule_label_find(context, start, false, opening)) {
        return in_field || count_words(opening->label) > 1;
    }
    return in_field && inq_footnote_find(context, start, true, opening);
}
