/* Puts Foundry's units and formulas into words. */
#include "systems/pathfinder/import/foundry_amounts.h"

#include "base/buf.h"
#include "spells/terms.h"

/* A unit without a plural takes no amount. */
typedef struct {
    const char *codes;
    const char *one;
    const char *several;
} Unit;

static const Unit units[] = {
    {"standard", "standard action", "standard actions"},
    {"move", "move action", "move actions"},
    {"swift", "swift action", "swift actions"},
    {"immediate", "immediate action", "immediate actions"},
    {"free", "free action", "free actions"},
    {"full", "full-round action", "full-round actions"},
    {"attack", "attack action", "attack actions"},
    {"turn", "turn", "turns"},
    {"round", "round", "rounds"},
    {"minute", "minute", "minutes"},
    {"hour", "hour", "hours"},
    {"day", "day", "days"},
    {"week", "week", "weeks"},
    {"month", "month", "months"},
    {"year", "year", "years"},
    {"ft", "ft.", "ft."},
    {"mi", "mile", "miles"},
    {"m", "m", "m"},
    {"km", "km", "km"},
    {"inst", "instantaneous", NULL},
    {"perm", "permanent", NULL},
    {"see text", "see text", NULL},
    {"close", "close (25 ft. + 5 ft./2 levels)", NULL},
    {"medium", "medium (100 ft. + 10 ft./level)", NULL},
    {"long", "long (400 ft. + 40 ft./level)", NULL},
    {"personal|self", "personal", NULL},
    {"touch|melee", "touch", NULL},
    {"reach", "reach", NULL},
    {"unlimited", "unlimited", NULL},
};

static const Unit *unit_of(Str code)
{
    for (size_t i = 0; i < COUNT_OF(units); i++) {
        if (term_among(code, units[i].codes)) {
            return &units[i];
        }
    }
    return NULL;
}

Str pf_foundry_formula(Arena *arena, Str formula)
{
    Str comment;
    str_cut(formula, '#', &formula, &comment);
    return str_replace(arena, str_trim(formula), STR("@cl"), STR("caster level"));
}

/* "1d4" is an amount, and "1 hour/level" is already in words. */
static bool is_in_words(Str value)
{
    size_t letters = 0;
    for (size_t i = 0; i < value.len; i++) {
        letters += ascii_is_alpha(value.data[i]) && value.data[i] != 'd';
    }
    return letters > 1 && !str_contains(value, STR("@"));
}

static void add_amount(Buf *out, Str amount, const Unit *unit)
{
    buf_format(out, STR_FMT " %s", STR_ARG(amount),
               str_is(amount, "1") ? unit->one : unit->several);
}

/* "5*floor(@cl/2)" is "5 ft./2 levels". False if the term is of another form. */
static bool add_term(Buf *out, Str term, const Unit *unit)
{
    Str amount = STR("");
    Str levels = {0};

    for (Str factor; str_next(&term, '*', &factor);) {
        int number = 0;
        Str per = str_starts_with(factor, STR("floor(@cl/")) && str_ends_with(factor, STR(")"))
                      ? str_slice(factor, strlen("floor(@cl/"), factor.len - 1)
                      : STR("");
        if (!levels.data && (str_is(factor, "@cl") || str_to_int(per, &number))) {
            levels = per;
        } else if (!amount.len && factor.len && ascii_is_digit(factor.data[0]) &&
                   !str_contains(factor, STR("@")) && !str_contains(factor, STR(")"))) {
            amount = factor;
        } else {
            return false;
        }
    }

    add_amount(out, amount.len ? amount : STR("1"), unit);
    if (levels.len) {
        buf_format(out, "/" STR_FMT " levels", STR_ARG(levels));
    } else if (levels.data) {
        buf_add(out, STR("/level"));
    }
    return true;
}

static Str measure(Arena *arena, Str formula, const Unit *unit)
{
    Str rest = str_replace(arena, str_replace(arena, formula, STR(" "), STR("")), STR("(@cl)"),
                           STR("@cl"));
    Buf out = buf_new(arena);

    for (Str term; str_next(&rest, '+', &term);) {
        buf_add(&out, out.len ? STR(" + ") : STR(""));
        if (!add_term(&out, term, unit)) {
            out.len = 0;
            add_amount(&out, pf_foundry_formula(arena, formula), unit);
            break;
        }
    }
    return buf_str(&out);
}

/* An amount is often left over from another unit, so one that takes none passes it over. */
static Str in_words(Arena *arena, Str amount, Str code)
{
    const Unit *unit = unit_of(code);
    if (!unit) {
        bool is_special = term_among(code, "spec|special");
        if (is_in_words(amount) || (is_special && str_contains(amount, STR("@")))) {
            return pf_foundry_formula(arena, amount);
        }
        return is_special ? STR("see text") : STR("");
    }

    if (!unit->several) {
        Str word;
        Str rest;
        str_cut(str_from(unit->one), ' ', &word, &rest);
        bool says_more = amount.len > word.len && str_contains(str_lower(arena, amount), word);
        return says_more ? amount : str_from(unit->one);
    }
    return is_in_words(amount) ? amount : measure(arena, amount, unit);
}

Str pf_foundry_casting_time(Arena *arena, const Field *activation)
{
    Str cost = field_text_at(activation, "cost");
    bool has_cost = cost.len && !str_is(cost, "0");
    return activation->shape == FIELD_TEXT
               ? activation->text
               : in_words(arena, has_cost ? cost : STR("1"), field_text_at(activation, "type"));
}

Str pf_foundry_range(Arena *arena, const Field *range)
{
    return range->shape == FIELD_TEXT
               ? range->text
               : in_words(arena, field_text_at(range, "value"), field_text_at(range, "units"));
}

Str pf_foundry_duration(Arena *arena, const Field *duration)
{
    Str text = pf_foundry_range(arena, duration);
    if (!str_is(field_text_at(duration, "concentration"), "true") ||
        str_contains(str_lower(arena, text), STR("concentration"))) {
        return text;
    }
    return text.len ? str_format(arena, STR_FMT " (concentration)", STR_ARG(text))
                    : STR("concentration");
}
