/* Which form of a noun a language puts after a whole number, by Unicode's names for the forms. */
#pragma once

#include "base/str.h"

typedef enum { PLURAL_OTHER, PLURAL_ONE, PLURAL_FEW, PLURAL_MANY, PLURAL_FORM_COUNT } PluralForm;

/* How a label's key ends in each form: "_other", "_one". */
extern const char *const plural_endings[PLURAL_FORM_COUNT];

/* `language` is in lower case, as "de". One that has no rule here counts as English does. */
PluralForm plural_form(Str language, int count);
