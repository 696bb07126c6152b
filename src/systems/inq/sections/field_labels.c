/* Decides whether a word such as "Armour" is the label of a field. */
#include "systems/inq/sections/field_labels.h"

InqSectionStart inq_field_label_opening(InqReader *reader, const Match *match)
{
    size_t start = inq_reader_offset(reader, match->group[0]);
    Str colon = inq_reader_group(reader, P_KNOWN_LABEL, match, "colon");
    return (InqSectionStart){.kind = inq_section_of_label(reader->arena, match->group[1]),
                             .label =
                                 str_slice(match->group[0], 0, match->group[0].len - colon.len),
                             .start = start,
                             .content = start + match->group[0].len,
                             .colon = colon};
}

bool inq_label_is_natural(InqSectionStart opening)
{
    return str_starts_with_nocase(opening.label, STR("natural"));
}

static bool is_numeric(InqSectionKind kind)
{
    return kind >= SECTION_MOVEMENT && kind <= SECTION_FATE;
}

static bool starts_with_digit(Str text)
{
    return text.len && ascii_is_digit(text.data[0]);
}

/* "Natural Weapons: Its claws count as..." and "Speed: It may run twice" are special rules. */
static bool content_fits(const InqLabelContext *context, InqSectionStart opening)
{
    InqReader *reader = context->reader;
    Str content = inq_context_content(context, opening);

    if (inq_label_is_natural(opening) && opening.kind == SECTION_ARMOUR) {
        return opening.colon.len && !context->has_colon[SECTION_ARMOUR] &&
               !inq_context_mid_phrase(context) && starts_with_digit(content);
    }
    if (inq_label_is_natural(opening)) {
        return !context->seen[SECTION_WEAPONS] && inq_reader_has(reader, P_PROFILE, content) &&
               !inq_reads_as_prose(reader, content);
    }

    /* Within these fields, "AP: 2" and "Melee:" are parts. */
    InqSectionKind current = inq_context_current(context);
    bool in_weapons = current == SECTION_WEAPONS || current == SECTION_PANEL_WEAPON;
    if (str_eq_nocase(opening.label, STR("AP")) && (in_weapons || current == SECTION_ARMOUR)) {
        return false;
    }
    if (inq_reader_has(reader, P_WEAK_WEAPON_LABEL, opening.label)) {
        return !in_weapons && inq_reader_has(reader, P_PROFILE, content) &&
               !inq_reads_as_prose(reader, content);
    }
    if (is_numeric(opening.kind) || context->seen[opening.kind]) {
        return starts_with_digit(content) || !inq_reads_as_prose(reader, content);
    }
    return true;
}

static bool opens_without_colon(const InqLabelContext *context, InqSectionStart opening, Str line)
{
    Str content = inq_context_content(context, opening);
    bool is_alone = line.len == opening.label.len;
    if (opening.kind == SECTION_RULES_HEADING) {
        return is_alone || (content.len && ascii_is_upper(content.data[0]));
    }
    if (context->seen[opening.kind] || context->has_colon[opening.kind] ||
        (content.len && strchr(",.;)", content.data[0]))) {
        return false;
    }
    if (is_numeric(opening.kind) || (opening.kind >= SECTION_THREAT && !is_alone)) {
        return starts_with_digit(content) && !inq_reads_as_prose(context->reader, content);
    }

    /* The first group holds the labels that are never part of an entry. */
    Match match = {0};
    if (!inq_reader_find(context->reader, P_BARE_LABEL, opening.label, &match) && !is_alone) {
        return false;
    }
    if (inq_context_in_sentences(context)) {
        return (is_alone || !inq_reads_as_prose(context->reader, content)) &&
               (context->after_blank || inq_context_after_stop(context) ||
                !context->seen[SECTION_RULE]);
    }
    bool starts_anew = ascii_is_upper(line.data[0]) || is_numeric(inq_context_current(context));
    return inq_context_after_stop(context) || match.group[1].len ||
           (starts_anew && !inq_context_mid_phrase(context));
}

bool inq_field_label_find(const InqLabelContext *context, Str line, InqSectionStart *opening)
{
    Match match;
    if (str_starts_with(line, STR("• "))) {
        line = str_skip(line, STR("• ").len);
    }
    size_t start = inq_reader_offset(context->reader, line);
    Str ahead = str_slice(context->reader->text, start, start + LONGEST_LABEL);
    if (!inq_reader_find(context->reader, P_KNOWN_LABEL, ahead, &match) || match.start) {
        return false;
    }

    *opening = inq_field_label_opening(context->reader, &match);
    if (opening->colon.len == 0) {
        return opens_without_colon(context, *opening, line) && content_fits(context, *opening);
    }
    bool continues_sentence = inq_context_in_sentences(context) && context->seen[opening->kind] &&
                              inq_context_mid_phrase(context);
    return !continues_sentence && content_fits(context, *opening);
}

bool inq_field_label_opens_within(const InqLabelContext *context, InqSectionStart opening,
                                  Str before)
{
    Str content = inq_context_content(context, opening);
    bool after_word = ascii_is_alpha(before.data[before.len - 1]);
    if (inq_context_in_brackets(context, opening.start) || !content_fits(context, opening)) {
        return false;
    }

    if (opening.kind == SECTION_RULES_HEADING) {
        return !after_word && !context->seen[opening.kind] && ascii_is_upper(opening.label.data[0]);
    }
    if (!str_ends_with(opening.colon, STR(":"))) {
        bool is_after_field = str_ends_with(before, STR(".")) ||
                              (is_numeric(inq_context_current(context)) && !after_word);
        bool is_plain =
            opening.kind >= SECTION_MOVEMENT
                ? starts_with_digit(content)
                : is_after_field && inq_reader_has(context->reader, P_BARE_LABEL, opening.label);
        bool follows_grid = str_is(before, ";") || str_is(before, ",");
        return is_plain && !context->seen[opening.kind] && !context->has_colon[opening.kind] &&
               (follows_grid || !inq_context_in_sentences(context));
    }
    if (inq_context_in_sentences(context)) {
        return !after_word && !context->seen[opening.kind];
    }
    return !after_word || (!context->seen[opening.kind] &&
                           !inq_reader_has(context->reader, P_UNFINISHED, inq_text_ending(before)));
}
