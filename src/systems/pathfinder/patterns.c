/* The regular expressions that Pathfinder's facts are read with. Every repeat is bounded or cannot
 * start twice in one run, so that the time taken is linear. */
#include "systems/pathfinder/patterns.h"

#define NUMBER "\\d[\\d,]{0,10}"
#define DICE "\\d{1,3}d\\d{1,3}"
#define SMALL_NUMBER "\\d{1,2}|two|three|four|five|six"
#define FEET_OR_MILES "f ?t\\b\\.?|feet|foot|'|miles?"
#define PER_LEVEL "(?:/|per |for (?:every|each) ) ?(?:(?:" SMALL_NUMBER ") )?(?:caster )?levels?"
#define MEASURE "ft|feet|foot|miles?|lbs?|pounds?|hd|hit dice|gallons?|pints?|cubes?|squares?"
#define AREA_WORDS "radius|emanation|spread|burst|cone"
#define MOVEMENT_MODE "(?:fly|flying|swim|climb|burrow)"
#define ENERGY "acid|cold|electricity|fire|force|sonic"
#define TARGET_NOUN "(?:creature|target|ally|enemy|weapon|object|ray|missile|bolt)"
#define DEALS "deal(?:s|ing)?|tak(?:es?|ing)|suffer(?:s|ing)?|inflict(?:s|ing)?|caus(?:es?|ing)"

/* Up to five words, as in "fire", "piercing and slashing" or "acid, cold, or fire". */
#define DAMAGE_TYPE "(?<type>(?:[a-z/-]{2,24},? ){0,5}?)"

#define SCHOOL_WORD "[a-z]{2,12}(?:tion|sion|ment|mancy)"

const Pattern pf_patterns[FIND_COUNT] = {
    [FIND_COMPONENTS] = {"components",
                         "(?<!'|’)\\b(?:(v|verbal)|(s|somatic)|(m|materials?)|(a?f|focus)|"
                         "(df|divine ?focus))\\b",
                         "V, S, M/DF"},
    [FIND_CASTING_TIMES] =
        {"casting times",
         "(?<![a-z])(?:(standard|std)|(immediate)|(swift)|(free)|(move)|"
         "(full[- ]?round|(?<!\\d)(?:1|one) round)|(min(?:ute)?s?)|(hours?|hrs?))\\b",
         "1 full-round action"},
    [FIND_RANGES] = {"ranges",
                     "\\b(?:(personal|self|you)|(touch(?:ed)?)|(close|short)|(medium)|(long))\\b",
                     "personal or touch"},
    [FIND_SHAPES] = {"shapes", "\\b(?:(burst)|(emanation)|(spread)|(cone)|(line)|(cylinder))s?\\b",
                     "cone-shaped burst"},
    [FIND_DURATIONS] = {"durations",
                        "(?<![a-z])(?:(instant[a-z]*+)|(round|rd|rnd)|(min|minute)|(hour|hr)|"
                        "(day|week|month|year)|(permanent)|(concentration))s?\\b",
                        "1 min./level"},
    [FIND_SAVE_WORDS] = {"saves",
                         "\\b(?:(fort|fortitude)|(ref|reflex)|(will)|(neg|negates?)|"
                         "(half|halves)|(partial)|(disbelie(?:f|ves?)))\\b",
                         "Fort. partial"},
    [FIND_RESISTANCES] = {"spell resistance",
                          "\\b(?:(yes)(?! ?\\([^()]{0,80}object)|(no|none)|(harmless)|(yes))\\b",
                          "yes (object)"},
    [FIND_SOURCE_GROUPS] = {"sources",
                            "(pfrpg core|core rule ?book|^core$|\\bcrb\\b)|"
                            "(\\bapg\\b|advanced player(?:'|’)?s(?:'|’)? guide)|"
                            "(\\bultimate |^u[mciw]$)|(\\barg\\b|advanced race guide)|"
                            "(\\bacg\\b|advanced class guide)",
                            "Advanced Player's Guide"},

    /* Names, then a level or a separator. A note in brackets may follow the level. */
    [FIND_CLASS_LEVEL] = {"class levels",
                          "\\G((?:[^\\d,;|]|,(?=[a-z ,]{1,200}=))*+)"
                          "(?:(\\d++(?:\\.\\d++)?)(?:st|nd|rd|th)?(?:[- ]level\\b)?"
                          "(?: ?\\([^()]{0,80}\\))?|[,;|]|$)",
                          "sorcerer/wizard 2"},
    [FIND_GRANT_LABEL] =
        {"class levels",
         "; ?[*_]{0,2}(?:((?:sub)?domains?)|(bloodlines?)|(patrons?)|myster(?:y|ies)|"
         "elemental schools?)[*_:]{0,3} (?!\\d)",
         "; Domain fire 3"},
    [FIND_LIST_SEPARATOR] = {"lists", "[,;/|]|\\b(?:or|and)\\b|$", "fire or cold"},
    [FIND_DISMISSIBLE] = {"the mark (D)", "\\(d\\b", "1 round (D; see text)"},
    [FIND_SHAPEABLE] = {"the mark (S)", "(?<![a-z])\\(s\\)", "one 10-ft. cube (S)"},
    [FIND_PRICE] = {"prices",
                    "(?<![\\d.,])(" NUMBER ")(?:\\.\\d\\d?)?\\+?[ -]?(?:gp\\b|gold pieces)",
                    "a ruby worth 1,500 gp"},

    /* Catches a number and unit, those of any step, "per level", and how many levels. */
    [FIND_DISTANCE] = {"distances",
                       "(" NUMBER "|\\bone)[ -]?(" FEET_OR_MILES ")"
                       "(?: ?(?:\\+|plus) ?(" NUMBER ") ?(" FEET_OR_MILES "))?"
                       "( ?(?:/|per|every)? ?(" SMALL_NUMBER ")?[ /]?"
                       "(?:caster )?(?:level|lvl))?",
                       "25 ft. + 5 ft./2 levels"},
    [FIND_RESISTED_SAVE] = {"saves",
                            "\\b(?:fort|fortitude|ref|reflex|will)\\b\\.?+(?: [a-z]++)?+"
                            "(?! ?\\([^()]{0,40}harmless)",
                            "Will negates (object)"},
    [FIND_FIFTH_EDITION_TIME] = {"casting times", "^(?:1 )?(?:(?:bonus )?action|reaction)\\b",
                                 "1 bonus action"},

    /* The group catches Pathfinder's 2nd edition. */
    [FIND_OTHER_GAME] = {"other games",
                         "(?m)^[*_ >-]{0,7}(?:(traditions?[*_:]{1,4} )|"
                         "(?:\\d(?:st|nd|rd|th)[- ]level,? " SCHOOL_WORD "|" SCHOOL_WORD
                         " cantrip)(?: \\(ritual\\))?[*_]{1,2} *+$|"
                         "casting time[*_: ]{1,6}(?:1 )?(?:(?:bonus )?action|reaction)\\b)",
                         "**Casting Time:** 1 bonus action"},
    [FIND_NAME_AND_LEVEL] = {"class levels", "[a-z]{3}(?<!level)\\W{0,3}\\d", "wizard 3"},

    /* The first branch passes over sizes, weights and Hit Dice. */
    [FIND_COUNT_PER_LEVEL] = {"targets per level",
                              "\\b(?:" MEASURE ")\\b\\.?(?: of [a-z]++| wide| long)? ?" PER_LEVEL
                              "(*SKIP)(*FAIL)|" PER_LEVEL,
                              "one creature/2 levels"},
    [FIND_SEVERAL_TARGETS] = {"targets", "\\b(?:or more|creatures|objects|rays|see text)\\b",
                              "one or more rays"},
    [FIND_NOT_ONE_TARGET] =
        {"single targets",
         /* The caster, or nothing definite. */
         "^(?:you\\b(?! or (?!all))|yourself|self|personal|the caster|special|"
         "(?:or )?see |none)|"
         /* A number of them. */
         "^(?:(?:one|1) or more|up to (?!(?:one|1) [a-z]{4})|any|all|several|"
         "multiple|two|three|four|five|six|ten|fifty|a (?:handful|collection)|" DICE
         "|(?!1 )\\d++(?= ))\\b|"
         "\\b(?:and|plus) (?:one|another|all|your|(?:her|his|its) )|"
         /* An area or an amount. */
         "^[^,;]{0,30}?\\b(?:" AREA_WORDS ")\\b|^area\\b|"
         "^(?:one|1) (?:cu\\b|gallon|pint|location|army|\\d++-\\S++ square)|"
         /* A plural before the first qualifier. */
         "^(?!(?:one|1|an?) )(?:(?!(?:of|with|that|weighing|up) )[a-z-]++,? ){0,4}"
         "[a-z-]{2,20}(?<![su'])s\\b(?<!ous)",
         "living creatures touched"},
    [FIND_TARGET_IN_EFFECT] = {"targets",
                               "^(?:one |an? )?(?:[a-z]++ )?ray\\b|"
                               "^(?:one |an? )?(?:arrow|missile|bolt)(?: of|-shaped)|"
                               "^(?:you plus )?(?:up to )?(?:one|1) (?:willing |living )?"
                               "(?:creature|construct|object)\\b|"
                               "^(?:[a-z]++ ){1,4}(?<!familiar )touched(?:;|$)",
                               "one elemental ray"},
    [FIND_CREATURE] = {"creatures",
                       "\\b(?:creature|humanoid|animal|ally|enemy|undead|construct|outsider|"
                       "elemental|eidolon|familiar|mount|dragon|vermin|spellcaster|golem|robot|"
                       "person|willing|ray|missile)\\b|^(?:one )?arrow(?: of|-)",
                       "one living creature"},
    [FIND_RAY] = {"rays", "\\brays?\\b", "one or more rays"},
    [FIND_THIRTY_FEET_APART] = {"spacing",
                                "\\b30 ?(?:ft\\.?|feet) (?:a?part|of each other|of one another)",
                                "no more than 30 ft. apart"},
    [FIND_ONE_SUMMONED] =
        {"summons",
         "^(?:one|1|an?) (?!or more|.{0,40}(?:swarm|pack|level|instrument|weapon|chain|chariot))",
         "one summoned hound"},

    /* An article may bring in a mere comparison, "acts as a light", unless an exception follows.
     * The name stops at a book's initials, as in "wardAPG". */
    [FIND_BASE_SPELL] = {"base spells",
                         "^(?:as(?: per)?|[^.]{0,80}?\\b(?:(?:function|work|act|operate|behave)s?"
                         "(?: [a-z]+ly| just| much| the same)? (?:like|as(?: per)?|to)|"
                         "(?:similar|identical) to|is (?:like|as|the same as))) "
                         "(?:(?:an?|the) (?=[^.]{0,80}\\b(?:spell|except|but|save)\\b)(?:spell )?)?"
                         "((?:(?!(?-i)(?<=[a-z])[A-Z]{2})[^.;:(]){1,80})",
                         "This spell functions like cinder ward, except"},

    [FIND_LATER_BASE] = {"base spells named later",
                         "(?:^|[.:] +)(?:otherwise, )?(?:this|the|it)(?: spell)?(?: otherwise)? "
                         "(?:function|work)s (?:like|as(?: per)?) "
                         "(?:the [a-z ]{1,30} (?:version|function|option) of |an? (?:targeted )?)?"
                         "((?:(?!(?-i)(?<=[a-z])[A-Z]{2})[^.;:(]){1,80})",
                         "Sparks rise. This functions like cinder ward, except"},

    [FIND_MORE_TARGETS] = {"targets per level",
                           "\\b(?:one|1|an additional) (?:[a-z]++,? ){0,5}?" TARGET_NOUN
                           "(?: \\([^()]{0,80}\\))?"
                           "(?: or its equivalent(?: \\([^()]{0,80}\\))?| touched)? ?(?:" PER_LEVEL
                           "|at \\d+th level)|" PER_LEVEL
                           "[^.]{0,40}\\b(?:an|one) (?:additional|more) " TARGET_NOUN "\\b|"
                           "\\bnumber of (?:[a-z]++ ){0,2}(?:creatures|objects|targets|vermin) "
                           "(?![^.]{0,50}\\b(?:hd|hit dice))[^.]{0,50}\\byour (?:caster )?level",
                           "one additional bolt for every five levels"},

    /* The match starts at the amount: dice, or else something that follows a verb. */
    [FIND_DAMAGE] = {"damage",
                     /* 2d6+1 points of fire damage */
                     "(?<!\\d)" DICE
                     "(?: ?(?:\\+|plus|x) ?\\d{1,3})?(?: ?(?:\\+|plus) [^.]{1,50}?)?"
                     "(?: (?:[a-z]++ )?points? (?:of )?| )" DAMAGE_TYPE "damage\\b|"
                     /* 20 points fire damage, in a table */
                     "(?<!\\d)\\d\\d points (?<type>(?!of)[a-z]++ )damage\\b|"
                     /* A verb, but not for a scratch of one point with no type. */
                     "\\b(?:" DEALS
                     ") (?:(?:an )?(?:additional|extra) |only )?\\K(?!1 point of damage(?! per))(?:"
                     /* deals 10 points of damage */
                     "(?:\\+?\\d{1,3}|one|a number of) (?:extra "
                     "|additional |hit )?"
                     "points? of " DAMAGE_TYPE "damage\\b|"
                     "\\d{1,3} " DAMAGE_TYPE "damage\\b|"
                     /* takes damage equal to your level */
                     "(?:(?:an )?amount of )?(?<type>(?:[a-z]++ ){0,3}?)damage equal to|"
                     /* takes cold damage if it wears metal */
                     "(?<type>(?:" ENERGY "|bleed|bludgeoning|piercing|slashing) )damage "
                     "(?:if|when|per|according|to the target)\\b|"
                     /* Amounts that are borrowed from something else. */
                     "(?:falling|swarm) damage as|(?<=take |takes )damage (?:from the [a-z]++ "
                     ")?(?:as if|based on)|"
                     "damage (?:according to|appropriate|to (?:evil|good|living|each|all))\\b|the "
                     "same damage as|"
                     "(?<=take |takes )(?:the same|an equal|half the) amount (?:of|as) " DAMAGE_TYPE
                     "damage)",
                     "1d6 points of fire damage"},
    [FIND_NOT_HIT_POINTS] =
        {"damage types",
         "\\b(?:str(?:ength)?|dex(?:terity)?|con(?:stitution)?|"
         "int(?:elligence)?|wis(?:dom)?|cha(?:risma)?|ability|sanity|"
         "rounds?|minutes?|hours?|days?|feet|to|the|healing|temporary|less|fewer)\\b",
         "Wisdom "},

    /* The words before damage that is healed, the caster's own, only supposed, an accident, or
     * part of a list of a creature's abilities. */
    [FIND_NOT_DEALT] =
        {"damage",
         "\\b(?:(?:cur(?:es?|ing|ed)|heal(?:s|ing|ed)?|repair(?:s|ing)?|restor(?:es?|ing)|regains?|"
         "recovers?|converts?|absorbs?|ignores?|prevents?)\\b(?:(?!" DEALS ")[^.;]){0,50}|"
         "you (?:[a-z]+ly |each |also |must |instead |then |to )?(?:take|suffer) |"
         "(?:deal(?:s|ing)? you(?:rself)?|normally deals|would (?:deal|take)) |"
         "(?:if|when|whenever|until|after) (?:it|they|the [a-z]++) (?:takes?|deals?) |"
         "(?:shunted|mishap|spell ends|rest of the distance)\\b[^.]{0,60}|"
         "(?:rend|rock throwing) \\([^()]{0,20})$",
         "the spell cures "},
    [FIND_NO_DAMAGE] =
        {"damage", "\\b(?:deals? no|(?:does not|doesn't) deal(?: any)?|instead of dealing) damage",
         "except that it deals no damage"},
    [FIND_ENERGIES] = {"energy types", "\\b(?:(acid)|(cold)|(electric(?:ity|al))|(fire))\\b",
                       "fire or cold"},
    [FIND_DICE] = {"dice", "\\dd(?!20\\b)\\d", "2d4 rounds"},
    [FIND_DICE_CAP] = {"damage dice", "\\bmax(?:imum|\\.)? (?:damage )?(?:of |is )?" DICE,
                       "(maximum 10d6)"},
    [FIND_MOVEMENT] =
        {"movement",
         "\\b(?:gain(?:s|ing)?|grant(?:s|ing)?|giv(?:es?|ing))\\b[^.]{0,200}?\\b" MOVEMENT_MODE
         " (?:speed|\\d+ f)|\\bcan " MOVEMENT_MODE " (?:at|with) a speed",
         "gains a swim speed"},
    [FIND_ILLUMINATION] =
        {"light",
         "\\billuminat|\\blight(?:ing)? (?:level|condition)|\\btorch|\\bdaylight|"
         "\\b(?:bright|dim|normal) light|\\b(?:shed|radiate|emit)s? (?:light|darkness)|"
         "\\b(?:area|cloud|globe|sphere) of (?:[a-z]++ )?darkness",
         "sheds bright light"},
};

uint64_t pf_scan_groups(Scanner *scanner, PfPattern which, Str text)
{
    uint64_t groups = 0;
    Match match = {0};

    while (match.end < text.len && scan_next(scanner, which, text, &match)) {
        for (unsigned i = 1; i < MATCH_MOST_GROUPS; i++) {
            groups |= (uint64_t)(match.group[i].data != NULL) << (i - 1);
        }
    }
    return groups;
}
