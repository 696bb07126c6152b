/* Builds a site from end to end, or says what a build would do. */
#pragma once

#include "engine/engine.h"
#include "site/site.h"

typedef struct {
    Str root;       /* the site's folder; empty for the current one */
    Str out;        /* empty for out/ in the site */
    unsigned kinds; /* of OutputKind */
    bool strict;
    LibraryOptions library;
    void (*progress)(size_t done, size_t total); /* may be NULL */
    Site **site; /* receives the site, which is not loaded if nothing had changed; may be NULL */

    /* For the preview, or else NULL. It starts as zero, and each build notes in it how it left the
     * output folder. If store_stamp is still that, the next build does not look at every file. */
    Hash *folder_stamp;
} BuildOptions;

/* The output folder as an absolute path. Empty after an error: it would overlap the site's own
 * files, or out/ is a link that leads elsewhere. */
Str build_output_folder(Arena *arena, const BuildOptions *options, Diags *diags);

/* The outcome means nothing if there was an error. The output stays locked against other builds
 * until the arena is freed. */
Outcome build_site(Arena *arena, const BuildOptions *options, Diags *diags);

/* Finds all that a build would report, and writes nothing. Returns the site, or NULL. */
const Site *build_rehearse(Arena *arena, const BuildOptions *options, bool note_cards,
                           Diags *diags);
