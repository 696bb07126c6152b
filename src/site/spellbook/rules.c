/* Makes tables of a game's slots and DCs, by asking its rules about many casters. */
#include "site/spellbook/rules.h"

#include "casting/cast.h"

/* A score that is high enough for any spell. */
enum { AMPLE_STAT = 30 };

static int least_stat(const CastingRules *rules, Caster caster, int spell_level)
{
    int low = 1;
    int high = AMPLE_STAT;
    while (low < high) {
        caster.stat = (low + high) / 2;
        if (rules->slots(&caster, spell_level).castable) {
            high = caster.stat;
        } else {
            low = caster.stat + 1;
        }
    }
    return low;
}

/* For each spell level, [slots before any bonus, least score]; or null. */
static Json *slots_json(Arena *arena, const CastingRules *rules, Caster caster)
{
    Json *row = json_array(arena);
    for (int level = 0; level < SPELL_LEVELS; level++) {
        CastSlots slots = rules->slots(&caster, level);
        Json *cell = json_push(row, slots.castable ? json_array(arena) : json_null(arena));
        if (slots.castable) {
            json_push(cell, json_int(arena, slots.count));
            json_push(cell, json_int(arena, least_stat(rules, caster, level)));
        }
    }
    return row;
}

static Json *class_json(Arena *arena, const CastingRules *rules, Str key)
{
    Json *object = json_object(arena);
    Json *slots = json_set(object, "slots", json_array(arena));
    Caster caster = {.class_key = key};
    while (caster.class_level < HIGHEST_CLASS_LEVEL) {
        caster.class_level++;
        json_push(slots, slots_json(arena, rules, caster));
    }

    json_set_bool(arena, object, "atWill", rules->slots(&caster, 0).at_will);
    json_set_bool(arena, object, "extraSlot", rules->slots(&caster, 1).extra.len > 0);
    VEC_PUSH(arena, &caster.extra_lists, STR("any"));
    json_set_bool(arena, object, "extraSlotWithLists", rules->slots(&caster, 1).extra.len > 0);
    return object;
}

/* By caster level and spell level, before the modifier. */
static Json *dcs_json(Arena *arena, const CastingRules *rules)
{
    Json *table = json_array(arena);
    Caster caster = {.class_key = STR(""), .stat = AMPLE_STAT};
    while (caster.class_level < HIGHEST_CLASS_LEVEL) {
        caster.class_level++;
        Json *row = json_push(table, json_array(arena));
        for (int level = 0; level < SPELL_LEVELS; level++) {
            int dc = rules->slots(&caster, level).dc;
            json_push(row, json_int(arena, dc - caster_modifier(&caster)));
        }
    }
    return table;
}

/* By half the score and spell level. They are the same for every class, so any will do that has
 * spells of every level. */
static Json *bonus_slots_json(Arena *arena, const CastingRules *rules, const Json *classes)
{
    Caster plain = {.class_key = STR(""), .class_level = HIGHEST_CLASS_LEVEL};
    for (const Json *each = classes->child; each; each = each->next) {
        plain.class_key = str_from(each->string);
        if (rules->slots(&plain, SPELL_LEVELS - 1).count > 0) {
            break;
        }
    }

    Json *table = json_array(arena);
    for (Caster caster = plain; caster.stat <= HIGHEST_STAT; caster.stat += 2) {
        Json *row = json_push(table, json_array(arena));
        for (int level = 0; level < SPELL_LEVELS; level++) {
            int bonus = rules->slots(&caster, level).count - rules->slots(&plain, level).count;
            json_push(row, json_int(arena, bonus > 0 ? bonus : 0));
        }
    }
    return table;
}

Json *book_rules_json(Arena *arena, const System *game)
{
    const CastingRules *rules = game->casting;
    const Json *given = rules->classes_json(arena);

    Json *object = json_object(arena);
    Json *classes = json_set(object, "classes", json_object(arena));
    for (const Json *each = given->child; each; each = each->next) {
        Json *class = class_json(arena, rules, str_from(each->string));
        const Json *caster_levels = json_get(each, STR("caster_levels"));
        if (caster_levels) {
            json_set(class, "casterLevels", json_share(arena, caster_levels));
        }
        json_set(classes, each->string, class);
    }

    json_set(object, "otherClass", class_json(arena, rules, STR("")));
    json_set(object, "dcs", dcs_json(arena, rules));
    json_set(object, "bonusSlots", bonus_slots_json(arena, rules, given));

    const Json *proficiency = given->child ? json_get(given->child, STR("proficiency")) : NULL;
    if (proficiency) {
        json_set(object, "attacks", json_share(arena, proficiency));
    }
    return object;
}
