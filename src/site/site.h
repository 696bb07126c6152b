/* Opens a site and then loads it. These are two steps so that a build with nothing to do can stop
 * after the first. */
#pragma once

#include "format/formatter.h"
#include "library/selection.h"
#include "site/theme.h"

/* The kinds that `--only` names. */
typedef enum {
    OUTPUT_HTML = 1,
    OUTPUT_INDEX = 2,
    OUTPUT_PDF = 4,
    OUTPUT_CARDS = 8,
    OUTPUT_BOOK = 16,
    OUTPUT_PRINT = OUTPUT_PDF | OUTPUT_CARDS | OUTPUT_BOOK,
    OUTPUT_ALL = OUTPUT_HTML | OUTPUT_INDEX | OUTPUT_PRINT,
} OutputKind;

typedef struct SiteVolume SiteVolume;

typedef struct {
    Arena *arena; /* holds the site and its plan; for the main thread only */

    /* From site_open. */
    const Inputs *inputs;
    const Settings *settings;
    const Theme *theme;

    /* From site_load. */
    LibraryOptions options;
    const Library *library;
    const Labels *labels; /* the library's */
    SelectionList lists;  /* of the saved queries */
    Hash formatters_hash; /* covers whatever site_formatter returns */

    /* From volumes_load. */
    VEC(const SiteVolume *) volumes;
    SelectionList selections; /* all that may have a deck or a book: the lists and the volumes */
} Site;

/* Reads the files, site.conf and theme.conf. NULL if there is no site. `cache` is that of the
 * LibraryOptions that it will be loaded with. */
Site *site_open(Arena *arena, Str root, struct ContentCache *cache, Diags *diags);

/* Parses the content and runs the saved queries. False if there has been any error, though
 * what could be read is there, so that planning can find its errors in the same run. */
bool site_load(Site *site, LibraryOptions options, Diags *diags);

/* Parses a formatter under templates/, such as "spell.pdf.fmt". NULL after an error. */
const Formatter *site_formatter(const Site *site, Str name, Diags *diags);

/* The name that a system's template with this ending ("html", "card.fmt") has, without the ending:
 * the first of its id, its `templates` and its kind's name that there is a file for; or NULL. */
const char *site_template_name(const Site *site, const System *system, const char *ending);

/* Parses a system's formatter for one use, such as "card". If there is none for that use, it takes
 * the one for `fallback`. NULL after an error. */
const Formatter *site_system_formatter(const Site *site, const System *system, const char *use,
                                       const char *fallback, Diags *diags);
