/* Any text is a query or has an error. Each line before the last is a saved query: #1#, #2#... */
#include "query/query.h"
#include "support/sample_records.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static Arena *lasting;
    static Samples samples;
    if (!lasting) {
        lasting = arena_new();
        samples = samples_new(lasting);
    }

    Arena *arena = arena_new();
    Diags *diags = diags_new(arena);
    Str rest = {(const char *)data, size};
    Span start = span_of_start(source_new(arena, STR("query"), rest));

    QueryDefinitions definitions = {0};
    Str line;
    while (str_cut(rest, '\n', &line, &rest)) {
        Str name = str_format(arena, "%zu", definitions.len + 1);
        VEC_PUSH(arena, &definitions, (QueryDefinition){name, .where = line, .span = start});
    }
    const QueryScope *scope = query_scope_new(arena, samples.vocabulary, definitions, diags);

    size_t errors = diags->errors;
    const Query *query = query_parse(arena, scope, line, start, diags);
    if (diags->errors != errors + (query == NULL)) {
        abort();
    }
    if (query) {
        query_select(query, samples.records, &(EvalContext){.arena = arena, .diags = diags});
    }

    arena_free(arena);
    return 0;
}
