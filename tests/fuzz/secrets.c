/* Any note, read for either edition, gives a well-formed tree. */
#include "library/pages.h"
#include "support/well_formed.h"
#include "text/html.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Arena *arena = arena_new();
    Diags *diags = diags_new(arena);
    const Source *source =
        source_new(arena, STR("content/pages/fuzz.md"), (Str){(const char *)data, size});
    const Schema *schema =
        system_schema(arena, &pages_system, (FieldMappings){0}, STR(""), (StrList){0});
    OpenSystem open = system_open(arena, &pages_system, (SystemOptions){0});

    for (SecretsMode mode = SECRETS_HIDDEN; mode <= SECRETS_MARKED; mode++) {
        open.secrets.mode = mode;
        RowList rows = system_read(arena, &open, schema, source, diags);
        const Record *page = rows.len ? record_new(arena, &open, rows.items[0], diags) : NULL;
        if (page && !is_well_formed(page->text)) {
            abort();
        }
        html_of(arena, page ? page->text : NULL, STR(""));
    }

    arena_free(arena);
    return 0;
}
