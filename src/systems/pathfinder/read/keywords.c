/* Finds the keywords in a spell's stat block, such as "touch" or "Will negates", and its flags,
 * cost and range in feet. */
#include "systems/pathfinder/patterns.h"
#include "systems/pathfinder/read/steps.h"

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

static bool find_distance(Scanner *scanner, const PfSpell *spell, Distance *distance)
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
        if (spell->keywords[KEYWORDS_RANGE] & BIT(range)) {
            *distance = standard_ranges[range];
            return true;
        }
    }
    return false;
}

static int read_range_feet(SpellLoader *loader)
{
    const PfRules *rules = loader->record->rules;
    Distance distance;

    if (!find_distance(&loader->scanner, pf_loading(loader), &distance)) {
        return NO_DISTANCE;
    }
    return clamped(distance.base + distance.step * (rules->caster_level / distance.per));
}

static int price_in(SpellLoader *loader, Str text)
{
    Match match;
    bool found = scan_find(&loader->scanner, FIND_PRICE, text, 0, &match);
    return found ? clamped(number_of(match.group[1])) : -1;
}

static int read_gold_cost(SpellLoader *loader)
{
    const Field *field = value_field(loader, "material_costs");
    if (field) {
        Str text = value_text(loader, field);
        int price = price_in(loader, str_format(loader->arena, STR_FMT " gp", STR_ARG(text)));
        if (price >= 0) {
            return price;
        }
        if (!term_among(text, "-|–|—|none")) {
            diag_warning(loader->diags, field->span,
                         "cannot read a price in gold from '" STR_FMT "'",
                         STR_ARG(value_excerpt(text)));
        }
    }

    int price = price_in(loader, pf_loading(loader)->lines[LINE_COMPONENTS]);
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

static void read_terms(SpellLoader *loader)
{
    Scanner *scanner = &loader->scanner;
    const Str *lines = pf_loading(loader)->lines;
    uint64_t *marks = pf_loading(loader)->keywords;

    Str letters = outside_brackets(loader->scratch, lines[LINE_COMPONENTS]);
    marks[KEYWORDS_COMPONENTS] = pf_scan_groups(scanner, FIND_COMPONENTS, letters);
    marks[KEYWORDS_CASTING_TIME] =
        pf_scan_groups(scanner, FIND_CASTING_TIMES, lines[LINE_CASTING_TIME]);
    marks[KEYWORDS_RANGE] = pf_scan_groups(scanner, FIND_RANGES, lines[LINE_RANGE]);
    marks[KEYWORDS_DURATION] = pf_scan_groups(scanner, FIND_DURATIONS, lines[LINE_DURATION]);
    marks[KEYWORDS_SAVE] = read_saves(scanner, lines[LINE_SAVE]);

    for (PfLine line = LINE_AREA; line <= LINE_TARGETS; line++) {
        marks[KEYWORDS_SHAPE] |= pf_scan_groups(scanner, FIND_SHAPES, lines[line]);
    }

    marks[KEYWORDS_RESISTANCE] = pf_scan_groups(scanner, FIND_RESISTANCES, lines[LINE_RESISTANCE]);
    if (marks[KEYWORDS_RESISTANCE] & BIT(RESISTANCE_OBJECT)) {
        marks[KEYWORDS_RESISTANCE] |= BIT(RESISTANCE_YES);
    }

    uint64_t sources = pf_scan_groups(scanner, FIND_SOURCE_GROUPS, lines[LINE_SOURCE]);
    marks[KEYWORDS_SOURCE] = sources ? sources : BIT(SOURCE_THE_REST);
}

/* A flag that a letter in brackets also sets, in any of the lines from `first` to `last`. Where
 * only the field says so, the first of those lines that has text shows the letter. */
static bool read_lettered_flag(SpellLoader *loader, const char *key, PfPattern letter,
                               const char *mark, PfLine first, PfLine last)
{
    PfSpell *spell = pf_loading(loader);
    bool flagged = field_flag(value_field(loader, key), false, loader->diags);

    for (PfLine line = first; line <= last; line++) {
        if (spell->lines[line].len > 0 && scan_has(&loader->scanner, letter, spell->lines[line])) {
            return true;
        }
    }

    for (PfLine line = first; flagged && line <= last; line++) {
        if (spell->lines[line].len > 0) {
            spell->shown[line] =
                str_format(loader->arena, STR_FMT " %s", STR_ARG(spell->lines[line]), mark);
            break;
        }
    }
    return flagged;
}

void pf_keywords_read(SpellLoader *loader)
{
    PfSpell *spell = pf_loading(loader);
    memcpy(spell->shown, spell->lines, sizeof spell->shown);

    read_terms(loader);
    spell->range_feet = read_range_feet(loader);
    spell->gold_cost = read_gold_cost(loader);
    spell->flags[FLAG_DISMISSIBLE] = read_lettered_flag(loader, "dismissible", FIND_DISMISSIBLE,
                                                        "(D)", LINE_DURATION, LINE_DURATION);
    spell->flags[FLAG_SHAPEABLE] =
        read_lettered_flag(loader, "shapeable", FIND_SHAPEABLE, "(S)", LINE_AREA, LINE_TARGETS);
}
