/* Any text is a formatter that makes well-formed trees, or has an error. */
#include "format/formatter.h"
#include "support/shelf.h"
#include "support/well_formed.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static Arena *lasting;
    static Shelf shelf;
    if (!lasting) {
        lasting = arena_new();
        shelf = shelf_new(lasting);
    }

    Str text = {(const char *)data, size};
    if (unicode_find_invalid(text) != STR_NOT_FOUND) {
        return 0;
    }

    Arena *arena = arena_new();
    Reading reading = {.arena = arena, .diags = diags_new(arena)};
    Span start = span_of_start(source_new(arena, STR("a.fmt"), text));
    const Formatter *formatter =
        formatter_parse(arena, shelf.vocabulary, text, start, reading.diags);
    if ((formatter == NULL) != (reading.diags->errors > 0)) {
        abort();
    }

    for (size_t i = 0; formatter && i < shelf.records.len; i++) {
        formatter_text(formatter, shelf.records.items[i], &reading);
        if (!is_well_formed(formatter_run(formatter, shelf.records.items[i], &reading))) {
            abort();
        }
    }

    arena_free(arena);
    return 0;
}
