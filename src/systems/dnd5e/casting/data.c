/* The casting rules as JSON, from which the browser works out the same numbers. */
#include "systems/dnd5e/casting/casting.h"

enum { STAT_WITHOUT_MODIFIER = 10 };

static Json *levels_json(Arena *arena, StrList keys, int level)
{
    Json *object = json_object(arena);
    for (size_t i = 0; level != DND_NO_LEVEL && i < keys.len; i++) {
        json_set_int(arena, object, str_terminated(arena, keys.items[i]), level);
    }
    return object;
}

/* Adds the spell's one amount as it is for this caster, and returns it; or NULL if it has none. */
static Json *add_amount(Json *array, const Record *record, Caster caster, EvalContext *eval)
{
    Arena *arena = eval->arena;
    EvalContext with_caster = *eval;
    with_caster.caster = &caster;
    CastAmounts amounts = dnd_amounts(record, record->text, &with_caster);
    if (amounts.len == 0) {
        return NULL;
    }

    const CastAmount *amount = &amounts.items[0];
    Str at_level =
        LABEL(arena, record->labels, "dnd5e.at_level", WITH_NUMBER("level", caster.class_level));
    bool names_level = str_eq(amount->text, at_level);
    Json *object = json_push(array, json_object(arena));
    json_set_str(arena, object, "text",
                 names_level ? labels_text(record->labels, "dnd5e.at_level") : amount->text);
    json_set_nonempty(arena, object, "noun", amount->noun);
    json_set_str(arena, object, "fixed",
                 caster.stat ? str_format(arena, STR_FMT "+mod", STR_ARG(amount->value))
                             : cast_amount_shown(amount));
    return object;
}

static Json *amounts_json(const Record *record, EvalContext *eval)
{
    static const int tiers[] = {1, 5, 11, 17};

    Json *array = json_array(eval->arena);
    if (dnd_spell_of(record)->level > 0) {
        add_amount(array, record, (Caster){.class_level = 1, .stat = STAT_WITHOUT_MODIFIER}, eval);
        return array;
    }

    for (size_t i = 0; i < COUNT_OF(tiers); i++) {
        Json *amount = add_amount(array, record, (Caster){.class_level = tiers[i]}, eval);
        if (amount) {
            json_set_int(eval->arena, amount, "from_level", tiers[i]);
        }
        if (amount && i + 1 < COUNT_OF(tiers)) {
            json_set_int(eval->arena, amount, "below_level", tiers[i + 1]);
        }
    }
    return array;
}

/* {levels: {wizard: 3}, extra_lists: {light: 3}, save: {subjects}, attack: true, lines: {},
 *  amounts: [{text, fixed, from_level, below_level}], higher_slots: [{level: 4, value: "9d6"}]} */
Json *dnd_spell_json(const Record *record, EvalContext *eval)
{
    Arena *arena = eval->arena;
    const DndSpell *spell = dnd_spell_of(record);
    StrList classes = dnd_is_for_everyone(spell) ? term_keys(arena, dnd_classes) : spell->classes;

    Json *object = json_object(arena);
    json_set(object, "levels", levels_json(arena, classes, spell->level));
    json_set(object, "extra_lists", levels_json(arena, spell->subclasses, spell->level));
    if (spell->keywords[DND_KEYS_SAVE]) {
        Str school = spell->school;
        json_set(json_set(object, "save", json_object(arena)), "subjects",
                 json_strings(arena, (StrList){.items = &school, .len = 1}));
    }
    json_set_bool(arena, object, "attack", spell->keywords[DND_KEYS_ATTACK] != 0);
    json_set(object, "lines", json_object(arena));
    json_set(object, "amounts", amounts_json(record, eval));

    EvalContext for_anyone = {.arena = arena, .diags = eval->diags};
    dnd_describe_higher_slots(object, record, &for_anyone);
    return object;
}

/* {wizard: {caster_levels: [20], proficiency: [20]}} */
Json *dnd_classes_json(Arena *arena)
{
    Json *classes = json_object(arena);
    for (const Choice *class = dnd_classes; class->key; class ++) {
        Json *object = json_set(classes, class->key, json_object(arena));
        Json *caster_levels = json_set(object, "caster_levels", json_array(arena));
        Json *proficiency = json_set(object, "proficiency", json_array(arena));

        Caster caster = {.class_key = str_from(class->key)};
        while (caster.class_level < HIGHEST_CLASS_LEVEL) {
            json_push(caster_levels, json_int(arena, ++caster.class_level));
            json_push(proficiency, json_int(arena, dnd_proficiency(&caster)));
        }
    }
    return classes;
}
