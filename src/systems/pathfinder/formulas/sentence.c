/* Checks that the rest of a rule's sentence is understood: that its numbers count other things,
 * that it says no more about levels or dice, and that what follows the rule starts in a known way.
 */
#include "systems/pathfinder/formulas/rule.h"

enum { FURTHEST_WORD = 60 };

/* What may follow a rule and a comma: a new clause, or what the amount does. */
#define AFTER_COMMA                                                                                \
    "and|or|but|a|an|the|it|you|they|this|each|all|which|whichever|whether|with|to|into|at|after|" \
    "against|as|so|such|see|even|though|provided|regardless|if|when|unless|until|then|for|in|on|"  \
    "has|is|are|no|plus|+|acting|dealing|extending|granting|ignoring|imposing|inflicting|moving|"  \
    "starting|reflex|fortitude|will|half|save|up|instantaneous|permanent"

/* What may follow a rule and a bracket: a save, an example, another case, or a stat line's "D". */
#define AFTER_BRACKET                                                                              \
    "reflex|ref|fortitude|fort|will|dc|save|no|half|see|as|so|for|or|and|a|the|if|similar|"        \
    "rolled|regardless|your|you|each|all|d|s"

/* Words that do not name what the number before them counts. */
#define NOT_NOUNS                                                                                  \
    "is|are|at|in|as|or|and|for|if|to|by|being|will|would|whichever|total|altogether|overall|"     \
    "only|higher|lower|less|fewer"

/* Whether it is the first word of "rounded down" or "rounded up", and the formula does that. */
static bool rounds_as_read(const PfRule *rule, const PfWord *word)
{
    return pf_word_is(word, "round|rounded|rounding") &&
           pf_word_is(word + 1, rule->formula.from < 0 ? "up" : "down");
}

static bool is_followed_plainly(const PfRule *rule)
{
    const PfWord *joint = rule->last + 1;
    const PfWord *next = joint + 1;
    if (!pf_word_is(joint, ",|(") || next->kind == WORD_END || rounds_as_read(rule, next)) {
        return true;
    }

    /* In a list such as "1 round/level, 10 minutes/level", a number starts the next entry. */
    return pf_word_is_numeric(next) || (pf_word_is(joint, ",") ? pf_word_is(next, AFTER_COMMA)
                                                               : pf_word_is(next, AFTER_BRACKET));
}

/* "DC 15", "Strength (27)", "2 rounds", "1d4 points", "+4 bonus" */
static bool counts_another_thing(const PfWord *number)
{
    const PfWord *next = number + 1;
    if (pf_word_is(number - 1, "dc|hardness|ac|bestiary|page|of|+|score") ||
        pf_word_is(number - 2, "score|strength") || pf_word_is(number, "one")) {
        return true;
    }
    return next->kind == WORD_PLAIN ? !pf_word_is(next, NOT_NOUNS) : pf_word_is(next, "-|%|+|/");
}

/* An effect's level and a check's are not the caster's, and "a 5th-level caster" is an example. */
static bool is_casters_level(const PfWord *word)
{
    if (!pf_word_is(word, "level|levels|cl")) {
        return false;
    }

    bool is_an_effects =
        pf_word_is(word - 1, "caster") && pf_word_is(word - 2, "the|a|spell's|highest");
    return !is_an_effects && !pf_word_is(word - 1, "spell|spell's|negative|light|-") &&
           !pf_word_is(word + 1, "check|checks");
}

/* Whether it is a word that formulas are made of. */
static bool is_of_a_formula(const PfRule *rule, const PfWord *word)
{
    if (word->kind == WORD_ORDINAL) {
        return !pf_word_is(word + 1, "-");
    }

    return is_casters_level(word) ||
           (pf_word_is(word, "die|dice") && !pf_word_is(word - 1, "hit|to|or|they")) ||
           (pf_word_is(word, "rounded|rounding|fraction|fractions") && !rounds_as_read(rule, word));
}

/* Whether the sentence that ends here speaks of the caster level, and so may have changed it. */
static bool names_caster_level(const PfWord *end, const PfWord *earliest)
{
    const PfWord *word = end - 1;
    for (; word >= earliest && word->kind != WORD_END; word--) {
        if (pf_word_is(word, "caster") && pf_word_is(word - 1, "your") &&
            is_casters_level(word + 1)) {
            return true;
        }
    }
    return false;
}

static bool start_is_understood(const PfRule *rule, const PfWord *earliest)
{
    const PfWord *word = rule->first - 1;
    for (; word >= earliest && rule->first - word < FURTHEST_WORD; word--) {
        if (word->kind == WORD_END) {
            return !names_caster_level(word, earliest);
        }
        if (is_of_a_formula(rule, word)) {
            return false;
        }
    }
    return true;
}

/* Once the maximum is known, a later number cannot be it. */
static bool end_is_understood(const PfRule *rule, const PfWord *end)
{
    bool has_maximum = rule->formula.cap || rule->ceiling;
    if (!has_maximum && !is_followed_plainly(rule)) {
        return false;
    }

    for (const PfWord *word = rule->last + 1; word < end && word->kind != WORD_END; word++) {
        bool may_be_maximum =
            !has_maximum && (word->kind == WORD_NUMBER || word->kind == WORD_DICE);
        if (is_of_a_formula(rule, word) || (may_be_maximum && !counts_another_thing(word))) {
            return false;
        }
    }
    return true;
}

bool pf_sentence_is_understood(const PfRule *rule, PfWords around)
{
    return start_is_understood(rule, around.first) && end_is_understood(rule, around.end);
}
