/* Any file gives NPCs that can be described and printed, or messages that say why not. */
#include "base/unicode.h"
#include "systems/inq/inq.h"

static void use_record(const Record *record, EvalContext *eval)
{
    Json *object = record_json(record, eval);
    inq_system.present(object, record, eval);
    for (const Fact *fact = inq_system.facts; fact->name; fact++) {
        fact_get(fact, record, eval);
    }

    /* Patterns match bytes, and must never cut a character in two. */
    Buf out = buf_new(eval->arena);
    json_write(&out, object);
    if (unicode_find_invalid(buf_str(&out)) != STR_NOT_FOUND) {
        abort();
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static Arena *lasting;
    static OpenSystem open;
    static const Schema *schema;
    if (!lasting) {
        lasting = arena_new();
        open = system_open(lasting, &inq_system, (SystemOptions){0});
        schema = system_schema(lasting, &inq_system, (FieldMappings){0}, STR(""), (StrList){0});
    }

    Arena *arena = arena_new();
    EvalContext eval = {.arena = arena, .diags = diags_new(arena)};
    Str text = str_copy(arena, (Str){(const char *)data, size});
    Str path = str_starts_with(text, STR("-")) || size % 2 ? STR("npc.md") : STR("npc.txt");
    RowList rows = system_read(arena, &open, schema, source_new(arena, path, text), eval.diags);

    for (size_t i = 0; i < rows.len; i++) {
        const Record *record = record_new(arena, &open, rows.items[i], eval.diags);
        if (record) {
            use_record(record, &eval);
        }
    }
    arena_free(arena);
    return 0;
}
