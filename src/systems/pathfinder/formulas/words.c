/* Cuts a spell's text into words, and knows numbers and units among them. */
#include "systems/pathfinder/formulas/words.h"

#include "base/unicode.h"
#include "text/word.h"

/* Larger numbers could overflow when they are multiplied. */
enum { LARGEST_NUMBER = 100000 };

static const char *const number_names[] = {
    "zero",     "one",     "two",     "three",     "four",     "five",     "six",
    "seven",    "eight",   "nine",    "ten",       "eleven",   "twelve",   "thirteen",
    "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen", "twenty",
};

static const struct {
    const char *spellings;
    int divisor;
} fraction_names[] = {
    {"half|one-half", 2}, {"one-third", 3}, {"one-quarter|one-fourth", 4}, {"one-fifth", 5}};

static const PfUnit units[] = {
    {"round|rounds", "round", "rounds", MEASURE_TIME, 1},
    {"minute|minutes|min|min.", "minute", "minutes", MEASURE_TIME, 10},
    {"hour|hours|hr|hr.", "hour", "hours", MEASURE_TIME, 600},
    {"day|days", "day", "days", MEASURE_TIME, 14400},
    {"week|weeks", "week", "weeks", MEASURE_TIME, 100800},
    {"month|months", "month", "months", MEASURE_TIME, 432000},
    {"year|years", "year", "years", MEASURE_TIME, 5256000},
    {"foot|feet|ft|ft.", "ft.", "ft.", MEASURE_LENGTH, 1},
    {"mile|miles", "mile", "miles", MEASURE_LENGTH, 5280},
    {"inch|inches", "inch", "inches", MEASURE_OTHER, 1},
    {"pound|pounds|lb|lb.|lbs|lbs.", "lb.", "lbs.", MEASURE_OTHER, 1},
    {"gallon|gallons", "gallon", "gallons", MEASURE_OTHER, 1},
    {"hd", "HD", "HD", MEASURE_OTHER, 1},
    {"gp", "gp", "gp", MEASURE_OTHER, 1},
};

static bool has_at(Str text, size_t at, char sign)
{
    return at < text.len && text.data[at] == sign;
}

/* Reads digits, with commas between thousands, and moves past them. -1 if there are too many. */
static int take_digits(Str text, size_t *at)
{
    int number = 0;
    for (; *at < text.len; (*at)++) {
        char c = text.data[*at];
        if (ascii_is_digit(c)) {
            number = number > LARGEST_NUMBER ? number : number * 10 + (c - '0');
        } else if (c != ',' || str_run_end(text, *at + 1, ascii_is_digit) != *at + 4) {
            break;
        }
    }
    return number > LARGEST_NUMBER ? -1 : number;
}

static PfWord read_number(Str text)
{
    size_t at = 0;
    PfWord word = {.kind = WORD_NUMBER, .number = take_digits(text, &at)};
    bool digits_follow = at + 1 < text.len && ascii_is_digit(text.data[at + 1]);

    if (digits_follow && strchr("dD/.", text.data[at])) {
        char joint = ascii_lower(text.data[at++]);
        int second = take_digits(text, &at);
        if (joint == 'd' && second > 0) {
            word.kind = WORD_DICE;
            word.sides = second;
        } else {
            word.kind = joint == '/' && word.number == 1 && second > 0 ? WORD_FRACTION : WORD_ODD;
            word.number = second;
        }
    } else if (word_among(word_at_start(str_skip(text, at)), "st|nd|rd|th")) {
        word.kind = WORD_ORDINAL;
        at += 2;
    }

    word.kind = word.number < 0 ? WORD_ODD : word.kind;
    word.text = str_slice(text, 0, at);
    return word;
}

/* "d6" */
static PfWord read_lone_die(Str text)
{
    size_t at = 1;
    int sides = take_digits(text, &at);
    return (PfWord){sides > 0 ? WORD_DICE : WORD_ODD, str_slice(text, 0, at), 1, sides};
}

static bool is_letter(char c)
{
    return ascii_is_alpha(c) || c == '\'';
}

/* `is_joined` to a number by a hyphen, as in "10-ft. cube". */
static PfWord read_letters(Str text, bool is_joined)
{
    size_t end = str_run_end(text, 0, is_letter);
    Str joined =
        str_slice(text, 0, has_at(text, end, '-') ? str_run_end(text, end + 1, is_letter) : end);

    /* Looking a word up is slow, and its first letter rules most of them out. */
    char first = ascii_lower(text.data[0]);
    bool may_be_fraction = first == 'h' || (first == 'o' && joined.len > end);
    for (size_t i = 0; i < COUNT_OF(fraction_names) && may_be_fraction; i++) {
        if (word_among(joined, fraction_names[i].spellings)) {
            return (PfWord){WORD_FRACTION, joined, .number = fraction_names[i].divisor};
        }
    }

    Str letters = str_slice(text, 0, end);
    bool may_be_number = end >= strlen("one") && strchr("defhnostz", first);
    for (size_t i = 0; may_be_number && i < COUNT_OF(number_names); i++) {
        if (number_names[i][0] == first && str_eq_nocase(letters, str_from(number_names[i]))) {
            return (PfWord){WORD_NUMBER, letters, .number = (int)i};
        }
    }

    if (may_be_number && end >= strlen("dozen") &&
        word_among(letters, "dozen|hundred|thousand|thirty|forty|fifty")) {
        return (PfWord){.kind = WORD_ODD, .text = letters};
    }

    /* The full stop of an abbreviation ends a sentence only if a capital follows. */
    bool capital_follows = has_at(text, end + 1, ' ') && end + 2 < text.len &&
                           ascii_lower(text.data[end + 2]) != text.data[end + 2];
    if (has_at(text, end, '.') && (is_joined || !capital_follows) &&
        word_among(letters, "ft|min|hr|cu|sq|lb|lbs|max")) {
        end++;
    }
    return (PfWord){.kind = WORD_PLAIN, .text = str_slice(text, 0, end)};
}

static PfWord read_word(Str text, const PfWord *previous)
{
    if (ascii_is_digit(text.data[0])) {
        return read_number(text);
    }
    if (ascii_lower(text.data[0]) == 'd' && str_run_end(text, 1, ascii_is_digit) > 1) {
        return read_lone_die(text);
    }
    if (ascii_is_alpha(text.data[0])) {
        return read_letters(text, str_is(previous->text, "-"));
    }

    if (str_starts_with(text, STR("½"))) {
        return (PfWord){WORD_FRACTION, str_slice(text, 0, strlen("½")), .number = 2};
    }

    Str rest = text;
    unicode_next(&rest);
    return (PfWord){.kind = strchr(".!?\n", text.data[0]) ? WORD_END : WORD_SIGN,
                    .text = str_slice(text, 0, text.len - rest.len)};
}

PfWords pf_words_of(Arena *arena, Str text)
{
    const Str no_break_space = STR("\xc2\xa0");
    VEC(PfWord) words = {0};
    for (int i = 0; i < WORD_MARGIN; i++) {
        VEC_PUSH(arena, &words, (PfWord){.text = str_slice(text, 0, 0)});
    }

    while (text.len) {
        size_t taken = 1;
        if (str_starts_with(text, no_break_space)) {
            taken = no_break_space.len;
        } else if (text.data[0] != ' ' && text.data[0] != '\t') {
            PfWord word = read_word(text, &VEC_LAST(&words));
            VEC_PUSH(arena, &words, word);
            taken = word.text.len;
        }
        text = str_skip(text, taken);
    }

    for (int i = 0; i < WORD_MARGIN; i++) {
        VEC_PUSH(arena, &words, (PfWord){.text = text});
    }
    return (PfWords){words.items + WORD_MARGIN, words.items + words.len - WORD_MARGIN};
}

bool pf_word_is(const PfWord *word, const char *choices)
{
    return word->kind != WORD_END && word_among(word->text, choices);
}

bool pf_word_take(const PfWord **word, const char *choices)
{
    bool found = pf_word_is(*word, choices);
    *word += found;
    return found;
}

Str pf_words_text(const PfWord *first, const PfWord *last)
{
    if (last < first) {
        return STR("");
    }
    return (Str){first->text.data, (size_t)(last->text.data - first->text.data) + last->text.len};
}

const PfUnit *pf_word_unit(const PfWord *word)
{
    for (size_t i = 0; word->kind == WORD_PLAIN && i < COUNT_OF(units); i++) {
        if (pf_word_is(word, units[i].spellings)) {
            return &units[i];
        }
    }
    return NULL;
}
