/* Any bytes as a DCC spell's file of each format, through to its page's data. */
#include "base/buf.h"
#include "base/unicode.h"
#include "systems/dcc/dcc.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void load(const void *rules, const char *path, Str bytes)
{
    Arena *arena = arena_new();
    Reading reading = {.arena = arena, .diags = diags_new(arena)};
    const Schema *schema = system_schema(arena, &dcc_system, (FieldMappings){0}, (Str){0});
    const Source *source = source_new(arena, str_from(path), str_copy(arena, bytes));
    RowList rows = system_read(arena, &dcc_system, rules, schema, source, reading.diags);

    for (size_t i = 0; i < rows.len; i++) {
        const Record *record = record_new(arena, &dcc_system, rules, rows.items[i], reading.diags);
        if (!record) {
            continue;
        }
        Json *object = record_json(record, &reading);
        dcc_system.present(object, record, &reading);

        /* No cut may fall inside a character. */
        Buf out = buf_new(arena);
        json_write(&out, object);
        if (unicode_find_invalid(buf_str(&out)) != STR_NOT_FOUND) {
            abort();
        }
    }
    arena_free(arena);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static Arena *lasting;
    static const void *rules;
    if (!rules) {
        lasting = arena_new();
        rules = dcc_system.open(lasting, (SystemOptions){0});
    }

    Str bytes = {(const char *)data, size};
    load(rules, "spell.txt", bytes);
    load(rules, "spell.md", bytes);
    load(rules, "spell.json", bytes);
    return 0;
}
