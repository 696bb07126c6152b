/* Reads rules that name the level itself: "10 + half your caster level". */
#include "systems/pathfinder/formulas/rule.h"

/* Reads the "half", "twice" or "5 times" before "your". False if that is unclear. */
static bool read_factor_before(const PfWord *your, PfRule *rule)
{
    const PfWord *word = your - 1;
    word -= pf_word_is(word, "of") && pf_word_is_numeric(word - 1);

    if (word->kind == WORD_FRACTION) {
        rule->formula.per = word->number;
        rule->first = word;
        return !pf_word_is_numeric(word - 1) && !pf_word_is(word - 1, "-|and|a");
    }
    if (pf_word_is(word, "twice|double|triple")) {
        rule->formula.step = pf_word_is(word, "triple") ? 3 : 2;
        rule->first = word;
        return true;
    }
    if (!pf_word_is(word, TIMES_SIGNS)) {
        return !pf_word_is_numeric(word);
    }

    rule->noun_end = word;
    word -= pf_word_is(word - 1, "%") || pf_word_unit(word - 1) ? 2 : 1;
    rule->noun = word + 1;
    rule->first = word;
    rule->formula.step = word->number;
    rule->formula.sides = word->sides;
    return word->kind == WORD_NUMBER || word->kind == WORD_DICE;
}

/* Reads the "x 10", "divided by 3" or "+ 4" after "level". False if that is unclear. */
static bool read_sum_after(PfRule *rule)
{
    Formula *formula = &rule->formula;
    const PfWord *word = rule->last + 1;
    const PfWord *number = pf_word_is(word, "divided|multiplied") ? word + 2 : word + 1;

    bool scales = pf_word_is(word, TIMES_SIGNS "|multiplied|divided|/");
    if (scales && (number->kind != WORD_NUMBER || number->number == 0)) {
        return false;
    }
    if (number->kind != WORD_NUMBER || formula->sides ||
        pf_word_is(number + 1, "per|for|" TIMES_SIGNS)) {
        return !scales;
    }

    bool divides = pf_word_is(word, "divided|/");
    if (divides && formula->per == 1) {
        formula->per = number->number;
    } else if (scales && !divides && formula->step == 1) {
        formula->step = number->number;
        rule->noun = number + 1;
        rule->noun_end = pf_word_unit(rule->noun) ? number + 2 : rule->noun;
        number = rule->noun_end - 1;
    } else if (pf_word_is(word, "+|plus|minus|" MINUS_SIGNS)) {
        formula->base = pf_word_is(word, "+|plus") ? number->number : -number->number;
    } else {
        return !scales;
    }
    rule->last = number;
    return true;
}

/* The bare level is an amount only where something is said to equal it, or it is added. */
static bool is_amount(const PfRule *rule, const PfWord *your)
{
    const PfWord *before = rule->first - 1;
    bool is_equalled = pf_word_is(before, "to") && pf_word_is(before - 1, "equal|up|equivalent");
    bool is_named = pf_word_is(before, "of") && pf_word_is(before - 1, "bonus|penalty|dc|maximum");
    return rule->first != your || !pf_word_is(rule->last, "level") || is_equalled || is_named ||
           pf_word_is(before, "equal|equals|=|+|plus|is|add|adds|adding|use|uses|using");
}

bool pf_rule_of_multiple(const PfWord *your, const PfWord *earliest, PfRule *rule)
{
    const PfWord *word = your + 1;
    bool says_caster = pf_word_take(&word, "caster");
    if (!pf_word_is(word, "level") || pf_word_is(word + 1, "check|checks") ||
        (!says_caster && pf_word_is(word + 1, "in|of|as"))) {
        return false;
    }

    *rule = (PfRule){.formula = {.step = 1, .per = 1}, .first = your, .last = word};
    rule->noun = rule->noun_end = your;
    if (!read_factor_before(your, rule) || rule->first < earliest || !read_sum_after(rule)) {
        return false;
    }
    rule->unit = rule->noun < rule->noun_end ? pf_word_unit(rule->noun) : NULL;

    for (word = rule->last + 1; word <= rule->last + 3; word++) {
        if (pf_word_is(word, "rounded|round") && pf_word_is(word + 1, "up")) {
            rule->formula.from = 1 - rule->formula.per;
        }
    }
    return is_amount(rule, your) && pf_rule_add_base(rule, earliest);
}
