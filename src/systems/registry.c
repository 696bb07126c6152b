/* The list of every game system. A new one is one more line here. */
#include "systems/registry.h"

#include "systems/dcc/dcc.h"
#include "systems/dnd5e/dnd5e.h"
#include "systems/inq/inq.h"
#include "systems/pathfinder/pathfinder.h"

static const System *const registry[] = {
    &pathfinder_system, &dnd_2014_system, &dnd_2024_system, &dcc_system, &inq_system,
};

SystemList systems_all(Arena *arena)
{
    SystemList systems = {0};
    for (size_t i = 0; i < COUNT_OF(registry); i++) {
        VEC_PUSH(arena, &systems, registry[i]);
    }
    return systems;
}
