/* Defines the System for Dungeon Crawl Classics custom spells. */
#include "systems/dcc/dcc.h"

#include "systems/dcc/table.h"

static const void *open_rules(Arena *arena, SystemOptions options)
{
    (void)options;
    DccRules *rules = NEW(arena, DccRules);
    rules->grammar = dcc_grammar_new(arena);
    rules->shapes = patterns_compile(arena, dcc_split_patterns, SHAPE_COUNT);
    return rules;
}

const System dcc_system = {
    .id = "dcc",
    .kind = &table_kind,
    .extensions = "md|markdown|txt|json",
    .fields = dcc_fields,
    .facts = dcc_facts,
    .open = open_rules,
    .split = dcc_split,
    .derive = dcc_derive,
    .describe = dcc_describe,
    .present = dcc_present,
};
