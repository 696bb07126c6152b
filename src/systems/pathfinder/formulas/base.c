/* Finds the count before a rate, and the fixed part that a rule is added to. */
#include "systems/pathfinder/formulas/rule.h"

enum { LONGEST_BASE_NOUN = 7, STEM_SIZE = 4 };

bool pf_is_size(const PfWord *number)
{
    const PfWord *word = number + 1;
    pf_word_take(&word, "-");
    const PfUnit *unit = pf_word_unit(word++);
    if (!unit || unit->measure != MEASURE_LENGTH) {
        return false;
    }

    pf_word_take(&word, "-");
    bool has_sides =
        pf_word_is(word, "by") && pf_word_is_numeric(word + 1 + pf_word_is(word + 1, "-"));
    return has_sides || pf_word_is(word, "cube|cubes|square|squares");
}

/* The word before the brackets that close at `word`; or NULL. */
static const PfWord *before_brackets(const PfWord *word, const PfWord *earliest)
{
    while (word >= earliest && word->kind != WORD_END && !pf_word_is(word, "(")) {
        word--;
    }
    return word >= earliest && word->kind != WORD_END ? word : NULL;
}

/* The "one" of "6 points of one type of energy". */
static bool is_within_noun(const PfWord *number)
{
    return pf_word_is(number - 1, "of") && pf_word_is(number - 2, "point|points");
}

const PfWord *pf_count_before(const PfWord *end, const PfWord *earliest, int most_words)
{
    const PfWord *word = end - 1;
    for (int passed = 0; word >= earliest && passed <= most_words; passed++, word--) {
        if (pf_word_is(word, ")")) {
            word = before_brackets(word, earliest);
            if (!word) {
                return NULL;
            }
        } else if (word->kind == WORD_END || pf_word_is(word, ",|;|:|(|=|+|plus")) {
            return NULL;
        } else if (pf_word_is_numeric(word) && !pf_is_size(word) && !is_within_noun(word)) {
            return word;
        }
    }
    return NULL;
}

bool pf_same_thing(const PfWord *a, const PfWord *b)
{
    if (pf_word_unit(a) || pf_word_unit(b)) {
        return pf_word_unit(a) == pf_word_unit(b);
    }

    if ((pf_word_is(a, "%") && pf_word_is(b, "%")) ||
        (pf_word_is(a, "hp") && pf_word_is(b, "hit"))) {
        return true;
    }

    /* "ray" and "rays", but not "of" and "of". */
    Str shorter = a->text.len < b->text.len ? a->text : b->text;
    Str longer = a->text.len < b->text.len ? b->text : a->text;
    return !pf_word_is(a, "of|to|the|a|on|and|or|you|your") && a->kind == WORD_PLAIN &&
           longer.len - shorter.len < STEM_SIZE - 1 && str_starts_with_nocase(longer, shorter);
}

/* Whether the words after the base, up to `end`, count what the rule counts. */
static bool counts_the_same(const PfRule *rule, const PfWord *base, const PfWord *end)
{
    if (base + 1 == end) {
        return true;
    }
    if (rule->noun == rule->noun_end) {
        return !rule->sign || pf_word_is(base - 1, "+") || base->kind == WORD_DICE;
    }
    if (rule->unit || pf_word_unit(base + 1)) {
        return rule->unit == pf_word_unit(base + 1);
    }

    for (const PfWord *word = base + 1; word < end; word++) {
        for (const PfWord *noun = rule->noun; noun < rule->noun_end; noun++) {
            if (pf_same_thing(word, noun) ||
                (pf_word_is(word, "damage") && pf_word_is(noun, "point|points"))) {
                return true;
            }
        }
    }
    return false;
}

static bool add_to_formula(Formula *formula, const PfWord *base)
{
    if (base->kind == WORD_NUMBER && formula->sides) {
        formula->plus = base->number;
    } else if (base->kind == WORD_NUMBER || (formula->sides && formula->sides == base->sides)) {
        formula->base += base->number;
    } else if (base->kind == WORD_DICE && !formula->sides) {
        formula->dice = base->number;
        formula->sides = base->sides;
    } else {
        return false;
    }
    return true;
}

/* The sum is of what the base counts, except that "one primary target plus one secondary target"
 * are just targets. */
static void name_the_sum(PfRule *rule, const PfWord *noun, const PfWord *end)
{
    if (noun == end) {
        return;
    }

    bool has_own = rule->noun < rule->noun_end;
    if (has_own && !rule->unit && !rule->formula.sides &&
        pf_same_thing(end - 1, rule->noun_end - 1) && !pf_word_is_numeric(noun) &&
        !pf_same_thing(noun, rule->noun)) {
        noun = end - 1;
    }
    rule->noun = noun;
    rule->noun_end = end;
    rule->unit = pf_word_unit(noun);
}

/* "a +2 bonus, which increases by 1 per four levels" */
static void add_increased_bonus(PfRule *rule, const PfWord *earliest)
{
    const PfWord *base = rule->first - 1;
    while (base > earliest && (base->kind == WORD_PLAIN || pf_word_is(base, ","))) {
        base--;
    }

    bool is_bonus = base->kind == WORD_NUMBER && pf_word_is(base - 1, "+") &&
                    (pf_word_is(base + 1, "bonus") || pf_word_is(base + 2, "bonus"));
    bool refers_to_it = pf_word_is(rule->first - 3, ",|which|that");
    if (is_bonus && refers_to_it && !rule->formula.sides && rule->noun == rule->noun_end) {
        rule->formula.base = base->number;
        rule->sign = "+";
        rule->is_increase = false;
    }
}

bool pf_rule_add_base(PfRule *rule, const PfWord *earliest)
{
    if (rule->is_increase && pf_word_is(rule->first - 1, "by")) {
        add_increased_bonus(rule, earliest);
        return true;
    }

    bool joined = pf_word_is(rule->first - 1, "+|plus");
    if (!joined && !pf_word_is(rule->first, "+")) {
        return true;
    }

    const PfWord *end = joined ? rule->first - 1 : rule->first;
    bool is_bracketed = pf_word_is(end - 1, "(") && pf_word_is(rule->last + 1, ")");
    end -= is_bracketed || pf_word_is(end - 1, ",");
    const PfWord *base = pf_count_before(end, earliest, LONGEST_BASE_NOUN);

    /* In "1d8 damage +1 per level" the sign joins, but in "1d8 damage and a +1 bonus" it does not.
     */
    bool stands_alone = !joined && pf_word_is(end - 1, "a|an|of|and|by|to|gain|gains|with");
    if (!base || stands_alone || !counts_the_same(rule, base, end)) {
        bool is_bare = rule->noun == rule->noun_end && !pf_word_is(rule->noun, "your");
        bool is_other_unit = base && rule->unit && pf_word_unit(base + 1);
        rule->is_increase = rule->is_increase || (joined && (is_bare || is_other_unit));
        return true;
    }
    if (pf_word_is(base - 1, TIMES_SIGNS "|/") || !add_to_formula(&rule->formula, base)) {
        return false;
    }

    /* "1d6+1 points per level" may mean that the dice grow too. A maximum will tell. */
    rule->needs_cap = base->kind == WORD_DICE && end == base + 1 && pf_word_touches_next(base) &&
                      rule->noun < rule->noun_end;

    bool is_signed = pf_word_is(base - 1, "+|" MINUS_SIGNS) && pf_word_touches_next(base - 1);
    rule->first = is_signed ? base - 1 : base;
    rule->sign = NULL;
    if (is_signed) {
        rule->sign = pf_word_is(base - 1, "+") ? "+" : "-";
    }
    rule->last += is_bracketed;
    name_the_sum(rule, base + 1, end);
    rule->has_base = true;
    rule->is_increase = false;
    return true;
}
