/* Chooses the game system that reads each file, from `game` in site.conf. */
#pragma once

#include "library/settings.h"
#include "model/system.h"

/* Those of `all` that the site uses: its own game, any that a [files] section names, and the first
 * system of each other kind, in that order. An unknown game is an error. */
SystemList games_in_use(Arena *arena, SystemList all, const Settings *settings, Diags *diags);

/* The system of this kind that reads the file at `path`. `in_use` must have one. */
const System *games_for_file(SystemList in_use, const Settings *settings, const Kind *kind,
                             Str path);

/* Where a system's records go in the output. The first game of a kind has the kind's folder, and
 * any other has a folder of its own inside that. */
Str games_folder(Arena *arena, SystemList in_use, const System *system);
