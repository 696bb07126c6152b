/* Any volume is refused with an error, or rolls to a spell or a reason for each slot. */
#include "support/sheet_library.h"
#include "systems/pathfinder/generator/roll.h"

static const Library *small_library(Arena *arena, Diags *diags)
{
    Str sheet = STR("name,school,level,components,range,duration,description\n"
                    "Spark,evocation,wizard 0,V,touch,instantaneous,It deals 1d3 fire damage.\n"
                    "Hum,illusion,\"bard 1, wizard 2\",V,close,1 round/level,It hums.\n"
                    "Ward,abjuration,cleric 1,S,touch,1 minute,It guards.\n");

    return library_of_sheet(arena, sheet, diags);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    /* Loading takes far longer than a roll, so one library serves every run. */
    static const Library *library;
    if (!library) {
        Arena *lasting = arena_new();
        library = small_library(lasting, diags_new(lasting));
    }

    Arena *arena = arena_new();
    Diags *diags = diags_new(arena);
    const Source *source = source_new(arena, STR("v.xml"), (Str){(const char *)data, size});
    const PfVolume *volume = pf_volume_read(arena, source, library, diags);
    if (!volume != (diags->errors > 0)) {
        abort();
    }

    PfRoll roll =
        volume ? pf_roll_volume(arena, library, volume, 1, DRAW_FROM_ALL, diags) : (PfRoll){0};
    for (size_t i = 0; i < roll.picks.len; i++) {
        if (!roll.picks.items[i].spell != (roll.picks.items[i].reason.label != NULL)) {
            abort();
        }
    }

    arena_free(arena);
    return 0;
}
