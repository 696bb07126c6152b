/* Puts a game's words in place of those that [terms] in site.conf lists. */
#pragma once

#include "base/map.h"
#include "model/system.h"
#include "read/conf.h"

/* The game's word for each of the content's. */
Map own_terms_new(Arena *arena, ConfEntries entries);

/* Changes the fields that hold words from one of the game's closed lists, such as its classes. */
void own_terms_apply(Arena *arena, const Map *terms, const System *system, FieldList *fields);
