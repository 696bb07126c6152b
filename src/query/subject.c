/* Finds whom and what a query is about. */
#include "query/tree.h"

const Caster *query_caster(const Query *query)
{
    const Caster *caster = query->caster;
    bool narrows = query->kind == QUERY_ALL || query->kind == QUERY_SAVED || query->parts.len == 1;

    for (size_t i = 0; !caster && narrows && query->kind != QUERY_NOT && i < query->parts.len;
         i++) {
        caster = query_caster(query->parts.items[i]);
    }
    return caster;
}

void query_add_keys_asked(Arena *arena, StrList *keys, const Query *query, Str fact_name)
{
    if (query->kind == QUERY_PHRASE && !query->question.phrase->negated) {
        const Sense *sense = &query->question.phrase->senses.items[0];
        bool is_new = sense->key.len && !str_list_has(*keys, sense->key);
        if (is_new && str_is(fact_name, sense->fact->name)) {
            VEC_PUSH(arena, keys, sense->key);
        }
    }

    for (size_t i = 0; query->kind != QUERY_NOT && i < query->parts.len; i++) {
        query_add_keys_asked(arena, keys, query->parts.items[i], fact_name);
    }
}
