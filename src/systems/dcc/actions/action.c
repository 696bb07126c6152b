/* Printing and comparing actions. */
#include "systems/dcc/actions/action.h"

#include "base/map.h"
#include "base/unicode.h"

const char *dcc_action_type_name(DccActionType type)
{
    static const char *const names[] = {"check", "save", "damage", "heal", "effect"};
    return names[type];
}

static Str save_text(Arena *arena, const DccAction *action)
{
    Str name = str_is(action->save, "willpower") ? STR("Will") : action->save;
    name = unicode_capitalize(arena, name);
    Str dc = action->dc ? str_format(arena, "%d", action->dc) : action->dc_formula;
    return dc.len ? str_format(arena, "DC " STR_FMT " " STR_FMT " save", STR_ARG(dc), STR_ARG(name))
                  : str_format(arena, STR_FMT " save", STR_ARG(name));
}

Str dcc_action_text(Arena *arena, const DccAction *action)
{
    switch (action->type) {
    case ACTION_CHECK:
        return STR("Spell check");
    case ACTION_SAVE:
        return save_text(arena, action);
    case ACTION_DAMAGE:
        return str_format(arena, STR_FMT " " STR_FMT "%sdamage", STR_ARG(action->dice),
                          STR_ARG(action->damage_type), action->damage_type.len ? " " : "");
    case ACTION_HEAL:
        return str_format(arena, "Heal " STR_FMT "%s hp", STR_ARG(action->dice),
                          action->temporary ? " temporary" : "");
    case ACTION_EFFECT:
        break;
    }

    if (action->duration.len == 0) {
        return action->label;
    }
    bool is_one = str_starts_with(action->duration, STR("1 "));
    Str duration = str_slice(action->duration, 0, action->duration.len - is_one);
    return str_format(arena, STR_FMT " for " STR_FMT, STR_ARG(action->label), STR_ARG(duration));
}

Json *dcc_action_json(Arena *arena, const DccAction *action)
{
    Json *object = json_object(arena);
    json_set_str(arena, object, "type", str_from(dcc_action_type_name(action->type)));
    json_set_nonempty(arena, object, "save", action->save);
    if (action->dc) {
        json_set_int(arena, object, "dc", action->dc);
    }
    json_set_nonempty(arena, object, "dc_formula", action->dc_formula);

    json_set_nonempty(arena, object, "dice", action->dice);
    json_set_nonempty(arena, object, "damage_type", action->damage_type);
    if (action->temporary) {
        json_set_bool(arena, object, "temporary", true);
    }

    json_set_nonempty(arena, object, "label", action->label);
    json_set_nonempty(arena, object, "duration", action->duration);
    return object;
}

Json *dcc_actions_json(Arena *arena, DccActionList actions)
{
    Json *array = json_array(arena);
    for (size_t i = 0; i < actions.len; i++) {
        json_push(array, dcc_action_json(arena, &actions.items[i]));
    }
    return array;
}

void dcc_actions_append(Arena *arena, DccActionList *into, DccActionList more)
{
    for (size_t i = 0; i < more.len; i++) {
        VEC_PUSH(arena, into, more.items[i]);
    }
}

static DccActionList not_yet_seen(Arena *arena, DccActionList actions, Map *seen)
{
    DccActionList kept = {0};
    for (size_t i = 0; i < actions.len; i++) {
        if (map_put(arena, seen, dcc_action_text(arena, &actions.items[i]), NULL)) {
            VEC_PUSH(arena, &kept, actions.items[i]);
        }
    }
    return kept;
}

DccActionList dcc_actions_distinct(Arena *arena, DccActionList actions)
{
    Map seen = {0};
    return not_yet_seen(arena, actions, &seen);
}

DccActionList dcc_actions_merged(Arena *arena, DccActionList actions)
{
    Map seen = {0};
    for (size_t i = 0; i < actions.len; i++) {
        DccAction bare = actions.items[i];
        if (bare.dc || bare.dc_formula.len || bare.duration.len) {
            bare.dc = 0;
            bare.dc_formula = (Str){0};
            bare.duration = (Str){0};
            map_put(arena, &seen, dcc_action_text(arena, &bare), NULL);
        }
    }
    return not_yet_seen(arena, actions, &seen);
}
