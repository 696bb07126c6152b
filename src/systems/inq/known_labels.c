/* Decides whether a word such as "Armour" is the label of a field. */
#include "systems/inq/cutter.h"

const SectionName section_names[SECTION_KINDS] = {
    [SECTION_SKILLS] = {"skills", "Skills", "skill"},
    [SECTION_TALENTS] = {"talents", "Talents", "talent"},
    [SECTION_TRAITS] = {"traits", "Traits", "trait"},
    [SECTION_GEAR] = {"gear", "Gear", "gear|equipment|inventory|possessions"},
    [SECTION_POWERS] = {"psychic_powers", "Psychic Powers", "psychic|powers"},
    [SECTION_WEAPONS] = {"weapons", "Weapons", "weapon|attack|melee|ranged"},
    [SECTION_PANEL_WEAPON] = {.key = "weapons"},
    [SECTION_ARMOUR] = {"armour", "Armour", "armo|ap"},
    [SECTION_MOVEMENT] = {"movement", "Movement", "move|speed"},
    [SECTION_WOUNDS] = {"wounds", "Wounds", "wounds|hp"},
    [SECTION_TOTAL_TB] = {NULL, "Total TB", "tb|toughness"},
    [SECTION_FATIGUE] = {"fatigue", "Fatigue", "fatigue"},
    [SECTION_FATE] = {"fate", "Fate", "fate|fp"},
    [SECTION_THREAT] = {"threat_rating", "Threat Rating", "threat"},
    [SECTION_INSANITY] = {"insanity_points", "Insanity Points", "insanity"},
    [SECTION_CORRUPTION] = {"corruption_points", "Corruption Points", "corruption"},
    [SECTION_DEMEANOURS] = {"demeanours", "Demeanours", "demeano"},
    [SECTION_RULES_HEADING] = {"special_rules", "Special Rules", "special|abilities"},
    [SECTION_RULE] = {.key = "special_rules"},
};

SectionKind section_of_label(Arena *arena, Str label)
{
    Str lower = str_lower(arena, label);
    for (SectionKind kind = 0; kind < SECTION_KINDS; kind++) {
        Str words = str_from(section_names[kind].words);
        Str word;
        while (str_next(&words, '|', &word)) {
            if (str_contains(lower, word)) {
                return kind;
            }
        }
    }
    return SECTION_RULE;
}

Opening known_label_opening(Reader *reader, const Match *match)
{
    size_t start = reader_offset(reader, match->group[0]);
    Str colon = reader_group(reader, P_KNOWN_LABEL, match, "colon");
    return (Opening){.kind = section_of_label(reader->arena, match->group[1]),
                     .label = str_slice(match->group[0], 0, match->group[0].len - colon.len),
                     .start = start,
                     .content = start + match->group[0].len,
                     .colon = colon};
}

bool is_natural(Opening opening)
{
    return str_starts_with_nocase(opening.label, STR("natural"));
}

static bool is_numeric(SectionKind kind)
{
    return kind >= SECTION_MOVEMENT && kind <= SECTION_FATE;
}

static bool starts_with_digit(Str text)
{
    return text.len && ascii_is_digit(text.data[0]);
}

/* "Natural Weapons: Its claws count as..." and "Speed: It may run twice" are special rules. */
static bool content_fits(const Cutter *cutter, Opening opening)
{
    Reader *reader = cutter->reader;
    Str content = cutter_content(cutter, opening);

    if (is_natural(opening) && opening.kind == SECTION_ARMOUR) {
        return opening.colon.len && !cutter->has_colon[SECTION_ARMOUR] &&
               !cutter_mid_phrase(cutter) && starts_with_digit(content);
    }
    if (is_natural(opening)) {
        return !cutter->seen[SECTION_WEAPONS] && reader_has(reader, P_PROFILE, content) &&
               !reads_as_prose(reader, content);
    }

    /* Within these fields, "AP: 2" and "Melee:" are parts. */
    SectionKind current = cutter_current(cutter);
    bool in_weapons = current == SECTION_WEAPONS || current == SECTION_PANEL_WEAPON;
    if (str_eq_nocase(opening.label, STR("AP")) && (in_weapons || current == SECTION_ARMOUR)) {
        return false;
    }
    if (reader_has(reader, P_WEAK_WEAPON_LABEL, opening.label)) {
        return !in_weapons && reader_has(reader, P_PROFILE, content) &&
               !reads_as_prose(reader, content);
    }
    if (is_numeric(opening.kind) || cutter->seen[opening.kind]) {
        return starts_with_digit(content) || !reads_as_prose(reader, content);
    }
    return true;
}

static bool opens_without_colon(const Cutter *cutter, Opening opening, Str line)
{
    Str content = cutter_content(cutter, opening);
    bool is_alone = line.len == opening.label.len;
    if (opening.kind == SECTION_RULES_HEADING) {
        return is_alone || (content.len && is_capital(content.data[0]));
    }
    if (cutter->seen[opening.kind] || cutter->has_colon[opening.kind] ||
        (content.len && strchr(",.;)", content.data[0]))) {
        return false;
    }
    if (is_numeric(opening.kind) || (opening.kind >= SECTION_THREAT && !is_alone)) {
        return starts_with_digit(content) && !reads_as_prose(cutter->reader, content);
    }

    /* The first group holds the labels that are never part of an entry. */
    Match match = {0};
    if (!reader_find(cutter->reader, P_BARE_LABEL, opening.label, &match) && !is_alone) {
        return false;
    }
    if (cutter_in_sentences(cutter)) {
        return (is_alone || !reads_as_prose(cutter->reader, content)) &&
               (cutter->after_blank || cutter_after_stop(cutter) || !cutter->seen[SECTION_RULE]);
    }
    bool starts_anew = is_capital(line.data[0]) || is_numeric(cutter_current(cutter));
    return cutter_after_stop(cutter) || match.group[1].len ||
           (starts_anew && !cutter_mid_phrase(cutter));
}

bool known_label_find(const Cutter *cutter, Str line, Opening *opening)
{
    Match match;
    if (str_starts_with(line, STR("• "))) {
        line = str_skip(line, STR("• ").len);
    }
    size_t start = reader_offset(cutter->reader, line);
    Str ahead = str_slice(cutter->reader->text, start, start + LONGEST_LABEL);
    if (!reader_find(cutter->reader, P_KNOWN_LABEL, ahead, &match) || match.start) {
        return false;
    }

    *opening = known_label_opening(cutter->reader, &match);
    if (opening->colon.len == 0) {
        return opens_without_colon(cutter, *opening, line) && content_fits(cutter, *opening);
    }
    bool continues_sentence =
        cutter_in_sentences(cutter) && cutter->seen[opening->kind] && cutter_mid_phrase(cutter);
    return !continues_sentence && content_fits(cutter, *opening);
}

bool known_label_opens_within(const Cutter *cutter, Opening opening, Str before)
{
    Str content = cutter_content(cutter, opening);
    bool after_word = ascii_is_alpha(before.data[before.len - 1]);
    if (cutter_in_brackets(cutter, opening.start) || !content_fits(cutter, opening)) {
        return false;
    }

    if (opening.kind == SECTION_RULES_HEADING) {
        return !after_word && !cutter->seen[opening.kind] && is_capital(opening.label.data[0]);
    }
    if (!str_ends_with(opening.colon, STR(":"))) {
        bool is_after_field =
            str_ends_with(before, STR(".")) || (is_numeric(cutter_current(cutter)) && !after_word);
        bool is_plain =
            opening.kind >= SECTION_MOVEMENT
                ? starts_with_digit(content)
                : is_after_field && reader_has(cutter->reader, P_BARE_LABEL, opening.label);
        bool follows_grid = str_is(before, ";") || str_is(before, ",");
        return is_plain && !cutter->seen[opening.kind] && !cutter->has_colon[opening.kind] &&
               (follows_grid || !cutter_in_sentences(cutter));
    }
    if (cutter_in_sentences(cutter)) {
        return !after_word && !cutter->seen[opening.kind];
    }
    return !after_word || (!cutter->seen[opening.kind] &&
                           !reader_has(cutter->reader, P_UNFINISHED, text_ending(before)));
}
