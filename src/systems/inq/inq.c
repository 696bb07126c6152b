/* The system of 40k stat blocks. */
#include "systems/inq/inq.h"

#include "systems/inq/block.h"
#include "systems/inq/npc.h"
#include "systems/inq/patterns.h"

static const void *open_rules(Arena *arena, SystemOptions options)
{
    (void)options;
    return inq_patterns_compile(arena);
}

const System inq_system = {
    .kind = "npc",
    .folder = "npcs",
    .title = "NPCs",
    .extensions = "txt|md|markdown",
    .fields = npc_fields,
    .facts = npc_facts,
    .open = open_rules,
    .split = blocks_split,
    .derive = block_derive,
    .describe = npc_describe,
    .present = npc_present,
};
