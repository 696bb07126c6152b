/* Any text is a formatter that makes well-formed trees, or has an error. */
#include "format/formatter.h"
#include "support/sample_records.h"
#include "support/well_formed.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static Arena *lasting;
    static Samples samples;
    if (!lasting) {
        lasting = arena_new();
        samples = samples_new(lasting);
    }

    Str text = {(const char *)data, size};
    if (unicode_find_invalid(text) != STR_NOT_FOUND) {
        return 0;
    }

    Arena *arena = arena_new();
    EvalContext eval = {.arena = arena, .diags = diags_new(arena)};
    Span start = span_of_start(source_new(arena, STR("a.fmt"), text));
    const Formatter *formatter =
        formatter_parse(arena, samples.vocabulary, text, start, eval.diags);
    if ((formatter == NULL) != (eval.diags->errors > 0)) {
        abort();
    }

    for (size_t i = 0; formatter && i < samples.records.len; i++) {
        formatter_text(formatter, samples.records.items[i], &eval);
        if (!is_well_formed(formatter_run(formatter, samples.records.items[i], &eval))) {
            abort();
        }
    }

    arena_free(arena);
    return 0;
}
