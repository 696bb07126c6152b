/* Finds the rules by which an amount grows with the caster's level. A rule is read whole or not at
 * all, because a wrong number is far worse than none. */
#pragma once

#include "casting/formula.h"
#include "systems/pathfinder/formulas/words.h"

/* "1d8 points of damage + 1 point per caster level (maximum +5)" */
typedef struct {
    Formula formula;
    const PfWord *first; /* of the whole rule */
    const PfWord *last;
    const PfWord *noun;     /* the first word of what is counted: "point" */
    const PfWord *noun_end; /* the word after it, which is `noun` if there is none */
    const PfUnit *unit;     /* or NULL */
    const char *sign;       /* "+" or "-" if it is written with one; or NULL */
    bool is_increase;       /* it adds to an amount that is not known: "one additional ray" */
    bool has_base;
    bool needs_cap; /* it is ambiguous without a maximum */
    int ceiling;    /* what the dice and the number together may come to; or 0 */
} PfRule;

typedef VEC(PfRule) PfRuleList;

/* In the order of the text. */
PfRuleList pf_rules_find(Arena *arena, PfWords words);

/* The steps of reading one. */

#define TIMES_SIGNS "x|×|times|*"
#define MINUS_SIGNS "-|–|−"

/* "per two caster levels beyond 3rd" */
typedef struct {
    const PfWord *first;
    const PfWord *last;
    int per;
    int from;
} PfRate;

/* rate.c: whether a rate starts at this word, and whether a rule can be made around one. */
bool pf_rate_read(const PfWord *word, PfRate *rate);
bool pf_rule_of_rate(const PfRate *rate, const PfWord *earliest, PfRule *rule);

/* multiple.c: the same for "half your caster level", given the word "your". */
bool pf_rule_of_multiple(const PfWord *your, const PfWord *earliest, PfRule *rule);

/* base.c: adds the "1d8 +" that stands before the rule. False if it cannot be added rightly. */
bool pf_rule_add_base(PfRule *rule, const PfWord *earliest);

/* The number that the words before `end` count, as the 3 of "3 points of damage"; or NULL. */
const PfWord *pf_count_before(const PfWord *end, const PfWord *earliest, int most_words);

/* Whether the words name one thing, as "ray" and "rays" do. */
bool pf_same_thing(const PfWord *a, const PfWord *b);

/* Whether the number is a size, as in "10-ft. cube", and so counts nothing. */
bool pf_is_size(const PfWord *number);

/* limits.c: adds the minimum and maximum that follow, before `end`. False if one is unclear. */
bool pf_rule_add_limits(PfRule *rule, const PfWord *end, PfWords all);

/* doubts.c: whether the words after a rate may mean other levels than all of the caster's; and
 * whether any of those `around` a rule, as far as its neighbours, may change its value. */
bool pf_rate_is_qualified(const PfRate *rate);
bool pf_rule_is_doubtful(const PfRule *rule, PfWords around);

/* sentence.c: whether the other words of its sentence, as far as its neighbours, are of kinds that
 * leave its value as it is. */
bool pf_sentence_is_understood(const PfRule *rule, PfWords around);
