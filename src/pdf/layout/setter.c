/* Applies styles, and fetches the words and images that layout measures. */
#include "pdf/layout/setter.h"

#include <math.h>

#define USUAL_LEADING 1.25
#define BORDER_WIDTH 0.6

const Style *style_find(const Styles *styles, Str name)
{
    static const Style plain;
    const Style *style = map_get(styles, name);
    return style ? style : &plain;
}

Setter setter_new(Typesetting *job, const Article *article, double height)
{
    return (Setter){
        .job = job, .arena = job->arena, .article = article, .scale = 1, .height = height};
}

const Style *setter_style(const Setter *setter, const char *name)
{
    return style_find(setter->job->styles, str_from(name));
}

Colour setter_colour(const Setter *setter, Ink ink)
{
    if (ink.kind == INK_ACCENT) {
        return colour_tint(setter->article->accent, ink.strength);
    }
    return ink.kind == INK_FIXED ? ink.colour : COLOUR_NONE;
}

static bool switched(bool outer, Switch setting)
{
    return setting == SWITCH_INHERITED ? outer : setting == SWITCH_ON;
}

Look setter_look(const Setter *setter, const Look *outer, const Style *style)
{
    Look look = *outer;
    if (style->size.amount > 0) {
        double size = style->size.amount * (style->size.relative ? outer->pen.size : setter->scale);
        look.pen.size = fmax(size, setter->least_size);
    }

    Colour colour = setter_colour(setter, style->colour);
    look.pen.colour = colour == COLOUR_NONE ? outer->pen.colour : colour;
    look.family = style->family ? style->family : outer->family;
    look.leading = style->leading > 0 ? style->leading : outer->leading;
    look.bold = switched(outer->bold, style->bold);
    look.italic = switched(outer->italic, style->italic);
    look.small_caps = switched(outer->small_caps, style->small_caps);
    look.hyphenate = switched(outer->hyphenate, style->hyphenate);
    look.highlight = switched(outer->highlight, style->highlight);
    look.flush = style->flush ? style->flush : outer->flush;
    look.layout = style->layout ? style->layout : outer->layout;
    look.columns = style->columns ? style->columns : outer->columns;
    return look;
}

Look setter_root(const Setter *setter)
{
    Look plain = {
        .pen = {.size = 10 * setter->scale, .colour = COLOUR_BLACK},
        .leading = USUAL_LEADING,
        .flush = FLUSH_LEFT,
        .layout = LAYOUT_RUN_IN,
        .columns = 1,
    };
    return setter_look(setter, &plain, setter_style(setter, "text"));
}

Paint setter_paint(const Setter *setter, const Style *style, const Look *look)
{
    return (Paint){
        .fill = setter_colour(setter, style->background),
        .stroke = setter_colour(setter, style->border),
        .line_width = BORDER_WIDTH,
        .radius = length_points(style->radius, look),
    };
}

static void warn_of_missing(const Setter *setter, int32_t character)
{
    Typesetting *job = setter->job;
    const Article *article = setter->article;
    if (map_put(job->arena, &job->warned, article->address, NULL)) {
        Diag *diag = diag_warning(job->diags, article->span,
                                  "no font has the character U+%04X in '" STR_FMT "'",
                                  (unsigned)character, STR_ARG(article->name));
        diag_hint(diag, "it prints as a box; put a font that has it in the theme's fonts folder");
    }
}

/* Once in a PDF. The key is the place of the family's flag, which no record's address can be. */
static void warn_of_face(Typesetting *job, const Look *look)
{
    const bool *flag = &look->family->lacks[look->bold][look->italic];
    Str key = {(const char *)&flag, sizeof flag};
    if (!map_has(&job->warned, key)) {
        map_put(job->arena, &job->warned, str_copy(job->arena, key), NULL);
        family_report_lack(look->family, look->bold, look->italic, job->diags);
    }
}

Word *setter_word(const Setter *setter, const Look *look, Str text)
{
    if (look->family->lacks[look->bold][look->italic]) {
        warn_of_face(setter->job, look);
    }

    Word *first = shaper_word(setter->job->shaper, look_face(look), look->small_caps, text);
    for (const Word *word = first; word; word = word->next) {
        if (word->missing) {
            warn_of_missing(setter, word->missing);
        }
    }
    return first;
}

const Image *setter_image(const Setter *setter, const Target *target)
{
    Typesetting *job = setter->job;
    const Source *file = target->image;
    if (!file) {
        return NULL;
    }

    if (!map_has(&job->images, file->path)) {
        const Image *image = image_read(job->arena, file, target->span, job->diags);
        map_put(job->arena, &job->images, file->path, image);
    }
    return map_get(&job->images, file->path);
}
