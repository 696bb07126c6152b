/* A few records of every kind, for tests and fuzzing of queries and formatters. */
#pragma once

#include "library/games.h"
#include "model/vocabulary.h"
#include "systems/registry.h"

static const struct {
    const char *kind;
    const char *markdown;
} samples_files[] = {
    {"spell", "---\nname: Ash Dart\nschool: evocation\ndescriptors: [fire, light]\n"
              "level: sorcerer/wizard 1, druid 2\ncasting_time: 1 standard action\n"
              "components: V, S\nrange: close (25 ft. + 5 ft./2 levels)\ntargets: one creature\n"
              "duration: instantaneous\nsaving_throw: Reflex half\nspell_resistance: yes\n"
              "domains: Fire (1), Sun (2)\ntags: [House Rule]\nsource: Core Rulebook\n---\n"
              "The dart deals 1d6 points of *fire* damage.\n"},
    {"spell", "---\nname: Brine’s Gift\nschool: enchantment (compulsion) [mind-affecting]\n"
              "level: cleric 3, witch 3\ncomponents: V, M (a pearl worth 1,500 gp)\n"
              "range: touch\nduration: 1 hour/level (D)\nFound In: \"[b]the wreck\"\n---\n"
              "First.\n\n- one\n- two\n\nLast.\n"},
    {"spell", "---\nname: Čarovný Огонь\nschool: illusion\nlevel: salt and smoke 4, wizard 4\n"
              "range: personal\nsecret: true\nshort_description: A pale glow.\n---\n"
              "It gives a –2 penalty.\n"},
    {"table", "---\nname: Deep Bell\nlevel: 3\nrange: Touch\n---\n"
              "| Roll | Result |\n|---|---|\n| 1-11 | Lost. Failure. |\n"
              "| 12+ | The target takes 1d6 damage. |\n"},
    {"npc", "---\nname: Eel Keeper\n---\nWS BS S T Ag Int Per WP Fel\n"
            "35 30 40 35 30 25 30 30 20\nWounds: 22\nTalents: Frenzy, Sturdy\n"},
};

typedef struct {
    RecordList records; /* whose names start with A to E, in that order */
    const Vocabulary *vocabulary;
} Samples;

static inline Samples samples_new(Arena *arena)
{
    Diags *diags = diags_new(arena);
    const Settings *defaults = settings_read(arena, NULL, diags);
    SystemList systems = games_in_use(arena, systems_all(arena), defaults, diags);
    Samples samples = {0};

    for (size_t i = 0; i < systems.len; i++) {
        const System *system = systems.items[i];
        SystemOptions options = {.caster_level = 1};
        OpenSystem open = system_open(arena, system, options);
        const Schema *schema =
            system_schema(arena, system, (FieldMappings){0}, STR(""), (StrList){0});

        for (size_t j = 0; j < COUNT_OF(samples_files); j++) {
            if (strcmp(samples_files[j].kind, system->kind->name) != 0) {
                continue;
            }
            const Source *file =
                source_new(arena, STR("a.md"), str_from(samples_files[j].markdown));
            RowList rows = system_read(arena, &open, schema, file, diags);
            VEC_PUSH(arena, &samples.records, record_new(arena, &open, rows.items[0], diags));
        }
    }

    samples.vocabulary = vocabulary_new(arena, systems, samples.records);
    return samples;
}
