/* Warns of a field whose name is nearly a known one. It is stricter than "did you mean", since
 * users may have any fields they like. */
#include "library/loading/misspelt_fields.h"

#include "base/map.h"
#include "base/similar.h"

enum { SHORTEST_CHECKED = 4, SHORTEST_WITH_TWO_SLIPS = 9 };

struct FieldSpellChecker {
    Arena *arena;
    StrList names;
    Map verdicts; /* by key, as thousands of files have the same fields */
};

typedef struct {
    Str meant; /* empty if the key is like no known one */
    const Source *last_reported;
} SpellingResult;

FieldSpellChecker *spelling_new(Arena *arena, const Schema *schema)
{
    FieldSpellChecker *spelling = NEW(arena, FieldSpellChecker);
    *spelling = (FieldSpellChecker){.arena = arena, .names = schema_names(schema)};
    return spelling;
}

static SpellingResult *verdict_on(FieldSpellChecker *spelling, Str key)
{
    SpellingResult *verdict = map_get(&spelling->verdicts, key);
    if (verdict) {
        return verdict;
    }
    verdict = NEW(spelling->arena, SpellingResult);
    map_put(spelling->arena, &spelling->verdicts, key, verdict);

    Str closest = similar_closest(key, spelling->names);
    size_t most_slips = key.len >= SHORTEST_WITH_TWO_SLIPS ? 2 : 1;
    if (key.len >= SHORTEST_CHECKED && similar_distance(key, closest) <= most_slips) {
        verdict->meant = closest;
    }
    return verdict;
}

static void check_field(FieldSpellChecker *spelling, const Field *field, Diags *diags)
{
    SpellingResult *verdict = verdict_on(spelling, field->key);
    if (verdict->meant.len == 0 || verdict->last_reported == field->span.source) {
        return;
    }
    verdict->last_reported = field->span.source;

    Diag *diag = diag_warning(diags, span_of_line(field->span.source, field->span.line),
                              "'" STR_FMT "' is not a known field, so it is kept as your own",
                              STR_ARG(field->name));
    diag_hint(diag, "did you mean '" STR_FMT "'?", STR_ARG(verdict->meant));
}

void spelling_check(FieldSpellChecker *spelling, RowList rows, Diags *diags)
{
    for (size_t i = 0; i < rows.len; i++) {
        const FieldList *fields = &rows.items[i].fields;
        for (size_t j = 0; j < fields->len; j++) {
            if (!fields->items[j].known) {
                check_field(spelling, &fields->items[j], diags);
            }
        }
    }
}
