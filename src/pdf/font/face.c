/* Loads a face into HarfBuzz. */
#include "pdf/font/face.h"

static void close_face(void *handle)
{
    Face *face = handle;
    hb_font_destroy(face->font);
    pthread_mutex_destroy(&face->lock);
}

Face *face_new(Arena *arena, Face model)
{
    Face *face = NEW(arena, Face);
    *face = model;
    pthread_mutex_init(&face->lock, NULL);
    arena_defer(arena, close_face, face);
    return face;
}

static hb_blob_t *open_file(const Face *face)
{
    Str bytes = face->file->text;
    if (!bytes.len) {
        return hb_blob_create_from_file(face->file->path.data);
    }
    return hb_blob_create(bytes.data, (unsigned)bytes.len, HB_MEMORY_MODE_READONLY, NULL, NULL);
}

bool face_has(Face *face, int32_t character)
{
    if (face->characters) {
        return FcCharSetHasChar(face->characters, (FcChar32)character);
    }
    hb_codepoint_t glyph = 0;
    return hb_font_get_nominal_glyph(face_font(face), (hb_codepoint_t)character, &glyph);
}

Hash face_hash(const Face *face)
{
    hb_blob_t *blob = open_file(face);
    unsigned size = 0;
    const char *bytes = hb_blob_get_data(blob, &size);
    Hash hash = hash_of((Str){bytes, size});
    hb_blob_destroy(blob);
    return hash;
}

hb_font_t *face_font(Face *face)
{
    pthread_mutex_lock(&face->lock);
    if (!face->font) {
        hb_blob_t *blob = open_file(face);
        hb_face_t *tables = hb_face_create(blob, face->index);
        face->font = hb_font_create(tables);
        hb_font_set_scale(face->font, FONT_UNITS, FONT_UNITS);
        if (face->axes.len) {
            hb_font_set_variations(face->font, face->axes.items, (unsigned)face->axes.len);
        }
        hb_font_make_immutable(face->font);
        hb_face_destroy(tables);
        hb_blob_destroy(blob);
    }
    pthread_mutex_unlock(&face->lock);
    return face->font;
}

bool face_is_truetype(Face *face)
{
    hb_face_t *tables = hb_font_get_face(face_font(face));
    hb_blob_t *glyphs = hb_face_reference_table(tables, HB_TAG('g', 'l', 'y', 'f'));
    bool has_glyphs = hb_blob_get_length(glyphs) > 0;
    hb_blob_destroy(glyphs);
    return has_glyphs && !face->axes.len;
}
