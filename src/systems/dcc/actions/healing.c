/* Healing, and temporary hit points. */
#include "systems/dcc/actions/pieces.h"
#include "systems/dcc/actions/sentence.h"

enum { NOT_HEALED, FIRST_PHRASE };

#define GAIN "(?:(?:up to|an additional|an extra|another|a further) )?\\+?" SIZE
#define WHICH "(?:(?<temporary>temporary|temp\\.?) ?|lost |additional |extra |bonus )?"
#define HEALS                                                                                      \
    "\\b(?:heal(?:s|ed|ing)?|cur(?:es?|ed|ing)|restor(?:es?|ed|ing)|repairs?|regenerates?)"
#define WHOM                                                                                       \
    "(?: (?:(?:the|an?|each|one|all|every) (?:[a-z]+ )?)?" CREATURE ")?"                           \
    "(?: within \\d+(?:'| feet))?(?: (?:[a-z']+ ){0,4}?(?:of|for|by))?"

static const Pattern phrases[] = {
    [NOT_HEALED] = {"healing that does not happen", DENIED "|\\b(?:maximum(?: of)?|max\\.?) $",
                    "does not "},

    {"healing hit points",
     HEALS WHOM " " GAIN " (?:points? of )?" WHICH HIT_POINTS "(?: of damage)?",
     "heals 1d6 hit points"},
    {"healing damage", HEALS WHOM " " GAIN " (?:points? of )?(?:hit point |lethal )?damage",
     "cures 1d8 points of damage"},
    {"healing points and more", HEALS WHOM " " GAIN " points?(?= \\+| plus )",
     "heals 2d8 points + 1 point per level"},
    {"gaining hit points", "\\b(?:(?:re)?gain(?:s|ing)?|receives?) " GAIN " " WHICH HIT_POINTS,
     "regains 1d4 lost hp"},
    {"temporary hit points", GAIN " (?<temporary>temporary|temp\\.?) ?" HIT_POINTS,
     "2d6 temporary hit points"},
    {"hit points equal to",
     "(?:" HEALS "|\\b(?:re)?gains?) (?:a number of )?" WHICH "(?:" HIT_POINTS
     "|damage) equal to " WHOSE GAIN,
     "regains hit points equal to 1d4"},
    {"temporary hit points equal to", "(?<temporary>temporary) " HIT_POINTS " equal to " WHOSE GAIN,
     "temporary hit points equal to 1d6"},
    {"healing that grows",
     "(?:(?<temporary>temporary) " HIT_POINTS "|(?:damage|amount) (?:cured|healed)|\\bhealing)"
     "(?: [a-z]+){0,4}? increases? to " GAIN
     "(?: points)?(?: of damage| (?:temporary )?hit points)?",
     "the damage cured increases to 2d8"},
};

const DccPatternTable dcc_healing_patterns = {phrases, COUNT_OF(phrases)};

static void read_healing(DccSentence *sentence, size_t which, const Match *match)
{
    Scanner *scanner = &sentence->scanners[PATTERNS_HEALING];
    size_t end = match->end;
    DccAction action = {
        .type = ACTION_HEAL,
        .dice = dcc_amount_scaled(sentence, scan_group(scanner, which, match, "amount"), &end),
        .temporary = scan_group(scanner, which, match, "temporary").len > 0,
    };

    if (dcc_sentence_claim(sentence, match->start, end) && action.dice.len &&
        !scan_has(scanner, NOT_HEALED, dcc_sentence_before(sentence, match->start))) {
        dcc_sentence_add(sentence, action, match->start, end);
    }
}

void dcc_find_healing(DccSentence *sentence)
{
    Scanner *scanner = &sentence->scanners[PATTERNS_HEALING];

    for (size_t which = FIRST_PHRASE; which < COUNT_OF(phrases); which++) {
        for (Match match = {0}; scan_next(scanner, which, sentence->text, &match);) {
            read_healing(sentence, which, &match);
        }
    }
}
