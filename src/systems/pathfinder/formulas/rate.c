/* Reads rules with a rate: "1d6 points of damage per two caster levels". */
#include "systems/pathfinder/formulas/rule.h"

enum { LONGEST_NOUN = 12, LONGEST_BONUS_LIST = 30, LONGEST_LEAD_IN = 10, LONGEST_SHORT_NOUN = 3 };

#define MORE_WORDS "additional|extra|more|another|further"
#define ORDINAL_NAMES "first|second|third|fourth|fifth|sixth|seventh|eighth|ninth|tenth"
#define GROWING_WORDS "increase|increases|increasing|increased|improves|grows|extends"

static void skip_owner(const PfWord **word)
{
    const PfWord *at = *word;
    pf_word_take(&at, "that");
    if (pf_word_take(&at, "you") && pf_word_take(&at, "have|possess")) {
        *word = at;
        return;
    }

    at = *word;
    pf_word_take(&at, "of");
    if (pf_word_take(&at, "the") && pf_word_take(&at, "caster")) {
        pf_word_take(&at, "possesses|has");
        *word = at;
    }
}

/* "at 6th level and every 4 levels thereafter" takes its first step at 6. */
static bool read_first_step(PfRate *rate)
{
    const PfWord *word = rate->first - 3;
    word -= pf_word_is(word, "caster");
    if (word->kind != WORD_ORDINAL || !pf_word_is(word - 1, "at") ||
        !pf_word_is(rate->first - 1, "and")) {
        return false;
    }
    rate->from = word->number - rate->per;
    rate->first = word - 1;
    return true;
}

/* The 3 of "3rd", "3" or "third"; or 0. */
static int level_named(const PfWord *word)
{
    if (pf_word_is(word, ORDINAL_NAMES)) {
        return pf_word_place(word, ORDINAL_NAMES) + 1;
    }
    return word->kind == WORD_ORDINAL || word->kind == WORD_NUMBER ? word->number : 0;
}

/* Reads what follows "levels". Sets `per` to 0 if it is not clear which levels count. */
static void read_start(const PfWord *word, PfRate *rate, bool needs_start)
{
    skip_owner(&word);
    bool has_start = false;

    bool names_level = level_named(word + 1) || pf_word_is(word + 1, "level|caster|that") ||
                       (level_named(word + 2) && word[2].kind != WORD_NUMBER);
    if (pf_word_is(word, "beyond|above") || (pf_word_is(word, "after|over|past") && names_level)) {
        word++;
        pf_word_take(&word, "caster");
        pf_word_take(&word, "level|the");
        rate->from = level_named(word++);
        has_start = rate->from > 0;
        if (!has_start) {
            rate->per = 0;
            return;
        }
        pf_word_take(&word, "level");
        skip_owner(&word);
    } else if (rate->per > 1 && pf_word_take(&word, "thereafter")) {
        needs_start = true;
        has_start = read_first_step(rate);
    }

    rate->last = word - 1;
    rate->per = needs_start && !has_start ? 0 : rate->per;
}

/* rate = ("per" | "/" | ["for"] ("every" | "each")) [NUMBER] ["of your"] ["caster"] "level" start
 */
bool pf_rate_read(const PfWord *word, PfRate *rate)
{
    *rate = (PfRate){.first = word, .last = word, .per = 1};
    bool says_per = pf_word_take(&word, "per|/");
    if (!says_per) {
        pf_word_take(&word, "for");
    }
    if (!pf_word_take(&word, "every|each") && !says_per) {
        return false;
    }

    bool needs_start = pf_word_take(&word, "additional");
    bool has_number = word->kind == WORD_NUMBER;
    rate->per = has_number ? word++->number : 1;
    needs_start = pf_word_take(&word, "additional") || needs_start;
    pf_word_take(&word, "full");
    if (pf_word_is(word, "of") && pf_word_is(word + 1, "your")) {
        word++;
    }
    pf_word_take(&word, "your");

    bool says_caster = pf_word_take(&word, "caster");
    if (!pf_word_take(&word, "level|levels") || !(says_per || says_caster || has_number)) {
        return false;
    }

    read_start(word, rate, needs_start);
    rate->per = pf_rate_is_qualified(rate) ? 0 : rate->per;
    return true;
}

static void set_step(PfRule *rule, const PfWord *count, const PfRate *rate)
{
    bool is_dice = count->kind == WORD_DICE;
    rule->formula = (Formula){
        .step = pf_word_is_numeric(count) ? count->number : 1,
        .per = rate->per,
        .from = rate->from,
        .sides = is_dice ? count->sides : 0,
    };

    /* A plus with a space after it joins two amounts, and one without is the sign of a bonus. */
    const PfWord *sign = count - 1;
    if (pf_word_touches_next(sign) && !pf_word_touches_next(sign - 1)) {
        rule->sign = pf_word_is(sign, "+") ? "+" : NULL;
        rule->sign = pf_word_is(sign, MINUS_SIGNS) ? "-" : rule->sign;
    }

    rule->noun = count + 1;
    rule->is_increase = pf_word_is(count, MORE_WORDS) || pf_word_take(&rule->noun, MORE_WORDS);
    rule->unit = pf_word_unit(rule->noun);
}

/* Takes in the sign and the "an additional" before the count, and looks for "increases by". */
static const PfWord *start_of_step(PfRule *rule, const PfWord *count)
{
    const PfWord *first = rule->sign ? count - 1 : count;
    if (pf_word_is(first - 1, MORE_WORDS)) {
        rule->is_increase = true;
        first--;
    }
    first -= pf_word_is(first - 1, "an") && pf_word_is(first, MORE_WORDS);

    for (int back = 2; back <= 4 && pf_word_is(first - 1, "by"); back++) {
        rule->is_increase = rule->is_increase || pf_word_is(first - back, GROWING_WORDS);
    }
    return first;
}

/* "1d4+1 per level", "2-5 per level" and "2 x 3 per level" have more to them than the last number.
 */
static bool is_whole_count(const PfWord *count)
{
    const PfWord *joint = count - 1;
    if (count->kind != WORD_NUMBER && count->kind != WORD_DICE) {
        return false;
    }
    if (pf_word_is(count + 1, "or") || (pf_word_is(count + 1, "-") && !pf_word_unit(count + 2))) {
        return false;
    }
    if (count->kind == WORD_DICE && pf_word_is(count + 1, "+|" MINUS_SIGNS)) {
        return false;
    }
    return !pf_word_is_numeric(joint - 1) ||
           !pf_word_is(joint, "to|/|" MINUS_SIGNS "|" TIMES_SIGNS);
}

/* "For every two caster levels, you gain an additional missile." */
static bool read_step_after(const PfRate *rate, PfRule *rule)
{
    const PfWord *count = rate->last + 1;
    pf_word_take(&count, ",");
    while (!pf_word_is_numeric(count) && !pf_word_is(count, MORE_WORDS)) {
        if (count->kind == WORD_END || pf_word_is(count, ";|:|(") ||
            count - rate->last > LONGEST_LEAD_IN) {
            return false;
        }
        count++;
    }

    count += !pf_word_is_numeric(count) && pf_word_is(count + 1, "+");
    count += !pf_word_is_numeric(count) && pf_word_is_numeric(count + 1);
    if (pf_word_is_numeric(count) && (!is_whole_count(count) || pf_is_size(count))) {
        return false;
    }

    set_step(rule, count, rate);
    const PfWord *first = start_of_step(rule, count);
    rule->is_increase = rule->is_increase || pf_word_is(first - 1, "add|adds");
    rule->noun_end = rule->noun;
    while (rule->noun_end->kind == WORD_PLAIN && rule->noun_end - rule->noun < LONGEST_SHORT_NOUN &&
           !pf_word_is(rule->noun_end, "of|to|from|with|in|on|at|by|for|and|or|that|before|as")) {
        rule->noun_end++;
    }
    rule->first = rate->first;
    rule->last = rule->noun_end - 1;
    return true;
}

/* "10-ft. cube/level" counts cubes, although it does not say "one". */
static bool read_uncounted_size(const PfRate *rate, const PfWord *earliest, PfRule *rule)
{
    const PfWord *size = rate->first - 4;
    if (size < earliest || size->kind != WORD_NUMBER || !pf_word_is(size + 1, "-") ||
        !pf_is_size(size) || pf_word_is(size - 1, "-|by")) {
        return false;
    }

    *rule = (PfRule){.formula = {.step = 1, .per = rate->per, .from = rate->from}};
    rule->first = pf_word_is(size - 1, "a") ? size - 1 : size;
    rule->last = rate->last;
    rule->noun = size;
    rule->noun_end = rate->first;
    return true;
}

/* Whether the rate may be of more than the last count, as in "three people or one horse/level". */
static bool has_rival(const PfWord *first, const PfWord *earliest)
{
    const PfWord *other =
        pf_word_is(first - 1, "or") ? pf_count_before(first - 1, earliest, 1) : NULL;
    return other && other + 2 == first - 1 && !pf_word_unit(other + 1);
}

/* A bonus may be on a long list of rolls: "a +1 luck bonus on this, that, and those for every". */
static const PfWord *bonus_before(const PfWord *end, const PfWord *earliest)
{
    const PfWord *word = end - 1;
    while (word >= earliest && end - word < LONGEST_BONUS_LIST &&
           (word->kind == WORD_PLAIN || pf_word_is(word, ",|-"))) {
        word--;
    }

    bool is_bonus = word > earliest && word->kind == WORD_NUMBER && pf_word_is(word - 1, "+") &&
                    pf_word_is(word + 2, "bonus") && pf_word_is(word + 3, "on");
    return is_bonus && pf_word_is(end, "for") ? word : NULL;
}

bool pf_rule_of_rate(const PfRate *rate, const PfWord *earliest, PfRule *rule)
{
    if (rate->per < 1) {
        return false;
    }

    const PfWord *before = rate->first - 1;
    if (pf_word_is(rate->first, "for") &&
        (before->kind == WORD_END || pf_word_is(before, ":|,|;"))) {
        return read_step_after(rate, rule);
    }

    const PfWord *count = pf_count_before(rate->first, earliest, LONGEST_NOUN);
    bool is_near = count && (count + 1 == rate->first - 4 || count + 2 == rate->first - 4);
    if (!is_near && read_uncounted_size(rate, earliest, rule)) {
        return true;
    }
    count = count ? count : bonus_before(rate->first, earliest);
    if (!count || !is_whole_count(count) || has_rival(count, earliest)) {
        return false;
    }

    set_step(rule, count, rate);
    rule->first = start_of_step(rule, count);
    rule->last = rate->last;
    rule->noun_end = rate->first;
    return pf_rule_add_base(rule, earliest);
}
