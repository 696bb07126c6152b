/* The lists of things that a modifier applies to: "attack rolls, AC, and Reflex saves". */
#include "systems/dcc/actions/pieces.h"
#include "systems/dcc/actions/sentence.h"

enum { LEAD_IN, SEPARATOR, NEW_CLAUSE, UNLABELLED, FIRST_TARGET };

#define AND "(?:,? (?:and|or|&) |, |/)"
#define REACH                                                                                      \
    "(?:(?:melee" AND "(?:missile|ranged)|(?<reach>melee|missile|ranged))(?: fire| combat)? )?"    \
    "(?:weapon |touch |unarmed )?"
#define REACH_AFTER "(?: (?:made )?(?:in|with) (?<reach>melee|missile|ranged)(?! (?:and|or) [mr]))?"

/* Lets "skill" in "skill, ability and spell checks" stand without its noun. */
#define CHECKS "(?: (?:checks?|rolls?)\\b|(?=(?:" AND "[a-z]+){1,4} checks))"

/* A target's name is its label. */
static const Pattern phrases[] = {
    [LEAD_IN] = {"words before a target",
                 "^(?:(?:all|any|both|each|every|of|other|subsequent|future|next|first|second|"
                 "third|the|this|that|these|his|her|"
                 "its|their|your|[a-z]+'s) )*",
                 "all of his "},
    [SEPARATOR] = {"words between targets",
                   "^(?: (?:against|vs\\.?|involving|made|to resist) [^,;()]{1,50}?"
                   "(?=, | and (?:to|on) ))?(?:,? (?:as well as|and also) |" AND ")(?:to |on )?",
                   ", and on "},
    [NEW_CLAUSE] = {"a clause that starts like a target",
                    "^[^,;]*, and (?!to |on )"
                    "(?:(?!that |while |if |as |when |until )[a-z']+ ){1,6}(?:is|are) ",
                    ", and all damage they deal is "},
    [UNLABELLED] = {"a target with no label",
                    "^(?:(?:[a-z-]+ ){0,2}(?:checks?|rolls?)\\b|" ABILITY
                    "|(?:CM[BD]|speed|movement|morale|hit points)\\b)",
                    "morale checks"},

    {"AC", "^(?:AC|armou?r ?class)\\b", "Armor Class"},
    {"AC", "^(?:natural armou?r\\b|armou?r(?= bonus(?! (?:to|on) )))", "natural armor"},
    {"ATK",
     "^" REACH "(?:attack ?rolls?|attacks?\\b(?! (?:at|as|twice|the|an?)\\b)|"
     "(?:to[- ])?hit\\b(?! points?| di[ec])(?: rolls?)?)" REACH_AFTER,
     "missile fire attacks"},
    {"ATK", "^(?<reach>melee|missile(?= fire))(?: fire| combat)?(?![ ](?:damage|dmg|weapon))",
     "missile fire"},
    {"DMG", "^" REACH "(?:damage|dmg)\\b(?! reduction| taken)(?: rolls?)?" REACH_AFTER,
     "melee damage rolls"},
    {"SAVE", "^(?<save>" SAVE_TYPE ")(?: " SAVE_NOUN "|(?=(?:" AND SAVE_TYPE "){1,2} sav))",
     "Reflex saves"},
    {"SAVE", "^" SAVE_NOUN "(?! DCs?\\b| as\\b(?! well| long))", "saving throws"},
    {"CHECK", "^(?<ability>" ABILITY ")(?:-based)?(?: ability)?" CHECKS, "Strength checks"},
    {"CHECK", "^ability" CHECKS, "ability checks"},
    {"SKILL", "^(?:skills\\b|(?:(?-i:[A-Z])[a-z]+ (?=skill ))?skill" CHECKS ")", "skill checks"},
    {"SPELL", "^spell(?:checks?\\b|(?:s|casting)?" CHECKS ")", "spell checks"},
    {"INIT", "^init(?:iative)?\\b(?: rolls?| checks?)?(?! count| order)", "initiative rolls"},
    {"ALL", "^(?:all|every) " WHOSE "(?:die |dice |d20 |action )?(?:rolls?|actions?|activities)\\b",
     "all rolls"},
};

const DccPatternTable dcc_target_patterns = {phrases, COUNT_OF(phrases)};

typedef struct {
    const char *name; /* NULL if it has no label */
    Str qualifier;
    Str words;
} Target;

static Str qualifier_of(DccSentence *sentence, size_t which, const Match *match)
{
    const Scanner *scanner = &sentence->scanners[PATTERNS_TARGETS];
    Str reach = scan_group(scanner, which, match, "reach");
    if (reach.len) {
        return word_among(reach, "melee") ? STR("melee") : STR("ranged");
    }

    Str save = scan_group(scanner, which, match, "save");
    return save.len ? dcc_save_name(save)
                    : dcc_ability_name(scan_group(scanner, which, match, "ability"));
}

static bool match_labelled(DccSentence *sentence, Str text, Target *target)
{
    Match match = {0};
    for (size_t which = FIRST_TARGET; which < COUNT_OF(phrases); which++) {
        if (scan_find(&sentence->scanners[PATTERNS_TARGETS], which, text, 0, &match)) {
            *target = (Target){phrases[which].name, qualifier_of(sentence, which, &match),
                               match.group[0]};
            return true;
        }
    }
    return false;
}

static bool match_target(DccSentence *sentence, Str text, Target *target)
{
    Scanner *scanner = &sentence->scanners[PATTERNS_TARGETS];
    Match match = {0};
    scan_find(scanner, LEAD_IN, text, 0, &match);
    Str bare = str_skip(text, match.end);

    if (match_labelled(sentence, bare, target) || match_labelled(sentence, text, target)) {
        return true;
    }
    bool found = scan_find(scanner, UNLABELLED, bare, 0, &match);
    *target = (Target){.words = match.group[0]};
    return found;
}

/* In "melee attack and damage rolls", both are melee. */
static bool shares_reach(Target previous, Target target)
{
    return str_ends_with(previous.words, STR(" attack")) &&
           str_starts_with(target.words, STR("damage"));
}

size_t dcc_read_targets(DccSentence *sentence, size_t offset, Str amount, StrList *labels)
{
    Scanner *scanner = &sentence->scanners[PATTERNS_TARGETS];
    Target previous = {0};
    Target target = {0};
    Match separator = {0};
    size_t count = 0;

    while (match_target(sentence, str_skip(sentence->text, offset + separator.end), &target)) {
        if (shares_reach(previous, target)) {
            target.qualifier = previous.qualifier;
        }
        if (target.name) {
            VEC_PUSH(sentence->arena, labels,
                     str_format(sentence->arena, "%s: " STR_FMT "%s" STR_FMT, target.name,
                                STR_ARG(amount), target.qualifier.len ? " " : "",
                                STR_ARG(target.qualifier)));
        }

        previous = target;
        offset = dcc_sentence_offset(sentence, target.words) + target.words.len;
        Str rest = str_skip(sentence->text, offset);

        /* A list of two has no comma. */
        bool ends_clause = ++count == 1 && scan_has(scanner, NEW_CLAUSE, rest);
        if (ends_clause || !scan_find(scanner, SEPARATOR, rest, 0, &separator)) {
            break;
        }
    }
    return offset;
}
