/* Lists the facts that the website is browsed and filtered by, from the systems' tables. */
#include "base/map.h"
#include "model/system.h"

/* The first fact of each name that has a filter, or else that has browsing lists. */
static FactList find_facts(Arena *arena, SystemList systems, bool filters)
{
    FactList found = {0};
    Map names = {0};

    for (size_t i = 0; i <= systems.len; i++) {
        const Fact *fact = i < systems.len ? systems.items[i]->facts : common_facts;
        for (; fact && fact->name; fact++) {
            bool is_wanted = filters ? fact->filter != NULL : fact->browsing != NULL;
            if (is_wanted && map_put(arena, &names, str_from(fact->name), NULL)) {
                VEC_PUSH(arena, &found, fact);
            }
        }
    }
    return found;
}

static int by_browsing_order(const void *left, const void *right)
{
    const Fact *a = *(const Fact *const *)left;
    const Fact *b = *(const Fact *const *)right;
    int order = a->browsing->order - b->browsing->order;
    return order ? order : strcmp(a->name, b->name);
}

static int by_filter_order(const void *left, const void *right)
{
    const Fact *a = *(const Fact *const *)left;
    const Fact *b = *(const Fact *const *)right;
    int order = a->filter->order - b->filter->order;
    return order ? order : strcmp(a->name, b->name);
}

FactList systems_browsed_facts(Arena *arena, SystemList systems)
{
    FactList facts = find_facts(arena, systems, false);
    VEC_SORT(&facts, by_browsing_order);
    return facts;
}

FactList systems_filter_facts(Arena *arena, SystemList systems)
{
    FactList facts = find_facts(arena, systems, true);
    VEC_SORT(&facts, by_filter_order);
    return facts;
}
