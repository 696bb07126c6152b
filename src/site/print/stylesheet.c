/* Reads the print styles in theme.conf. [style NAME] is for all that is printed; [page NAME], [card
 * NAME] and [book NAME] are for one medium. Whichever comes later wins, and so a theme wins over
 * the default. */
#include "site/print/stylesheet.h"

#include "base/unicode.h"
#include "pdf/layout/drawing.h"
#include "site/print/pictures.h"
#include "site/print/properties.h"
#include "site/print/values.h"

#define SECTION_TYPES "page|card|book|style|colours|emblems|fonts|swatches"

/* Its place in SECTION_TYPES, which starts with the media. */
enum { SECTION_STYLE = MEDIUM_COUNT };

typedef struct {
    Arena *arena;
    Diags *diags;
    const Theme *theme;
    Stylesheet *stylesheet;
    Map font_entries[MEDIUM_COUNT];    /* the winning one of each style, by its name */
    Map picture_entries[MEDIUM_COUNT]; /* likewise */
} StylesheetReader;

static Style *style_named(StylesheetReader *reader, Medium medium, Str name)
{
    Styles *styles = &reader->stylesheet->styles[medium];
    if (!map_has(styles, name)) {
        map_put(reader->arena, styles, name, NEW(reader->arena, Style));
    }
    return map_get(styles, name);
}

/* A font that a later entry replaces need not be installed, so fonts are looked up last. */
static void read_style(StylesheetReader *reader, const ConfSection *section, Medium medium,
                       Diags *diags)
{
    Str name = str_lower(reader->arena, section->name);
    Style *style = style_named(reader, medium, name);
    for (size_t i = 0; i < section->entries.len; i++) {
        const ConfEntry *entry = &section->entries.items[i];
        property_read(style, entry, NULL, diags);
        if (str_is(entry->key, "font")) {
            map_put(reader->arena, &reader->font_entries[medium], name, entry);
        } else if (str_is(entry->key, "picture")) {
            map_put(reader->arena, &reader->picture_entries[medium], name, entry);
        }
    }
}

static void read_section(StylesheetReader *reader, const ConfSection *section, StrList types)
{
    size_t type = 0;
    while (type < types.len && !str_eq(section->type, types.items[type])) {
        type++;
    }

    if (type == types.len) {
        Diag *diag = diag_error(reader->diags, section->span,
                                "a theme has no section '" STR_FMT "'", STR_ARG(section->type));
        if (!diag_suggest(diag, section->type, types)) {
            diag_hint(diag, "to style a part, write [style " STR_FMT "]", STR_ARG(section->type));
        }
    } else if (type <= SECTION_STYLE && !section->name.len) {
        Diag *diag =
            diag_error(reader->diags, section->span, "this section needs the name of a part");
        diag_hint(diag, "for all the text, write [" STR_FMT " text]", STR_ARG(section->type));
    } else if (type < SECTION_STYLE) {
        read_style(reader, section, (Medium)type, reader->diags);
    } else if (type == SECTION_STYLE) {
        Diags *repeats = diags_new(reader->arena);
        for (int medium = 0; medium < MEDIUM_COUNT; medium++) {
            read_style(reader, section, (Medium)medium, medium ? repeats : reader->diags);
        }
    }
}

static void read_colours(StylesheetReader *reader, ConfEntries entries)
{
    for (size_t i = 0; i < entries.len; i++) {
        const ConfEntry *entry = &entries.items[i];
        Colour *colour = NEW(reader->arena, Colour);
        if (!value_parse_colour(entry->value, colour)) {
            Diag *diag = diag_error(reader->diags, entry->span, "'" STR_FMT "' is not a colour",
                                    STR_ARG(entry->value));
            diag_hint(diag, "write a colour as #rrggbb, such as #a82e2a");
        }
        map_put(reader->arena, &reader->stylesheet->colours,
                unicode_slug(reader->arena, entry->key), colour);
    }
}

static Emblem emblem_of(StylesheetReader *reader, const ConfEntry *entry)
{
    if (str_contains(entry->value, STR("."))) {
        return (Emblem){.picture =
                            picture_of_theme(reader->arena, reader->theme, entry, reader->diags)};
    }

    Emblem emblem = {.outline = drawing_named(reader->arena, entry->value)};
    if (!emblem.outline && !str_eq_nocase(entry->value, STR("none"))) {
        Str names = str_join(reader->arena, drawing_names(reader->arena), STR(", "));
        Str expected = str_format(reader->arena,
                                  "a picture's file, such as sun.png, or one of " STR_FMT ", none",
                                  STR_ARG(names));
        value_refuse(entry, expected.data, reader->diags);
    }
    return emblem;
}

static void read_emblems(StylesheetReader *reader, ConfEntries entries)
{
    for (size_t i = 0; i < entries.len; i++) {
        Emblem *emblem = NEW(reader->arena, Emblem);
        *emblem = emblem_of(reader, &entries.items[i]);
        map_put(reader->arena, &reader->stylesheet->emblems,
                unicode_slug(reader->arena, entries.items[i].key), emblem);
    }
}

/* An entry of [style NAME] serves every medium, but a mistake in it is reported once. */
static void find_pictures(StylesheetReader *reader)
{
    Map found = {0}; /* by the entry's value */
    for (int medium = 0; medium < MEDIUM_COUNT; medium++) {
        const Map *entries = &reader->picture_entries[medium];
        for (size_t i = 0; i < entries->entries.len; i++) {
            MapEntry named = entries->entries.items[i];
            const ConfEntry *entry = named.value;
            if (!map_has(&found, entry->value) && !str_eq_nocase(entry->value, STR("none"))) {
                map_put(reader->arena, &found, entry->value,
                        picture_of_theme(reader->arena, reader->theme, entry, reader->diags));
            }
            style_named(reader, (Medium)medium, named.key)->picture = map_get(&found, entry->value);
        }
    }
}

static void read_fallback(StylesheetReader *reader, ConfEntries entries, Fonts *fonts)
{
    for (size_t i = 0; i < entries.len; i++) {
        const ConfEntry *entry = &entries.items[i];
        if (!str_is(entry->key, "fallback")) {
            Diag *diag = diag_error(reader->diags, entry->key_span,
                                    "[fonts] has no key '" STR_FMT "'", STR_ARG(entry->key));
            diag_hint(diag, "it takes only 'fallback'; the main font is 'font' in [style text]");
            continue;
        }

        StrList names = str_split(reader->arena, entry->value, ',');
        for (size_t n = 0; fonts && n < names.len; n++) {
            fonts_prefer(fonts, names.items[n]);
        }
    }
}

static void find_fonts(StylesheetReader *reader, Fonts *fonts)
{
    for (int medium = 0; medium < MEDIUM_COUNT; medium++) {
        const Map *entries = &reader->font_entries[medium];
        for (size_t i = 0; i < entries->entries.len; i++) {
            MapEntry named = entries->entries.items[i];
            property_read(style_named(reader, (Medium)medium, named.key), named.value, fonts,
                          reader->diags);
        }
    }
}

const Stylesheet *stylesheet_read(Arena *arena, const Theme *theme, Fonts *fonts, Diags *diags)
{
    StylesheetReader reader = {
        .arena = arena, .diags = diags, .theme = theme, .stylesheet = NEW(arena, Stylesheet)};
    reader.stylesheet->hash = theme->conf_hash;

    StrList types = str_split(arena, STR(SECTION_TYPES), '|');
    for (size_t i = 0; i < theme->conf.len; i++) {
        read_section(&reader, &theme->conf.items[i], types);
    }
    read_colours(&reader, theme_section(arena, theme, "colours", STR("")));
    read_emblems(&reader, theme_section(arena, theme, "emblems", STR("")));
    find_pictures(&reader);
    read_fallback(&reader, theme_section(arena, theme, "fonts", STR("")), fonts);
    find_fonts(&reader, fonts);
    return reader.stylesheet;
}

static const void *for_category(const Map *map, Arena *arena, Str category)
{
    const void *own = map_get(map, unicode_slug(arena, category));
    return own ? own : map_get(map, STR("default"));
}

Colour stylesheet_colour(const Stylesheet *stylesheet, Arena *arena, Str category)
{
    const Colour *colour = for_category(&stylesheet->colours, arena, category);
    return colour ? *colour : COLOUR_BLACK;
}

Emblem stylesheet_emblem(const Stylesheet *stylesheet, Arena *arena, Str category)
{
    const Emblem *emblem = for_category(&stylesheet->emblems, arena, category);
    return emblem ? *emblem : (Emblem){0};
}
