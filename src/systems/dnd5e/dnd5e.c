/* The two editions as game systems. They share everything but a few labels and rules. */
#include "systems/dnd5e/dnd5e.h"

#include "read/read.h"
#include "spells/foundry.h"
#include "systems/dnd5e/casting/casting.h"
#include "systems/dnd5e/import/import.h"
#include "systems/dnd5e/parts.h"
#include "systems/dnd5e/read/steps.h"

static const void *open_rules(Arena *arena, SystemOptions options, bool revised)
{
    DndRules *rules = NEW(arena, DndRules);
    rules->patterns = patterns_compile(arena, dnd_patterns, DND_PATTERN_COUNT);
    rules->notes = note_reader_new(arena, &dnd_note_layout);
    rules->own_classes = options.classes;
    rules->revised = revised;
    return rules;
}

static const void *open_2014(Arena *arena, SystemOptions options)
{
    return open_rules(arena, options, false);
}

static const void *open_2024(Arena *arena, SystemOptions options)
{
    return open_rules(arena, options, true);
}

static const Importer *const importers[] = {
    &dnd_fivetools_spell, &dnd_fivetools_classes,   &dnd_foundry,
    &dnd_hardcodex,       &foundry_other_documents, NULL,
};

/* clang-format off */
#define BOTH_EDITIONS                                                                              \
    .kind = &spell_kind,                                                                           \
    .templates = "dnd5e",                                                                          \
    .extensions = READ_ANY_EXTENSION,                                                              \
    .fields = dnd_fields,                                                                          \
    .importers = importers,                                                                        \
    .facts = dnd_facts,                                                                            \
    .split = dnd_split,                                                                            \
    .superseded = dnd_field_superseded,                                                            \
    .derive = dnd_derive,                                                                          \
    .describe = dnd_describe,                                                                      \
    .present = dnd_present
/* clang-format on */

const System dnd_2014_system = {
    .id = "dnd5e", .open = open_2014, .casting = &dnd_2014_casting, BOTH_EDITIONS};
const System dnd_2024_system = {
    .id = "dnd5e-2024", .open = open_2024, .casting = &dnd_2024_casting, BOTH_EDITIONS};
