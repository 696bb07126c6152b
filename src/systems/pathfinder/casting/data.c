/* The casting rules as JSON, from which the browser works out the same numbers. */
#include "systems/pathfinder/casting/casting.h"
#include "systems/pathfinder/facts/getters.h"
#include "systems/pathfinder/generator/casters.h"
#include "systems/pathfinder/spell.h"

static Json *levels_json(Arena *arena, FactValue levels)
{
    Json *object = json_object(arena);
    for (size_t i = 0; i < levels.len; i++) {
        const FactEntry *entry = &levels.items[i];
        if (entry->key.len) {
            json_set_int(arena, object, str_terminated(arena, entry->key), entry->number);
        }
    }
    return object;
}

static Json *save_json(Arena *arena, PfSave save)
{
    Json *object = json_object(arena);
    json_set(object, "subjects", json_strings(arena, save.subjects));
    if (save.fixed) {
        json_set_int(arena, object, "fixed", save.fixed);
    }
    if (save.bonus) {
        json_set_int(arena, object, "bonus", save.bonus);
    }
    return object;
}

/* {levels: {wizard: 3}, extra_lists: {fire: 3}, save: {subjects, fixed, bonus},
 *  lines: {range: scalings or a fixed text}, amounts: scalings} */
Json *pf_spell_json(const Record *record, EvalContext *eval)
{
    Arena *arena = eval->arena;
    Json *object = json_object(arena);
    json_set(object, "levels", levels_json(arena, pf_spell_of(record)->levels));

    FactValue domains = pf_get_domain_levels(record, 0, eval);
    if (domains.len) {
        json_set(object, "extra_lists", levels_json(arena, domains));
    }

    PfSave save = pf_save_of(record, eval);
    if (save.allowed) {
        json_set(object, "save", save_json(arena, save));
    }

    Json *lines = json_set(object, "lines", json_object(arena));
    for (CastLine line = 0; line < CAST_LINE_COUNT; line++) {
        PfScaledLine scaled = pf_scaled_line(record, line, eval);
        if (scaled.scalings.len) {
            json_set(lines, cast_line_keys[line], scalings_json(arena, scaled.scalings));
        }
        json_set_nonempty(arena, lines, cast_line_keys[line], scaled.fixed);
    }

    json_set(object, "amounts",
             scalings_json(arena, pf_scaled_amounts(record, record->text, eval)));
    return object;
}

/* {wizard: {caster_levels: [20]}} */
Json *pf_classes_json(Arena *arena)
{
    Json *classes = json_object(arena);
    for (const PfCasterClass *table = pf_casters; table->key; table++) {
        Json *object = json_set(classes, table->key, json_object(arena));
        Json *caster_levels = json_set(object, "caster_levels", json_array(arena));

        Caster caster = {.class_key = str_from(table->key)};
        while (caster.class_level < HIGHEST_CLASS_LEVEL) {
            caster.class_level++;
            json_push(caster_levels, json_int(arena, pf_caster_level(&caster)));
        }
    }
    return classes;
}
