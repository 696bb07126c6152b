/* Pathfinder spells, as a game system. */
#include "systems/pathfinder/pathfinder.h"

#include "systems/pathfinder/patterns.h"
#include "systems/pathfinder/spell.h"

static const void *open_rules(Arena *arena, SystemOptions options)
{
    SpellRules *rules = NEW(arena, SpellRules);
    rules->patterns = patterns_compile(arena, spell_patterns, FIND_COUNT);
    rules->caster_level = options.caster_level;
    rules->own_classes = options.classes;
    return rules;
}

const System pathfinder_system = {
    .kind = "spell",
    .folder = "spells",
    .title = "Spells",
    .extensions = "md|markdown|csv|tsv|xlsx|json|xml|mod",
    .fields = spell_fields,
    .facts = spell_facts,
    .open = open_rules,
    .split = notes_split,
    .superseded = spell_field_superseded,
    .derive = spell_derive,
    .describe = spell_describe,
    .present = spell_present,
};
