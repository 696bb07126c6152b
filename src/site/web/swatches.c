/* Finds the categories whose search rows take their colour from [colours]. */
#include "site/web/swatches.h"

#include "base/unicode.h"

static Str value_of(Arena *arena, const Theme *theme, const char *section, Str key)
{
    ConfEntries entries = theme_section(arena, theme, section, STR(""));
    const ConfEntry *entry = conf_find(&entries, str_terminated(arena, key));
    return entry ? entry->value : STR("");
}

static bool is_changed(Arena *arena, const Theme *theme, const Theme *usual, const char *section,
                       Str key)
{
    return !str_eq_nocase(value_of(arena, theme, section, key),
                          value_of(arena, usual, section, key));
}

/* A category's colour is dark, so it is lightened for a dark page. */
static void add_rule(Buf *css, ConfEntry colour)
{
    const char *value = str_terminated(css->arena, colour.value);
    buf_format(css, "[data-swatch=\"" STR_FMT "\"] ",
               STR_ARG(unicode_slug(css->arena, colour.key)));
    buf_format(css, "{ --swatch: light-dark(%s, oklch(from %s 0.79 c h)); }\n", value, value);
}

void swatches_add_colours(Buf *css, const Site *site)
{
    Arena *arena = site->arena;
    const Theme *theme = site->theme;
    const Theme *usual =
        theme_open(arena, inputs_embedded(arena), STR(""), (Span){0}, diags_new(arena));
    ConfEntries colours = theme_section(arena, theme, "colours", STR(""));

    for (size_t i = 0; i < colours.len; i++) {
        Str key = colours.items[i].key;
        bool has_swatch = value_of(arena, theme, "swatches", key).len > 0;
        bool only_colour_changed = is_changed(arena, theme, usual, "colours", key) &&
                                   !is_changed(arena, theme, usual, "swatches", key);
        if (!str_is(key, "default") && (!has_swatch || only_colour_changed)) {
            add_rule(css, colours.items[i]);
        }
    }
}
