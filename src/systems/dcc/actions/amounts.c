/* Dice and numbers in words, to notation. */
#include "systems/dcc/actions/pieces.h"
#include "systems/dcc/actions/sentence.h"

enum { ONE_TERM, PLUS_PER_LEVEL, PLUS_TERMS, PER_LEVEL, OTHER_SCALE, ENDS_A_SUM };

#define PER_CASTER_LEVEL " ?(?:per|/|for (?:each|every)) ?(?:caster ?level|level|CL)\\b"
#define PLUS ",? ?(?:\\+ ?|plus )"

static const Pattern phrases[] = {
    [ONE_TERM] = {"a term",
                  "(?:(?<sign>[-*]) ?)?(?:(?<die>" DIE ")|(?<number>\\d+)|(?<level>level|\\bCL\\b)|"
                  "\\b(?<ability>" ABILITY ")|\\b(?<word>" NUMBER_WORD "))",
                  "1d6"},
    [PLUS_PER_LEVEL] =
        {"a sum per level",
         "^" PLUS "(?:an additional )?(?<each>\\d{1,2}|one)(?: additional| extra)?"
         "(?: (?:hit )?points?| hp)?(?: of)?(?:(?: [a-z]+)? damage)?" PER_CASTER_LEVEL,
         " + 1 point per caster level"},
    [PLUS_TERMS] = {"a level or modifier added", "^" PLUS "(?:" LEVEL "|" ABILITY_MODIFIER ")",
                    " plus the caster's level"},
    [PER_LEVEL] = {"an amount per level", "^(?: points?)?" PER_CASTER_LEVEL, " per caster level"},
    [OTHER_SCALE] = {"another scale",
                     "^(?: \\(max[^)]*\\))?(?: ?(?:per|/|for every) ?(?:\\w+ ){0,2}"
                     "(?:levels?|CL|tiers?|HD|di[ec]e?)\\b|" MULTIPLIED "|" LESS_LEVEL "|" PLUS
                     "(?:your |\\(?(?:(?:one|a)[- ]|\\d ?|" NUMBER_WORD " )?" MULTIPLE_OF
                     "(?:" LEVEL "|level)|\\((?:" LEVEL "|\\d\\d? ?[x*/])|"
                     "\\d\\d? ?CL\\b|\\d{1,2}(?:d\\d+)?(?: [a-z]+){0,3}? ?(?:per|/|for every) "
                     "?(?:\\w+ ){0,2}(?:levels?|CL)\\b))",
                     " per 2 caster levels"},
    [ENDS_A_SUM] = {"arithmetic before an amount",
                    "(?:" MULTIPLE_OF
                    "|(?:[/x] ?\\d|CL\\)?|\\d\\)) ?(?:\\+|plus) |d\\d{1,3} (?:minus|-) )" WHOSE
                    "(?:caster )?$",
                    "1d6 + 1/2 "},
};

const DccPatternTable dcc_amount_patterns = {phrases, COUNT_OF(phrases)};

static const struct {
    const char *word;
    const char *digits;
} numbers[] = {
    {"one|a single", "1"}, {"two", "2"},  {"three", "3"},   {"four", "4"},
    {"five", "5"},         {"six", "6"},  {"seven", "7"},   {"eight", "8"},
    {"nine", "9"},         {"ten", "10"}, {"twelve", "12"}, {"twenty", "20"},
};

typedef struct {
    const char *name;
    const char *short_forms;
    const char *modifier;
} Ability;

/* The last four come with spells converted from other games. */
static const Ability abilities[] = {
    {"strength", "str", "STR"},    {"agility", "agi|agl", "AGI"},  {"stamina", "sta", "STA"},
    {"personality", "per", "PER"}, {"intelligence", "int", "INT"}, {"luck", "lck", "LCK"},
    {"dexterity", "dex", "AGI"},   {"constitution", "con", "STA"}, {"wisdom", "wis", "PER"},
    {"charisma", "cha", "PER"},
};

static const Ability *find_ability(Str word)
{
    for (size_t i = 0; i < COUNT_OF(abilities); i++) {
        if (word_among(word, abilities[i].name) || word_among(word, abilities[i].short_forms)) {
            return &abilities[i];
        }
    }
    return NULL;
}

Str dcc_ability_name(Str word)
{
    const Ability *ability = find_ability(word);
    return str_from(ability ? ability->name : NULL);
}

static void add_die(Buf *out, Str die)
{
    size_t sides = die.len;
    while (ascii_lower(die.data[sides - 1]) != 'd') {
        sides--;
    }

    Str count = str_slice(die, 0, sides - 1);
    if (count.len == 0) {
        count = STR("1");
    }
    buf_add(out, ascii_is_digit(count.data[0]) ? count : STR("CL"));
    buf_add_char(out, 'd');
    buf_add(out, str_skip(die, sides));
}

static void add_term(Buf *out, const Scanner *scanner, const Match *match)
{
    Str die = scan_group(scanner, ONE_TERM, match, "die");
    if (die.len) {
        add_die(out, die);
    }
    if (scan_group(scanner, ONE_TERM, match, "level").len) {
        buf_add(out, STR("CL"));
    }
    buf_add(out, scan_group(scanner, ONE_TERM, match, "number"));

    const Ability *ability = find_ability(scan_group(scanner, ONE_TERM, match, "ability"));
    if (ability) {
        buf_add(out, str_from(ability->modifier));
    }

    Str word = scan_group(scanner, ONE_TERM, match, "word");
    for (size_t i = 0; word.len && i < COUNT_OF(numbers); i++) {
        if (word_among(word, numbers[i].word)) {
            buf_add(out, str_from(numbers[i].digits));
        }
    }
}

Str dcc_amount_notation(DccSentence *sentence, Str words)
{
    Scanner *scanner = &sentence->scanners[PATTERNS_AMOUNTS];
    Buf out = buf_new(sentence->arena);

    for (Match match = {0}; scan_next(scanner, ONE_TERM, words, &match);) {
        if (out.len) {
            Str sign = scan_group(scanner, ONE_TERM, &match, "sign");
            buf_add(&out, sign.len ? sign : STR("+"));
        }
        add_term(&out, scanner, &match);
    }
    return buf_str(&out);
}

/* "Per level" multiplies the last term: 1d6 gives CLd6, and 1d8+2 gives 1d8+2*CL. */
static Str times_level(Arena *arena, Str amount)
{
    size_t start = amount.len;
    while (start > 0 && amount.data[start - 1] != '+') {
        start--;
    }
    Str head = str_slice(amount, 0, start);
    Str last = str_skip(amount, start);

    int number = 0;
    if (str_to_int(last, &number)) {
        return number == 1 ? str_format(arena, STR_FMT "CL", STR_ARG(head))
                           : str_format(arena, STR_FMT "*CL", STR_ARG(amount));
    }
    if (str_starts_with(last, STR("1d")) && !str_contains(last, STR("-"))) {
        return str_format(arena, STR_FMT "CL" STR_FMT, STR_ARG(head), STR_ARG(str_skip(last, 1)));
    }
    return (Str){0};
}

static Str plus(DccSentence *sentence, Str amount, Str words)
{
    Str more = dcc_amount_notation(sentence, words);
    return str_format(sentence->arena, STR_FMT "+" STR_FMT, STR_ARG(amount), STR_ARG(more));
}

/* Whether the words are only a part of their amount, as "CL" is of "1d6 + half CL" and "1d6" is
 * of "1d6 x CL damage". Their phrase ends at `end`. */
static bool is_within_arithmetic(DccSentence *sentence, Str words, size_t end)
{
    Scanner *scanner = &sentence->scanners[PATTERNS_AMOUNTS];
    size_t start = dcc_sentence_offset(sentence, words);
    return scan_has(scanner, ENDS_A_SUM, dcc_sentence_before(sentence, start)) ||
           scan_has(scanner, OTHER_SCALE, str_slice(sentence->text, start + words.len, end));
}

Str dcc_amount_scaled(DccSentence *sentence, Str words, size_t *end)
{
    Scanner *scanner = &sentence->scanners[PATTERNS_AMOUNTS];
    Str amount = words.len ? dcc_amount_notation(sentence, words) : STR("1");
    Str rest = str_skip(sentence->text, *end);
    Match match = {0};
    bool is_part = words.len && is_within_arithmetic(sentence, words, *end);

    if (scan_find(scanner, PLUS_PER_LEVEL, rest, 0, &match)) {
        Str each = scan_group(scanner, PLUS_PER_LEVEL, &match, "each");
        amount = times_level(sentence->arena, plus(sentence, amount, each));
    } else if (scan_find(scanner, PLUS_TERMS, rest, 0, &match)) {
        amount = plus(sentence, amount, match.group[0]);
    } else if (scan_find(scanner, PER_LEVEL, rest, 0, &match)) {
        amount = times_level(sentence->arena, amount);
    }

    *end += match.end;
    is_part |= scan_has(scanner, OTHER_SCALE, str_skip(rest, match.end));
    return is_part ? (Str){0} : amount;
}
