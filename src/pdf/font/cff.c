/* Writes the Compact Font Format, as Adobe's technical notes 5176 and 5177 describe it. HarfBuzz's
 * subsetter is not used here: version 6 cannot make an instance of a variable CFF font, and PDF has
 * no map from codes to the glyphs of a CFF subset. */
#include "pdf/font/cff.h"

#include <math.h>

/* Operators of a glyph's outline. */
enum { RLINETO = 5, RRCURVETO = 8, ENDCHAR = 14, RMOVETO = 21, SHORT_NUMBER = 28 };

/* Operators of a dictionary. Those of two bytes start with 12. */
enum {
    KEY_CHARSET = 15,
    KEY_CHAR_STRINGS = 17,
    KEY_PRIVATE = 18,
    KEY_NOMINAL_WIDTH = 21,
    LONG_NUMBER = 29,
    KEY_ROS = 0x0C1E,
    KEY_CID_COUNT = 0x0C22,
    KEY_FD_ARRAY = 0x0C24,
    KEY_FD_SELECT = 0x0C25,
};

enum { FIRST_OWN_STRING = 391, OFFSET_SIZE = 4, FARTHEST_POINT = 16000 };

/* Where the parts that follow the head start in the file. */
typedef struct {
    size_t charset;
    size_t selector;
    size_t outlines;
    size_t dictionaries;
} Offsets;

/* An outline gives each point as a step from the last. */
typedef struct {
    Buf out;
    long x;
    long y;
} Drawing;

static void add_bytes(Buf *out, size_t value, int count)
{
    while (count--) {
        buf_add_char(out, (char)(value >> (8 * count) & 0xFF));
    }
}

static void add_number(Buf *out, long number)
{
    if (labs(number) <= 107) {
        add_bytes(out, (size_t)(number + 139), 1);
    } else if (labs(number) <= 1131) {
        add_bytes(out, (size_t)((number > 0 ? 0xF700 : 0xFB00) + labs(number) - 108), 2);
    } else {
        add_bytes(out, SHORT_NUMBER, 1);
        add_bytes(out, (size_t)number, 2);
    }
}

static long to_units(float place)
{
    return lroundf(fminf(fmaxf(place, -FARTHEST_POINT), FARTHEST_POINT));
}

static void add_point(Drawing *outline, float x, float y)
{
    add_number(&outline->out, to_units(x) - outline->x);
    add_number(&outline->out, to_units(y) - outline->y);
    outline->x = to_units(x);
    outline->y = to_units(y);
}

#define UNUSED __attribute__((unused))

static void move_to(UNUSED hb_draw_funcs_t *pen, void *context, UNUSED hb_draw_state_t *state,
                    float x, float y, UNUSED void *data)
{
    Drawing *outline = context;
    add_point(outline, x, y);
    buf_add_char(&outline->out, RMOVETO);
}

static void line_to(UNUSED hb_draw_funcs_t *pen, void *context, UNUSED hb_draw_state_t *state,
                    float x, float y, UNUSED void *data)
{
    Drawing *outline = context;
    add_point(outline, x, y);
    buf_add_char(&outline->out, RLINETO);
}

/* HarfBuzz turns TrueType's quadratic curves into these. */
static void cubic_to(UNUSED hb_draw_funcs_t *pen, void *context, UNUSED hb_draw_state_t *state,
                     float x1, float y1, float x2, float y2, float x, float y, UNUSED void *data)
{
    Drawing *outline = context;
    add_point(outline, x1, y1);
    add_point(outline, x2, y2);
    add_point(outline, x, y);
    buf_add_char(&outline->out, RRCURVETO);
}

static StrList draw_glyphs(Arena *arena, hb_font_t *font, GlyphList glyphs)
{
    hb_draw_funcs_t *pen = hb_draw_funcs_create();
    hb_draw_funcs_set_move_to_func(pen, move_to, NULL, NULL);
    hb_draw_funcs_set_line_to_func(pen, line_to, NULL, NULL);
    hb_draw_funcs_set_cubic_to_func(pen, cubic_to, NULL, NULL);

    /* CID 0 must be there, and is never shown. */
    static const char blank[] = {ENDCHAR};
    StrList outlines = {0};
    VEC_PUSH(arena, &outlines, (Str){blank, sizeof blank});

    for (size_t i = 0; i < glyphs.len; i++) {
        Drawing outline = {.out = buf_new(arena)};
        add_number(&outline.out, hb_font_get_glyph_h_advance(font, glyphs.items[i]));
#if HB_VERSION_ATLEAST(7, 0, 0)
        hb_font_draw_glyph(font, glyphs.items[i], pen, &outline);
#else
        hb_font_get_glyph_shape(font, glyphs.items[i], pen, &outline);
#endif
        buf_add_char(&outline.out, ENDCHAR);
        VEC_PUSH(arena, &outlines, buf_str(&outline.out));
    }
    hb_draw_funcs_destroy(pen);
    return outlines;
}

/* An INDEX is the format's list of byte strings. */
static void add_index(Buf *out, const Str *items, size_t count)
{
    add_bytes(out, count, 2);
    if (!count) {
        return;
    }

    size_t offset = 1;
    add_bytes(out, OFFSET_SIZE, 1);
    add_bytes(out, offset, OFFSET_SIZE);
    for (size_t i = 0; i < count; i++) {
        offset += items[i].len;
        add_bytes(out, offset, OFFSET_SIZE);
    }
    for (size_t i = 0; i < count; i++) {
        buf_add(out, items[i]);
    }
}

/* Each number takes five bytes, so that a dictionary's size does not depend on its values. */
static void add_entry(Buf *out, size_t key, const size_t *values, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        add_bytes(out, LONG_NUMBER, 1);
        add_bytes(out, values[i], 4);
    }
    add_bytes(out, key, key > 0xFF ? 2 : 1);
}

static void add_head(Buf *out, Str name, size_t count, Offsets offsets)
{
    Buf top = buf_new(out->arena);
    add_entry(&top, KEY_ROS, (size_t[]){FIRST_OWN_STRING, FIRST_OWN_STRING + 1, 0}, 3);
    add_entry(&top, KEY_CID_COUNT, &count, 1);
    add_entry(&top, KEY_CHARSET, &offsets.charset, 1);
    add_entry(&top, KEY_FD_SELECT, &offsets.selector, 1);
    add_entry(&top, KEY_CHAR_STRINGS, &offsets.outlines, 1);
    add_entry(&top, KEY_FD_ARRAY, &offsets.dictionaries, 1);

    buf_add(out, STR("\1\0\4\4")); /* version 1.0, and the sizes of this header and of offsets */
    add_index(out, &name, 1);
    add_index(out, (Str[]){buf_str(&top)}, 1);
    add_index(out, (Str[]){STR("Adobe"), STR("Identity")}, 2);
    add_index(out, NULL, 0); /* no subroutines */
}

void cff_file(hb_font_t *font, Str name, GlyphList glyphs, Buf *file)
{
    StrList outlines = draw_glyphs(file->arena, font, glyphs);
    Buf out = buf_new(file->arena);
    Offsets offsets = {0};
    add_head(&out, name, outlines.len, offsets);
    size_t head_size = out.len;

    /* One range gives each glyph its own number as its CID. */
    offsets.charset = out.len;
    buf_add(&out, STR("\2\0\1"));
    add_bytes(&out, glyphs.len - 1, 2);

    /* One range gives every glyph the only font dictionary. */
    offsets.selector = out.len;
    buf_add(&out, STR("\3\0\1\0\0\0"));
    add_bytes(&out, outlines.len, 2);

    offsets.outlines = out.len;
    add_index(&out, outlines.items, outlines.len);

    size_t private_at = out.len;
    add_entry(&out, KEY_NOMINAL_WIDTH, (size_t[]){0}, 1);
    Buf dictionary = buf_new(file->arena);
    add_entry(&dictionary, KEY_PRIVATE, (size_t[]){out.len - private_at, private_at}, 2);
    offsets.dictionaries = out.len;
    add_index(&out, (Str[]){buf_str(&dictionary)}, 1);

    add_head(file, name, outlines.len, offsets);
    buf_add(file, str_skip(buf_str(&out), head_size));
}
