/* Shows formulas with their words. */
#include "casting/scaling.h"

Str scaling_shown(Arena *arena, const Scaling *scaling, Dice dice)
{
    if (dice.count == 0 && dice.plus < 1) {
        return STR("");
    }

    Str after = dice.count == 0 && dice.plus == 1 ? scaling->one : scaling->many;
    return str_format(arena, STR_FMT STR_FMT STR_FMT, STR_ARG(scaling->before),
                      STR_ARG(dice_text(arena, dice)), STR_ARG(after));
}

Str scalings_line(Arena *arena, Scalings scalings, int level)
{
    Buf line = buf_new(arena);
    for (size_t i = 0; i < scalings.len; i++) {
        const Scaling *scaling = &scalings.items[i];
        Str shown = scaling_shown(arena, scaling, formula_at(&scaling->formula, level));
        if (shown.len == 0) {
            return shown;
        }
        buf_add(&line, shown);
    }
    return buf_str(&line);
}

Json *scalings_json(Arena *arena, Scalings scalings)
{
    Json *array = json_array(arena);
    for (size_t i = 0; i < scalings.len; i++) {
        const Scaling *scaling = &scalings.items[i];
        Json *object = json_push(array, json_object(arena));

        json_set(object, "formula", formula_json(arena, &scaling->formula));
        json_set_nonempty(arena, object, "text", scaling->text);
        if (scaling->skip) {
            json_set_int(arena, object, "skip", scaling->skip);
        }
        json_set_nonempty(arena, object, "before", scaling->before);
        json_set_nonempty(arena, object, "one", scaling->one);
        json_set_nonempty(arena, object, "many", scaling->many);
        json_set_nonempty(arena, object, "noun", scaling->noun);
    }
    return array;
}
