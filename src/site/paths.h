/* Where the files of a saved query or a volume go, for those that write them and those that link
 * to them. */
#pragma once

#include "library/selection.h"

/* The path of its page, deck, book or sheet from the output's root. */
static inline Str selection_path(Arena *arena, const Selection *selection, Wants file)
{
    static const struct {
        const char *folder;
        const char *extension;
    } places[] = {
        [WANTS_PAGE] = {"lists", "html"},
        [WANTS_CARDS] = {"cards", "pdf"},
        [WANTS_BOOK] = {"books", "pdf"},
        [WANTS_SHEET] = {"sheets", "pdf"},
    };

    return str_format(arena, "%s/" STR_FMT ".%s", places[file].folder, STR_ARG(selection->slug),
                      places[file].extension);
}

/* The path of its folded booklet; or empty if it has none. */
static inline Str selection_booklet_path(Arena *arena, const Selection *selection,
                                         const Settings *settings)
{
    const ConfEntry *own = selection->saved ? conf_find(&selection->saved->print, "booklet") : NULL;
    const ConfEntry *entry = own ? own : conf_find(&settings->print, "booklet");
    bool folds = false;
    if (!(selection->wants & WANTS_BOOK) || !entry || !str_to_bool(entry->value, &folds) ||
        !folds) {
        return STR("");
    }
    return str_format(arena, "books/" STR_FMT "-booklet.pdf", STR_ARG(selection->slug));
}
