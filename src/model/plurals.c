/* The plural rules of the languages that do not count as English does. */
#include "model/plurals.h"

#include "text/word.h"
const char *const plural_endings[PLURAL_FORM_COUNT] = {[PLURAL_OTHER] = "_other",
                                                       [PLURAL_ONE] = "_one",
                                                       [PLURAL_FEW] = "_few",
                                                       [PLURAL_MANY] = "_many"};

PluralForm plural_form(Str language, int count)
{
    bool is_teen = count % 100 >= 11 && count % 100 <= 14;
    int digit = is_teen ? 0 : count % 10;
    bool ends_in_few = digit >= 2 && digit <= 4;

    if (word_among(language, "ja|ko|zh|th|vi|id")) {
        return PLURAL_OTHER;
    }
    if (count == 1 || (count == 0 && word_among(language, "fr|pt")) ||
        (digit == 1 && word_among(language, "ru|uk|be|hr|sr|bs"))) {
        return PLURAL_ONE;
    }
    if (word_among(language, "ru|uk|be|pl")) {
        return ends_in_few ? PLURAL_FEW : PLURAL_MANY;
    }

    bool is_few = word_among(language, "cs|sk") ? ends_in_few && count < 5
                                                : ends_in_few && word_among(language, "hr|sr|bs");
    return is_few ? PLURAL_FEW : PLURAL_OTHER;
}
