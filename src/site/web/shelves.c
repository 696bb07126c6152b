/* Sorts the published records onto shelves, asking each record for each fact once. */
#include "site/web/shelves.h"

#include "base/limits.h"
#include "base/unicode.h"
#include "site/web/page.h"

/* A shorter list reads well without letters to divide it. */
enum { LEAST_FOR_INITIALS = 60 };

typedef struct {
    Bookcase bookcase;
    const char *fact;
    const char *suffix; /* of a shelf's title */
} Facet;

static const Facet facets[] = {
    {{.name = "class", .label = "Class", .title = "By class"}, "level", ""},
    {{.name = "school", .label = "School", .title = "By school", .coloured = true}, "school", ""},
    {{.name = "domain", .label = "Domain", .title = "By domain"}, "domains", " domain"},
    {{.name = "source", .label = "Source", .title = "By source"}, "source", ""},
};

typedef struct {
    const Record *record;
    int level;
} Item;

/* A shelf that is being filled. */
typedef struct {
    Shelf shelf;
    VEC(Item) items;
    bool levelled;
} Draft;

typedef struct {
    Arena *arena;
    Shelves *shelves;
    Bookcase *bookcase;
    Map by_slug;
    Map by_name; /* spares making a slug for each record */
} Shelver;

static Shelver start_bookcase(Arena *arena, Shelves *shelves, Bookcase model)
{
    Bookcase *bookcase = NEW(arena, Bookcase);
    *bookcase = model;
    VEC_PUSH(arena, &shelves->bookcases, bookcase);
    return (Shelver){.arena = arena, .shelves = shelves, .bookcase = bookcase};
}

static Draft *add_shelf(Shelver *shelver, Str slug, Str title, Str file)
{
    Arena *arena = shelver->arena;
    Draft *draft = NEW(arena, Draft);
    Shelf *shelf = &draft->shelf;

    shelf->path = str_format(arena, "browse/" STR_FMT ".html", STR_ARG(file));
    shelf->link = page_link(arena, json_array(arena), title, shelf->path);
    shelf->selection = (Selection){.slug = slug, .title = title, .wants = WANTS_PAGE};

    map_put(arena, &shelver->by_slug, slug, draft);
    VEC_PUSH(arena, &shelver->bookcase->shelves, shelf);
    return draft;
}

/* Names that differ only in case or punctuation share a shelf. NULL for one with no letters. */
static Draft *shelf_named(Shelver *shelver, const Facet *facet, Str name)
{
    Arena *arena = shelver->arena;
    Draft *draft = map_get(&shelver->by_name, name);
    if (draft) {
        return draft;
    }

    name = str_copy(arena, name);
    Str slug = unicode_truncate(unicode_slug(arena, name), LIMIT_SLUG_SIZE);
    draft = map_get(&shelver->by_slug, slug);
    if (!draft && slug.len) {
        Str title = str_format(arena, "%s%s", name.data, facet->suffix);
        Str file = str_format(arena, "%s-" STR_FMT, facet->bookcase.name, STR_ARG(slug));
        draft = add_shelf(shelver, slug, unicode_capitalize(arena, title), file);
    }
    map_put(arena, &shelver->by_name, name, draft);
    return draft;
}

static void shelve(Shelver *shelver, Draft *draft, const Record *record, int level)
{
    if (!draft || (draft->items.len && VEC_LAST(&draft->items).record == record)) {
        return;
    }
    VEC_PUSH(shelver->arena, &draft->items, (Item){record, level});
    draft->levelled = draft->levelled || level != UNLEVELLED;

    Placing placing = {shelver->bookcase, &draft->shelf, level};
    VEC_PUSH(shelver->arena, &shelver->shelves->placings[record->index], placing);
}

static int compare_items(const void *left, const void *right)
{
    const Item *a = left;
    const Item *b = right;
    if (a->level != b->level) {
        return a->level < b->level ? -1 : 1;
    }
    return a->record->index < b->record->index ? -1 : 1;
}

static int compare_shelves(const void *left, const void *right)
{
    const Shelf *const *a = left;
    const Shelf *const *b = right;
    return str_compare((*a)->path, (*b)->path);
}

/* Digits and signs go together. */
static Str initial_of(const Record *record)
{
    Str key = record->sort_key;
    Str rest = key;
    if (key.len == 0 || !unicode_is_word(unicode_next(&rest)) || ascii_is_digit(key.data[0])) {
        return STR("#");
    }
    return str_slice(key, 0, key.len - rest.len);
}

static bool starts_group(const Draft *draft, size_t index)
{
    const Item *item = &draft->items.items[index];
    if (index == 0) {
        return true;
    }
    if (draft->levelled) {
        return item->level != item[-1].level;
    }
    return draft->items.len >= LEAST_FOR_INITIALS &&
           !str_eq(initial_of(item->record), initial_of(item[-1].record));
}

static Str group_title(Arena *arena, const Draft *draft, Item first)
{
    if (draft->levelled) {
        return first.level == UNLEVELLED ? STR("No level")
                                         : str_format(arena, "Level %d", first.level);
    }
    if (draft->items.len >= LEAST_FOR_INITIALS) {
        return unicode_capitalize(arena, initial_of(first.record));
    }
    return STR("");
}

static void arrange(Arena *arena, Draft *draft)
{
    Selection *selection = &draft->shelf.selection;
    if (draft->levelled) {
        VEC_SORT(&draft->items, compare_items);
    }

    for (size_t i = 0; i < draft->items.len; i++) {
        Item item = draft->items.items[i];
        if (starts_group(draft, i)) {
            VEC_PUSH(arena, &selection->groups, (Group){.title = group_title(arena, draft, item)});
        }
        VEC_PUSH(arena, &VEC_LAST(&selection->groups).records, item.record);
        VEC_PUSH(arena, &selection->records, item.record);
    }
}

static void finish_bookcase(Shelver *shelver)
{
    for (size_t i = 0; i < shelver->by_slug.entries.len; i++) {
        arrange(shelver->arena, shelver->by_slug.entries.items[i].value);
    }
}

static void shelve_kinds(Arena *arena, Shelves *shelves, const Library *library)
{
    Bookcase kinds = {.name = "kind", .label = "Kind", .title = "The compendium"};
    Shelver shelver = start_bookcase(arena, shelves, kinds);

    for (size_t s = 0; s < library->systems.len; s++) {
        const System *system = library->systems.items[s];
        Str folder = str_from(system->folder);
        Draft *draft = NULL;

        for (size_t i = 0; i < library->published.len; i++) {
            const Record *record = library->published.items[i];
            if (record->system == system) {
                draft =
                    draft ? draft : add_shelf(&shelver, folder, str_from(system->title), folder);
                shelve(&shelver, draft, record, UNLEVELLED);
            }
        }
    }
    finish_bookcase(&shelver);
}

static void shelve_by_fact(Shelver *shelver, const Facet *facet, const Record *record,
                           Reading *reading)
{
    const Fact *fact = fact_find(record->system, str_from(facet->fact));
    FactValue value = fact_get(fact, record, reading);

    for (size_t i = 0; i < value.len; i++) {
        FactEntry entry = value.items[i];
        Str name = fact->type == FACT_TEXT ? entry.text : entry.key;
        int level = fact->type == FACT_RANKS || entry.number > 0 ? entry.number : UNLEVELLED;
        shelve(shelver, shelf_named(shelver, facet, name), record, level);
    }
}

const Shelves *shelves_new(const Site *site, Diags *diags)
{
    const Library *library = site->library;
    Shelves *shelves = NEW(site->arena, Shelves);
    shelves->placings = NEW_ARRAY(site->arena, Placings, library->records.len);
    shelve_kinds(site->arena, shelves, library);

    Reading reading = {.arena = arena_new(), .diags = diags};
    for (size_t f = 0; f < COUNT_OF(facets); f++) {
        Shelver shelver = start_bookcase(site->arena, shelves, facets[f].bookcase);
        for (size_t i = 0; i < library->published.len; i++) {
            shelve_by_fact(&shelver, &facets[f], library->published.items[i], &reading);
            arena_reset(reading.arena);
        }
        finish_bookcase(&shelver);
        VEC_SORT(&shelver.bookcase->shelves, compare_shelves);
    }
    arena_free(reading.arena);
    return shelves;
}
