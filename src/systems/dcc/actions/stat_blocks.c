/* Skips a summoned creature's stat block, since its attacks and saves are not actions of the spell.
 */
#include "systems/dcc/actions/sentence.h"

/* Each shows that a stat block has begun. */
static const Pattern phrases[] = {
    {"a stat line",
     "(?-i)\\b(?:Init:? ?[-+]\\d+[;,]|Atk:? (?:[a-z ]+ )?[-+]\\d|SV:? Fort|MV:? \\d|HD:? \\d+d\\d)",
     "Atk claw +2"},
    {"announced statistics", "\\bfollowing stat(?:istic)?s\\b", "the following stats"},
    {"a creature's attack", "\\b(?:attacks?|bites?|strikes?) at [-+]\\d+ (?:melee )?(?:\\(|for )",
     "attacks at +4 (1d6 damage)"},
    {"a creature's hit dice and attack",
     "\\b(?:has|have|with) \\d\\d? ?HD(?=,? and (?:attack|strike|bite)s? (?:for|at) )",
     "has 4 HD and bites for 1d6"},
    {"a creature's armour and attack",
     "\\bAC(?: of)? \\d\\d?,(?=.*\\b(?:hp|hit points|HD)\\b.*(?:\\battack|\\bdmg\\b|[a-z] \\+\\d))",
     "AC 12, 9 hp, and one attack"},
};

const DccPatternTable dcc_stat_block_patterns = {phrases, COUNT_OF(phrases)};

/* The bracket that closes around `start`, or else the end of the sentence. */
static size_t block_end(Str text, size_t start)
{
    int depth = 0;
    for (size_t i = start; i < text.len; i++) {
        depth += (text.data[i] == '(') - (text.data[i] == ')');
        if (depth < 0) {
            return i;
        }
    }
    return text.len;
}

void dcc_skip_stat_blocks(DccSentence *sentence)
{
    Scanner *scanner = &sentence->scanners[PATTERNS_STAT_BLOCKS];

    for (size_t which = 0; which < COUNT_OF(phrases); which++) {
        for (Match match = {0}; scan_next(scanner, which, sentence->text, &match);) {
            match.end = block_end(sentence->text, match.start);
            memset(sentence->claimed + match.start, true, match.end - match.start);
        }
    }
}
