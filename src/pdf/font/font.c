/* Lists fonts, and finds them by family. fontconfig's own matching is not used, since that
 * substitutes other families silently. */
#include "pdf/font/font.h"

#include "base/os/path.h"

#include <limits.h>

struct InstalledFonts {
    FcConfig *config; /* or NULL */
};

struct Fonts {
    Arena *arena;
    VEC(Face *) faces; /* in order of layer */
    int layer;         /* of those that are added next */
    int preferred;
};

enum {
    NOT_PREFERRED = 1000,
    SLANT_MISMATCH = 1000, /* more than any difference in weight */
    WIDTH_MISMATCH = 4,    /* for each per cent */
    WORST_MISMATCH = 10000,
};

static void add_face(Fonts *fonts, Face face)
{
    face.layer = fonts->layer;
    face.preference = NOT_PREFERRED;
    face.number = fonts->faces.len;
    VEC_PUSH(fonts->arena, &fonts->faces, face_new(fonts->arena, face));
}

static int nearest_in(FontRange range, int wanted)
{
    return wanted < range.least ? range.least : wanted > range.most ? range.most : wanted;
}

static void set_axis(Arena *arena, Face *face, hb_tag_t axis, int value)
{
    VEC_PUSH(arena, &face->axes, (hb_variation_t){axis, (float)value});
}

/* Adds the faces of a variable font that have the weight of `face`: one, or two if it can lean. */
static void add_instances(Fonts *fonts, const FontInfo *info, Face face)
{
    Arena *arena = fonts->arena;
    Str family = info->families.items[0];
    for (int leans = 0; leans <= (info->slant || info->has_italic_axis); leans++) {
        Face instance = face;
        instance.italic = face.italic || leans;
        instance.name = str_format(arena, STR_FMT "-%d%s", STR_ARG(family), face.weight,
                                   instance.italic ? "Italic" : "");
        set_axis(arena, &instance, HB_STYLE_TAG_WEIGHT, face.weight);
        set_axis(arena, &instance, HB_STYLE_TAG_WIDTH, face.width);
        if (leans && info->has_italic_axis) {
            set_axis(arena, &instance, HB_STYLE_TAG_ITALIC, 1);
        } else if (leans) {
            set_axis(arena, &instance, HB_STYLE_TAG_SLANT_ANGLE, info->slant);
        }
        add_face(fonts, instance);
    }
}

/* `face` says where the font's file is. */
static void add_font(Fonts *fonts, const FontInfo *info, Face face)
{
    face.name = info->name.len ? info->name : info->families.items[0];
    face.families = info->families;
    face.weight = nearest_in(info->weight, WEIGHT_REGULAR);
    face.width = nearest_in(info->width, WIDTH_NORMAL);
    face.italic = info->italic;
    if (!info->variable) {
        add_face(fonts, face);
        return;
    }

    add_instances(fonts, info, face);
    int bold = nearest_in(info->weight, WEIGHT_BOLD);
    if (bold != face.weight) {
        face.weight = bold;
        add_instances(fonts, info, face);
    }
}

void fonts_add(Fonts *fonts, FontInfoList added)
{
    fonts->layer++;
    for (size_t i = 0; i < added.len; i++) {
        const FontInfo *info = &added.items[i];
        add_font(fonts, info, (Face){.file = info->file, .index = info->index});
    }
}

static int integer_of(const FcPattern *pattern, const char *property, int absent)
{
    int value = 0;
    return FcPatternGetInteger(pattern, property, 0, &value) == FcResultMatch ? value : absent;
}

static Str string_of(const FcPattern *pattern, const char *property, int which)
{
    FcChar8 *value = NULL;
    FcPatternGetString(pattern, property, which, &value);
    return str_from((const char *)value);
}

static bool flag_of(const FcPattern *pattern, const char *property)
{
    FcBool value = FcFalse;
    FcPatternGetBool(pattern, property, 0, &value);
    return value;
}

/* fontconfig lists a variable font as a whole, and then each instance that has a name. */
static bool is_usable(const FcPattern *pattern)
{
    bool is_instance = integer_of(pattern, FC_INDEX, 0) > 0xFFFF;
    Str format = string_of(pattern, FC_FONTFORMAT, 0);
    return (str_is(format, "TrueType") || str_is(format, "CFF")) &&
           !path_has_extension(string_of(pattern, FC_FILE, 0), "woff|woff2|cff") &&
           flag_of(pattern, FC_OUTLINE) && !flag_of(pattern, FC_COLOR) && !is_instance;
}

/* fontconfig does not tell all of a variable font's axes, so its file is read. */
static void add_installed_variable(Fonts *fonts, Face face)
{
    hb_blob_t *blob = hb_blob_create_from_file(face.file->path.data);
    unsigned size = 0;
    const char *bytes = hb_blob_get_data(blob, &size);
    FontInfoList found = font_file_read(fonts->arena, &(Source){.text = {bytes, size}});
    for (size_t i = 0; i < found.len; i++) {
        if (found.items[i].index == face.index) {
            add_font(fonts, &found.items[i], face);
        }
    }
    hb_blob_destroy(blob);
}

static void add_installed(Fonts *fonts, const FcPattern *pattern)
{
    FcCharSet *characters = NULL;
    if (FcPatternGetCharSet(pattern, FC_CHARSET, 0, &characters) != FcResultMatch) {
        return;
    }
    Face face = {
        .file = source_new(fonts->arena, string_of(pattern, FC_FILE, 0), STR("")),
        .index = (unsigned)integer_of(pattern, FC_INDEX, 0),
        .version = integer_of(pattern, FC_FONTVERSION, 0),
        .characters = characters,
    };
    if (flag_of(pattern, FC_VARIABLE)) {
        add_installed_variable(fonts, face);
        return;
    }

    face.name = string_of(pattern, FC_POSTSCRIPT_NAME, 0);
    face.weight = FcWeightToOpenType(integer_of(pattern, FC_WEIGHT, FC_WEIGHT_REGULAR));
    face.width = integer_of(pattern, FC_WIDTH, FC_WIDTH_NORMAL);
    face.italic = integer_of(pattern, FC_SLANT, FC_SLANT_ROMAN) != FC_SLANT_ROMAN;
    Str family;
    for (int i = 0; (family = string_of(pattern, FC_FAMILY, i)).len; i++) {
        VEC_PUSH(fonts->arena, &face.families, family);
    }
    add_face(fonts, face);
}

static int compare_faces(const void *left, const void *right)
{
    const Face *a = *(Face *const *)left;
    const Face *b = *(Face *const *)right;
    int order = str_compare(a->name, b->name);
    order = order ? order : str_compare(a->file->path, b->file->path);
    return order ? order : (int)a->index - (int)b->index;
}

static void close_config(void *handle)
{
    const InstalledFonts *installed = handle;
    if (installed->config) {
        FcConfigDestroy(installed->config);
    }
}

InstalledFonts *installed_fonts_new(Arena *arena)
{
    InstalledFonts *installed = NEW(arena, InstalledFonts);
    arena_defer(arena, close_config, installed);
    return installed;
}

Fonts *fonts_open(Arena *arena, InstalledFonts *installed)
{
    if (!installed->config || !FcConfigUptoDate(installed->config)) {
        close_config(installed);
        installed->config = must_allocate(FcInitLoadConfigAndFonts());
    }

    Fonts *fonts = NEW(arena, Fonts);
    fonts->arena = arena;
    FcFontSet *set = FcConfigGetFonts(installed->config, FcSetSystem);
    for (int i = 0; set && i < set->nfont; i++) {
        if (is_usable(set->fonts[i])) {
            add_installed(fonts, set->fonts[i]);
        }
    }

    VEC_SORT(&fonts->faces, compare_faces);
    for (size_t i = 0; i < fonts->faces.len; i++) {
        fonts->faces.items[i]->number = i;
    }
    return fonts;
}

static bool is_of_family(const Face *face, Str name)
{
    for (size_t i = 0; i < face->families.len; i++) {
        if (str_eq_nocase(face->families.items[i], name)) {
            return true;
        }
    }
    return false;
}

static int mismatch(const Face *face, int weight, bool italic)
{
    return (face->italic != italic) * SLANT_MISMATCH + abs(face->weight - weight) +
           abs(face->width - WIDTH_NORMAL) * WIDTH_MISMATCH;
}

static Face *nearest_in_family(Fonts *fonts, Str name, int weight, bool italic)
{
    Face *best = NULL;
    for (size_t i = 0; i < fonts->faces.len; i++) {
        Face *face = fonts->faces.items[i];
        if (is_of_family(face, name) &&
            (!best || face->layer > best->layer ||
             mismatch(face, weight, italic) < mismatch(best, weight, italic))) {
            best = face;
        }
    }
    return best;
}

Family *fonts_family(Fonts *fonts, Str name)
{
    Family *family = NEW(fonts->arena, Family);
    family->name = name;
    for (int bold = 0; bold < 2; bold++) {
        for (int italic = 0; italic < 2; italic++) {
            int weight = bold ? WEIGHT_BOLD : WEIGHT_REGULAR;
            Face *face = nearest_in_family(fonts, name, weight, italic);
            if (!face) {
                return NULL;
            }
            face->named = true;
            family->faces[bold][italic] = face;

            bool has_weight = bold ? face->weight >= WEIGHT_SEMIBOLD : face->weight < WEIGHT_BOLD;
            family->lacks[bold][italic] = !has_weight || face->italic != italic;
        }
    }
    return family;
}

void family_report_lack(const Family *family, bool bold, bool italic, Diags *diags)
{
    static const char *const names[2][2] = {{"regular", "italic"}, {"bold", "bold italic"}};
    Diag *diag = diag_warning(
        diags, family->span, "the font '" STR_FMT "' has no %s face, so " STR_FMT " is printed",
        STR_ARG(family->name), names[bold][italic], STR_ARG(family->faces[bold][italic]->name));
    diag_hint(diag, "put that face's file in the theme's fonts folder, or change 'bold' or "
                    "'italic' in the style");
}

StrList fonts_family_names(Arena *arena, const Fonts *fonts)
{
    StrList names = {0};
    for (size_t i = 0; i < fonts->faces.len; i++) {
        if (fonts->faces.items[i]->families.len) {
            VEC_PUSH(arena, &names, fonts->faces.items[i]->families.items[0]);
        }
    }
    return names;
}

void fonts_prefer(Fonts *fonts, Str name)
{
    for (size_t i = 0; i < fonts->faces.len; i++) {
        Face *face = fonts->faces.items[i];
        if (face->preference > fonts->preferred && is_of_family(face, name)) {
            face->preference = fonts->preferred;
        }
    }
    fonts->preferred++;
}

Face *fonts_fallback(const Fonts *fonts, Face *wanted, int32_t character)
{
    if (face_has(wanted, character)) {
        return wanted;
    }

    Face *best = NULL;
    int least = INT_MAX;
    for (size_t i = 0; i < fonts->faces.len; i++) {
        Face *face = fonts->faces.items[i];
        int cost =
            face->preference * WORST_MISMATCH + mismatch(face, wanted->weight, wanted->italic);
        bool is_better = cost < least || (best && cost == least && face->layer > best->layer);
        if (is_better && face_has(face, character)) {
            best = face;
            least = cost;
        }
    }
    return best;
}

Hash fonts_hash(Arena *arena, const Fonts *fonts)
{
    Hasher *hasher = hasher_new(arena);
    for (size_t i = 0; i < fonts->faces.len; i++) {
        const Face *face = fonts->faces.items[i];
        hasher_add(hasher, face->name);
        hasher_add_int(hasher, face->version);
        hasher_add_int(hasher, face->preference);
        hasher_add_int(hasher, face->layer);
        if (face->named || face->layer) {
            hasher_add_hash(hasher, face_hash(face));
        }
    }
    return hasher_result(hasher);
}

size_t fonts_count(const Fonts *fonts)
{
    return fonts->faces.len;
}
