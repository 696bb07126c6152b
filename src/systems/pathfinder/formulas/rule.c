/* Walks a text, and puts each rule together from its parts. */
#include "systems/pathfinder/formulas/rule.h"

/* Where the words of a rule that was not understood would start and end. */
static PfRule unread_rule(const PfRate *rate, const PfWord *earliest)
{
    const PfWord *count = pf_count_before(rate->first, earliest, WORD_MARGIN);
    return (PfRule){.first = count ? count : rate->first, .last = rate->last};
}

/* Those that were not understood have no step. They still show where the rule before them ends. */
static PfRuleList find_without_limits(Arena *arena, PfWords words)
{
    PfRuleList rules = {0};
    const PfWord *earliest = words.first;

    for (const PfWord *word = words.first; word < words.end; word++) {
        if (!pf_word_is(word, "per|/|for|every|each|your")) {
            continue;
        }

        PfRule rule = {0};
        PfRate rate;
        if (pf_rate_read(word, &rate)) {
            if (!pf_rule_of_rate(&rate, earliest, &rule)) {
                rule = unread_rule(&rate, earliest);
            }
        } else if (!pf_word_is(word, "your") || !pf_rule_of_multiple(word, earliest, &rule)) {
            continue;
        }

        VEC_PUSH(arena, &rules, rule);
        word = rule.last;
        earliest = word + 1;
    }
    return rules;
}

PfRuleList pf_rules_find(Arena *arena, PfWords words)
{
    PfRuleList found = find_without_limits(arena, words);
    PfRuleList rules = {0};
    const PfWord *start = words.first;

    for (size_t i = 0; i < found.len; i++) {
        PfRule rule = found.items[i];
        const PfWord *end = i + 1 < found.len ? found.items[i + 1].first : words.end;

        /* Two rules may both claim a word such as "extra". The second is then not read. */
        if (rule.formula.step && rule.first >= start && pf_rule_add_limits(&rule, end, words) &&
            pf_sentence_is_understood(&rule, (PfWords){start, end}) &&
            !pf_rule_is_doubtful(&rule, (PfWords){start, end})) {
            VEC_PUSH(arena, &rules, rule);
        }
        start = rule.last + 1;
    }
    return rules;
}
