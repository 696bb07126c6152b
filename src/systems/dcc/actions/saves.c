/* Saving throws of a named type, and their DCs. */
#include "systems/dcc/actions/pieces.h"
#include "systems/dcc/actions/sentence.h"

enum { NOT_ROLLED, WILL_AS_VERB, DC_AFTER, NAME_ALONE, FIRST_PHRASE };

#define TYPE "\\b(?<save>" SAVE_TYPE ")"
#define PROPER_TYPE "\\b(?=(?-i:[FRW])|fortitude|reflex|willpower)" TYPE

/* "DC 12" or "DC 10 + caster level". With any other arithmetic, the save is left without a DC. */
#define DC_TERM "(?: ?\\+ ?| plus )(?:" LEVEL "|level\\b|" ABILITY_MODIFIER ")"
#define DC                                                                                         \
    "DC:? ?(?:of |is |equal to |= ?)?(?<dc>\\d{1,2}(?:" DC_TERM "){0,3}+)"                         \
    "(?!\\d|d\\d|,? ?(?:\\+|plus)|" MULTIPLIED "|" LESS_LEVEL ")"
#define DC_FIRST "(?:\\b" DC " )?"

static const Pattern phrases[] = {
    [NOT_ROLLED] =
        {"a save that is not rolled",
         "(?:\\b(?:no|without(?: (?:having|needing) to make| making)?(?: an?)?|instead of an?) $|"
         "(?:\\bnot|n't|\\bnever|no longer) (?:[a-z]+ )?(?:get|receive|allow|allowed|need|"
         "require|make|attempt|have|grant|entitled)s? (?:[a-z]+ ){0,3}$|"
         "\\b(?:for|on) all $|"
         "\\b(?:always|automatically) (?:fail|pass|make)e?s? (?:[a-z]+ ){0,3}$|"
         "\\b(?:bonus(?:es)?|penalt(?:y|ies)|adds?|DCs? of|automatically)\\b"
         "(?:(?! must | (?:make|attempt|fail)s? an? | or ).)*"
         "\\b(?:on|to|of) (?:(?:all|any|other|its|his|her|their|your|the) )*$)",
         "a bonus on all "},
    [WILL_AS_VERB] = {"the verb 'will save'",
                      "(?<!\\ba |another |\\d |successful |failed |\\bhis |\\bits |their |^)"
                      "(?-i)will $",
                      "this will "},
    [DC_AFTER] = {"a DC after the save",
                  "^(?:(?: (?:to|for) [a-z]+(?: [a-z]+)?| negates| half| partial)?"
                  ",? ?\\(?(?:(?:vs\\.?|versus|against|at|with) (?:an? )?)?" DC ")",
                  " (DC 15)"},
    [NAME_ALONE] = {"a save's name", DC_FIRST TYPE "(?! (?:be|not|have)\\b)(?: " SAVE_NOUN ")?",
                    "Will"},

    {"a save", DC_FIRST TYPE " ?(?:\\(?" DC "\\)? )?" SAVE_NOUN, "DC 12 Will save"},
    {"the first of two saves",
     DC_FIRST PROPER_TYPE "(?=,? (?:or|and) (?:an? )?" SAVE_TYPE " " SAVE_NOUN ")",
     "Fort or Will save"},
    {"a save and its outcome",
     DC_FIRST PROPER_TYPE "(?=,? \\(?(?:DC ?\\d|half|negates|partial|resists|avoids|disbelief|"
                          "for half|vs\\b|to (?:resist|negate|avoid|halve)))",
     "Reflex half"},
    {"a save called a check", DC_FIRST PROPER_TYPE " (?:check|roll)\\b", "Fortitude check"},
    {"a DC and a type", "\\b" DC " " PROPER_TYPE, "DC 20 Fort"},
    {"a save, then its type", SAVE_NOUN " (?:\\(|vs\\.? |versus )" DC_FIRST PROPER_TYPE,
     "a save (Will)"},
};

const DccPatternTable dcc_save_patterns = {phrases, COUNT_OF(phrases)};

Str dcc_save_name(Str word)
{
    switch (ascii_lower(word.data[0])) {
    case 'f':
        return STR("fortitude");
    case 'r':
        return STR("reflex");
    default:
        return STR("willpower");
    }
}

static bool is_rolled(DccSentence *sentence, size_t start, Str type)
{
    Scanner *scanner = &sentence->scanners[PATTERNS_SAVES];
    size_t after_type = dcc_sentence_offset(sentence, type) + type.len + 1;
    return !scan_has(scanner, NOT_ROLLED, dcc_sentence_before(sentence, start)) &&
           !scan_has(scanner, WILL_AS_VERB, str_slice(sentence->text, 0, after_type));
}

static void read_save(DccSentence *sentence, size_t which, const Match *match)
{
    Scanner *scanner = &sentence->scanners[PATTERNS_SAVES];
    Str type = scan_group(scanner, which, match, "save");
    if (!dcc_sentence_claim(sentence, match->start, match->end) ||
        !is_rolled(sentence, match->start, type)) {
        return;
    }

    Str dc = scan_group(scanner, which, match, "dc");
    Match after = {0};
    if (!dc.len && scan_find(scanner, DC_AFTER, str_skip(sentence->text, match->end), 0, &after)) {
        dc = scan_group(scanner, DC_AFTER, &after, "dc");
    }

    DccAction action = {.type = ACTION_SAVE, .save = dcc_save_name(type)};
    if (dc.len && !str_to_int(dc, &action.dc)) {
        action.dc_formula = dcc_amount_notation(sentence, dc);
    }
    dcc_sentence_add(sentence, action, match->start, match->end + after.end);
}

static void find_phrase(DccSentence *sentence, size_t which)
{
    Scanner *scanner = &sentence->scanners[PATTERNS_SAVES];
    for (Match match = {0}; scan_next(scanner, which, sentence->text, &match);) {
        read_save(sentence, which, &match);
    }
}

void dcc_find_saves(DccSentence *sentence)
{
    for (size_t which = FIRST_PHRASE; which < COUNT_OF(phrases); which++) {
        find_phrase(sentence, which);
    }
}

void dcc_find_save_names(DccSentence *sentence)
{
    find_phrase(sentence, NAME_ALONE);
}
