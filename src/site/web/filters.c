/* Writes the fact tables' filters as JSON. */
#include "site/web/filters.h"

static bool has_published(const Library *library, const System *system)
{
    for (size_t i = 0; i < library->published.len; i++) {
        if (library->published.items[i]->system == system) {
            return true;
        }
    }
    return false;
}

/* Whether the site publishes this system's kind of record for it and for another game too. */
static bool shares_kind(const Library *library, const System *system)
{
    for (size_t i = 0; i < library->systems.len; i++) {
        const System *other = library->systems.items[i];
        if (other != system && other->kind == system->kind && has_published(library, other)) {
            return has_published(library, system);
        }
    }
    return false;
}

/* The games that the Kind filter tells apart already. */
static StrList unshared_games(Arena *arena, const Library *library)
{
    StrList ids = {0};
    for (size_t i = 0; i < library->systems.len; i++) {
        if (!shares_kind(library, library->systems.items[i])) {
            VEC_PUSH(arena, &ids, str_from(library->systems.items[i]->id));
        }
    }
    return ids;
}

static Json *filter_json(Arena *arena, const Labels *labels, const Fact *fact, StrList unlisted,
                         bool numbers)
{
    const FactFilter *filter = fact->filter;
    StrList initialisms = str_split(arena, str_from(filter->initialisms), '|');

    Str name = str_from(numbers ? filter->number_name : filter->name);
    Json *object = json_object(arena);
    json_set_str(arena, object, "name", name);
    json_set_str(arena, object, "label", labels_in(labels, "facts", name));
    json_set_str(arena, object, "fact", str_from(fact->name));
    json_set_bool(arena, object, "numbers", numbers);
    json_set_bool(arena, object, "classes", fact->keys_are_classes && !numbers);
    json_set_bool(arena, object, "flag", fact->type == FACT_FLAG);
    json_set(object, "initialisms", json_strings(arena, initialisms));
    json_set(object, "unlisted", json_strings(arena, unlisted));
    json_set_bool(arena, object, "colours", filter->colours_results && !numbers);
    json_set_bool(arena, object, "categories", fact->browsing && fact->browsing->coloured);
    return object;
}

static Json *list_filters(Arena *arena, const Library *library, bool only_pinned)
{
    Json *array = json_array(arena);
    FactList facts = systems_filter_facts(arena, library->systems);

    for (size_t i = 0; i < facts.len; i++) {
        const Fact *fact = facts.items[i];
        bool is_game = strcmp(fact->name, "game") == 0;
        StrList unlisted = is_game ? unshared_games(arena, library)
                                   : str_split(arena, str_from(fact->unlisted), '|');
        bool offers_nothing = is_game && unlisted.len == library->systems.len;
        if (offers_nothing || (only_pinned && !fact->filter->pinned)) {
            continue;
        }

        json_push(array, filter_json(arena, library->labels, fact, unlisted, false));
        if (fact->filter->number_name) {
            json_push(array, filter_json(arena, library->labels, fact, unlisted, true));
        }
    }
    return array;
}

Json *filters_json(Arena *arena, const Library *library)
{
    return list_filters(arena, library, false);
}

Json *filters_pinned_json(Arena *arena, const Library *library)
{
    return list_filters(arena, library, true);
}
