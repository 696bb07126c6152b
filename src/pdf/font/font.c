/* Finds fonts in fontconfig's list. Its own matching is not used, since that substitutes other
 * families silently and may choose outlines that cannot be embedded as TrueType. */
#include "pdf/font/font.h"

#include "base/os/path.h"
#include "pdf/font/subset.h"

#include <fontconfig/fontconfig.h>
#include <limits.h>
#include <pthread.h>

struct Face {
    FcPattern *pattern;
    FcCharSet *characters;
    Str name;
    const char *path;
    int index; /* within a collection */
    int weight;
    int width;
    bool italic;
    size_t number;
    int preference; /* for fallback: lower is sooner */
    bool named;     /* by a style */

    pthread_mutex_t lock; /* guards the two that are made on first use */
    hb_font_t *font;
    hb_face_t *outlines;
};

struct Fonts {
    Arena *arena;
    FcConfig *config;
    VEC(Face) faces;
    int preferred;
};

enum { NOT_PREFERRED = 1000, WORST_MISMATCH = 10000 };

static int integer_of(FcPattern *pattern, const char *property, int absent)
{
    int value = 0;
    return FcPatternGetInteger(pattern, property, 0, &value) == FcResultMatch ? value : absent;
}

static Str string_of(FcPattern *pattern, const char *property, int which)
{
    FcChar8 *value = NULL;
    FcPatternGetString(pattern, property, which, &value);
    return str_from((const char *)value);
}

static bool flag_of(FcPattern *pattern, const char *property)
{
    FcBool value = FcFalse;
    FcPatternGetBool(pattern, property, 0, &value);
    return value;
}

/* Of a variable font, only the default instance can be embedded as it stands. */
static bool is_embeddable(FcPattern *pattern)
{
    bool is_instance = integer_of(pattern, FC_INDEX, 0) > 0xFFFF;
    Str path = string_of(pattern, FC_FILE, 0);
    return str_is(string_of(pattern, FC_FONTFORMAT, 0), "TrueType") &&
           !str_starts_with(path_extension(path), STR("woff")) && flag_of(pattern, FC_OUTLINE) &&
           !flag_of(pattern, FC_COLOR) && !flag_of(pattern, FC_VARIABLE) && !is_instance;
}

static int compare_faces(const void *left, const void *right)
{
    const Face *a = left;
    const Face *b = right;
    int order = str_compare(a->name, b->name);
    order = order ? order : strcmp(a->path, b->path);
    return order ? order : a->index - b->index;
}

static void add_face(Fonts *fonts, FcPattern *pattern)
{
    Face face = {
        .pattern = pattern,
        .name = string_of(pattern, FC_POSTSCRIPT_NAME, 0),
        .path = string_of(pattern, FC_FILE, 0).data,
        .index = integer_of(pattern, FC_INDEX, 0),
        .weight = integer_of(pattern, FC_WEIGHT, FC_WEIGHT_REGULAR),
        .width = integer_of(pattern, FC_WIDTH, FC_WIDTH_NORMAL),
        .italic = integer_of(pattern, FC_SLANT, FC_SLANT_ROMAN) != FC_SLANT_ROMAN,
        .preference = NOT_PREFERRED,
    };
    if (FcPatternGetCharSet(pattern, FC_CHARSET, 0, &face.characters) == FcResultMatch) {
        VEC_PUSH(fonts->arena, &fonts->faces, face);
    }
}

static void close_fonts(void *handle)
{
    Fonts *fonts = handle;
    for (size_t i = 0; i < fonts->faces.len; i++) {
        Face *face = &fonts->faces.items[i];
        hb_face_destroy(face->outlines);
        hb_font_destroy(face->font);
        pthread_mutex_destroy(&face->lock);
    }
    FcConfigDestroy(fonts->config);
}

Fonts *fonts_open(Arena *arena)
{
    Fonts *fonts = NEW(arena, Fonts);
    fonts->arena = arena;
    fonts->config = must_allocate(FcInitLoadConfigAndFonts());

    FcFontSet *installed = FcConfigGetFonts(fonts->config, FcSetSystem);
    for (int i = 0; installed && i < installed->nfont; i++) {
        if (is_embeddable(installed->fonts[i])) {
            add_face(fonts, installed->fonts[i]);
        }
    }

    VEC_SORT(&fonts->faces, compare_faces);
    for (size_t i = 0; i < fonts->faces.len; i++) {
        fonts->faces.items[i].number = i;
        pthread_mutex_init(&fonts->faces.items[i].lock, NULL);
    }
    arena_defer(arena, close_fonts, fonts);
    return fonts;
}

static bool is_of_family(const Face *face, Str name)
{
    Str family;
    for (int i = 0; (family = string_of(face->pattern, FC_FAMILY, i)).len; i++) {
        if (str_eq_nocase(family, name)) {
            return true;
        }
    }
    return false;
}

static int mismatch(const Face *face, int weight, bool italic)
{
    return (face->italic != italic) * FC_WEIGHT_BLACK + abs(face->weight - weight) +
           abs(face->width - FC_WIDTH_NORMAL);
}

static Face *nearest_in_family(Fonts *fonts, Str name, int weight, bool italic)
{
    Face *best = NULL;
    for (size_t i = 0; i < fonts->faces.len; i++) {
        Face *face = &fonts->faces.items[i];
        if (is_of_family(face, name) &&
            (!best || mismatch(face, weight, italic) < mismatch(best, weight, italic))) {
            best = face;
        }
    }
    return best;
}

const Family *fonts_family(Fonts *fonts, Str name)
{
    Family *family = NEW(fonts->arena, Family);
    for (int bold = 0; bold < 2; bold++) {
        for (int italic = 0; italic < 2; italic++) {
            int weight = bold ? FC_WEIGHT_BOLD : FC_WEIGHT_REGULAR;
            Face *face = nearest_in_family(fonts, name, weight, italic);
            if (!face) {
                return NULL;
            }
            face->named = true;
            family->faces[bold][italic] = face;
        }
    }
    return family;
}

StrList fonts_family_names(Arena *arena, const Fonts *fonts)
{
    StrList names = {0};
    for (size_t i = 0; i < fonts->faces.len; i++) {
        VEC_PUSH(arena, &names, string_of(fonts->faces.items[i].pattern, FC_FAMILY, 0));
    }
    return names;
}

void fonts_prefer(Fonts *fonts, Str name)
{
    for (size_t i = 0; i < fonts->faces.len; i++) {
        Face *face = &fonts->faces.items[i];
        if (face->preference > fonts->preferred && is_of_family(face, name)) {
            face->preference = fonts->preferred;
        }
    }
    fonts->preferred++;
}

Face *fonts_fallback(const Fonts *fonts, Face *wanted, int32_t character)
{
    if (FcCharSetHasChar(wanted->characters, (FcChar32)character)) {
        return wanted;
    }

    Face *best = NULL;
    int least = INT_MAX;
    for (size_t i = 0; i < fonts->faces.len; i++) {
        Face *face = &fonts->faces.items[i];
        int cost =
            face->preference * WORST_MISMATCH + mismatch(face, wanted->weight, wanted->italic);
        if (cost < least && FcCharSetHasChar(face->characters, (FcChar32)character)) {
            best = face;
            least = cost;
        }
    }
    return best;
}

static void hash_file(Hasher *hasher, const char *path)
{
    hb_blob_t *blob = hb_blob_create_from_file(path);
    unsigned size = 0;
    const char *bytes = hb_blob_get_data(blob, &size);
    hasher_add_hash(hasher, hash_of((Str){bytes, size}));
    hb_blob_destroy(blob);
}

Hash fonts_hash(Arena *arena, const Fonts *fonts)
{
    Hasher *hasher = hasher_new(arena);
    for (size_t i = 0; i < fonts->faces.len; i++) {
        const Face *face = &fonts->faces.items[i];
        hasher_add(hasher, face->name);
        hasher_add_int(hasher, integer_of(face->pattern, FC_FONTVERSION, 0));
        hasher_add_int(hasher, face->preference);
        if (face->named) {
            hash_file(hasher, face->path);
        }
    }
    return hasher_result(hasher);
}

size_t fonts_count(const Fonts *fonts)
{
    return fonts->faces.len;
}

size_t face_number(const Face *face)
{
    return face->number;
}

Str face_name(const Face *face)
{
    return face->name;
}

bool face_is_italic(const Face *face)
{
    return face->italic;
}

hb_font_t *face_font(Face *face)
{
    pthread_mutex_lock(&face->lock);
    if (!face->font) {
        hb_blob_t *blob = hb_blob_create_from_file(face->path);
        hb_face_t *tables = hb_face_create(blob, (unsigned)face->index);
        face->font = hb_font_create(tables);
        hb_font_set_scale(face->font, FONT_UNITS, FONT_UNITS);
        hb_font_make_immutable(face->font);
        hb_face_destroy(tables);
        hb_blob_destroy(blob);
    }
    pthread_mutex_unlock(&face->lock);
    return face->font;
}

hb_face_t *face_outlines(Face *face)
{
    hb_font_t *font = face_font(face);

    pthread_mutex_lock(&face->lock);
    if (!face->outlines) {
        face->outlines = subset_outlines(hb_font_get_face(font));
    }
    pthread_mutex_unlock(&face->lock);
    return face->outlines;
}
