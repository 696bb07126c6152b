/* Running saved queries, and arranging what they match. */
#include "library/selection.h"

#include "library/casters/casters.h"
#include "library/order.h"

typedef struct {
    ListEntry entry;
    size_t place;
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

    bool same_record = a->entry.record == b->entry.record;
    size_t first = same_record ? a->place : a->entry.record->index;
    size_t second = same_record ? b->place : b->entry.record->index;
    return (first > second) - (first < second);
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

void selection_add(Arena *arena, Selection *selection, ListEntry entry, Map *seen)
{
    Group *group = &VEC_LAST(&selection->groups);
    VEC_PUSH(arena, &group->entries, entry);
    VEC_PUSH(arena, &selection->entries, entry);

    if (map_put(arena, seen, entry.record->path, NULL)) {
        VEC_PUSH(arena, &group->records, entry.record);
        VEC_PUSH(arena, &selection->records, entry.record);
    }
}

ListEntries selection_entries(Arena *arena, RecordList records, const Caster *caster)
{
    ListEntries prepared = caster ? caster->prepared : (ListEntries){0};
    ListEntries entries = {0};

    for (size_t i = 0; i < records.len; i++) {
        size_t before = entries.len;
        for (size_t p = 0; p < prepared.len; p++) {
            if (prepared.items[p].record == records.items[i]) {
                VEC_PUSH(arena, &entries, prepared.items[p]);
            }
        }
        if (entries.len == before) {
            VEC_PUSH(arena, &entries, (ListEntry){.record = records.items[i]});
        }
    }
    return entries;
}

static void add_groups(Arena *arena, Selection *selection, const SortItem *ranked, size_t count,
                       bool grouped)
{
    Map seen = {0};
    for (size_t i = 0; i < count; i++) {
        const SortValue *value = ranked[i].values;
        if (i == 0 ||
            (grouped && order_compare(ranked[i].keys->items, ranked[i - 1].values, value) != 0)) {
            Group group = {0};
            if (grouped) {
                Str other = labels_text(ranked[i].entry.record->labels, "list.other");
                group.title = value->present ? str_copy(arena, value->title) : other;
                group.name = value->present ? str_copy(arena, value->name) : STR("Other");
            }
            VEC_PUSH(arena, &selection->groups, group);
        }
        selection_add(arena, selection, ranked[i].entry, &seen);
    }
}

void selection_arrange(Arena *arena, Selection *selection, const Library *library,
                       RecordList records, const ConfEntry *sort, const ConfEntry *group,
                       Diags *diags)
{
    Arena *scratch = arena_new();
    EvalContext eval = {.arena = scratch, .diags = diags, .caster = selection->caster};
    bool grouped = false;
    OrderKeys keys = read_keys(scratch, library, sort, group, &grouped, diags);

    ListEntries entries = selection_entries(scratch, records, selection->caster);
    SortItem *ranked = NEW_ARRAY(scratch, SortItem, entries.len);
    for (size_t i = 0; i < entries.len; i++) {
        eval.entry = &entries.items[i];
        ranked[i] = (SortItem){*eval.entry, i, &keys, NEW_ARRAY(scratch, SortValue, keys.len)};
        for (size_t k = 0; k < keys.len; k++) {
            ranked[i].values[k] = order_value(&keys.items[k], eval.entry->record, &eval);
        }
    }
    vec_sort(ranked, entries.len, sizeof *ranked, by_sort_values);

    selection->records = (RecordList){0};
    selection->entries = (ListEntries){0};
    selection->groups.len = 0;
    add_groups(arena, selection, ranked, entries.len, grouped);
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
            .caster = casters_of_query(arena, query),
            .wants = saved->wants,
            .saved = saved,
        };

        /* A character's spells stand by level, unless the query says how. */
        ConfEntry group = saved->group;
        if (caster_is_character(selection.caster) && !group.value.len && !saved->sort.value.len) {
            group.value = STR("level");
        }
        selection_arrange(arena, &selection, library,
                          select_published(arena, library, saved, query, diags), &saved->sort,
                          &group, diags);
        VEC_PUSH(arena, &selections, selection);
    }
    return selections;
}
