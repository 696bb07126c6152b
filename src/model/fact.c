/* Looking facts up, and making their values. */
#include "model/fact.h"

#include "model/system.h"

static const Fact *find_in(const Fact *facts, Str name)
{
    for (const Fact *fact = facts; fact && fact->name; fact++) {
        if (name.len && fact->name[0] == name.data[0] && str_is(name, fact->name)) {
            return fact;
        }
    }
    return NULL;
}

const Fact *fact_find(const System *system, Str name)
{
    const Fact *own = find_in(system->facts, name);
    return own ? own : find_in(common_facts, name);
}

FactValue fact_get(const Fact *fact, const Record *record, EvalContext *eval)
{
    return fact && fact->get ? fact->get(record, fact->which, eval) : (FactValue){0};
}

Str fact_value_name(const Fact *fact, const Labels *labels, Str key)
{
    if (fact->browsing) {
        return labels_value(labels, fact->browsing->name, key);
    }
    return fact->filter ? labels_value(labels, fact->filter->name, key) : key;
}

const FactEntry *fact_entry(FactValue value, Str key)
{
    for (size_t i = 0; i < value.len; i++) {
        if (str_eq(value.items[i].key, key)) {
            return &value.items[i];
        }
    }
    return NULL;
}

static FactValue of_one(Arena *arena, FactEntry entry)
{
    FactValue value = {.items = NEW(arena, FactEntry), .len = 1, .cap = 1};
    value.items[0] = entry;
    return value;
}

FactValue fact_of_flag(Arena *arena, bool flag)
{
    return flag ? of_one(arena, (FactEntry){0}) : (FactValue){0};
}

FactValue fact_of_text(Arena *arena, Str text)
{
    return text.len ? of_one(arena, (FactEntry){.text = text}) : (FactValue){0};
}

FactValue fact_of_number(Arena *arena, int number)
{
    return of_one(arena, (FactEntry){.number = number});
}

FactValue fact_of_keys(Arena *arena, StrList keys)
{
    FactValue value = {0};
    for (size_t i = 0; i < keys.len; i++) {
        VEC_PUSH(arena, &value, (FactEntry){.key = keys.items[i]});
    }
    return value;
}

FactValue fact_of_bits(Arena *arena, const Choice *choices, uint64_t bits)
{
    FactValue value = {0};
    for (const Choice *choice = choices; bits && choice->key; choice++, bits >>= 1) {
        if (bits & 1) {
            VEC_PUSH(arena, &value, (FactEntry){.key = str_from(choice->key)});
        }
    }
    return value;
}
