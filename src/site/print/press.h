/* All that is printed: a PDF for each record, card decks and books. */
#pragma once

#include "engine/plan.h"
#include "site/site.h"

/* The print styles and fonts of a site. It lives in the site's arena. */
typedef struct Press Press;

/* Checks the print settings and styles. It needs only site_open, and is quick: a build with
 * nothing to do calls it. Without `fonts`, outputs can be viewed but not rendered. NULL after an
 * error. */
Press *press_open(const Site *site, bool fonts, size_t threads, Diags *diags);

/* Covers what printing uses from outside the site: fonts, hyphenation, library versions. */
Hash press_environment(const Press *press);

/* Adds the outputs of kinds OUTPUT_PDF, OUTPUT_CARDS and OUTPUT_BOOK. Needs site_load. */
void press_plan(Plan *plan, Press *press, Diags *diags);

/* Saves what `formatter` makes of each record as FOLDER/SLUG.pdf. */
void press_save_records(Press *press, const Formatter *formatter, RecordList records, Str folder,
                        Diags *diags);

/* Adds a note for each card of the saved queries' decks that shrank or continued. */
void press_note_cards(Press *press, Diags *diags);
