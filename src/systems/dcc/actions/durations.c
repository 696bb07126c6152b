/* Durations, and which effects each one governs. */
#include "systems/dcc/actions/pieces.h"
#include "systems/dcc/actions/sentence.h"

enum { NEW_CLAUSE, OPENS_CLAUSE, EXPLAINS, NAMES_EFFECT, REFERS_BACK, FIRST_PHRASE };

#define UNIT "(?<unit>round|turn|minute|hour|day|week|month|year|second)s?\\b"
#define HEDGES                                                                                     \
    "(?:(?:the next|the following|another|an additional|a further|up to|only|about) ){0,2}"
#define LENGTH                                                                                     \
    HEDGES "(?:" SIZE " |an? |(?<=next |another |following ))"                                     \
           "(?:full |more |additional |entire )?" UNIT

#define EFFECT                                                                                     \
    "(?:effects?|bonus(?:es)?|penalt(?:y|ies)|benefits?|conditions?|this|these|spell|curse|"       \
    "blessing|protection|transformation|(?:blind|deaf|unconscious)ness|paralysis|sleep|fear|"      \
    "fright|scare|invisibility|confusion|charm|stun|nausea|enchantment|magic|boon|hex|ward|aura|"  \
    "enhancement|boost|"                                                                           \
    "affliction|ailment|weakness|sickness|daze|slumber|trance|state|change|modifiers?)"

/* `stated` marks a duration that has a clause of its own. No amount means one. */
static const Pattern phrases[] = {
    [NEW_CLAUSE] =
        {"a new clause",
         ";|\\b(?:but|while|whereas|then|otherwise|until|after which)\\b|"
         "\\band (?:the|he|she|it|they|you|all|any|those|can|may|must|cannot) (?!sav|att)",
         ", and the "},
    [OPENS_CLAUSE] = {"the start of a clause",
                      "(?:^|[,;:] |\\b(?:and|but|then|addition|additionally) )$", "In addition, "},
    [EXPLAINS] = {"words that explain what lasts",
                  "^(?: ?[(:]|,? (?:during which|and (?:during|in) th|and "
                  "(?:give|grant|provide)s|[a-z]+ing\\b))",
                  ", suffering "},
    [NAMES_EFFECT] = {"an effect as the subject",
                      "(?:\\b" EFFECT " |^(?:the|this|these) " EFFECT
                      " .* and )(?:will |each |both |all )?$",
                      "The bonus "},
    [REFERS_BACK] = {"a subject that refers back", "\\b(?:which|that|and|it) (?:will )?$",
                     ", which "},

    {"lasting", "\\b(?<stated>last|persist)(?:s|ing)? (?:for )?" LENGTH, "lasts 1d6 rounds"},
    {"a duration stated",
     "(?<!for a )\\b(?<stated>duration)(?::| is| of|[a-z ]{0,60}? increase[sd] to)? " LENGTH,
     "Duration is 2 turns"},
    {"for a time", "\\b(?:for|during) ?(?:an? (?:duration|period) of )?" LENGTH "(?! of\\b)",
     "for the next turn"},
    {"for a number of", "\\bfor (?:a number of )?" UNIT " equal to " WHOSE SIZE,
     "for a number of rounds equal to his caster level"},
    {"a time in brackets", "(?<=\\()" LENGTH "(?=[,;)])", "(1d4 rounds)"},
};

const DccPatternTable dcc_duration_patterns = {phrases, COUNT_OF(phrases)};

typedef struct {
    Str text; /* empty if the notation cannot say it */
    size_t start;
    size_t end;
    bool stated;
} Duration;

typedef VEC(Duration) Durations;

static Duration read_duration(DccSentence *sentence, size_t which, const Match *match)
{
    const Scanner *scanner = &sentence->scanners[PATTERNS_DURATIONS];
    Duration duration = {.start = match->start, .end = match->end};
    duration.stated = scan_group(scanner, which, match, "stated").len;

    Str words = scan_group(scanner, which, match, "amount");
    Str amount = dcc_amount_scaled(sentence, words, &duration.end);
    if (amount.len) {
        Str unit = str_lower(sentence->arena, scan_group(scanner, which, match, "unit"));
        duration.text =
            str_format(sentence->arena, STR_FMT " " STR_FMT "s", STR_ARG(amount), STR_ARG(unit));
    }
    return duration;
}

static int by_end(const void *left, const void *right)
{
    const Duration *a = left;
    const Duration *b = right;
    if (a->end != b->end) {
        return a->end < b->end ? -1 : 1;
    }
    return (a->start > b->start) - (a->start < b->start);
}

static Durations find_durations(DccSentence *sentence)
{
    Scanner *scanner = &sentence->scanners[PATTERNS_DURATIONS];
    Durations durations = {0};

    for (size_t which = FIRST_PHRASE; which < COUNT_OF(phrases); which++) {
        for (Match match = {0}; scan_next(scanner, which, sentence->text, &match);) {
            VEC_PUSH(sentence->arena, &durations, read_duration(sentence, which, &match));
        }
    }
    VEC_SORT(&durations, by_end);
    return durations;
}

static bool is_for_effects(DccSentence *sentence, Duration duration)
{
    Str words = str_skip(sentence->text, duration.start);
    return duration.stated && (word_among(str_slice(words, 0, 8), "duration") ||
                               scan_has(&sentence->scanners[PATTERNS_DURATIONS], NAMES_EFFECT,
                                        dcc_sentence_before(sentence, duration.start)));
}

/* "Blinded and deafened for 1 turn". */
static bool governs_back(DccSentence *sentence, Duration duration, const DccAction *effect)
{
    Str between = str_slice(sentence->text, effect->end, duration.start);

    /* One stands up from a fall, however long the rest lasts. */
    if (str_is(effect->label, "Prone") && between.len > 1) {
        return false;
    }
    if (duration.stated) {
        return is_for_effects(sentence, duration) ||
               scan_has(&sentence->scanners[PATTERNS_DURATIONS], REFERS_BACK, between);
    }
    return !scan_has(&sentence->scanners[PATTERNS_DURATIONS], NEW_CLAUSE, between);
}

/* "For 1 turn, he gains...", and "weakened for 1 turn (-2 to attacks)". */
static bool governs_on(DccSentence *sentence, Duration duration, const DccAction *effect)
{
    Scanner *scanner = &sentence->scanners[PATTERNS_DURATIONS];
    Str between = str_slice(sentence->text, duration.end, effect->start);

    return !str_is(effect->label, "Prone") && !str_contains(between, STR(";")) &&
           (scan_has(scanner, OPENS_CLAUSE, str_slice(sentence->text, 0, duration.start)) ||
            scan_has(scanner, EXPLAINS, between));
}

static Str duration_of(DccSentence *sentence, Durations durations, const DccAction *effect)
{
    size_t next = 0;
    while (next < durations.len && durations.items[next].end <= effect->start) {
        next++;
    }

    if (next < durations.len && governs_back(sentence, durations.items[next], effect)) {
        return durations.items[next].text;
    }
    if (next > 0 && governs_on(sentence, durations.items[next - 1], effect)) {
        return durations.items[next - 1].text;
    }
    return (Str){0};
}

Str dcc_attach_durations(DccSentence *sentence)
{
    Durations durations = find_durations(sentence);
    bool has_effect = false;

    for (size_t i = 0; i < sentence->found.len; i++) {
        DccAction *action = &sentence->found.items[i];
        if (action->type == ACTION_EFFECT) {
            action->duration = duration_of(sentence, durations, action);
            has_effect = true;
        }
    }

    for (size_t i = 0; !has_effect && i < durations.len; i++) {
        if (is_for_effects(sentence, durations.items[i])) {
            return durations.items[i].text;
        }
    }
    return (Str){0};
}
