/* Copies assets and images, and joins the templates' and the theme's CSS into one stylesheet. */
#include "site/web/assets.h"
#include "pdf/image/jpeg_file.h"

#include "base/os/path.h"
#include "base/unicode.h"
#include "site/web/fonts.h"
#include "site/web/scripts.h"
#include "site/web/swatches.h"

#define STYLESHEET_PATH "assets/site.css"

static bool is_colour(Str text)
{
    if ((text.len != 4 && text.len != 7) || text.data[0] != '#') {
        return false;
    }
    for (size_t i = 1; i < text.len; i++) {
        char digit = ascii_lower(text.data[i]);
        if (!ascii_is_digit(digit) && (digit < 'a' || digit > 'f')) {
            return false;
        }
    }
    return true;
}

/* Each colour of a section of theme.conf becomes --NAME on the elements with that data-NAME. */
static void add_colours(Buf *css, const Web *web, const char *section, const char *name)
{
    Arena *arena = web->site->arena;
    ConfEntries colours = theme_section(arena, web->site->theme, section, STR(""));

    buf_format(css, "/* From [%s] in theme.conf. */\n", section);
    for (size_t i = 0; i < colours.len; i++) {
        ConfEntry colour = colours.items[i];
        if (!is_colour(colour.value)) {
            Diag *diag = diag_error(web->diags, colour.span, "'" STR_FMT "' is not a colour",
                                    STR_ARG(colour.value));
            diag_hint(diag, "write a colour as #rrggbb, such as #a82e2a");
            continue;
        }

        if (str_is(colour.key, "default")) {
            buf_add(css, STR(":root"));
        } else {
            Str category = unicode_slug(arena, colour.key);
            buf_format(css, "[data-%s=\"" STR_FMT "\"]", name, STR_ARG(category));
        }
        buf_format(css, " { --%s: " STR_FMT "; }\n", name, STR_ARG(colour.value));
    }
}

static void add_style(Buf *css, const Source *source)
{
    if (source) {
        /* In the middle of a stylesheet, a byte order mark would spoil the rule after it. */
        Str mark = STR("\xEF\xBB\xBF");
        buf_add(css, str_skip(source->text, str_starts_with(source->text, mark) ? mark.len : 0));
        buf_add_char(css, '\n');
    }
}

/* Adds the fonts that it loads to `files`. */
static Str stylesheet_of(const Web *web, Map *files)
{
    const Site *site = web->site;
    Buf css = buf_new(site->arena);

    SourceList styles = inputs_under(site->arena, site->inputs, STR("templates/styles"));
    for (size_t i = 0; i < styles.len; i++) {
        if (str_is(path_extension(styles.items[i]->path), "css")) {
            add_style(&css, styles.items[i]);
        }
    }

    add_colours(&css, web, "colours", "category");
    add_colours(&css, web, "swatches", "swatch");
    swatches_add_colours(&css, site);

    buf_add(&css, STR(":root { --house-rule-mark: "));
    css_add_string(&css, labels_text(site->labels, "house_rules.mark"));
    buf_add(&css, STR("; }\n"));

    /* Later rules win, so that a theme needs to give only what it changes. */
    add_style(&css, theme_file(site->arena, site->theme, STR("theme.css")));
    web_fonts_add(&css, files, site->theme, web->diags);
    add_style(&css, theme_file(site->arena, site->theme, STR("custom.css")));
    return buf_str(&css);
}

/* Adds what is under OWNER/assets/, by its path in the output. */
static void gather_assets(Map *files, const Site *site, Str owner)
{
    Str folder = path_join(site->arena, owner, STR("assets"));
    SourceList sources = inputs_under(site->arena, site->inputs, folder);

    for (size_t i = 0; i < sources.len; i++) {
        const Source *source = sources.items[i];
        if (!str_ends_with(source->path, STR(".d.ts"))) {
            map_put(site->arena, files, str_skip(source->path, owner.len + 1), source);
        }
    }
}

static void plan_copies(Web *web, const Map *files)
{
    for (size_t i = 0; i < files->entries.len; i++) {
        MapEntry file = files->entries.items[i];
        const Source *source = file.value;
        Str bytes = jpeg_file_for_browsers(web->site->arena, source->text);
        plan_add_bytes(web->site->arena, web->plan, file.key, OUTPUT_HTML, bytes);
    }
}

void assets_plan(Web *web)
{
    const Site *site = web->site;
    Str path = STR(STYLESHEET_PATH);

    Map files = {0};
    Str css = stylesheet_of(web, &files);
    map_put(site->arena, &files, path, source_new(site->arena, path, css));
    gather_assets(&files, site, STR("templates"));
    gather_assets(&files, site, path_join(site->arena, STR("themes"), site->theme->name));

    files = scripts_join(site, &files);
    plan_copies(web, &files);
    plan_copies(web, &site->library->images);
}
