/* Any site.conf gives sections and entries that lie on its lines, or messages. */
#include "read/conf.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Arena *arena = arena_new();
    const Source *source = source_new(arena, STR("site.conf"), (Str){(const char *)data, size});
    Conf conf = conf_parse(arena, source, diags_new(arena));

    for (size_t i = 0; i < conf.len; i++) {
        const ConfEntries *entries = &conf.items[i].entries;
        for (size_t j = 0; j < entries->len; j++) {
            const ConfEntry *entry = &entries->items[j];
            if (conf_find(entries, str_terminated(arena, entry->key)) != entry ||
                entry->key_span.line <= conf.items[i].span.line ||
                entry->span.line < entry->key_span.line) {
                abort();
            }
        }
    }

    arena_free(arena);
    return 0;
}
