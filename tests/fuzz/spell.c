/* Reads the input as a spell's Markdown file, and asks it every fact. */
#include "systems/pathfinder/pathfinder.h"

#include <stdint.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    /* Compiling the patterns takes far longer than a run. */
    static Arena *lasting;
    static OpenSystem open;
    static const Schema *schema;
    const System *system = &pathfinder_system;
    if (!lasting) {
        lasting = arena_new();
        open = system_open(lasting, system, (SystemOptions){.caster_level = 20});
        schema = system_schema(lasting, system, (FieldMappings){0}, STR(""), (StrList){0});
    }

    Arena *arena = arena_new();
    EvalContext eval = {.arena = arena, .diags = diags_new(arena)};
    const Source *source = source_new(arena, STR("spell.md"), (Str){(const char *)data, size});
    RowList rows = system_read(arena, &open, schema, source, eval.diags);

    for (size_t i = 0; i < rows.len; i++) {
        const Record *record = record_new(arena, &open, rows.items[i], eval.diags);
        if (!record) {
            continue;
        }

        system->present(record_json(record, &eval), record, &eval);
        for (const Fact *fact = system->facts; fact->name; fact++) {
            fact_get(fact, record, &eval);
        }
    }

    arena_free(arena);
    return 0;
}
