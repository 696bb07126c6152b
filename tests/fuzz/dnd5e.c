/* Reads the input as a file of 5th edition spells in each format, and works each out for a caster.
 */
#include "systems/dnd5e/dnd5e.h"

#include "casting/cast.h"

#include <stdint.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void use_spell(const Record *record, EvalContext *eval)
{
    const System *system = record->system;
    system->present(record_json(record, eval), record, eval);
    system->casting->spell_json(record, eval);

    for (const Fact *fact = system->facts; fact->name; fact++) {
        if (fact->get) {
            fact_get(fact, record, eval);
        }
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char *const paths[] = {"a.md", "a.json", "a.yml", "a.csv", "a.xml"};

    /* Compiling the patterns takes far longer than a run. */
    static Arena *lasting;
    static OpenSystem open;
    static const Schema *schema;
    if (!lasting) {
        lasting = arena_new();
        open = system_open(lasting, &dnd_2014_system, (SystemOptions){0});
        schema =
            system_schema(lasting, &dnd_2014_system, (FieldMappings){0}, STR(""), (StrList){0});
    }

    Arena *arena = arena_new();
    Caster caster = {.class_key = STR("bard"), .class_level = 11, .stat = 18};
    EvalContext eval = {.arena = arena, .diags = diags_new(arena), .caster = &caster};

    for (size_t i = 0; i < COUNT_OF(paths); i++) {
        Str text = {(const char *)data, size};
        const Source *source = source_new(arena, str_from(paths[i]), text);
        RowList rows = system_read(arena, &open, schema, source, eval.diags);

        for (size_t j = 0; j < rows.len; j++) {
            const Record *record = record_new(arena, &open, rows.items[j], eval.diags);
            if (record) {
                use_spell(record, &eval);
            }
        }
    }

    arena_free(arena);
    return 0;
}
