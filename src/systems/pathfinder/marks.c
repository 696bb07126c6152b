/* Turns the lines of a spell's stat block into sets of terms, flags and numbers. */
#include "systems/pathfinder/patterns.h"
#include "systems/pathfinder/values.h"

#include <limits.h>

enum { FEET_PER_MILE = 5280 };

/* `base` feet, and `step` more for every `per` caster levels. */
typedef struct {
    long long base;
    long long step;
    long long per;
} Distance;

static const Distance standard_ranges[] = {
    [RANGE_CLOSE] = {25, 5, 2},
    [RANGE_MEDIUM] = {100, 10, 1},
    [RANGE_LONG] = {400, 40, 1},
};

static const char *const number_words[] = {"zero", "one", "two", "three", "four", "five", "six"};

static int clamped(long long number)
{
    return number > INT_MAX ? INT_MAX : (int)number;
}

/* A small number in words, or a few digits with commas among them. */
static long long number_of(Str text)
{
    for (size_t i = 0; i < COUNT_OF(number_words); i++) {
        if (str_eq_nocase(text, str_from(number_words[i]))) {
            return (long long)i;
        }
    }

    long long number = 0;
    for (size_t i = 0; i < text.len; i++) {
        number = ascii_is_digit(text.data[i]) ? number * 10 + (text.data[i] - '0') : number;
    }
    return number;
}

static long long feet_of(Str number, Str unit)
{
    bool in_miles = unit.len > 0 && ascii_lower(unit.data[0]) == 'm';
    return clamped(number_of(number) * (in_miles ? FEET_PER_MILE : 1));
}

static bool find_distance(Scanner *scanner, const Spell *spell, Distance *distance)
{
    enum { FIRST = 1, UNIT, STEP, STEP_UNIT, SCALES, PER };
    Match match;

    if (scan_find(scanner, FIND_DISTANCE, spell->lines[LINE_RANGE], 0, &match)) {
        long long first = feet_of(match.group[FIRST], match.group[UNIT]);
        long long step = feet_of(match.group[STEP], match.group[STEP_UNIT]);
        long long per = number_of(match.group[PER]);

        bool first_scales = match.group[SCALES].data && !match.group[STEP].data;
        *distance =
            (Distance){first_scales ? 0 : first, first_scales ? first : step, per ? per : 1};
        return true;
    }

    for (int range = RANGE_CLOSE; range <= RANGE_LONG; range++) {
        if (spell->marks[MARKS_RANGE] & BIT(range)) {
            *distance = standard_ranges[range];
            return true;
        }
    }
    return false;
}

static int read_range_feet(Loading *loading)
{
    const SpellRules *rules = loading->record->rules;
    Distance distance;

    if (!find_distance(&loading->scanner, loading->spell, &distance)) {
        return NO_DISTANCE;
    }
    return clamped(distance.base + distance.step * (rules->caster_level / distance.per));
}

static int price_in(Loading *loading, Str text)
{
    Match match;
    bool found = scan_find(&loading->scanner, FIND_PRICE, text, 0, &match);
    return found ? clamped(number_of(match.group[1])) : -1;
}

static int read_gold_cost(Loading *loading)
{
    const Field *field = value_field(loading, "material_costs");
    if (field) {
        Str text = value_text(loading, field);
        int price = price_in(loading, str_format(loading->arena, STR_FMT " gp", STR_ARG(text)));
        if (price >= 0) {
            return price;
        }
        if (!term_among(text, "-|–|—|none")) {
            diag_warning(loading->diags, field->span,
                         "cannot read a price in gold from '" STR_FMT "'",
                         STR_ARG(value_excerpt(text)));
        }
    }

    int price = price_in(loading, loading->spell->lines[LINE_COMPONENTS]);
    return price < 0 ? 0 : price;
}

static Str outside_brackets(Arena *arena, Str text)
{
    Buf out = buf_new(arena);
    size_t depth = 0;

    for (size_t i = 0; i < text.len; i++) {
        depth += text.data[i] == '(';
        if (depth == 0) {
            buf_add_char(&out, text.data[i]);
        }
        depth -= text.data[i] == ')' && depth > 0;
    }
    return buf_str(&out);
}

/* An outcome belongs to the save before it, or to both in "Fortitude or Will negates". */
static uint64_t read_saves(Scanner *scanner, Str text)
{
    uint64_t marks = 0;
    uint64_t current = 0;
    size_t save_end = STR_NOT_FOUND;
    Match match = {0};

    while (scan_next(scanner, FIND_SAVE_WORDS, text, &match)) {
        int word = 0;
        while (!match.group[word + 1].data) {
            word++;
        }

        if (word < SAVE_COUNT) {
            bool joined = save_end != STR_NOT_FOUND &&
                          term_among(str_slice(text, save_end, match.start), "or|and|/");
            current = (joined ? current : 0) | SAVE_BIT(word, OUTCOME_ANY);
            marks |= current;
            save_end = match.end;
        } else {
            marks |= current << (unsigned)(OUTCOME_NEGATES + word - SAVE_COUNT);
            save_end = STR_NOT_FOUND;
        }
    }
    return marks;
}

static void read_terms(Loading *loading)
{
    Scanner *scanner = &loading->scanner;
    const Str *lines = loading->spell->lines;
    uint64_t *marks = loading->spell->marks;

    Str letters = outside_brackets(loading->arena, lines[LINE_COMPONENTS]);
    marks[MARKS_COMPONENTS] = scan_groups(scanner, FIND_COMPONENTS, letters);
    marks[MARKS_CASTING_TIME] = scan_groups(scanner, FIND_CASTING_TIMES, lines[LINE_CASTING_TIME]);
    marks[MARKS_RANGE] = scan_groups(scanner, FIND_RANGES, lines[LINE_RANGE]);
    marks[MARKS_DURATION] = scan_groups(scanner, FIND_DURATIONS, lines[LINE_DURATION]);
    marks[MARKS_SAVE] = read_saves(scanner, lines[LINE_SAVE]);

    for (Line line = LINE_AREA; line <= LINE_TARGETS; line++) {
        marks[MARKS_SHAPE] |= scan_groups(scanner, FIND_SHAPES, lines[line]);
    }

    marks[MARKS_RESISTANCE] = scan_groups(scanner, FIND_RESISTANCES, lines[LINE_RESISTANCE]);
    if (marks[MARKS_RESISTANCE] & BIT(RESISTANCE_OBJECT)) {
        marks[MARKS_RESISTANCE] |= BIT(RESISTANCE_YES);
    }

    uint64_t sources = scan_groups(scanner, FIND_SOURCE_GROUPS, lines[LINE_SOURCE]);
    marks[MARKS_SOURCE] = sources ? sources : BIT(SOURCE_THE_REST);
}

/* A flag that a letter in brackets also sets, in any of the lines from `first` to `last`. Where
 * only the field says so, the first of those lines that has text shows the letter. */
static bool read_lettered_flag(Loading *loading, const char *key, Find letter, const char *mark,
                               Line first, Line last)
{
    Spell *spell = loading->spell;
    bool flagged = field_flag(value_field(loading, key), false, loading->diags);

    for (Line line = first; line <= last; line++) {
        if (spell->lines[line].len > 0 && scan_has(&loading->scanner, letter, spell->lines[line])) {
            return true;
        }
    }

    for (Line line = first; flagged && line <= last; line++) {
        if (spell->lines[line].len > 0) {
            spell->shown[line] =
                str_format(loading->arena, STR_FMT " %s", STR_ARG(spell->lines[line]), mark);
            break;
        }
    }
    return flagged;
}

void marks_read(Loading *loading)
{
    Spell *spell = loading->spell;
    memcpy(spell->shown, spell->lines, sizeof spell->shown);

    read_terms(loading);
    spell->range_feet = read_range_feet(loading);
    spell->gold_cost = read_gold_cost(loading);
    spell->flags[FLAG_DISMISSIBLE] = read_lettered_flag(loading, "dismissible", FIND_DISMISSIBLE,
                                                        "(D)", LINE_DURATION, LINE_DURATION);
    spell->flags[FLAG_SHAPEABLE] =
        read_lettered_flag(loading, "shapeable", FIND_SHAPEABLE, "(S)", LINE_AREA, LINE_TARGETS);
}
