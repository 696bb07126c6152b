/* Decides whether a special rule, a footnote or a part of a boxed panel starts at a place. */
#include "systems/inq/cutter.h"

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
static bool is_part_of_field(const Cutter *cutter, Opening opening)
{
    Reader *reader = cutter->reader;
    SectionKind kind = cutter_current(cutter);
    Str content = cutter_content(cutter, opening);
    if (kind > SECTION_MOVEMENT || reads_as_prose(reader, content)) {
        return false;
    }

    if (kind == SECTION_ARMOUR || kind == SECTION_MOVEMENT) {
        return reader_has(reader, P_SUBLABEL, opening.label);
    }
    if (kind == SECTION_WEAPONS || kind == SECTION_PANEL_WEAPON) {
        return reader_has(reader, P_PANEL_PART, opening.label) ||
               reader_has(reader, P_PROFILE, content);
    }
    return str_ends_with(cutter->previous, STR(",")) && !cutter->line_has_field;
}

/* "Lockjaw - It never lets go", at the start of a line. */
static bool is_dash_label(const Cutter *cutter, Opening opening)
{
    Reader *reader = cutter->reader;
    bool starts_line = opening.start == 0 || reader->text.data[opening.start - 1] == '\n';
    bool is_wrapped = cutter_mid_phrase(cutter) && !str_ends_with(cutter->previous, STR(":"));
    bool is_entry = section_is_list(cutter_current(cutter)) &&
                    str_starts_with(str_skip(reader->text, opening.start), STR("•"));
    if (!starts_line || is_wrapped || is_entry || cutter_current(cutter) == SECTION_PROSE ||
        reader_has(reader, P_LOWER_CASE_WORD, opening.label)) {
        return false;
    }
    return !section_is_field(cutter_current(cutter)) ||
           reads_as_prose(reader, cutter_content(cutter, opening));
}

/* Whether a line starts here, after a label in lower case, as quick notes have them. */
static bool follows_lower_label(const Cutter *cutter, size_t start)
{
    Str label = VEC_LAST(&cutter->sections).label;
    if (!start || cutter->reader->text.data[start - 1] != '\n' || label.len == 0) {
        return false;
    }

    /* A rule that is longer than a line may have wrapped. */
    bool is_whole = !cutter_in_sentences(cutter) || label.data >= cutter->previous.data;
    return is_whole && ascii_is_alpha(label.data[0]) && !is_capital(label.data[0]) &&
           !cutter_mid_phrase(cutter);
}

/* A special rule's name is short, and in title case unless it clearly starts a paragraph. */
bool rule_label_find(const Cutter *cutter, size_t start, bool starts_afresh, Opening *opening)
{
    Reader *reader = cutter->reader;
    Match match;
    if (!reader_find(reader, P_OTHER_LABEL, str_slice(reader->text, start, start + LOOK_AROUND),
                     &match)) {
        return false;
    }

    Str name = reader_group(reader, P_OTHER_LABEL, &match, "name");
    *opening = (Opening){
        .kind = SECTION_RULE, .label = name, .start = start, .content = start + match.end};

    /* A mark may be left over on the line before a known label. */
    Opening known;
    if (known_label_find(cutter, name, &known) && known.colon.len) {
        return false;
    }

    /* "1-2: It flees" is a row of a rule's own table. */
    if (reader_has(reader, P_ROLL, name)) {
        return false;
    }

    /* A dash may as well fall in a sentence or a list. */
    if (reader_group(reader, P_OTHER_LABEL, &match, "dash").len &&
        !is_dash_label(cutter, *opening)) {
        return false;
    }

    /* Small capitals paste in lower case, but so does the rest of a wrapped line. */
    bool is_lower = ascii_is_alpha(name.data[0]) && !is_capital(name.data[0]);
    if (is_lower && !(starts_afresh && cutter_after_stop(cutter)) &&
        !follows_lower_label(cutter, start)) {
        return false;
    }

    Str words;
    Str aside;
    str_cut(name, '(', &words, &aside);
    words = str_trim(words);
    bool is_name = reader_has(reader, P_LOWER_CASE_WORD, words)
                       ? (starts_afresh || is_lower) && count_words(words) <= MOST_CASUAL_WORDS &&
                             !reads_as_prose(reader, words)
                       : count_words(words) <= MOST_NAME_WORDS;
    return is_name && !is_part_of_field(cutter, *opening);
}

/* "Swift Attack Traits: ..." is the end of one list and the start of another. */
bool rule_label_ends_in_field(const Cutter *cutter, Opening opening)
{
    Reader *reader = cutter->reader;
    Match match;
    if (!section_is_field(cutter_current(cutter)) || cutter_after_stop(cutter) ||
        cutter->after_blank || !reader_find(reader, P_KNOWN_LABEL, opening.label, &match)) {
        return false;
    }
    Opening known = known_label_opening(reader, &match);
    return match.start && match.end == opening.label.len && !cutter->seen[known.kind] &&
           !reads_as_prose(reader, cutter_content(cutter, opening));
}

bool panel_part_find(const Cutter *cutter, size_t start, Opening *opening)
{
    Reader *reader = cutter->reader;
    Str ahead = str_slice(reader->text, start, start + LOOK_AROUND);
    Match match;

    if (reader_find(reader, P_PANEL_MOVEMENT, ahead, &match) && match.start == 0 &&
        !cutter->seen[SECTION_MOVEMENT]) {
        *opening = (Opening){.kind = SECTION_MOVEMENT, .start = start, .content = start};
        return true;
    }
    if (reader_find(reader, P_PANEL_WEAPON, ahead, &match)) {
        *opening = (Opening){.kind = SECTION_PANEL_WEAPON,
                             .label = reader_group(reader, P_PANEL_WEAPON, &match, "name"),
                             .start = start,
                             .content = start + match.end};
        return true;
    }
    return false;
}

/* A mark at the start of a line may also belong to an entry of a list. */
bool footnote_find(const Cutter *cutter, size_t start, bool after_stop, Opening *opening)
{
    Reader *reader = cutter->reader;
    Match match;
    if (!reader_find(reader, P_FOOTNOTE, str_slice(reader->text, start, start + LOOK_AROUND),
                     &match)) {
        return false;
    }

    *opening = (Opening){.kind = SECTION_FOOTNOTE,
                         .label = match.group[1],
                         .start = start,
                         .content = start + match.end};
    Str content = cutter_content(cutter, *opening);
    Opening labelled;
    if (known_label_find(cutter, content, &labelled)) {
        return false;
    }

    Str clause;
    Str rest;
    str_cut(content, ',', &clause, &rest);
    return after_stop || (is_capital(content.data[0]) && reads_as_prose(reader, clause));
}

bool rule_label_at_sentence(const Cutter *cutter, size_t start, Opening *opening)
{
    bool in_field = cutter->line_has_field || !cutter_in_sentences(cutter);
    if (cutter_in_brackets(cutter, start) || cutter_current(cutter) == SECTION_PROSE) {
        return false;
    }

    /* Within a rule, one word such as "Note:" starts no other. */
    if (rule_label_find(cutter, start, false, opening)) {
        return in_field || count_words(opening->label) > 1;
    }
    return in_field && footnote_find(cutter, start, true, opening);
}
