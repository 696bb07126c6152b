/* Bonuses and penalties: "-2 to attacks and AC". */
#include "systems/dcc/actions/pieces.h"
#include "systems/dcc/actions/sentence.h"

enum { NOT_APPLIED, LIMITS_TARGET, LABEL, FIRST_PHRASE };

#define SIGN "(?<![\\w)])(?:\\+ ?|(?<minus>-))"
#define BONUS "(?:bonus(?:es)?|modifier|benefit|(?<minus>penalt(?:y|ies)))"
#define KIND "(?:(?!to |on |and )[a-z]+ ){0,2}"
#define TO " ?(?:to|on|(?:that )?appl(?:y|ies) (?:to|on)) "
#define RISES "(?:increas|improv|rais|boost|(?<minus>decreas|reduc|lower|worsen|drop|penaliz))"
#define BY "by (?:" SIGN ")?" SIZE "(?! di[ec]| steps?)"
#define HERE "(?<targets>)"
#define UNTIL "(?<until>)"

/* In "attacks at +4", the number is a creature's whole bonus. */
#define MADE_AT                                                                                    \
    "(?:(?:is|are) )?(?:made |rolled )?(?!(?<=attacks )(?:at|with) (?:an? )?\\+)(?:at|with)"

/* Where a list may start that has its modifier after it. Plain "damage" there is damage taken. */
#define SUBJECT                                                                                    \
    "\\b(?=(?:all (?!damage)|melee|missile|ranged|attacks?|AC|armou?r|damage rolls|sav|fort|ref|"  \
    "will|spell|skill|abilit|init|" ABILITY "))" HERE

/* The list of targets starts at the group `targets`, and reaches `until` if there is one.
 * `minus` makes the amount a penalty. */
static const Pattern phrases[] = {
    [NOT_APPLIED] = {"a modifier that is not applied",
                     "(?:" DENIED "|\\b(?:ignor|negat|remov|cancel|eliminat|los)(?:e?s?|ing) "
                     "(?:[\\w']+ ){0,3}$|\\bmax(?:imum)?(?: of)? $)",
                     "ignores the usual "},
    [LIMITS_TARGET] =
        {"words that limit a target",
         "^(?: (?:against|vs|made|directed|aimed|involving|of|by|with|in|into|through|from|"
         "to (?:resist|hit|strike))\\b[^,]*)? ?$",
         " against him "},
    [LABEL] = {"a label",
               "(?-i)^(?<name>AC|ALL|ATK|CHECK|DMGO?|INIT|SAVE|SKILL|SPELL): ?\\+?"
               "(?<value>-?[\\dCd][\\w+*%-]*(?: (?!for\\b)[a-z]+){0,2})(?= for |$)",
               "ATK: -2 melee"},

    {"a signed modifier", SIGN SIZE "(?: points?)?(?: " KIND BONUS "| and(?= appl))?" TO HERE,
     "+2 morale bonus to saves"},
    {"an unsigned bonus", SIZE "(?:[- ]points?)? " KIND BONUS TO HERE, "1d4 penalty to AC"},
    {"dice to a roll", "(?=" DIE ")" SIZE " to " HERE, "1d4 to all rolls"},
    {"a bonus of", BONUS " (?:of|equal to) (?:up to )?(?:" SIGN "|" WHOSE ")" SIZE TO HERE,
     "a bonus of +2 to AC"},
    {"adding to a roll",
     "\\b(?:add|(?<minus>subtract))(?:s|ing)? -?" WHOSE SIZE " (?:to|from) " HERE,
     "adds 2 to his attack rolls"},
    {"a modifier and its target",
     "(?:" SIGN "|(?=" DIE "[-+\\d]* AC\\b))" SIZE " " HERE
     "(?=AC\\b|armou?r class|init|(?:(?:melee|missile|ranged) )?attack(?! at)|to-hit|"
     "(?:[a-z]+ ){1,2}(?:bonus|penalty))",
     "+4 AC bonus"},
    {"an armour bonus that grows",
     "\\b" HERE "(?:natural )?armou?r bonus(?: [a-z]+){0,4}? increases to " SIGN SIZE,
     "the armor bonus increases to +6"},
    {"a bonus that has a size",
     BONUS TO HERE "[^;:()]{2,90}?" UNTIL
                   " (?:(?:increases?|rises?|improves?) to|is|becomes?|equal to|of) "
                   "(?:" SIGN "|(?<=equal to )" WHOSE ")" SIZE,
     "the penalty on attack rolls increases to -4"},
    {"raising a target",
     "\\b" RISES "(?:e?s?|ing) (?!(?:the |all |any )?damage(?! rolls))" HERE "[^;:()]{2,60}?" UNTIL
     " " BY,
     "reduces its AC by 2"},
    {"a target that is raised",
     SUBJECT "(?:[\\w,']+ ){1,9}?" UNTIL "(?:is |are )?(?:also )?" RISES "(?:e?s?|p?ed) " BY,
     "AC is increased by 2"},
    {"a target that takes a modifier",
     SUBJECT "(?:[\\w,']+ ){1,12}?" UNTIL
             "(?:(?:suffer|take|gain|receive|enjoy|incur|get)s?|" MADE_AT ") (?:an? )?" SIGN SIZE
             "(?: " KIND BONUS ")?+(?! ?(?:to|on) | \\(| [a-z ]*damage)",
     "all attacks against him suffer a -2 penalty"},
};

const DccPatternTable dcc_modifier_patterns = {phrases, COUNT_OF(phrases)};

static Str signed_amount(DccSentence *sentence, size_t which, const Match *match)
{
    const Scanner *scanner = &sentence->scanners[PATTERNS_MODIFIERS];
    Str words = scan_group(scanner, which, match, "amount");
    size_t end = dcc_sentence_offset(sentence, words) + words.len;
    Str amount = dcc_amount_scaled(sentence, words, &end);

    bool is_penalty = scan_group(scanner, which, match, "minus").len;
    return is_penalty && amount.len ? str_format(sentence->arena, "-" STR_FMT, STR_ARG(amount))
                                    : amount;
}

static bool read_modifier(DccSentence *sentence, size_t which, const Match *match)
{
    Scanner *scanner = &sentence->scanners[PATTERNS_MODIFIERS];
    Str amount = signed_amount(sentence, which, match);
    size_t list = dcc_sentence_offset(sentence, scan_group(scanner, which, match, "targets"));
    Str until = scan_group(scanner, which, match, "until");

    StrList labels = {0};
    size_t end = dcc_read_targets(sentence, list, amount, &labels);
    if (until.data && end < dcc_sentence_offset(sentence, until) &&
        !scan_has(scanner, LIMITS_TARGET,
                  str_slice(sentence->text, end, dcc_sentence_offset(sentence, until)))) {
        return false;
    }

    end = end > match->end ? end : match->end;
    if (labels.len == 0 || !dcc_sentence_claim(sentence, match->start, end)) {
        return false;
    }

    if (amount.len &&
        !scan_has(scanner, NOT_APPLIED, dcc_sentence_before(sentence, match->start))) {
        for (size_t i = 0; i < labels.len; i++) {
            DccAction action = {.type = ACTION_EFFECT, .label = labels.items[i]};
            dcc_sentence_add(sentence, action, match->start, end);
        }
    }
    return true;
}

void dcc_find_modifiers(DccSentence *sentence)
{
    Scanner *scanner = &sentence->scanners[PATTERNS_MODIFIERS];

    for (size_t which = FIRST_PHRASE; which < COUNT_OF(phrases); which++) {
        Match match = {0};
        for (size_t from = 0; scan_find(scanner, which, sentence->text, from, &match);) {
            from = read_modifier(sentence, which, &match) ? match.end : match.start + 1;
        }
    }
}

void dcc_find_labels(DccSentence *sentence)
{
    Scanner *scanner = &sentence->scanners[PATTERNS_MODIFIERS];
    Match match = {0};

    if (scan_find(scanner, LABEL, sentence->text, 0, &match)) {
        Str label = str_format(sentence->arena, STR_FMT ": " STR_FMT,
                               STR_ARG(scan_group(scanner, LABEL, &match, "name")),
                               STR_ARG(scan_group(scanner, LABEL, &match, "value")));
        dcc_sentence_claim(sentence, 0, match.end);
        dcc_sentence_add(sentence, (DccAction){.type = ACTION_EFFECT, .label = label}, 0,
                         match.end);
    }
}
