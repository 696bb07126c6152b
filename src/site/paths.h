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
