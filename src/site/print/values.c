/* Lengths, colours and choices as people write them. */
#include "site/print/values.h"

#include "base/unicode.h"

/* Print shops give their measures as fractions of an inch. */
static bool parse_number(Str text, double *number)
{
    Str top;
    Str bottom;
    int divisor = 1;
    bool is_fraction = str_cut(text, '/', &top, &bottom);
    if (!str_to_double(top, number) ||
        (is_fraction && (!str_to_int(bottom, &divisor) || divisor < 1))) {
        return false;
    }
    *number /= divisor;
    return true;
}

bool value_parse_length(Str text, double usual, Length *length)
{
    static const struct {
        const char *name;
        Length length;
    } units[] = {
        {"mm", {MM, false}},     {"cm", {10 * MM, false}}, {"in", {INCH, false}},
        {"inch", {INCH, false}}, {"\"", {INCH, false}},    {"pt", {1, false}},
        {"em", {1, true}},       {"%", {0.01, true}},
    };

    text = str_trim(text);
    Length unit = {usual, false};
    for (size_t i = 0; i < COUNT_OF(units); i++) {
        Str name = str_from(units[i].name);
        if (text.len > name.len && str_eq_nocase(str_skip(text, text.len - name.len), name)) {
            unit = units[i].length;
            text = str_trim(str_slice(text, 0, text.len - name.len));
            break;
        }
    }

    double number = 0;
    if (!parse_number(text, &number) || (unit.amount == 0 && number != 0)) {
        return false;
    }
    *length = (Length){number * unit.amount, unit.relative};
    return true;
}

bool value_parse_colour(Str text, Colour *colour)
{
    if ((text.len != strlen("#rgb") && text.len != strlen("#rrggbb")) || text.data[0] != '#') {
        return false;
    }

    Colour value = 0;
    for (size_t i = 1; i < text.len; i++) {
        char letter = ascii_lower(text.data[i]);
        size_t digit = str_find(STR("0123456789abcdef"), (Str){&letter, 1});
        if (digit == STR_NOT_FOUND) {
            return false;
        }
        bool doubled = text.len == strlen("#rgb");
        value = doubled ? value << 8 | (int)digit * 0x11 : value << 4 | (int)digit;
    }
    *colour = value;
    return true;
}

bool value_refuse(const ConfEntry *entry, const char *expected, Diags *diags)
{
    Diag *diag = diag_error(diags, entry->span, STR_FMT " cannot be '" STR_FMT "'",
                            STR_ARG(entry->key), STR_ARG(entry->value));
    diag_hint(diag, "it takes %s", expected);
    return false;
}

bool value_choice(const ConfEntry *entry, const char *choices, int *index, Diags *diags)
{
    Arena *arena = diags->arena;
    Str word = unicode_slug(arena, entry->value);
    StrList names = str_split(arena, str_from(choices), '|');
    for (size_t i = 0; i < names.len; i++) {
        if (str_eq(word, names.items[i])) {
            *index = (int)i;
            return true;
        }
    }

    Str all = str_join(arena, names, STR(", "));
    return value_refuse(entry, str_format(arena, "one of " STR_FMT, STR_ARG(all)).data, diags);
}

bool value_flag(const ConfEntry *entry, bool *flag, Diags *diags)
{
    return str_to_bool(entry->value, flag) || value_refuse(entry, "yes or no", diags);
}
