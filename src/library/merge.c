/* Merges a record that two files repeat, or reports how the two differ. */
#include "library/merge.h"

#include "library/loading/duplicates.h"

/* The first member of the JSON in which two records differ, or NULL. Rows from different formats
 * can differ and still make the same record. */
static const char *first_difference(Arena *arena, const Record *a, const Record *b)
{
    if (row_equals(&a->row, &b->row)) {
        return NULL;
    }

    EvalContext eval = {.arena = arena, .diags = diags_new(arena)};
    const Json *sides[] = {record_json(a, &eval), record_json(b, &eval)};
    for (size_t side = 0; side < 2; side++) {
        for (const Json *member = sides[side]->child; member; member = member->next) {
            if (!cJSON_Compare(member, json_get(sides[1 - side], str_from(member->string)), true)) {
                return member->string;
            }
        }
    }

    Hasher *first = hasher_new(arena);
    Hasher *second = hasher_new(arena);
    for (size_t i = 0; i < a->passages.len; i++) {
        node_hash(first, a->passages.items[i]);
    }
    for (size_t i = 0; i < b->passages.len; i++) {
        node_hash(second, b->passages.items[i]);
    }
    return hash_eq(hasher_result(first), hasher_result(second)) ? NULL : "text";
}

static void check_repeat(const Record *first, const Record *repeat, Diags *diags)
{
    Arena *scratch = arena_new();
    const char *difference = first_difference(scratch, first, repeat);

    if (difference) {
        Str other = span_describe(scratch, first->row.span);
        Diag *diag = diag_error(diags, repeat->row.span,
                                "'" STR_FMT "' has the same slug, '" STR_FMT "', as '" STR_FMT
                                "' at " STR_FMT ", but differs in %s",
                                STR_ARG(repeat->name), STR_ARG(repeat->slug), STR_ARG(first->name),
                                STR_ARG(other), difference);
        duplicates_hint(diag, first, repeat);
    }
    arena_free(scratch);
}

void merge_repeats(Arena *arena, MutableRecords *records, Diags *diags)
{
    Map by_path = {0};
    size_t kept = 0;

    for (size_t i = 0; i < records->len; i++) {
        Record *record = records->items[i];
        const Record *first = map_get(&by_path, record->path);
        if (!first) {
            map_put(arena, &by_path, record->path, record);
            records->items[kept++] = record;
        } else if (record->slug.len) {
            check_repeat(first, record, diags);
        }
    }
    records->len = kept;
}
