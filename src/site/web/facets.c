/* Sorts the published records into browsing lists, asking each record for each fact once. */
#include "site/web/facets.h"

#include "base/limits.h"
#include "base/unicode.h"
#include "site/web/page.h"
#include "text/word.h"

#include <limits.h>

/* A shorter list reads well without letters to divide it. */
enum { LEAST_FOR_INITIALS = 60 };

/* How many lists a record is in. */
enum { USUAL_LISTS = 12 };

typedef struct {
    const Record *record;
    int level;
    int32_t initial; /* of its name */
} Item;

/* A list that is being filled. */
typedef struct {
    FacetValue value; /* first, so that a pointer to it is one to the builder */
    Str sort_key;
    VEC(Item) items;
    bool levelled;
} ListBuilder;

typedef struct {
    Arena *arena;
    Arena *scratch; /* for the lists' items */
    const Labels *labels;
    Facets *facets;
    Facet *facet;
    Map by_slug;
    Map by_name; /* spares making a slug for each record */
} FacetBuilder;

static FacetBuilder start_facet(const Site *site, Arena *scratch, Facets *facets,
                                const FactBrowsing *browsing)
{
    Arena *arena = site->arena;
    Facet *facet = NEW(arena, Facet);
    facet->browsing = browsing;
    facet->label = labels_in(site->labels, "browse", str_from(browsing->name));
    facet->heading =
        labels_in(site->labels, "browse", str_format(arena, "%s_heading", browsing->name));
    VEC_PUSH(arena, &facets->all, facet);
    return (FacetBuilder){.arena = arena,
                          .scratch = scratch,
                          .labels = site->labels,
                          .facets = facets,
                          .facet = facet};
}

static ListBuilder *add_value(FacetBuilder *builder, Str slug, Str title, Str file)
{
    Arena *arena = builder->arena;
    ListBuilder *list = NEW(arena, ListBuilder);
    FacetValue *value = &list->value;

    value->path = str_format(arena, "browse/" STR_FMT ".html", STR_ARG(file));
    value->link = page_link(arena, json_array(arena), title, value->path);
    value->link_hash =
        hash_of(STR_CONCAT(arena, value->path, STR("\n"), builder->facet->label, STR("\n"), title));
    value->selection = (Selection){.slug = slug, .title = title, .wants = WANTS_PAGE};

    map_put(arena, &builder->by_slug, slug, list);
    VEC_PUSH(arena, &builder->facet->values, value);
    return list;
}

/* Names that differ only in case or punctuation share a list. NULL for one with no letters. */
static ListBuilder *value_named(FacetBuilder *builder, Str name)
{
    Arena *arena = builder->arena;
    ListBuilder *list = map_get(&builder->by_name, name);
    if (list) {
        return list;
    }

    name = str_copy(arena, name);
    Str slug = unicode_truncate(unicode_slug(arena, name), LIMIT_SLUG_SIZE);
    list = map_get(&builder->by_slug, slug);
    if (!list && slug.len) {
        const FactBrowsing *browsing = builder->facet->browsing;
        Str shown = labels_value(builder->labels, browsing->name, name);
        const char *key = str_format(arena, "browse.%s_list", browsing->name).data;
        Str title = LABEL(arena, builder->labels, key, WITH_TEXT("name", shown));
        Str file = str_format(arena, "%s-" STR_FMT, browsing->name, STR_ARG(slug));
        list = add_value(builder, slug, unicode_capitalize(arena, title), file);
        list->sort_key = str_format(arena, STR_FMT ".", STR_ARG(unicode_slug(arena, shown)));
    }
    map_put(arena, &builder->by_name, name, list);
    return list;
}

/* Digits and signs go together. */
static int32_t initial_of(const Record *record)
{
    Str key = record->sort_key;
    int32_t first = key.len ? unicode_next(&key) : '#';
    return unicode_is_word(first) && (first < '0' || first > '9') ? first : '#';
}

static void add_record(FacetBuilder *builder, ListBuilder *list, const Record *record, int level)
{
    if (!list || (list->items.len && VEC_LAST(&list->items).record == record)) {
        return;
    }
    VEC_PUSH(builder->scratch, &list->items, (Item){record, level, initial_of(record)});
    list->levelled = list->levelled || level != UNLEVELLED;

    FacetEntry entry = {builder->facet, &list->value, level};
    VEC_PUSH(builder->arena, &builder->facets->by_record[record->index], entry);
}

/* The records come in order, and keep it within a level. A list has only a few levels. */
static void sort_by_level(Arena *arena, ListBuilder *list)
{
    Item *sorted = NEW_ARRAY(arena, Item, list->items.len);
    size_t count = 0;
    for (int level = INT_MIN; count < list->items.len;) {
        int next = INT_MAX;
        for (size_t i = 0; i < list->items.len; i++) {
            Item item = list->items.items[i];
            if (item.level == level) {
                sorted[count++] = item;
            } else if (item.level > level && item.level < next) {
                next = item.level;
            }
        }
        level = next;
    }
    list->items.items = sorted;
    list->items.cap = count;
}

static int compare_values(const void *left, const void *right)
{
    const ListBuilder *a = (const ListBuilder *)*(const FacetValue *const *)left;
    const ListBuilder *b = (const ListBuilder *)*(const FacetValue *const *)right;
    int order = str_compare(a->sort_key, b->sort_key);
    return order ? order : str_compare(a->value.path, b->value.path);
}

static bool starts_group(const ListBuilder *list, size_t index)
{
    const Item *item = &list->items.items[index];
    if (index == 0) {
        return true;
    }
    if (list->levelled) {
        return item->level != item[-1].level;
    }
    return list->items.len >= LEAST_FOR_INITIALS && item->initial != item[-1].initial;
}

static Group group_of(Arena *arena, const ListBuilder *list, Item first)
{
    const Labels *labels = first.record->labels;
    if (list->levelled && first.level == UNLEVELLED) {
        return (Group){.title = labels_text(labels, "list.no_level"), .name = STR("No level")};
    }
    if (list->levelled) {
        return (Group){.title =
                           LABEL(arena, labels, "list.level", WITH_NUMBER("level", first.level)),
                       .name = str_format(arena, "Level %d", first.level)};
    }

    Buf letter = buf_new(arena);
    if (list->items.len >= LEAST_FOR_INITIALS) {
        unicode_add(&letter, first.initial);
    }
    Str initial = unicode_capitalize(arena, buf_str(&letter));
    return (Group){.title = initial, .name = initial};
}

static void arrange(Arena *arena, Arena *scratch, ListBuilder *list)
{
    Selection *selection = &list->value.selection;
    if (list->levelled) {
        sort_by_level(scratch, list);
    }

    /* Each group's records are a stretch of the list's. */
    VEC_RESERVE(arena, &selection->records, list->items.len);
    for (size_t i = 0; i < list->items.len; i++) {
        Item item = list->items.items[i];
        VEC_PUSH(arena, &selection->records, item.record);
        if (starts_group(list, i)) {
            Group group = group_of(arena, list, item);
            group.records.items = &VEC_LAST(&selection->records);
            VEC_PUSH(arena, &selection->groups, group);
        }
        VEC_LAST(&selection->groups).records.len++;
    }
}

static void finish_facet(FacetBuilder *builder)
{
    for (size_t i = 0; i < builder->by_slug.entries.len; i++) {
        arrange(builder->arena, builder->scratch, builder->by_slug.entries.items[i].value);
    }
}

static void list_kinds(const Site *site, Arena *scratch, Facets *facets)
{
    const Library *library = site->library;
    static const FactBrowsing kinds = {.name = "kind"};
    FacetBuilder builder = start_facet(site, scratch, facets, &kinds);

    for (size_t s = 0; s < library->systems.len; s++) {
        const Kind *kind = library->systems.items[s]->kind;
        if (system_of_kind(library->systems, kind) != library->systems.items[s]) {
            continue;
        }

        Str folder = str_from(kind->folder);
        Str title = labels_in(site->labels, "kinds", folder);
        ListBuilder *list = NULL;

        for (size_t i = 0; i < library->published.len; i++) {
            const Record *record = library->published.items[i];
            if (record->system->kind == kind) {
                list = list ? list : add_value(&builder, folder, title, folder);
                add_record(&builder, list, record, UNLEVELLED);
            }
        }
    }
    finish_facet(&builder);
}

static void list_by_fact(FacetBuilder *builder, const Fact *fact, const Record *record,
                         EvalContext *eval)
{
    FactValue value = fact_get(fact, record, eval);

    for (size_t i = 0; i < value.len; i++) {
        FactEntry entry = value.items[i];
        if (fact->unlisted && word_among(entry.key, fact->unlisted)) {
            continue;
        }
        Str name = fact->type == FACT_TEXT ? entry.text : entry.key;
        int level = fact->type == FACT_RANKS || entry.number > 0 ? entry.number : UNLEVELLED;
        add_record(builder, value_named(builder, name), record, level);
    }
}

const Facets *facets_new(const Site *site, Diags *diags)
{
    const Library *library = site->library;
    Facets *facets = NEW(site->arena, Facets);
    facets->by_record = NEW_ARRAY(site->arena, FacetEntries, library->records.len);
    for (size_t i = 0; i < library->records.len; i++) {
        VEC_RESERVE(site->arena, &facets->by_record[i], USUAL_LISTS);
    }

    Arena *scratch = arena_new();
    list_kinds(site, scratch, facets);

    FactList browsed = systems_browsed_facts(site->arena, library->systems);
    FacetBuilder *builders = NEW_ARRAY(site->arena, FacetBuilder, browsed.len);
    const Fact **facts = NEW_ARRAY(site->arena, const Fact *, browsed.len);
    for (size_t f = 0; f < browsed.len; f++) {
        builders[f] = start_facet(site, scratch, facets, browsed.items[f]->browsing);
    }

    /* Record by record, since fetching a record from memory costs more than most of its facts. */
    EvalContext eval = {.arena = arena_child(scratch), .diags = diags};
    RecordList records = library->published;
    for (size_t i = 0; i < records.len; i++) {
        const Record *record = records.items[i];
        for (size_t f = 0; f < browsed.len; f++) {
            if (i == 0 || record->system != records.items[i - 1]->system) {
                facts[f] = fact_find(record->system, str_from(browsed.items[f]->name));
            }
            list_by_fact(&builders[f], facts[f], record, &eval);
        }
        arena_reset(eval.arena);
    }

    for (size_t f = 0; f < browsed.len; f++) {
        finish_facet(&builders[f]);
        VEC_SORT(&builders[f].facet->values, compare_values);
    }
    arena_free(scratch);
    return facets;
}
