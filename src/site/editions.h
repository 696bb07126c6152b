/* Keeps the game master's edition apart from the players' folder. These warnings are about the
 * folder and not the content, so the engine does not remember them. */
#pragma once

#include "engine/plan.h"

/* Adds the file by which a folder is known as a game master's edition. */
void editions_plan_mark(Arena *arena, Plan *plan, unsigned kind);

/* All the paths below are absolute and without links. */
bool editions_is_secret(Arena *arena, Str folder);

/* Warns if `out`, where the game master's edition is to go, is in a folder of the players'. */
void editions_check_place(Arena *arena, Str site_root, Str out, Diags *diags);

/* Warns of what else lies in the players' folder: a game master's edition, or a file among the
 * records that is not one of those `made`. Returns whether there is nothing to look for again
 * until a folder that holds those changes. */
bool editions_check_players_folder(Arena *arena, Str out, StrList made, Diags *diags);
