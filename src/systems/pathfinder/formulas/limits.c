/* Reads the minimum and the maximum of a rule: "(to a maximum of three rays at 11th level)". */
#include "systems/pathfinder/formulas/rule.h"

enum { LONGEST_LABEL = 5, LONGEST_NOUN = 6, FURTHEST_BASE = 90, FURTHEST_LIMIT = 45 };

typedef struct {
    const PfWord *number;
    const PfWord *last;
    bool is_signed;
    bool is_total;
    bool is_extra; /* "6 additional rounds" */
    int plus;      /* the 5 of "1d8+5" */
    int level;     /* at which it is reached; or 0 */
} Limit;

/* "at 11th level", "at caster level 20" */
static void read_level_reached(const PfWord *word, Limit *limit)
{
    bool names_level = pf_word_take(&word, "caster");
    names_level = pf_word_take(&word, "level|cl") || names_level;
    if (word->kind == WORD_ORDINAL || (names_level && word->kind == WORD_NUMBER)) {
        limit->level = word++->number;
        pf_word_take(&word, "caster");
        pf_word_take(&word, "level");
        limit->last = word - 1;
    }
}

/* `word` follows "maximum". False if no number does before `end`. */
static bool read_limit(const PfWord *word, const PfWord *end, Limit *limit)
{
    *limit = (Limit){0};
    for (int passed = 0; !pf_word_is_numeric(word); passed++, word++) {
        if (word->kind == WORD_END || passed == LONGEST_LABEL || pf_word_is(word, ",|;|)|(")) {
            return false;
        }
        limit->is_total = limit->is_total || pf_word_is(word, "total");
        limit->is_extra = limit->is_extra || pf_word_is(word, "extra|additional");
    }

    limit->number = word;
    limit->is_signed = pf_word_is(word - 1, "+");
    if (word->kind == WORD_DICE && pf_word_is(word + 1, "+") && word[2].kind == WORD_NUMBER) {
        word += 2;
        limit->plus = word->number;
    }
    limit->last = pf_word_is(word + 1, "%") || pf_word_unit(word + 1) ? word + 1 : word;

    for (const PfWord *noun = word + 1; noun < end && noun - word <= LONGEST_NOUN; noun++) {
        if (noun->kind == WORD_END || pf_word_is(noun, ",|;|)|(|at")) {
            if (pf_word_is(noun, "at")) {
                read_level_reached(noun + 1, limit);
            }
            break;
        }
        limit->is_total = limit->is_total || pf_word_is(noun, "total");
        limit->is_extra = limit->is_extra || pf_word_is(noun, "extra|additional");
    }
    return limit->number < end;
}

/* The limit's number in the rule's own unit; or 0 if the two do not go together. */
static int limit_in_units(const PfRule *rule, const Limit *limit)
{
    const PfUnit *unit = pf_word_unit(limit->number + 1);
    if (limit->number->kind != WORD_NUMBER && limit->number->kind != WORD_ORDINAL) {
        return 0;
    }
    if (!unit || !rule->unit || unit == rule->unit) {
        return limit->number->number;
    }

    bool converts = unit->measure == rule->unit->measure && unit->measure != MEASURE_OTHER &&
                    unit->size % rule->unit->size == 0 && unit->size / rule->unit->size < 10000;
    return converts ? limit->number->number * (unit->size / rule->unit->size) : 0;
}

/* What the formula's number may reach; or 0 if the limit is not of this rule's kind. */
static int cap_of(const PfRule *rule, const Limit *limit)
{
    const Formula *formula = &rule->formula;
    const PfWord *number = limit->number;

    if (formula->dice && number->kind == WORD_DICE) {
        return number->number == formula->dice && number->sides == formula->sides ? limit->plus : 0;
    }
    if (formula->dice) {
        return limit->is_signed || limit->is_extra ? limit_in_units(rule, limit) : 0;
    }
    if (formula->sides) {
        return number->sides == formula->sides && limit->plus == formula->plus ? number->number : 0;
    }

    /* In "10 + 1 per level (maximum +5)" it limits the part that grows, and in "1 + 1 per five
     * levels (maximum +5)" the whole bonus. Between those, it could be either. */
    int cap = limit_in_units(rule, limit);
    bool may_be_part = rule->has_base && limit->is_signed && !rule->sign && !limit->is_total;
    if (cap && rule->has_base && (limit->is_extra || (may_be_part && formula->base >= cap))) {
        return formula->base + cap;
    }
    return may_be_part && formula->base > 2 && !limit->level ? 0 : cap;
}

static int number_at(const Formula *formula, int level)
{
    Dice dice = formula_at(formula, level);
    return formula_grows_dice(formula) ? dice.count : dice.plus;
}

static bool is_mentioned_before(const PfRule *rule, int number, PfWords all)
{
    for (const PfWord *word = rule->first - 1;
         word >= all.first && rule->first - word < FURTHEST_BASE; word--) {
        bool is_alike = word->kind == (rule->formula.sides ? WORD_DICE : WORD_NUMBER);
        if (is_alike && word->number == number) {
            return true;
        }
    }
    return false;
}

/* Where the text says at which level the maximum comes, the formula must agree. For an increase,
 * the difference is the amount that it starts from, which the text must have named. */
static bool agrees_with_level(PfRule *rule, const Limit *limit, int cap, PfWords all)
{
    int missing = cap - number_at(&rule->formula, limit->level);
    if (missing == 0) {
        return true;
    }

    bool is_single = missing == 1 && !rule->formula.sides && !rule->sign && !limit->is_signed;
    if (!rule->is_increase || missing < 0 ||
        !(is_single || is_mentioned_before(rule, missing, all))) {
        return false;
    }
    rule->formula.base = missing;
    rule->sign = limit->is_signed ? "+" : NULL;
    rule->sign = pf_word_is(limit->number - 1, MINUS_SIGNS) ? "-" : rule->sign;
    rule->is_increase = false;
    return true;
}

/* "1 extra point of damage per level" is on top of other damage, and has a maximum of its own. */
static bool is_extra_damage(const PfRule *rule)
{
    return pf_word_is(rule->noun_end - 1, "damage") && rule->formula.from == 0 &&
           !pf_word_is(rule->first - 1, "+|plus|by");
}

static bool add_maximum(PfRule *rule, const Limit *limit, PfWords all)
{
    if (rule->formula.dice && limit->is_total && !limit->is_signed) {
        rule->ceiling = limit_in_units(rule, limit);
        return rule->ceiling > 0;
    }

    /* Without a level, the maximum of an increase may or may not include what is increased. */
    int cap = cap_of(rule, limit);
    bool is_clear = limit->level ? agrees_with_level(rule, limit, cap, all)
                                 : !rule->is_increase || limit->is_extra || is_extra_damage(rule);
    rule->formula.cap = cap;
    return cap > 0 && cap >= rule->formula.base && is_clear;
}

static bool add_minimum(PfRule *rule, const Limit *limit)
{
    Formula *formula = &rule->formula;
    if (limit->number->number == formula->base + formula->step) {
        formula->least = 1;
    }
    return formula->least == 1 || limit->number->number == 0;
}

/* The word after those that announce a limit; or NULL. */
static const PfWord *after_label(const PfWord *word, bool *is_maximum)
{
    bool opens = pf_word_is(word - 1, "(|,|level|levels");
    *is_maximum = !pf_word_is(word, "minimum|at");
    if (pf_word_is(word, "maximum|max|max.|minimum|capped")) {
        return word + 1;
    }
    if (opens && pf_word_is(word, "at") && pf_word_is(word + 1, "least|most")) {
        *is_maximum = pf_word_is(word + 1, "most");
        return word + 2;
    }

    if (pf_word_is(word, "no|never|not") && pf_word_is(word + 1, "more") &&
        pf_word_is(word + 2, "than") && (opens || pf_word_is(word - 1, "but"))) {
        return word + 3;
    }

    bool is_up_to = pf_word_is(word, "up") && pf_word_is(word + 1, "to");
    return opens && is_up_to && !pf_word_is(word + 3, "maximum") ? word + 2 : NULL;
}

/* Takes the limit into the rule's words, with the rest of the brackets that it stands in. */
static void extend_to(PfRule *rule, const PfWord *last, const PfWord *end)
{
    int depth = 0;
    for (const PfWord *word = rule->last + 1; word < end && word->kind != WORD_END; word++) {
        depth += pf_word_is(word, "(") - pf_word_is(word, ")");
        if (word >= last && depth <= 0) {
            last = word;
            break;
        }
    }
    rule->last = last;
}

bool pf_rule_add_limits(PfRule *rule, const PfWord *end, PfWords all)
{
    const PfWord *last = rule->last;
    bool passed_a_number = false;

    for (const PfWord *word = last + 1; word < end && word->kind != WORD_END && !rule->formula.cap;
         word++) {
        bool is_maximum = false;
        const PfWord *label_end = after_label(word, &is_maximum);
        Limit limit;
        if (!label_end || !read_limit(label_end, end, &limit)) {
            passed_a_number = passed_a_number || pf_word_is_numeric(word);
            continue;
        }

        /* After another number, a limit may be that one's, unless its level shows otherwise. */
        bool is_ours = (!passed_a_number || limit.level) && word - last < FURTHEST_LIMIT;
        if (!is_ours ||
            !(is_maximum ? add_maximum(rule, &limit, all) : add_minimum(rule, &limit))) {
            return false;
        }
        word = last = limit.last;
    }

    if (last > rule->last) {
        extend_to(rule, last, end);
    }

    /* "Per two levels" rounds down, but never to no dice. */
    Formula *formula = &rule->formula;
    if (formula_grows_dice(formula) && !formula->base && !rule->is_increase) {
        formula->least = 1;
    }
    return formula->cap || !rule->needs_cap;
}
