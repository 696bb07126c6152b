/* Writes the fact tables' filters as JSON. */
#include "site/web/filters.h"

static Json *filter_json(Arena *arena, const Fact *fact, bool numbers)
{
    const FactFilter *filter = fact->filter;
    StrList initialisms = str_split(arena, str_from(filter->initialisms), '|');

    Json *object = json_object(arena);
    json_set_str(arena, object, "name", str_from(numbers ? filter->number_name : filter->name));
    json_set_str(arena, object, "label", str_from(numbers ? filter->number_label : filter->label));
    json_set_str(arena, object, "fact", str_from(fact->name));
    json_set_bool(arena, object, "numbers", numbers);
    json_set_bool(arena, object, "classes", fact->keys_are_classes && !numbers);
    json_set(object, "initialisms", json_strings(arena, initialisms));
    json_set_bool(arena, object, "colours", filter->colours_results && !numbers);
    return object;
}

Json *filters_json(Arena *arena, const Library *library)
{
    Json *array = json_array(arena);
    FactList facts = systems_filter_facts(arena, library->systems);

    for (size_t i = 0; i < facts.len; i++) {
        json_push(array, filter_json(arena, facts.items[i], false));
        if (facts.items[i]->filter->number_name) {
            json_push(array, filter_json(arena, facts.items[i], true));
        }
    }
    return array;
}
