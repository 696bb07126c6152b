/* Recognises dice, difficulties and saves. Each function here takes text that starts at a word,
 * and returns the length of what it recognises there, or 0. */
#include "pdf/text/highlights.h"

static bool ends_word(Str text, size_t at)
{
    return at == text.len || !ascii_is_alnum(text.data[at]);
}

/* The length of the first of `choices` that stands at `at`, or 0. */
static size_t one_of(Str text, size_t at, const char *const *choices)
{
    for (; *choices; choices++) {
        if (str_starts_with(str_skip(text, at), str_from(*choices))) {
            return strlen(*choices);
        }
    }
    return 0;
}

/* "d20", "2d6", "d%", "1d6x10" */
static size_t bare_dice(Str text)
{
    size_t at = str_run_end(text, 0, ascii_is_digit);
    if (at + 1 >= text.len || text.data[at] != 'd') {
        return 0;
    }
    size_t end = text.data[at + 1] == '%' ? at + 2 : str_run_end(text, at + 1, ascii_is_digit);
    if (end > at + 1 && str_starts_with(str_skip(text, end), STR("x"))) {
        end = str_run_end(text, end + 1, ascii_is_digit);
    }
    return end > at + 1 && ends_word(text, end) ? end : 0;
}

/* "2d6 + 3". In "1d8 + 1 per level" the 1 is not what is added, so it is left out. */
static size_t dice(Str text)
{
    static const char *const signs[] = {"+", " + ", "-", "–", "−", " – ", " − ", NULL};
    static const char *const rates[] = {"/", " per ", " point per ", " points per ", " for ", NULL};

    size_t end = bare_dice(text);
    size_t sign = end ? one_of(text, end, signs) : 0;
    size_t sum = str_run_end(text, end + sign, ascii_is_digit);
    bool adds = sign && sum > end + sign && ends_word(text, sum) && !one_of(text, sum, rates);
    return adds ? sum : end;
}

/* "DC 15", but not the start of "DC 10 + your level". */
static size_t difficulty(Str text)
{
    static const char *const sums[] = {"+", " +", NULL};

    if (!str_starts_with(text, STR("DC "))) {
        return 0;
    }
    size_t end = str_run_end(text, strlen("DC "), ascii_is_digit);
    return end > strlen("DC ") && ends_word(text, end) && !one_of(text, end, sums) ? end : 0;
}

/* Games name their saves differently, but all with a capital: "Will save", "Reflex half". */
static size_t save(Str text)
{
    static const char *const endings[] = {" saving throws", " saving throw", " saves",   " save",
                                          " negates",       " half",         " partial", NULL};

    size_t name = str_run_end(text, 1, ascii_is_lower);
    size_t ending = name > 2 ? one_of(text, name, endings) : 0;
    return ending && ends_word(text, name + ending) ? name + ending : 0;
}

/* Any word has a capital there, as in "The save is harder". */
static bool starts_sentence(Str text, size_t at)
{
    while (at > 0 && text.data[at - 1] == ' ') {
        at--;
    }
    return at == 0 || strchr(".!?:", text.data[at - 1]);
}

Highlight highlight_find(Str text)
{
    for (size_t at = 0; at < text.len; at = str_run_end(text, at, ascii_is_alnum) + 1) {
        Str rest = str_skip(text, at);
        char first = rest.data[0];
        size_t length = ascii_is_digit(first) || first == 'd' ? dice(rest) : 0;
        if (length) {
            return (Highlight){str_slice(rest, 0, length), "mark-dice"};
        }

        if (ascii_is_upper(first)) {
            length = difficulty(rest);
            length = length || starts_sentence(text, at) ? length : save(rest);
        }
        if (length) {
            return (Highlight){str_slice(rest, 0, length), "mark-save"};
        }
    }
    return (Highlight){0};
}
