/* An action in the site's language. */
#include "base/unicode.h"
#include "systems/dcc/actions/action.h"

static Str save_shown(Arena *arena, const Labels *labels, const DccAction *action)
{
    Str key = str_is(action->save, "willpower") ? STR("will") : action->save;
    Str name = unicode_capitalize(arena, labels_value(labels, "action", key));
    Str dc = action->dc ? str_format(arena, "%d", action->dc) : action->dc_formula;
    return LABEL(arena, labels, dc.len ? "dcc.save_with_dc" : "dcc.named_save",
                 WITH_TEXT("save", name),
                 WITH_TEXT("dc", labels_words(arena, labels, "action", dc)));
}

static Str effect_shown(Arena *arena, const Labels *labels, const DccAction *action)
{
    Str effect = labels_value(labels, "condition", action->label);
    effect = unicode_capitalize(arena, labels_words(arena, labels, "action", effect));
    if (action->duration.len == 0) {
        return effect;
    }

    bool is_one = str_starts_with(action->duration, STR("1 "));
    Str time = str_slice(action->duration, 0, action->duration.len - is_one);
    return LABEL(arena, labels, "dcc.lasting", WITH_TEXT("effect", effect),
                 WITH_TEXT("time", labels_words(arena, labels, "action", time)));
}

Str dcc_action_shown(Arena *arena, const Labels *labels, const DccAction *action)
{
    switch (action->type) {
    case ACTION_CHECK:
        return labels_text(labels, "dcc.spell_check");
    case ACTION_SAVE:
        return save_shown(arena, labels, action);
    case ACTION_DAMAGE:
        return LABEL(arena, labels, action->damage_type.len ? "dcc.typed_damage" : "dcc.damage",
                     WITH_TEXT("dice", action->dice),
                     WITH_TEXT("type", labels_value(labels, "damage", action->damage_type)));
    case ACTION_HEAL:
        return LABEL(arena, labels, action->temporary ? "dcc.heal_temporary" : "dcc.heal",
                     WITH_TEXT("dice", action->dice));
    default:
        return effect_shown(arena, labels, action);
    }
}
