/* Damage: dealt once, added to other damage (DMG), or dealt each round (DMGO). */
#include "systems/dcc/actions/names.h"
#include "systems/dcc/actions/pieces.h"
#include "systems/dcc/actions/sentence.h"

enum {
    NOT_DEALT,
    NOT_DEALT_AFTER,
    NOT_HIT_POINTS,
    EACH_ROUND,
    EACH_ROUND_BEFORE,
    GROWS,
    NEXT_OF_SERIES,
    FIRST_PHRASE
};

#define DICE_SIZE "(?=" DIE ")" SIZE
#define EXTRA "(?:additional|extra|bonus)"
#define POINTS "(?:(?:points?|pts\\.?|" HIT_POINTS ") ?)?(?:of ?|in |worth of )?"
#define DAMAGE "(?:damage|dmg\\b)(?! reduction| resistance| di[ec]e?\\b)"
#define ROUNDLY "(?:each|every|per) (?:subsequent |following |additional )?round\\b"
#define IN_ROUND "(?:(?:on|in|during) )?the (?:[a-z]+ round|next|second|third|last)\\b"

/* Up to two words that say what sort it is, or two sorts. */
#define SORT                                                                                       \
    "(?<sort>(?:(?!(?:to|the|an?|and|or|on|for|from|that|takes?|deals?|do|does|half|no|more|less|" \
    "rounds?|feet|of|HD|damage|[a-z]+[^s]s)\\b)[a-z-]+(?: (?:or|and) [a-z]+)? ?){0,2}?)"

#define GROWING                                                                                    \
    "\\b(?:(?<extra>" EXTRA ") )?" SORT DAMAGE                                                     \
    "(?: (?!and\\b)[a-z']+){0,8}? (?:increases?|increased|rises) to "

static const Pattern phrases[] = {
    [NOT_DEALT] =
        {"damage that is not dealt",
         "(?:" DENIED "|\\b(?:(?:absorb|resist|ignor|prevent|block|negat|reduc|convert|"
         "withstand|sustain up|deflect|recover|transfer|soak|stop|heal|cur)(?:e?s?|ed|ing)|"
         "immune to|protect(?:s|ed|ion)|resistance)"
         "(?: (?!and\\b|or\\b|but\\b|tak|deal|suffer)[\\w']+){0,5} $|"
         "\\b(?:at least|(?:more|less|fewer) than|for (?:each|every)|per|the first|"
         "maximum(?: of)?|minimum(?: of)?|max\\.?|can (?:take|sustain|suffer)(?: up to)?|"
         "(?:until|once|after) (?:[a-z]+ ){1,3}(?:taken|takes|dealt|suffers|suffered|sustains)|"
         "(?:after|upon|before) (?:taking|suffering|sustaining|receiving|being dealt)|"
         "(?:if|when|unless) (?:it|he|she|they|the [a-z]+) (?:ever )?(?:take|suffer|sustain)s?|"
         "(?:destroyed|dispelled|broken|ended) by)(?: even| a total of)?"
         " $|\\b(?:i\\.e|e\\.g)\\.,? [^()]*$)",
         "absorbs up to "},
    [NOT_DEALT_AFTER] = {"damage that is stopped or counted",
                         "^ (?:or (?:more|less)\\b|(?:is|are) (?:absorbed|prevented|ignored|healed|"
                         "negated|converted)|destroys)",
                         " is absorbed"},
    [NOT_HIT_POINTS] = {"ability damage",
                        "\\b(?:" ABILITY "|ability|attribute|temporary|permanent|maximum)",
                        "Stamina"},
    [EACH_ROUND] =
        {"each round",
         "^(?:(?: (?!and\\b|or\\b|for\\b|once\\b|but\\b|if\\b)[a-z']+){0,8}? (?:for )?" ROUNDLY
         "| ?/ ?round| a round\\b)",
         " on his turn each round"},
    [EACH_ROUND_BEFORE] =
        {"each round, beforehand",
         "(?:^|[,:] |and |then )" ROUNDLY
         "(?:(?!\\bor\\b|\\bcan\\b|\\bmay\\b)[^;])*\\b(?:takes?|suffers?) (?:an |another )?$",
         "Each round, it takes "},
    [GROWS] = {"the damage that grows", GROWING "$", "the extra fire damage increases to "},
    [NEXT_OF_SERIES] = {"the next damage of a series",
                        "^(?: " IN_ROUND ")?(?:,|,? and|,? then) (?:then |finally )?" DICE_SIZE
                        "(?=$|,| and | then | " IN_ROUND ")",
                        " on the first round, then 1d8"},

    /* `extra` makes it a DMG effect. */
    {"an amount of damage",
     "(?:\\b(?<extra>" EXTRA
     ") \\+?|(?<![\\w)] |[\\w)])(?<extra>\\+)|(?<=s |al |do |ng )(?<extra>\\+))?" SIZE
     " (?:(?<extra>" EXTRA ") )?" POINTS "(?:(?<extra>" EXTRA ") )?" SORT DAMAGE,
     "2d6 points of fire damage"},
    {"damage equal to",
     "\\b(?:(?<extra>" EXTRA ") )?" SORT DAMAGE " (?:(?<roundly>" ROUNDLY
     ") )?(?:equal to|of) " WHOSE SIZE "(?: points?)?",
     "damage equal to 1d4 + caster level"},
    {"damage that grows", GROWING DICE_SIZE "(?: points?)?", "the damage increases to 2d6"},
    {"damage that is raised",
     "\\bincreases? the (?:(?<extra>" EXTRA ") )?" SORT DAMAGE "(?: [a-z']+){0,6}? to " DICE_SIZE
     "(?: points?)?",
     "increase the damage dealt to 2d6"},
    {"dice dealt",
     "\\b(?:deal|inflict)(?:s|ing)? " DICE_SIZE
     "(?: points| hp| hit points|(?=$|[,;)]| (?:to|each|per) ))(?! of| from)",
     "deals 1d6 to each"},
    {"hit points lost", "\\b(?:los|drain|siphon)(?:e?s?|ing) " SIZE " " HIT_POINTS,
     "loses 1d4 hit points"},
};

const DccPatternTable dcc_damage_patterns = {phrases, COUNT_OF(phrases)};

#define DAMAGE_TYPE(name, spellings) {name, spellings},

static const struct {
    const char *name;
    const char *spellings;
} damage_types[] = {DAMAGE_TYPES(DAMAGE_TYPE)};

static Str type_named(Str words)
{
    for (size_t i = 0; i < COUNT_OF(damage_types); i++) {
        if (word_among(words, damage_types[i].name) ||
            word_among(words, damage_types[i].spellings)) {
            return str_from(damage_types[i].name);
        }
    }
    return (Str){0};
}

/* "magical fire" is fire, and "fire or cold" is neither. */
static Str damage_type(Str sort)
{
    Str first;
    Str second;
    sort = str_trim(sort);
    if (type_named(sort).len || !str_cut(sort, ' ', &first, &second)) {
        return type_named(sort);
    }
    return word_among(second, "energy") ? type_named(first) : type_named(second);
}

static bool is_dealt(DccSentence *sentence, Str sort, size_t start, size_t end)
{
    Scanner *scanner = &sentence->scanners[PATTERNS_DAMAGE];
    return !scan_has(scanner, NOT_HIT_POINTS, sort) &&
           !scan_has(scanner, NOT_DEALT, dcc_sentence_before(sentence, start)) &&
           !scan_has(scanner, NOT_DEALT_AFTER, str_skip(sentence->text, end));
}

static DccAction as_effect(Arena *arena, const char *name, DccAction damage)
{
    Str label = str_format(arena, "%s: " STR_FMT " " STR_FMT, name, STR_ARG(damage.dice),
                           STR_ARG(damage.damage_type));
    return (DccAction){.type = ACTION_EFFECT, .label = str_trim(label)};
}

/* "1d10 damage, then 1d8, and finally 1d4" names the damage only once. */
static void read_series(DccSentence *sentence, DccAction action, size_t end)
{
    Scanner *scanner = &sentence->scanners[PATTERNS_DAMAGE];
    Match match = {0};

    while (scan_find(scanner, NEXT_OF_SERIES, str_skip(sentence->text, end), 0, &match)) {
        Str words = scan_group(scanner, NEXT_OF_SERIES, &match, "amount");
        size_t start = dcc_sentence_offset(sentence, words);
        end = start + words.len;
        action.dice = dcc_amount_scaled(sentence, words, &end);
        if (action.dice.len && dcc_sentence_claim(sentence, start, end)) {
            dcc_sentence_add(sentence, action, start, end);
        }
    }
}

static void read_damage(DccSentence *sentence, size_t which, const Match *match)
{
    Scanner *scanner = &sentence->scanners[PATTERNS_DAMAGE];
    Str sort = scan_group(scanner, which, match, "sort");
    size_t start = match->start;
    size_t end = match->end;
    DccAction action = {
        .type = ACTION_DAMAGE,
        .dice = dcc_amount_scaled(sentence, scan_group(scanner, which, match, "amount"), &end),
        .damage_type = damage_type(sort),
    };
    if (!dcc_sentence_claim(sentence, start, end) || !action.dice.len ||
        !is_dealt(sentence, sort, start, end)) {
        return;
    }

    /* In "the extra cold damage increases to 2d6 points of damage", it is still extra and cold. */
    bool is_extra = scan_group(scanner, which, match, "extra").len;
    Match subject = {0};
    if (scan_find(scanner, GROWS, dcc_sentence_before(sentence, start), 0, &subject)) {
        is_extra |= scan_group(scanner, GROWS, &subject, "extra").len > 0;
        if (action.damage_type.len == 0) {
            action.damage_type = damage_type(scan_group(scanner, GROWS, &subject, "sort"));
        }
    }

    Match after = {0};
    if (scan_find(scanner, EACH_ROUND, str_skip(sentence->text, end), 0, &after) ||
        scan_group(scanner, which, match, "roundly").len || word_among(str_trim(sort), "bleed") ||
        scan_has(scanner, EACH_ROUND_BEFORE, dcc_sentence_before(sentence, start))) {
        action = as_effect(sentence->arena, "DMGO", action);
    } else if (is_extra) {
        action = as_effect(sentence->arena, "DMG", action);
    } else {
        read_series(sentence, action, end);
    }
    dcc_sentence_add(sentence, action, start, end + after.end);
}

void dcc_find_damage(DccSentence *sentence)
{
    Scanner *scanner = &sentence->scanners[PATTERNS_DAMAGE];

    for (size_t which = FIRST_PHRASE; which < COUNT_OF(phrases); which++) {
        for (Match match = {0}; scan_next(scanner, which, sentence->text, &match);) {
            read_damage(sentence, which, &match);
        }
    }
}
