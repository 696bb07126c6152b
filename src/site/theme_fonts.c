/* Reads the font files of a theme. */
#include "site/theme_fonts.h"

#include "base/os/path.h"

#define FONT_ENDINGS "ttf|otf|ttc|otc"

/* A font is often delivered in several formats, of which one is enough. */
static bool has_usable_format(SourceList files, const Source *file)
{
    for (size_t i = 0; i < files.len; i++) {
        Str path = files.items[i]->path;
        if (path_has_extension(path, FONT_ENDINGS) &&
            str_eq_nocase(path_stem(path), path_stem(file->path))) {
            return true;
        }
    }
    return false;
}

FontInfoList theme_fonts(Arena *arena, const Theme *theme, Diags *diags)
{
    FontInfoList fonts = {0};
    SourceList files = theme_files_under(arena, theme, STR("fonts"));
    for (size_t i = 0; i < files.len; i++) {
        const Source *file = files.items[i];
        if (path_has_extension(file->path, FONT_ENDINGS)) {
            FontInfoList found = font_file_read(arena, file);
            for (size_t j = 0; j < found.len; j++) {
                VEC_PUSH(arena, &fonts, found.items[j]);
            }
            if (!found.len) {
                diag_warning(diags, span_of_file(file),
                             "this font is left out: it is damaged, or has no outlines");
            }
        } else if (path_has_extension(file->path, "woff|woff2|eot|pfb|zip") &&
                   !has_usable_format(files, file)) {
            Diag *diag = diag_warning(diags, span_of_file(file),
                                      "this file is left out: a font must be a .ttf or .otf file");
            diag_hint(diag, "unpack the font, or download it for the desktop and not for the web");
        }
    }
    return fonts;
}
