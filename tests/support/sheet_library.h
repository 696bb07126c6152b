/* A library made from one sheet of spells, for tests and fuzzing. */
#pragma once

#include "library/library.h"
#include "systems/registry.h"

static inline const Library *library_of_sheet(Arena *arena, Str sheet, Diags *diags)
{
    Inputs *inputs = NEW(arena, Inputs);
    VEC_PUSH(arena, &inputs->files, source_new(arena, STR("content/spells/all.csv"), sheet));
    return library_load(arena, systems_all(arena), inputs, settings_read(arena, NULL, diags),
                        (LibraryOptions){.threads = 1}, diags);
}
