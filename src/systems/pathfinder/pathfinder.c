/* Pathfinder spells, as a game system. */
#include "systems/pathfinder/pathfinder.h"

#include "read/read.h"
#include "spells/foundry.h"
#include "spells/split_note.h"
#include "systems/pathfinder/casting/casting.h"
#include "systems/pathfinder/import/import.h"
#include "systems/pathfinder/parts.h"
#include "systems/pathfinder/patterns.h"
#include "systems/pathfinder/read/steps.h"

static const void *open_rules(Arena *arena, SystemOptions options)
{
    PfRules *rules = NEW(arena, PfRules);
    rules->patterns = patterns_compile(arena, pf_patterns, FIND_COUNT);
    rules->notes = note_reader_new(arena, &pf_note_layout);
    rules->caster_level = options.caster_level;
    rules->own_classes = options.classes;
    return rules;
}

static RowList split(Arena *arena, const void *rules, const Row *row, Diags *diags)
{
    const PfRules *own = rules;
    return split_note(arena, own->notes, rules, row, diags);
}

static const Importer *const importers[] = {&pf_foundry_importer, &foundry_other_documents,
                                            &pf_refuse_fivetools, &pf_refuse_hardcodex, NULL};

const System pathfinder_system = {
    .id = "pathfinder",
    .kind = &spell_kind,
    .extensions = READ_ANY_EXTENSION,
    .fields = pf_fields,
    .facts = pf_facts,
    .casting = &pf_casting,
    .importers = importers,
    .open = open_rules,
    .split = split,
    .superseded = pf_field_superseded,
    .derive = pf_derive,
    .inherit = pf_inherit,
    .describe = pf_describe,
    .present = pf_present,
};
