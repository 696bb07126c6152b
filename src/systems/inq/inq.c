/* Defines the System for Warhammer 40,000 stat blocks. */
#include "systems/inq/inq.h"

#include "systems/inq/derive.h"
#include "systems/inq/npc.h"
#include "systems/inq/patterns.h"

static const void *open_rules(Arena *arena, SystemOptions options)
{
    (void)options;
    return inq_patterns_compile(arena);
}

const System inq_system = {
    .id = "inq",
    .kind = &npc_kind,
    .extensions = "txt|md|markdown",
    .fields = inq_fields,
    .facts = inq_facts,
    .open = open_rules,
    .split = inq_split,
    .derive = inq_derive,
    .describe = inq_describe,
    .present = inq_present,
};
