/* Works out formulas. */
#include "casting/formula.h"

Dice formula_at(const Formula *formula, int level)
{
    int counted = level > formula->from ? level - formula->from : 0;
    int steps = formula->per ? counted / formula->per : counted;
    steps = steps < formula->least ? formula->least : steps;

    int number = formula->base + formula->step * steps;
    if (formula->cap && number > formula->cap) {
        number = formula->cap;
    }

    if (formula_grows_dice(formula)) {
        return (Dice){number, formula->sides, formula->plus};
    }
    return (Dice){formula->dice, formula->sides, number};
}

Str dice_text(Arena *arena, Dice dice)
{
    if (dice.count == 0) {
        return str_format(arena, "%d", dice.plus);
    }
    if (dice.plus == 0) {
        return str_format(arena, "%dd%d", dice.count, dice.sides);
    }
    return str_format(arena, "%dd%d%+d", dice.count, dice.sides, dice.plus);
}

Json *formula_json(Arena *arena, const Formula *formula)
{
    const struct {
        const char *key;
        int number;
    } members[] = {
        {"base", formula->base}, {"step", formula->step},   {"per", formula->per},
        {"from", formula->from}, {"least", formula->least}, {"cap", formula->cap},
        {"dice", formula->dice}, {"sides", formula->sides}, {"plus", formula->plus},
    };

    Json *object = json_object(arena);
    for (size_t i = 0; i < COUNT_OF(members); i++) {
        if (members[i].number) {
            json_set_int(arena, object, members[i].key, members[i].number);
        }
    }
    return object;
}
