/* Pieces of regular expression that several tables of patterns share. Only SIZE captures. */
#pragma once

#define WHOSE "(?:(?:the|his|her|its|their|your|(?:the |a )?[a-z]+'s) )?"

#define ABILITY                                                                                    \
    "(?:strength|agility|stamina|personality|intelligence|luck|dexterity|constitution|wisdom|"     \
    "charisma|str|agi|agl|sta|per|int|lck|dex|con|wis|cha)\\b"

#define SAVE_TYPE "(?:fort(?:itude)?|ref(?:lex)?|will(?:power)?)\\b\\.?"
#define SAVE_NOUN "(?:saving ?throws?|saves?\\b)"
#define HIT_POINTS "(?:hit ?points?|hps?)\\b"

#define DIE "(?:\\d{1,3}|\\(CL\\) ?|CL|(?<!\\)))d(?:\\d{1,3}(?!\\d)|%)"
#define LEVEL WHOSE "(?:caster level|CL|(?<='s |his |her )level)\\b"
#define ABILITY_MODIFIER WHOSE "(?:" ABILITY " mod(?:ifier)?|(?-i:STR|AGI|STA|PER|INT|LCK))\\b"
#define NUMBER "\\d{1,4}(?:\\*CL)?(?![\\d%']|d\\d|[.,/]\\d|-\\d/)"
#define NUMBER_WORD "(?:one|two|three|four|five|six|seven|eight|nine|ten|twelve|twenty|a single)\\b"
#define TERM "(?:" DIE "|" NUMBER "|" LEVEL "|" ABILITY_MODIFIER ")"

/* "3", "1d4-1", "2d6 + caster level". It starts neither inside a word nor inside a range. */
#define AMOUNT                                                                                     \
    "(?<![\\w/.*]|\\d x |\\d[-+,])(?:" DIE "|" NUMBER "|" NUMBER_WORD                              \
    "|CL\\b|caster level|(?<='s |his |her )level\\b)"                                              \
    "(?:(?: ?\\+ ?| plus |(?<=d\\d|d\\d\\d) ?- ?)" TERM "){0,5}+"

#define SIZE "(?<amount>" AMOUNT ")"

/* Words that take a multiple or a fraction of what follows them: "half of", "1/2", "3 x". */
#define MULTIPLE_OF                                                                                \
    "(?:\\b(?:half|third|quarter|twice|thrice|double|triple|times|(?:multipli|divid)ed by)(?: "    \
    "of)? |"                                                                                       \
    "(?:\\d/\\d|\\d\\.\\d|\u00bd|\u00bc|\u2153)(?: of)? ?|(?:[\\d)]|CL|level) ?[x*] ?)"

/* Arithmetic after a number, which the notation cannot say: " x 10", "/2", " - CL". */
#define MULTIPLIED                                                                                 \
    "(?: ?(?:[x*/]|\u00f7) ?(?:\\(|" TERM                                                          \
    "|level)| (?:times|multiplied by|divided by) |,? (?:halved|doubled)\\b(?! "                    \
    "(?:if|on|with|by|for|against|when)))"
#define LESS_LEVEL "(?: ?- ?" LEVEL "| minus )"

#define CREATURE                                                                                   \
    "(?:targets?|creatures?|casters?|clerics?|wizards?|subjects?|victims?|enem(?:y|ies)|foes?|"    \
    "all(?:y|ies)|opponents?|attackers?|characters?|recipients?|wearer|wielder|bearer|persons?|"   \
    "people|beings?|individuals?|monsters?|humanoids?|animals?|un-?dead|companions?|anyone|"       \
    "everyone|those|others|all|he|she|they|you|him|them|(?:him|her|your)self|themselves)\\b(?!')"

/* Ends the words before a phrase that they deny. */
#define DENIED                                                                                     \
    "(?:\\b(?:not|never|cannot|no longer|neither|nor|without|instead of|rather than)|n't)"         \
    "(?! only)(?: (?!and\\b|or\\b|but\\b|is\\b|are\\b|[a-z]+s\\b)[\\w']+){0,3} $"
