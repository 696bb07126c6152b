/* Finds a design's pictures in a theme's folder and under content/. */
#include "site/print/pictures.h"

#include "base/os/path.h"

const Image *picture_of_theme(Arena *arena, const Theme *theme, const ConfEntry *entry,
                              Diags *diags)
{
    Str name;
    const Source *file =
        path_normalize(arena, entry->value, &name) ? theme_file(arena, theme, name) : NULL;
    if (!file) {
        Diag *diag = diag_error(diags, entry->span, "the theme has no picture '" STR_FMT "'",
                                STR_ARG(entry->value));
        diag_hint(diag, "put a PNG or JPEG file of that name in themes/" STR_FMT "/",
                  STR_ARG(theme->name));
        return NULL;
    }
    return image_read(arena, file, entry->span, diags);
}

/* Takes off the marks that show a picture in a note, and a size after '|'. */
static Str address_in(Str value)
{
    Str before;
    Str rest;
    Str address = value;
    size_t brackets = str_find(value, STR("[["));
    size_t link = str_find(value, STR("]("));
    if (brackets != STR_NOT_FOUND) {
        str_cut(str_skip(value, brackets + 2), ']', &before, &rest);
        str_cut(before, '|', &address, &rest);
    } else if (link != STR_NOT_FOUND && str_ends_with(value, STR(")"))) {
        address = str_slice(value, link + 2, value.len - 1);
    }
    return str_trim(address);
}

const Image *picture_of_content(Arena *arena, const ImageFinder *finder, Str value, Span span,
                                Diags *diags)
{
    ImageFinder own = *finder;
    own.arena = arena;
    own.diags = diags;

    Target target = {.address = address_in(value), .span = span};
    images_resolve(&own, &target, span.source);
    return target.image ? image_read(arena, target.image, span, diags) : NULL;
}
