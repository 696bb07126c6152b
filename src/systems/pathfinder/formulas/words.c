/* Cuts a spell's text into words, and knows numbers and units among them. */
#include "systems/pathfinder/formulas/words.h"

#include "base/unicode.h"

/* Larger numbers could overflow when they are multiplied. */
enum { LARGEST_NUMBER = 100000 };

/* English has about five, so a list that is sized by this seldom has to grow. */
enum { BYTES_PER_WORD = 4 };

/* In two lists, since a long one is slow to rule words out. */
#define SMALL_NUMBER_NAMES "zero|one|two|three|four|five|six|seven|eight|nine|ten"
#define LARGER_NUMBER_NAMES                                                                        \
    "eleven|twelve|thirteen|fourteen|fifteen|sixteen|seventeen|eighteen|nineteen|twenty"

/* Spellings, and the rest of the PfUnit. */
#define EACH_UNIT(X)                                                                               \
    X("round|rounds", "round", "rounds", MEASURE_TIME, 1)                                          \
    X("minute|minutes|min|min.", "minute", "minutes", MEASURE_TIME, 10)                            \
    X("hour|hours|hr|hr.", "hour", "hours", MEASURE_TIME, 600)                                     \
    X("day|days", "day", "days", MEASURE_TIME, 14400)                                              \
    X("week|weeks", "week", "weeks", MEASURE_TIME, 100800)                                         \
    X("month|months", "month", "months", MEASURE_TIME, 432000)                                     \
    X("year|years", "year", "years", MEASURE_TIME, 5256000)                                        \
    X("foot|feet|ft|ft.", "ft.", "ft.", MEASURE_LENGTH, 1)                                         \
    X("mile|miles", "mile", "miles", MEASURE_LENGTH, 5280)                                         \
    X("inch|inches", "inch", "inches", MEASURE_OTHER, 1)                                           \
    X("pound|pounds|lb|lb.|lbs|lbs.", "lb.", "lbs.", MEASURE_OTHER, 1)                             \
    X("gallon|gallons", "gallon", "gallons", MEASURE_OTHER, 1)                                     \
    X("hd", "HD", "HD", MEASURE_OTHER, 1)                                                          \
    X("gp", "gp", "gp", MEASURE_OTHER, 1)

#define AS_UNIT(spellings, ...) {__VA_ARGS__},
#define AS_TEST(spellings, ...) pf_word_is(word, spellings),

static const PfUnit units[] = {EACH_UNIT(AS_UNIT)};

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
    return (PfWord){str_slice(text, 0, at), sides > 0 ? WORD_DICE : WORD_ODD, .number = 1,
                    .sides = sides};
}

static bool is_letter(char c)
{
    return ascii_is_alpha(c) || c == '\'';
}

/* The length of the run of letters that starts the text. */
static inline size_t count_letters(Str text)
{
    ByteBlock block = bytes_load(text, 0);
    ByteBlock places = (block | ('a' - 'A')) - 'a';
    unsigned letters = bytes_bits((ByteBlock)((places <= 'z' - 'a') | (block == '\'')));
    size_t count = (size_t)__builtin_ctz(~letters);
    return count < sizeof block ? count : str_run_end(text, count, is_letter);
}

static PfWord word_of(Str text, PfWordKind kind)
{
    return (PfWord){text, kind, .hash = pf_word_hash(text.data, text.len)};
}

/* What "half" or "one-third" divides by; or 0. */
static int divisor_named(const PfWord *word)
{
    if (pf_word_is(word, "half|one-half")) {
        return 2;
    }
    if (pf_word_is(word, "one-third")) {
        return 3;
    }
    if (pf_word_is(word, "one-quarter|one-fourth")) {
        return 4;
    }
    return pf_word_is(word, "one-fifth") ? 5 : 0;
}

/* `text` starts with the word, which is "half" or the name of a number. */
static PfWord read_named_number(Str text, PfWord word)
{
    size_t end = word.text.len;
    end = has_at(text, end, '-') ? str_run_end(text, end + 1, is_letter) : end;
    PfWord fraction = word_of(str_slice(text, 0, end), WORD_FRACTION);
    fraction.number = divisor_named(&fraction);
    if (fraction.number) {
        return fraction;
    }

    int number = pf_word_place(&word, SMALL_NUMBER_NAMES "|" LARGER_NUMBER_NAMES);
    if (number >= 0) {
        word.kind = WORD_NUMBER;
        word.number = number;
    }
    return word;
}

/* `is_joined` to a number by a hyphen, as in "10-ft. cube". */
static PfWord read_letters(Str text, bool is_joined)
{
    size_t end = count_letters(text);
    PfWord word = word_of((Str){text.data, end}, WORD_PLAIN);
    if (pf_word_is(&word, SMALL_NUMBER_NAMES "|half") || pf_word_is(&word, LARGER_NUMBER_NAMES)) {
        return read_named_number(text, word);
    }
    if (pf_word_is(&word, "dozen|hundred|thousand|thirty|forty|fifty")) {
        return word_of(word.text, WORD_ODD);
    }
    if (!has_at(text, end, '.') || !pf_word_is(&word, "ft|min|hr|cu|sq|lb|lbs|max")) {
        return word;
    }

    /* The full stop of an abbreviation ends a sentence only if a capital follows. */
    bool capital_follows =
        has_at(text, end + 1, ' ') && end + 2 < text.len && ascii_is_upper(text.data[end + 2]);
    return is_joined || !capital_follows ? word_of(str_slice(text, 0, end + 1), WORD_PLAIN) : word;
}

static PfWord read_sign(Str text)
{
    char first = text.data[0];
    if ((unsigned char)first < 0x80) {
        bool ends = first == '.' || first == '!' || first == '?' || first == '\n' || !first;
        return word_of(str_slice(text, 0, 1), ends ? WORD_END : WORD_SIGN);
    }

    Str rest = text;
    unicode_next(&rest);
    PfWord word = word_of(str_slice(text, 0, text.len - rest.len), WORD_SIGN);
    if (str_is(word.text, "½")) {
        word.kind = WORD_FRACTION;
        word.number = 2;
    }
    return word;
}

static PfWord read_word(Str text, const PfWord *previous)
{
    char first = text.data[0];
    bool is_die = text.len > 1 && ascii_is_digit(text.data[1]) && ascii_lower(first) == 'd';
    if (ascii_is_alpha(first) && !is_die) {
        return read_letters(text, str_is(previous->text, "-"));
    }
    if (!ascii_is_digit(first) && !is_die) {
        return read_sign(text);
    }

    PfWord word = is_die ? read_lone_die(text) : read_number(text);
    word.hash = pf_word_hash(word.text.data, word.text.len);
    return word;
}

PfWords pf_words_of(Arena *arena, Str text)
{
    const Str no_break_space = STR("\xc2\xa0");
    VEC(PfWord) words = {.cap = 2 * (size_t)WORD_MARGIN + text.len / BYTES_PER_WORD + 4};
    words.items = arena_take(arena, words.cap * sizeof(PfWord));
    while (words.len < WORD_MARGIN) {
        words.items[words.len++] = (PfWord){.text = str_slice(text, 0, 0)};
    }

    for (size_t at = 0; at < text.len;) {
        Str rest = {text.data + at, text.len - at};
        if (rest.data[0] == ' ' || rest.data[0] == '\t') {
            at++;
        } else if (str_starts_with(rest, no_break_space)) {
            at += no_break_space.len;
        } else {
            PfWord word = read_word(rest, &VEC_LAST(&words));
            VEC_PUSH(arena, &words, word);
            at += word.text.len;
            at += has_at(text, at, ' ');
        }
    }

    for (int i = 0; i < WORD_MARGIN; i++) {
        VEC_PUSH(arena, &words, (PfWord){.text = str_skip(text, text.len)});
    }
    return (PfWords){words.items + WORD_MARGIN, words.items + words.len - WORD_MARGIN};
}

int pf_word_place(const PfWord *word, const char *choices)
{
    Str rest = str_from(choices);
    Str choice;
    for (int place = 0; str_next(&rest, '|', &choice); place++) {
        if (str_eq_nocase(word->text, choice)) {
            return place;
        }
    }
    return -1;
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
    if (word->kind != WORD_PLAIN) {
        return NULL;
    }

    const bool is_spelt[] = {EACH_UNIT(AS_TEST)};
    for (size_t i = 0; i < COUNT_OF(units); i++) {
        if (is_spelt[i]) {
            return &units[i];
        }
    }
    return NULL;
}
