/* Any bytes, read as each text format, give rows of valid text or a message. */
#include "base/unicode.h"
#include "read/read.h"

static const FieldName names[] = {
    {"name", "title", ROLE_PLAIN},
    {"text", "description", ROLE_PLAIN},
    {"school", NULL, ROLE_IDENTIFIES_KIND},
    {"level", NULL, ROLE_IDENTIFIES_KIND},
    {"id", NULL, ROLE_IGNORED},
    {"another game", "heightened", ROLE_FOREIGN},
    {"amends", NULL, ROLE_PLAIN},
    {0},
};

static void check_fields(const FieldList *fields)
{
    for (size_t i = 0; i < fields->len; i++) {
        const Field *field = &fields->items[i];
        if (unicode_find_invalid(field->text) != STR_NOT_FOUND ||
            !(field->text.len || field->items.len)) {
            abort();
        }
        check_fields(&field->items);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char *const paths[] = {"a.md", "a.csv", "a.json", "a.xml", "a.yaml"};
    Arena *arena = arena_new();
    const Schema *schema = schema_new(arena, (SchemaSpec){.noun = "spell", .own = names});

    for (size_t i = 0; i < COUNT_OF(paths); i++) {
        Diags *diags = diags_new(arena);
        const Source *source =
            source_new(arena, str_from(paths[i]), (Str){(const char *)data, size});
        RowList rows = read_rows(arena, source, schema, diags);
        if (!rows.len && !diags->list.len) {
            abort();
        }
        for (size_t j = 0; j < rows.len; j++) {
            check_fields(&rows.items[j].fields);
        }
    }

    arena_free(arena);
    return 0;
}
