/* Running saved queries, and arranging what they match. */
#include "library/selection.h"

#include "library/order.h"

typedef struct {
    const Record *record;
    const OrderKeys *keys; /* here because qsort passes no context */
    SortValue *values;     /* one for each key */
} SortItem;

static int by_sort_values(const void *left, const void *right)
{
    const SortItem *a = left;
    const SortItem *b = right;

    for (size_t i = 0; i < a->keys->len; i++) {
        int order = order_compare(&a->keys->items[i], &a->values[i], &b->values[i]);
        if (order) {
            return order;
        }
    }
    return (a->record->index > b->record->index) - (a->record->index < b->record->index);
}

/* The key to group by, if there is one, and then those to sort by. */
static OrderKeys read_keys(Arena *arena, const Library *library, const ConfEntry *sort,
                           const ConfEntry *group, bool *grouped, Diags *diags)
{
    OrderKeys keys = order_parse(arena, library, group, diags);
    if (keys.len > 1) {
        Diag *diag = diag_error(diags, group->span, "'group' takes one fact");
        diag_hint(diag, "put the others in 'sort'");
    }
    *grouped = keys.len > 0;

    OrderKeys within = order_parse(arena, library, sort, diags);
    for (size_t i = 0; i < within.len; i++) {
        VEC_PUSH(arena, &keys, within.items[i]);
    }
    return keys;
}

static void add_groups(Arena *arena, Selection *selection, const SortItem *ranked, size_t count,
                       bool grouped)
{
    for (size_t i = 0; i < count; i++) {
        const SortValue *value = ranked[i].values;
        if (i == 0 ||
            (grouped && order_compare(ranked[i].keys->items, ranked[i - 1].values, value) != 0)) {
            Group group = {0};
            if (grouped) {
                group.title = value->present ? str_copy(arena, value->title) : STR("Other");
            }
            VEC_PUSH(arena, &selection->groups, group);
        }
        VEC_PUSH(arena, &VEC_LAST(&selection->groups).records, ranked[i].record);
        VEC_PUSH(arena, &selection->records, ranked[i].record);
    }
}

void selection_arrange(Arena *arena, Selection *selection, const Library *library,
                       RecordList records, const ConfEntry *sort, const ConfEntry *group,
                       Diags *diags)
{
    Arena *scratch = arena_new();
    EvalContext eval = {.arena = scratch, .diags = diags, .focus = selection->focus};
    bool grouped = false;
    OrderKeys keys = read_keys(scratch, library, sort, group, &grouped, diags);

    SortItem *ranked = NEW_ARRAY(scratch, SortItem, records.len);
    for (size_t i = 0; i < records.len; i++) {
        ranked[i] = (SortItem){records.items[i], &keys, NEW_ARRAY(scratch, SortValue, keys.len)};
        for (size_t k = 0; k < keys.len; k++) {
            ranked[i].values[k] = order_value(&keys.items[k], records.items[i], &eval);
        }
    }
    vec_sort(ranked, records.len, sizeof *ranked, by_sort_values);

    selection->records = (RecordList){0};
    selection->groups.len = 0;
    add_groups(arena, selection, ranked, records.len, grouped);
    arena_free(scratch);
}

static RecordList select_published(Arena *arena, const Library *library, const SavedQuery *saved,
                                   const Query *query, Diags *diags)
{
    Arena *scratch = arena_new();
    EvalContext eval = {.arena = scratch, .diags = diags};
    RecordList matches = query_select(query, library->records, &eval);
    if (matches.len == 0) {
        diag_warning(diags, saved->span, "the saved query '" STR_FMT "' matches nothing",
                     STR_ARG(saved->name));
    }

    RecordList published = {0};
    for (size_t i = 0; i < matches.len; i++) {
        if (matches.items[i]->published) {
            VEC_PUSH(arena, &published, matches.items[i]);
        }
    }
    arena_free(scratch);
    return published;
}

SelectionList selections_of_saved(Arena *arena, const Library *library, const Settings *settings,
                                  Diags *diags)
{
    SelectionList selections = {0};
    for (size_t i = 0; i < settings->queries.len; i++) {
        const SavedQuery *saved = &settings->queries.items[i];
        const Query *query = query_saved(library->scope, saved->name);
        if (!query) {
            continue;
        }

        Selection selection = {
            .slug = saved->slug,
            .title = saved->title,
            .description = saved->description.value,
            .focus = query_focus(query),
            .wants = saved->wants,
            .saved = saved,
        };
        selection_arrange(arena, &selection, library,
                          select_published(arena, library, saved, query, diags), &saved->sort,
                          &saved->group, diags);
        VEC_PUSH(arena, &selections, selection);
    }
    return selections;
}
