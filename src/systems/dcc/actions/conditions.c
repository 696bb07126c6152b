/* Finds the conditions that a sentence inflicts. The word alone is not enough: the words around it
 * must say that it is inflicted. */
#include "base/unicode.h"
#include "systems/dcc/actions/names.h"
#include "systems/dcc/actions/pieces.h"
#include "systems/dcc/actions/sentence.h"

enum {
    ANY_WORD,
    TO_STONE,
    BECOMES,
    STANDS_ALONE,
    CAUSES,
    HAS_OBJECT,
    NOT_INFLICTED,
    ONLY_SUPPOSED,
    PICKS_OUT,
    OTHER_SENSE,
    OF_A_THING,
    CREATURE_SUBJECT,
    NAMES_CREATURE,
};

#define ADVERBS "(?:(?:[a-z]+ly|perhaps|also|then|instead|now|both|all|either|still|thereafter) )*"
#define PLACE "(?: (?:in|within|of) (?:[\\w']+ ){0,2}[\\w']+)?"
#define SOMEONE "(?:(?!and )[\\w'-]+ ){0,5}?(?:" CREATURE "|it|her)" PLACE

#define STATE                                                                                      \
    "(?:knocked )?(?:[a-z]+ed|back(?: \\w+'?)?|prone|bound|blind|deaf|mute|unconscious|"           \
    "helpless|asleep|shaken|invisible|silent)"

/* The conditions earlier in a list, each perhaps with its cause and its duration. */
#define EARLIER                                                                                    \
    "(?:" STATE "(?: by (?:the )?[a-z]+)?(?: for [\\w+ ]{1,24}?)?"                                 \
    "(?:,? (?:and|or) |, )" ADVERBS "){0,4}"

#define ANY_FORM(name, adjectives, verbs, nouns) "|" name "|" adjectives "|" verbs "|" nouns

static const Pattern phrases[] = {
    [ANY_WORD] = {"a condition's word",
                  "\\b(?=[a-z])(?:" CONDITIONS(ANY_FORM) ")(?<=[a-z])\\b(?!-)", "dazed"},
    [TO_STONE] = {"turning to stone",
                  "\\bturn(?:s|ed|ing)? (?:" SOMEONE " )?(?:in)?to (?:solid )?stone\\b",
                  "turns to stone"},
    [BECOMES] = {"words that inflict",
                 "\\b(?:is|are|be|being|becom(?:es?|ing)|fall(?:s|ing)?|drops?|knocked|rendered|"
                 "left|struck|held|made|go(?:es)?|turns?|a?wakes?|awakens?|remains?|collapses?|"
                 "stands?|thrown|sent|considered|"
                 "(?:knock|render|leav|mak|turn|strik|hold|send|throw)(?:e?s?|ing) " SOMEONE "|"
                 "(?:gains?|gaining|giv(?:es?|ing) " SOMEONE ") the) " ADVERBS EARLIER "$",
                 "is knocked "},
    [STANDS_ALONE] = {"a condition alone", "^[a-z]+(?:$| for )", "Prone"},
    [CAUSES] = {"words that cause",
                "\\b(?:(?:caus|instill?|inflict|induc|inspir|strik|suffer)(?:e?s?|ing)|"
                "(?:struck|stricken|overcome|filled|afflicted) (?:with|by)|damage (?:plus|and)|"
                "(?:flees?|runs?|cowers?)(?: away)? in|puts? (?:" SOMEONE " )?to|"
                "(?:falls?|sinks?|lulled|placed|(?:put|place|lull|send)s? " SOMEONE
                ") in(?:to)? an?(?: [a-z]+,?){0,2}) "
                "(?:temporary |permanent |total |instant )?(?:[a-z]+ness (?:and|or) )?$",
                "instills "},
    [HAS_OBJECT] = {"a creature as the object",
                    "^(?: (?:and|or) [a-z]+)? (?:it\\b|her\\b|(?:(?:the|an?|any|each|every|up to|"
                    "nearby|living|single|other|\\d\\w*|" NUMBER_WORD ") ){0,3}" CREATURE ")",
                    " up to three enemies"},
    [NOT_INFLICTED] = {"a condition that is denied",
                       "(?:" DENIED "|\\b(?:immun(?:e|ity)|prevent(?:s|ing)?|protect(?:s|ed|ion)|"
                       "cur(?:es?|ed)|remov(?:es?|ed)|negates|keeps?|ceases?|stops?|already|"
                       "(?:bonus|penalty)[^,]* against|as (?:if|though))"
                       "(?: (?!and\\b|or\\b|but\\b)[\\w']+){0,5} $|"
                       "\\b(?:the|an?|its|his|from) $)",
                       "is immune to "},
    [ONLY_SUPPOSED] =
        {"a condition that is only supposed",
         "^(?!.*\\bsav).*\\bavoid(?:s|ing)? $|^ ?if (?!.*(?:fail|hit|struck|succe))[^,]*$|"
         "\\b(?:(?:if|when|whenever|while|unless|until|once|after|whether|because|"
         "long as) (?:(?!fail|hit|struck|or )[\\w']+ ){0,3}|"
         "until [^,]* or (?:the )?[a-z]+ |(?:would|normally|of) )$",
         "if the target "},
    [PICKS_OUT] = {"words that pick out who has it", "\\b(?<!, |of )(?:that|who|which) $",
                   "any that "},
    [OTHER_SENSE] =
        {"another sense of the word",
         "^(?:(?:prone|bound|blind|deaf) to\\b|bound (?:by (?:the|its|his)|for|within)|"
         "turned (?!for\\b|and\\b|or\\b|as\\b|unless\\b)\\w|cursed (?:item|weapon|object)|"
         "(?:fear|sleep|paralysis|confusion|blindness) (?:effects?|spells?)|"
         "[a-z]+ (?:creatures?|targets?) (?:is|are|takes?|can)\\b|sitting (?:on|in|at)\\b)",
         "prone to"},
    [OF_A_THING] = {"a word that things take too",
                    "^(?:invisib|incorporeal|bound|turned|exhausted|poisoned|slowed|cursed)",
                    "invisible"},
    [CREATURE_SUBJECT] = {"a creature as the subject",
                          "(?:^ ?|\\bor |^ ?it |, it |\\bsav(?:e|es|ing)\\b.*|\\b" CREATURE
                          "(?:(?!\\b(?:creates?|conjures?|summons?)\\b|'s |\\bthe [a-z]+ $).)*)$",
                          "the caster "},
    [NAMES_CREATURE] = {"a creature", "\\b" CREATURE, "knocks foes "},
};

const DccPatternTable dcc_condition_patterns = {phrases, COUNT_OF(phrases)};

typedef struct {
    const char *name;
    const char *adjectives;
    const char *verbs;
    const char *nouns;
} Condition;

#define CONDITION(name, adjectives, verbs, nouns) {name, adjectives, verbs, nouns},

static const Condition conditions[] = {CONDITIONS(CONDITION)};

/* Where the phrase that inflicts the condition starts, or STR_NOT_FOUND. */
static size_t phrase_start(DccSentence *sentence, const Condition *condition, const Match *word)
{
    Scanner *scanner = &sentence->scanners[PATTERNS_CONDITIONS];
    Str text = word->group[0];
    Str before = dcc_sentence_before(sentence, word->start);
    Match lead = {0};

    bool is_adjective =
        word_among(text, condition->name) || word_among(text, condition->adjectives);
    if (is_adjective && word->start == 0 && scan_has(scanner, STANDS_ALONE, sentence->text)) {
        return 0;
    }
    if ((is_adjective && scan_find(scanner, BECOMES, before, 0, &lead)) ||
        (word_among(text, condition->nouns) && scan_find(scanner, CAUSES, before, 0, &lead))) {
        return dcc_sentence_offset(sentence, lead.group[0]);
    }
    if (word_among(text, condition->verbs) &&
        scan_has(scanner, HAS_OBJECT, str_skip(sentence->text, word->end))) {
        return word->start;
    }
    return STR_NOT_FOUND;
}

/* "Is knocked prone" is denied or supposed by what stands before "is". */
static Str before_verb(const DccSentence *sentence, size_t start)
{
    static const char *const auxiliaries[] = {" is ", " are ", " be ", " being ", " been "};
    Str before = dcc_sentence_before(sentence, start);

    for (size_t i = 0; i < COUNT_OF(auxiliaries); i++) {
        Str auxiliary = str_from(auxiliaries[i]);
        if (str_ends_with(before, auxiliary)) {
            return str_slice(before, 0, before.len - auxiliary.len + 1);
        }
    }
    return before;
}

static void add_if_inflicted(DccSentence *sentence, const char *name, size_t start,
                             const Match *word)
{
    Scanner *scanner = &sentence->scanners[PATTERNS_CONDITIONS];
    Str before = before_verb(sentence, start);
    Str from_word = str_skip(sentence->text, word->start);
    Str phrase = str_slice(sentence->text, start, word->start);

    bool is_state = start < word->start;
    bool of_a_thing = scan_has(scanner, OF_A_THING, from_word) &&
                      !scan_has(scanner, CREATURE_SUBJECT, phrase) &&
                      !scan_has(scanner, CREATURE_SUBJECT, before);
    bool is_supposed =
        scan_has(scanner, ONLY_SUPPOSED, before) ||
        (scan_has(scanner, PICKS_OUT, before) && !scan_has(scanner, NAMES_CREATURE, phrase));
    if ((is_state && (of_a_thing || is_supposed)) || scan_has(scanner, NOT_INFLICTED, before) ||
        !dcc_sentence_claim(sentence, word->start, word->end)) {
        return;
    }

    Str label = unicode_capitalize(sentence->arena, str_from(name));
    dcc_sentence_add(sentence, (DccAction){.type = ACTION_EFFECT, .label = label}, word->start,
                     word->end);
}

void dcc_find_conditions(DccSentence *sentence)
{
    Scanner *scanner = &sentence->scanners[PATTERNS_CONDITIONS];

    for (Match words = {0}; scan_next(scanner, TO_STONE, sentence->text, &words);) {
        bool is_passive = str_starts_with(words.group[0], STR("turned"));
        Str before = dcc_sentence_before(sentence, words.start);
        if (!is_passive || scan_has(scanner, BECOMES, before)) {
            add_if_inflicted(sentence, "petrified", words.start, &words);
        }
    }

    for (Match word = {0}; scan_next(scanner, ANY_WORD, sentence->text, &word);) {
        if (scan_has(scanner, OTHER_SENSE, str_skip(sentence->text, word.start))) {
            continue;
        }
        for (size_t i = 0; i < COUNT_OF(conditions); i++) {
            size_t start = phrase_start(sentence, &conditions[i], &word);
            if (start != STR_NOT_FOUND) {
                add_if_inflicted(sentence, conditions[i].name, start, &word);
            }
        }
    }
}
