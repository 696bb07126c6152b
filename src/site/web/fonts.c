/* Writes the CSS for a theme's fonts. */
#include "site/web/fonts.h"

#include "site/theme_fonts.h"
#include "text/html.h"

/* The styles of theme.conf whose fonts the website follows. */
static const struct {
    const char *style;
    const char *variable;
} font_variables[] = {{"text", "--font-body"}, {"title", "--font-heading"}};

void css_add_string(Buf *css, Str text)
{
    buf_add_char(css, '"');
    for (size_t i = 0; i < text.len; i++) {
        unsigned char byte = (unsigned char)text.data[i];
        if (byte < ' ' || byte == '"' || byte == '\\' || byte == '<') {
            buf_format(css, "\\%x ", byte);
        } else {
            buf_add_char(css, (char)byte);
        }
    }
    buf_add_char(css, '"');
}

static void add_range(Buf *css, const char *property, FontRange range, const char *unit)
{
    buf_format(css, " %s: %d%s", property, range.least, unit);
    if (range.most != range.least) {
        buf_format(css, " %d%s", range.most, unit);
    }
    buf_add_char(css, ';');
}

static void add_rule(Buf *css, const FontInfo *font, Str family, Str address, const char *style)
{
    buf_add(css, STR("@font-face { font-family: "));
    css_add_string(css, family);
    buf_add(css, STR("; src: url("));
    css_add_string(css, html_url(css->arena, STR(""), address));
    buf_add(css, STR(");"));
    add_range(css, "font-weight", font->weight, "");
    add_range(css, "font-stretch", font->width, "%");
    buf_format(css, " font-style: %s; font-display: swap; }\n", style);
}

static void add_rules(Buf *css, const FontInfo *font, Str family, Str address)
{
    add_rule(css, font, family, address, font->italic ? "italic" : "normal");
    if (font->has_italic_axis) {
        add_rule(css, font, family, address, "italic");
    } else if (font->slant) {
        add_rule(css, font, family, address,
                 str_format(css->arena, "oblique %ddeg", -font->slant).data);
    }
}

void web_fonts_add(Buf *css, Map *copies, const Theme *theme, Diags *diags)
{
    Arena *arena = css->arena;
    FontInfoList fonts = theme_fonts(arena, theme, diags);
    Map families = {0}; /* in lower case */
    for (size_t i = 0; i < fonts.len; i++) {
        const FontInfo *font = &fonts.items[i];
        if (font->index > 0) {
            continue; /* browsers load only the first font of a collection */
        }

        /* In an address, '#' would end the file's name. */
        StrList parts = str_split(arena, theme_name_of(font->file), '#');
        Str address = str_join(arena, parts, STR("-"));
        map_put(arena, copies, str_format(arena, "assets/" STR_FMT, STR_ARG(address)), font->file);
        for (size_t j = 0; j < font->families.len; j++) {
            add_rules(css, font, font->families.items[j], address);
            map_put(arena, &families, str_lower(arena, font->families.items[j]), NULL);
        }
    }

    for (size_t i = 0; families.entries.len && i < COUNT_OF(font_variables); i++) {
        ConfEntries style = theme_section(arena, theme, "style", str_from(font_variables[i].style));
        const ConfEntry *font = conf_find(&style, "font");
        if (font && map_has(&families, str_lower(arena, font->value))) {
            buf_format(css, ":root { %s: ", font_variables[i].variable);
            css_add_string(css, font->value);
            buf_add(css, STR(", serif; }\n"));
        }
    }
}
