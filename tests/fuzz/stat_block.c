/* Any file gives NPCs that can be described and printed, or messages that say why not. */
#include "base/unicode.h"
#include "systems/inq/inq.h"

static void use_record(const Record *record, Reading *reading)
{
    Json *object = record_json(record, reading);
    inq_system.present(object, record, reading);
    for (const Fact *fact = inq_system.facts; fact->name; fact++) {
        fact_get(fact, record, reading);
    }

    /* Patterns match bytes, and must never cut a character in two. */
    Buf out = buf_new(reading->arena);
    json_write(&out, object);
    if (unicode_find_invalid(buf_str(&out)) != STR_NOT_FOUND) {
        abort();
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static Arena *lasting;
    static const void *rules;
    static const Schema *schema;
    if (!lasting) {
        lasting = arena_new();
        rules = inq_system.open(lasting, (SystemOptions){0});
        schema = system_schema(lasting, &inq_system, (FieldMappings){0}, STR(""));
    }

    Arena *arena = arena_new();
    Reading reading = {.arena = arena, .diags = diags_new(arena)};
    Str text = str_copy(arena, (Str){(const char *)data, size});
    Str path = str_starts_with(text, STR("-")) || size % 2 ? STR("npc.md") : STR("npc.txt");
    RowList rows = system_read(arena, &inq_system, rules, schema, source_new(arena, path, text),
                               reading.diags);

    for (size_t i = 0; i < rows.len; i++) {
        const Record *record = record_new(arena, &inq_system, rules, rows.items[i], reading.diags);
        if (record) {
            use_record(record, &reading);
        }
    }
    arena_free(arena);
    return 0;
}
