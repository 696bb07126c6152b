/* Builds a site from end to end, or says what a build would do. */
#pragma once

#include "engine/engine.h"
#include "site/site.h"

typedef struct BuildMemory BuildMemory;

typedef struct {
    Str root;       /* the site's folder; empty for the current one */
    Str out;        /* empty for out/ in the site */
    unsigned kinds; /* of OutputKind */
    bool strict;
    LibraryOptions library;
    void (*progress)(size_t done, size_t total); /* may be NULL */
    Site **site; /* receives the site, which is not loaded if nothing had changed; may be NULL */
    BuildMemory *memory; /* see build_remember; may be NULL */
} BuildOptions;

/* The output folder as an absolute path. Empty after an error: it would overlap the site's own
 * files, or out/ is a link that leads elsewhere. */
Str build_output_folder(Arena *arena, const BuildOptions *options, Diags *diags);

/* For the preview: has each build with these options keep in the arena what spares the next one
 * work. A build then spoils the site of the one before. */
void build_remember(Arena *arena, BuildOptions *options);

/* The outcome means nothing if there was an error. The output stays locked against other builds
 * until the arena is freed. */
Outcome build_site(Arena *arena, const BuildOptions *options, Diags *diags);

/* Finds all that a build would report, and writes nothing. Returns the site, or NULL. */
const Site *build_rehearse(Arena *arena, const BuildOptions *options, bool note_cards,
                           Diags *diags);
