/* Decides which words are labels. A label's word also turns up in lists ("Natural Armour") and
 * in sentences, and a wrap can put it at the start of a line, so the context has the last say. */
#include "systems/inq/labels.h"

enum { LOOK_AROUND = 300, LONGEST_LABEL = 80, MOST_NAME_WORDS = 7, MOST_CASUAL_WORDS = 4 };

const SectionName section_names[SECTION_KINDS] = {
    [SECTION_SKILLS] = {"skills", "Skills", "skill"},
    [SECTION_TALENTS] = {"talents", "Talents", "talent"},
    [SECTION_TRAITS] = {"traits", "Traits", "trait"},
    [SECTION_GEAR] = {"gear", "Gear", "gear|equipment"},
    [SECTION_POWERS] = {"psychic_powers", "Psychic Powers", "psychic"},
    [SECTION_WEAPONS] = {"weapons", "Weapons", "weapon|attacks"},
    [SECTION_PANEL_WEAPON] = {.key = "weapons"},
    [SECTION_ARMOUR] = {"armour", "Armour", "armo"},
    [SECTION_MOVEMENT] = {"movement", "Movement", "move|speed"},
    [SECTION_WOUNDS] = {"wounds", "Wounds", "wounds"},
    [SECTION_TOTAL_TB] = {NULL, "Total TB", "tb|toughness"},
    [SECTION_FATIGUE] = {"fatigue", "Fatigue", "fatigue"},
    [SECTION_FATE] = {"fate", "Fate", "fate"},
    [SECTION_THREAT] = {"threat_rating", "Threat Rating", "threat"},
    [SECTION_INSANITY] = {"insanity_points", "Insanity Points", "insanity"},
    [SECTION_CORRUPTION] = {"corruption_points", "Corruption Points", "corruption"},
    [SECTION_DEMEANOURS] = {"demeanours", "Demeanours", "demeano"},
    [SECTION_RULES_HEADING] = {"special_rules", "Special Rules", "special"},
    [SECTION_RULE] = {.key = "special_rules"},
};

typedef struct {
    Reader *reader;
    SectionList sections; /* the last one is open, and runs to the end of the text */
    bool seen[SECTION_KINDS];
    bool has_colon[SECTION_KINDS]; /* somewhere in the block */
    size_t grid_offset;
    Str previous; /* the last line that was not blank */
    bool after_blank;
    bool line_has_field;
    SectionKind interrupted; /* by a footnote; or SECTION_KINDS */
} Cutter;

/* A place where a section may start. */
typedef struct {
    SectionKind kind;
    Str label;
    size_t start;
    size_t content;
    Str colon;
} Opening;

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

static Opening known_opening(Reader *reader, const Match *match)
{
    size_t start = reader_offset(reader, match->group[0]);
    Str colon = reader_group(reader, P_KNOWN_LABEL, match, "colon");
    return (Opening){.kind = section_of_label(reader->arena, match->group[1]),
                     .label = str_slice(match->group[0], 0, match->group[0].len - colon.len),
                     .start = start,
                     .content = start + match->group[0].len,
                     .colon = colon};
}

static SectionKind current(const Cutter *cutter)
{
    return VEC_LAST(&cutter->sections).kind;
}

static bool in_sentences(const Cutter *cutter)
{
    return current(cutter) >= SECTION_RULE;
}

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
    cutter->line_has_field |= opening.kind < SECTION_RULES_HEADING;
    cutter->interrupted = SECTION_KINDS;
}

static Str ending_of(Str text)
{
    return str_skip(text, text.len > LONGEST_LABEL ? text.len - LONGEST_LABEL : 0);
}

static bool follows_full_stop(const Cutter *cutter)
{
    return cutter->previous.len == 0 || str_ends_with(cutter->previous, STR("."));
}

static bool follows_unfinished_line(const Cutter *cutter)
{
    return reader_has(cutter->reader, P_UNFINISHED, ending_of(cutter->previous));
}

/* The first line of what follows a label. */
static Str content_of(const Cutter *cutter, Opening opening)
{
    Str rest = str_slice(cutter->reader->text, opening.content, opening.content + LOOK_AROUND);
    Str line = {0};
    rest = str_trim(rest);
    str_next_line(&rest, &line);
    return line;
}

/* Only a bracket that is closed counts, so that a lost one does not swallow the block. */
static bool is_bracketed(const Cutter *cutter, size_t at)
{
    Str text = cutter->reader->text;
    size_t floor = reader_offset(cutter->reader, VEC_LAST(&cutter->sections).text);
    size_t depth = 0;

    for (size_t i = at; i > floor && at - i < LOOK_AROUND; i--) {
        if (text.data[i - 1] == ')') {
            depth++;
        } else if (text.data[i - 1] == '(' && depth-- == 0) {
            size_t end = bracket_end(text, i - 1);
            return end != STR_NOT_FOUND && end > at;
        }
    }
    return false;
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
    Str content = content_of(cutter, opening);
    bool is_natural = ascii_lower(opening.label.data[0]) == 'n';

    if (is_natural) {
        return !cutter->seen[SECTION_WEAPONS] && reader_has(reader, P_PROFILE, content) &&
               !reads_as_prose(reader, content);
    }
    if (is_numeric(opening.kind) || cutter->seen[opening.kind]) {
        return starts_with_digit(content) || !reads_as_prose(reader, content);
    }
    return true;
}

static bool opens_without_colon(const Cutter *cutter, Opening opening, Str line)
{
    Str content = content_of(cutter, opening);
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
    if (in_sentences(cutter)) {
        return (is_alone || !reads_as_prose(cutter->reader, content)) &&
               (cutter->after_blank || follows_full_stop(cutter) || !cutter->seen[SECTION_RULE]);
    }
    return follows_full_stop(cutter) || match.group[1].len ||
           (is_capital(line.data[0]) && !follows_unfinished_line(cutter));
}

static bool find_known_label(const Cutter *cutter, Str line, Opening *opening)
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

    *opening = known_opening(cutter->reader, &match);
    if (opening->colon.len == 0) {
        return opens_without_colon(cutter, *opening, line) && content_fits(cutter, *opening);
    }
    bool continues_sentence =
        in_sentences(cutter) && cutter->seen[opening->kind] && follows_unfinished_line(cutter);
    return !continues_sentence && content_fits(cutter, *opening);
}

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
    SectionKind kind = current(cutter);
    Str content = content_of(cutter, opening);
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

/* A special rule's name is short, and in title case unless it clearly starts a paragraph. */
static bool find_rule_label(const Cutter *cutter, size_t start, bool starts_afresh,
                            Opening *opening)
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

    if (find_known_label(cutter, name, &known) && known.colon.len) {
        return false;
    }

    Str words;
    Str aside;
    str_cut(name, '(', &words, &aside);
    words = str_trim(words);
    bool is_name = reader_has(reader, P_LOWER_CASE_WORD, words)
                       ? starts_afresh && count_words(words) <= MOST_CASUAL_WORDS &&
                             !reads_as_prose(reader, words)
                       : count_words(words) <= MOST_NAME_WORDS;
    return is_name && !is_part_of_field(cutter, *opening);
}

/* "Swift Attack Traits: ..." is the end of one list and the start of another. */
static bool ends_in_missing_label(const Cutter *cutter, Opening opening)
{
    Reader *reader = cutter->reader;
    Match match;
    if (current(cutter) >= SECTION_RULES_HEADING || follows_full_stop(cutter) ||
        cutter->after_blank || !reader_find(reader, P_KNOWN_LABEL, opening.label, &match)) {
        return false;
    }
    Opening known = known_opening(reader, &match);
    return match.start && match.end == opening.label.len && !cutter->seen[known.kind] &&
           !reads_as_prose(reader, content_of(cutter, opening));
}

static bool find_panel_part(const Cutter *cutter, size_t start, Opening *opening)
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
static bool find_footnote(const Cutter *cutter, size_t start, bool after_stop, Opening *opening)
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
    Str content = content_of(cutter, *opening);
    Opening labelled;
    if (find_known_label(cutter, content, &labelled)) {
        return false;
    }

    Str clause;
    Str rest;
    str_cut(content, ',', &clause, &rest);
    return after_stop || (is_capital(content.data[0]) && reads_as_prose(reader, clause));
}

static bool find_opening(const Cutter *cutter, size_t index, Str line, Opening *opening)
{
    Reader *reader = cutter->reader;
    size_t start = reader_offset(reader, line);
    if (is_bracketed(cutter, start)) {
        return false;
    }
    if (find_known_label(cutter, line, opening) || find_panel_part(cutter, start, opening)) {
        opening->start = start;
        return true;
    }

    if (reader->lines.items[index].is_heading) {
        bool is_rule = cutter->seen[SECTION_RULES_HEADING] && current(cutter) != SECTION_PROSE &&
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

    bool starts_afresh = cutter->after_blank || follows_full_stop(cutter) ||
                         current(cutter) == SECTION_RULES_HEADING || !in_sentences(cutter);
    bool may_be_rule = !in_sentences(cutter) || cutter->after_blank ||
                       str_ends_with(cutter->previous, STR(":")) ||
                       !follows_unfinished_line(cutter);
    if (may_be_rule && find_rule_label(cutter, start, starts_afresh, opening)) {
        return !ends_in_missing_label(cutter, *opening);
    }
    return find_footnote(cutter, start, follows_full_stop(cutter), opening);
}

static bool opens_within_line(const Cutter *cutter, Opening opening, Str before)
{
    Str content = content_of(cutter, opening);
    bool after_word = ascii_is_alpha(before.data[before.len - 1]);
    if (is_bracketed(cutter, opening.start) || !content_fits(cutter, opening)) {
        return false;
    }

    if (opening.kind == SECTION_RULES_HEADING) {
        return !after_word && !cutter->seen[opening.kind] && is_capital(opening.label.data[0]);
    }
    if (!str_ends_with(opening.colon, STR(":"))) {
        bool is_plain = opening.kind >= SECTION_MOVEMENT
                            ? starts_with_digit(content)
                            : str_ends_with(before, STR(".")) &&
                                  reader_has(cutter->reader, P_BARE_LABEL, opening.label);
        return is_plain && !cutter->seen[opening.kind] && !cutter->has_colon[opening.kind] &&
               !in_sentences(cutter);
    }
    if (in_sentences(cutter)) {
        return !after_word && !cutter->seen[opening.kind];
    }
    return !after_word || (!cutter->seen[opening.kind] &&
                           !reader_has(cutter->reader, P_UNFINISHED, ending_of(before)));
}

static bool opens_at_sentence(const Cutter *cutter, size_t start, Opening *opening)
{
    bool in_field = cutter->line_has_field || !in_sentences(cutter);
    if (is_bracketed(cutter, start) || current(cutter) == SECTION_PROSE) {
        return false;
    }

    /* Within a rule, one word such as "Note:" starts no other. */
    if (find_rule_label(cutter, start, false, opening)) {
        return in_field || count_words(opening->label) > 1;
    }
    return in_field && find_footnote(cutter, start, true, opening);
}

/* Opens the rules and footnotes that start at a sentence between the offsets `from` and `to`. */
static void cut_sentences(Cutter *cutter, size_t from, size_t to)
{
    Reader *reader = cutter->reader;
    Str text = str_slice(reader->text, 0, to);
    Match match = {.end = from};
    Opening opening;

    if (current(cutter) == SECTION_RULES_HEADING && from < to &&
        find_rule_label(cutter, from + (text.data[from] == ' '), true, &opening) &&
        opening.content <= to) {
        open_section(cutter, opening);
    }
    while (scan_next(&reader->scanner, P_SENTENCE_END, text, &match)) {
        if (opens_at_sentence(cutter, match.end, &opening) && opening.content <= to) {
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
        Opening opening = known_opening(reader, &match);
        Str before = str_trim(ending_of(str_slice(text, start, match.start)));
        if (before.len && opens_within_line(cutter, opening, before)) {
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
    SectionKind before = current(cutter);
    Opening opening;

    if (start < reader_offset(cutter->reader, VEC_LAST(&cutter->sections).text)) {
        /* The label began on the line before. */
    } else if (find_opening(cutter, index, line, &opening)) {
        open_section(cutter, opening);
        if (opening.kind == SECTION_FOOTNOTE && before <= SECTION_WEAPONS &&
            follows_unfinished_line(cutter)) {
            cutter->interrupted = before;
        }
    } else if (cutter->interrupted != SECTION_KINDS && follows_full_stop(cutter)) {
        open_section(cutter,
                     (Opening){.kind = cutter->interrupted, .start = start, .content = start});
    }
    cut_within_line(cutter, line);
}

static void note_colons(Cutter *cutter)
{
    Match match = {0};
    while (scan_next(&cutter->reader->scanner, P_KNOWN_LABEL, cutter->reader->text, &match)) {
        Opening opening = known_opening(cutter->reader, &match);
        bool is_natural = ascii_lower(opening.label.data[0]) == 'n';
        cutter->has_colon[opening.kind] |= str_ends_with(opening.colon, STR(":")) && !is_natural;
    }
}

SectionList sections_find(Reader *reader, size_t grid_offset)
{
    Cutter cutter = {.reader = reader, .grid_offset = grid_offset};
    note_colons(&cutter);
    open_section(&cutter, (Opening){.kind = SECTION_PROSE});

    for (size_t i = 0; i < reader->lines.len; i++) {
        const Line *place = &reader->lines.items[i];
        if (place->is_erased && current(&cutter) == SECTION_PROSE) {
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
