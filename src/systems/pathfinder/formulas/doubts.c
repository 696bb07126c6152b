/* Looks around a rule for words that may change its value, and that the reader did not take in. */
#include "systems/pathfinder/formulas/rule.h"

enum { LONGEST_OWNER = 4, LONGEST_LABEL = 5, FURTHEST_WORD = 80 };

/* Words that start a new thought after "per level". Any other may say whose or which levels. */
#define NEW_THOUGHT                                                                                \
    "and|or|but|to|in|on|as|at|of|for|from|if|into|with|within|against|before|after|afterward|"    \
    "thereafter|prior|until|unless|when|whenever|while|where|the|it|each|every|"                   \
    "per|is|are|has|have|can|may|must|will|rather|instead|worth|plus|up|upon|during|around|so|"    \
    "long|wide|high|deep|tall|thick|away|ago|later|maximum|max|max.|minimum"

static bool is_capitalized(const PfWord *word)
{
    return ascii_lower(word->text.data[0]) != word->text.data[0];
}

/* "the target has", "it possesses" */
static bool names_another_owner(const PfWord *word)
{
    pf_word_take(&word, "that|which");
    if (!pf_word_is(word, "the|it|he|she|they|its|their|each")) {
        return false;
    }
    for (int i = 1; i <= LONGEST_OWNER && word[i].kind == WORD_PLAIN; i++) {
        if (pf_word_is(word + i, "has|have|had|possess|possesses|loses|lost|gains")) {
            return true;
        }
    }
    return false;
}

/* "10 feet per level of rope" says what is counted, but "+1 per level of monk" says which levels.
 */
static bool says_what_is_counted(const PfRate *rate, const PfWord *word)
{
    bool follows_measure = pf_word_unit(rate->first - 1) || pf_word_is(rate->last - 1, "caster");
    return (follows_measure || str_ends_with(word->text, STR("ing"))) &&
           !pf_word_is(word, "the|a|an|that|its|their|his|her|your|each|spell|spells|difference");
}

bool pf_rate_is_qualified(const PfRate *rate)
{
    const PfWord *next = rate->last + 1;
    if (names_another_owner(next) || pf_word_is(next, "below|under|higher|lower|past|over") ||
        (pf_word_is(next, "in") && pf_word_is(next + 1, "excess"))) {
        return true;
    }
    if (pf_word_is(next, "or")) {
        return pf_word_is(next + 1, "hd|hit");
    }
    if (pf_word_is(next, "as")) {
        return pf_word_is(next + 1, "a|an") && next[3].kind != WORD_PLAIN;
    }
    if (pf_word_is(next, "of")) {
        return !says_what_is_counted(rate, next + 1);
    }
    if (pf_word_is(next, "that|which|you")) {
        return !pf_word_is(next + 1, "is|are|can|could|may|must|negates");
    }

    bool is_verb = str_ends_with(next->text, STR("ing")) || str_ends_with(next->text, STR("s"));

    /* What is counted often comes after a slash: "1d6/level fire damage". */
    return next->kind == WORD_PLAIN && !pf_word_is(rate->first, "/") && !is_capitalized(next) &&
           !pf_word_is(next, NEW_THOUGHT) && !(is_verb && pf_word_is(rate->last - 1, "caster")) &&
           !pf_word_is(next, "hears|sees|takes|gains|becomes|appears");
}

/* "20 minus", "two-thirds of", "2 or", "half (" */
static bool continues_a_sum(const PfRule *rule)
{
    const PfWord *joint = rule->first - 1;
    const PfWord *before = joint - 1;
    bool is_factor = before->kind == WORD_FRACTION ||
                     pf_word_is(before, "%|third|thirds|quarter|quarters|fourth|fifth|tenth");

    if (pf_word_is(joint, MINUS_SIGNS)) {
        return !pf_word_touches_next(before) &&
               (pf_word_is_numeric(before) || pf_word_unit(before));
    }
    if (pf_word_is(joint, "(")) {
        return is_factor || pf_word_is(before, "twice|double|" TIMES_SIGNS);
    }
    if (pf_word_is(joint, "or|and")) {
        return pf_word_is_numeric(before) && before->kind == rule->first->kind &&
               (pf_word_is(joint, "or") || pf_word_is(before - 1, "between"));
    }
    return pf_word_is(joint, "minus|less|twice") || joint->kind == WORD_FRACTION ||
           (pf_word_is(joint, "of") && is_factor);
}

/* "squared", "minus its Hit Dice", "or 5", ") x 3", "+ 5." */
static bool sum_goes_on(const PfRule *rule)
{
    const PfWord *next = rule->last + 1;
    bool ends_in_number = next[1].kind == WORD_NUMBER &&
                          (next[2].kind == WORD_END || pf_word_is(next + 2, ",|;|(|)"));
    if (pf_word_is(next, "or|+|plus")) {
        return ends_in_number;
    }
    if (pf_word_is(next, MINUS_SIGNS)) {
        return pf_word_is(next + 1, "the|its|your") && !pf_word_touches_next(rule->last);
    }

    pf_word_take(&next, ")|,");
    return pf_word_is(next, "squared|halved|doubled|minus|less|x|×|times") ||
           (pf_word_is(next, "divided|multiplied") && pf_word_is(next + 1, "by"));
}

static bool is_followed_by_level(const PfWord *word)
{
    for (int i = 1; i <= 3 && word[i].kind != WORD_END; i++) {
        if (word[i].kind == WORD_ORDINAL ||
            (word[i].kind == WORD_NUMBER && pf_word_is(word + i - 1, "level"))) {
            return true;
        }
    }
    return false;
}

/* "starting at 5th level", "or fraction thereof", "as though it had rested" */
static bool changes_the_levels(const PfRule *rule, const PfWord *word)
{
    if (pf_word_is(word, "starting|beginning|beyond|above|past|until")) {
        return is_followed_by_level(word);
    }
    if (pf_word_is(word, "rounded|rounding|round") && pf_word_is(word + 1, "up")) {
        return rule->formula.per > 1 && rule->formula.from >= 0;
    }

    /* Rest heals by the level of whoever rests. */
    bool is_anothers = pf_word_is(word, "rest|rested|resting") ||
                       (pf_word_is(word, "not") && pf_word_is(word + 1, "yours"));
    return pf_word_is(word, "thereof") ||
           (is_anothers && pf_word_is(rule->last, "level") && pf_word_is(rule->last - 1, "per|/"));
}

static bool is_denied(const PfWord *word)
{
    for (int i = 1; i <= LONGEST_LABEL && word[-i].kind != WORD_END; i++) {
        if (pf_word_is(word - i, "no|not|never|cannot|can't")) {
            return true;
        }
    }
    return false;
}

/* Whether words such as "at most" or "never more than" stand by the number. */
static bool is_a_limit(const PfWord *number, bool counts_up_to)
{
    for (int i = 1; i <= LONGEST_LABEL && number[-i].kind != WORD_END; i++) {
        const PfWord *word = number - i;
        if (pf_word_is_numeric(word)) {
            break;
        }
        if (pf_word_is(word, "maximum|max|max.|cap|caps|capped|limit|limited|most|ceiling") ||
            (pf_word_is(word, "exceed|exceeds|exceeding|than|above|beyond|past") &&
             is_denied(word)) ||
            (counts_up_to && pf_word_is(word, "up") && pf_word_is(word + 1, "to"))) {
            return true;
        }
    }

    const PfWord *next = number + 1;
    while (next - number < LONGEST_OWNER && next->kind == WORD_PLAIN &&
           !pf_word_is(next, "maximum|max|max.|most")) {
        next++;
    }
    return pf_word_is(next, "maximum|max|max.|most") && next[1].kind != WORD_PLAIN;
}

/* Whether the number could be an amount of what the rule counts. */
static bool is_alike(const PfRule *rule, const PfWord *number)
{
    if (number->kind == WORD_DICE) {
        return number->sides == rule->formula.sides;
    }
    if (number->kind != WORD_NUMBER) {
        return false;
    }
    if (formula_grows_dice(&rule->formula)) {
        return pf_word_is(number + 1, "dice") || number[1].kind == WORD_END;
    }

    const PfUnit *unit = pf_word_unit(number + 1);
    if (unit) {
        return rule->unit && rule->unit->measure == unit->measure &&
               (unit->measure != MEASURE_LENGTH || !pf_word_is(number - 1, "than"));
    }
    for (const PfWord *noun = rule->noun; noun < rule->noun_end; noun++) {
        if (pf_same_thing(number + 1, noun)) {
            return true;
        }
    }
    return number[1].kind != WORD_PLAIN || pf_word_is(number + 1, "at") ||
           pf_word_is(number - 1, "+");
}

/* "to 10th level", "above 10th", "the first five levels" */
static bool is_last_level(const PfWord *word)
{
    return (word->kind == WORD_ORDINAL && pf_word_is(word - 1, "to|from|above|beyond|past")) ||
           (word->kind == WORD_NUMBER && pf_word_is(word - 1, "first") &&
            pf_word_is(word + 1, "levels|caster")) ||
           (pf_word_is(word - 1, "stop|stops") && pf_word_is(word, "growing|increasing|scaling"));
}

static bool is_unread_maximum(const PfRule *rule, const PfWord *word)
{
    if (rule->formula.cap || rule->ceiling) {
        return false;
    }

    /* "up to five creatures, one per level" */
    if (rule->noun == rule->noun_end && word->kind == WORD_NUMBER && word + 3 == rule->first) {
        return is_a_limit(word, true);
    }
    return is_last_level(word) ||
           (is_alike(rule, word) &&
            is_a_limit(word, rule->formula.sides || pf_word_is(word - 1, "+")));
}

/* Its own sentence may qualify it in any way. Later ones may give a maximum: the next one for any
 * rule, and any of them for dice, which are less easily mistaken. */
bool pf_rule_is_doubtful(const PfRule *rule, PfWords around)
{
    if (continues_a_sum(rule) || sum_goes_on(rule)) {
        return true;
    }

    for (const PfWord *word = rule->first - 1;
         word >= around.first && word->kind != WORD_END && rule->first - word < FURTHEST_WORD;
         word--) {
        if (changes_the_levels(rule, word) || is_unread_maximum(rule, word)) {
            return true;
        }
    }

    int sentences = 0;
    for (const PfWord *word = rule->last + 1;
         word < around.end && (sentences < 2 || formula_grows_dice(&rule->formula)); word++) {
        sentences += word->kind == WORD_END && word[-1].kind != WORD_END;
        if ((sentences == 0 && changes_the_levels(rule, word)) || is_unread_maximum(rule, word)) {
            return true;
        }
    }
    return false;
}
