/* All that is printed: a PDF for each record, card decks and books. */
#pragma once

#include "engine/plan.h"
#include "pdf/font/font.h"
#include "site/site.h"

/* The print styles and fonts of a site. It lives in the site's arena. */
typedef struct Printer Printer;

/* Checks the print settings and styles. It needs only site_open, and is quick: a build with
 * nothing to do calls it. Without `fonts`, outputs can be viewed but not rendered. NULL after an
 * error. */
Printer *printer_open(const Site *site, InstalledFonts *fonts, size_t threads, Diags *diags);

/* Covers what printing uses from outside the site: fonts, hyphenation, library versions. */
Hash printer_environment(const Printer *printer);

/* Adds the outputs of kinds OUTPUT_PDF, OUTPUT_CARDS and OUTPUT_BOOK. Needs site_load. */
void printer_plan(Plan *plan, Printer *printer, Diags *diags);

/* Saves what `formatter` makes of each record as FOLDER/SLUG.pdf. `caster` may be NULL. */
void printer_save_records(Printer *printer, const Formatter *formatter, RecordList records,
                          const Caster *caster, Str folder, Diags *diags);

/* Adds a note for each card of the saved queries' decks that shrank or continued. */
void printer_note_cards(Printer *printer, Diags *diags);

/* What the `cards` command asks for. */
typedef struct {
    const Selection *selection;
    ConfEntries settings;  /* as in Settings.print, over which they win */
    const Source *earlier; /* a deck whose cards are left out if they have not changed; or NULL */
    Str path;
} DeckRequest;

typedef struct {
    size_t cards;
    size_t unchanged; /* and so left out */
    size_t pages;
} DeckCounts;

DeckCounts printer_save_deck(Printer *printer, const DeckRequest *order, Diags *diags);

/* Saves the sheet of the selection's spells instead, and returns its number of pages. */
size_t printer_save_sheet(Printer *printer, const DeckRequest *order, Diags *diags);
