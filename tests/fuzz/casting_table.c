/* Any bytes as a DCC spell's file of each format, through to its page's data. */
#include "base/buf.h"
#include "base/unicode.h"
#include "systems/dcc/dcc.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void load(const OpenSystem *open, const char *path, Str bytes)
{
    Arena *arena = arena_new();
    EvalContext eval = {.arena = arena, .diags = diags_new(arena)};
    const Schema *schema =
        system_schema(arena, &dcc_system, (FieldMappings){0}, (Str){0}, (StrList){0});
    const Source *source = source_new(arena, str_from(path), str_copy(arena, bytes));
    RowList rows = system_read(arena, open, schema, source, eval.diags);

    for (size_t i = 0; i < rows.len; i++) {
        const Record *record = record_new(arena, open, rows.items[i], eval.diags);
        if (!record) {
            continue;
        }
        Json *object = record_json(record, &eval);
        dcc_system.present(object, record, &eval);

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
    static OpenSystem open;
    if (!lasting) {
        lasting = arena_new();
        open = system_open(lasting, &dcc_system, (SystemOptions){0});
    }

    Str bytes = {(const char *)data, size};
    load(&open, "spell.txt", bytes);
    load(&open, "spell.md", bytes);
    load(&open, "spell.json", bytes);
    return 0;
}
