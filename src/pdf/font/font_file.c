/* Reads a font's names, style and axes with HarfBuzz. */
#include "pdf/font/font_file.h"

#include <hb-ot.h>
#include <math.h>

enum { LONGEST_NAME = 255, MOST_FONTS_IN_FILE = 256 };

/* In English, or else in the first language that has it. Empty if there is no such name. */
static Str name_of(Arena *arena, hb_face_t *face, hb_ot_name_id_t id)
{
    char text[LONGEST_NAME + 1];
    unsigned size = sizeof text;
    hb_ot_name_get_utf8(face, id, HB_LANGUAGE_INVALID, &size, text);

    unsigned count = 0;
    const hb_ot_name_entry_t *entries = hb_ot_name_list_names(face, &count);
    for (unsigned i = 0; i < count && !size; i++) {
        if (entries[i].name_id == id) {
            size = sizeof text;
            hb_ot_name_get_utf8(face, id, entries[i].language, &size, text);
        }
    }
    return str_copy(arena, str_trim((Str){text, size}));
}

/* A font such as "Lora Medium" also belongs to the typographic family "Lora". */
static StrList families_of(Arena *arena, hb_face_t *face)
{
    static const hb_ot_name_id_t ids[] = {HB_OT_NAME_ID_TYPOGRAPHIC_FAMILY,
                                          HB_OT_NAME_ID_FONT_FAMILY};
    StrList families = {0};
    for (size_t i = 0; i < COUNT_OF(ids); i++) {
        Str name = name_of(arena, face, ids[i]);
        str_list_add_new(arena, &families, name);
    }
    return families;
}

static bool has_outlines(hb_face_t *face)
{
    static const char *const tables[] = {"glyf", "CFF ", "CFF2"};
    bool found = false;
    for (size_t i = 0; i < COUNT_OF(tables); i++) {
        hb_blob_t *table = hb_face_reference_table(face, hb_tag_from_string(tables[i], 4));
        found = found || hb_blob_get_length(table) > 0;
        hb_blob_destroy(table);
    }
    return found && hb_face_get_glyph_count(face) > 0;
}

static FontRange range_of(hb_font_t *font, hb_style_tag_t style)
{
    hb_ot_var_axis_info_t axis;
    if (hb_ot_var_find_axis_info(hb_font_get_face(font), style, &axis)) {
        return (FontRange){(int)lroundf(axis.min_value), (int)lroundf(axis.max_value)};
    }
    int value = (int)lroundf(hb_style_get_value(font, style));
    return (FontRange){value, value};
}

static void read_style(FontInfo *info, hb_face_t *face)
{
    hb_font_t *font = hb_font_create(face);
    info->variable = hb_ot_var_has_data(face);
    info->weight = range_of(font, HB_STYLE_TAG_WEIGHT);
    info->width = range_of(font, HB_STYLE_TAG_WIDTH);
    info->italic = hb_style_get_value(font, HB_STYLE_TAG_ITALIC) > 0 ||
                   hb_style_get_value(font, HB_STYLE_TAG_SLANT_ANGLE) < 0;
    if (!info->italic) {
        int slant = range_of(font, HB_STYLE_TAG_SLANT_ANGLE).least;
        info->slant = slant < 0 ? slant : 0;
        info->has_italic_axis = range_of(font, HB_STYLE_TAG_ITALIC).most > 0;
    }
    hb_font_destroy(font);
}

FontInfoList font_file_read(Arena *arena, const Source *file)
{
    FontInfoList fonts = {0};
    hb_blob_t *blob = hb_blob_create(file->text.data, (unsigned)file->text.len,
                                     HB_MEMORY_MODE_READONLY, NULL, NULL);
    unsigned count = hb_face_count(blob);
    for (unsigned i = 0; i < count && i < MOST_FONTS_IN_FILE; i++) {
        hb_face_t *face = hb_face_create(blob, i);
        FontInfo info = {.file = file, .index = i, .families = families_of(arena, face)};
        if (info.families.len && has_outlines(face)) {
            info.name = name_of(arena, face, HB_OT_NAME_ID_POSTSCRIPT_NAME);
            read_style(&info, face);
            VEC_PUSH(arena, &fonts, info);
        }
        hb_face_destroy(face);
    }
    hb_blob_destroy(blob);
    return fonts;
}
