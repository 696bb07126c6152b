/* The system as the rest of the program sees it. */
#include "systems/dcc/dcc.h"

#include "systems/dcc/table.h"

static const void *open_rules(Arena *arena, SystemOptions options)
{
    (void)options;
    Rules *rules = NEW(arena, Rules);
    rules->grammar = grammar_new(arena);
    rules->shapes = patterns_compile(arena, cut_shapes, SHAPE_COUNT);
    return rules;
}

const System dcc_system = {
    .kind = "table",
    .folder = "tables",
    .title = "Casting tables",
    .extensions = "md|markdown|txt|json",
    .fields = dcc_fields,
    .facts = dcc_facts,
    .open = open_rules,
    .split = dcc_split,
    .derive = dcc_derive,
    .describe = dcc_describe,
    .present = dcc_present,
};
