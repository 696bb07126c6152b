/* The plural rules of the languages that do not count as English does. */
#include "model/plurals.h"

const char *const plural_endings[PLURAL_FORM_COUNT] = {[PLURAL_OTHER] = "_other",
                                                       [PLURAL_ONE] = "_one",
                                                       [PLURAL_FEW] = "_few",
                                                       [PLURAL_MANY] = "_many"};

static bool is_among(Str language, const char *list)
{
    Str rest = str_from(list);
    for (Str each; str_next(&rest, ' ', &each);) {
        if (str_eq(each, language)) {
            return true;
        }
    }
    return false;
}

PluralForm plural_form(Str language, int count)
{
    bool is_teen = count % 100 >= 11 && count % 100 <= 14;
    int digit = is_teen ? 0 : count % 10;
    bool ends_in_few = digit >= 2 && digit <= 4;

    if (is_among(language, "ja ko zh th vi id")) {
        return PLURAL_OTHER;
    }
    if (count == 1 || (count == 0 && is_among(language, "fr pt")) ||
        (digit == 1 && is_among(language, "ru uk be hr sr bs"))) {
        return PLURAL_ONE;
    }
    if (is_among(language, "ru uk be pl")) {
        return ends_in_few ? PLURAL_FEW : PLURAL_MANY;
    }

    bool is_few = is_among(language, "cs sk") ? ends_in_few && count < 5
                                              : ends_in_few && is_among(language, "hr sr bs");
    return is_few ? PLURAL_FEW : PLURAL_OTHER;
}
