/* One record as My spellbook loads it. assets/spellbook/types.d.ts describes the members. */
#pragma once

#include "site/site.h"

typedef struct {
    const Formatter *copy;
    const Formatter *card; /* with blanks for all that depends on the caster */
} BookFormatters;

typedef struct {
    const Record *record;
    const BookFormatters *formatters;
    bool needs_path; /* in a saved query, its name might stand for another record */
} BookEntry;

/* NULL after an error. */
const BookFormatters *book_formatters(const Site *site, const System *system, Diags *diags);

Json *book_entry_json(const BookEntry *entry, EvalContext *eval);
