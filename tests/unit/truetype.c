/* A font file that holds some glyphs must draw them as the whole font does. */
#include "pdf/font/truetype.h"

#include "pdf/font/font.h"
#include "support/unit.h"

static hb_font_t *usual_font(Arena *arena)
{
    const Family *family =
        fonts_family(fonts_open(arena, installed_fonts_new(arena)), STR("Gentium Book Plus"));
    assert_non_null(family);
    return face_font(family->faces[0][0]);
}

static hb_face_t *face_of(Str file)
{
    hb_blob_t *blob =
        hb_blob_create(file.data, (unsigned)file.len, HB_MEMORY_MODE_READONLY, NULL, NULL);
    hb_face_t *face = hb_face_create(blob, 0);
    hb_blob_destroy(blob);
    return face;
}

/* Letters with accents are composite glyphs. */
static GlyphList some_glyphs(Arena *arena, hb_font_t *font)
{
    GlyphList glyphs = {0};
    for (const uint_least32_t *letter = U"Ağ ёéŽỗ%1"; *letter; letter++) {
        hb_codepoint_t glyph = 0;
        assert_true(hb_font_get_nominal_glyph(font, *letter, &glyph));
        VEC_PUSH(arena, &glyphs, (uint16_t)glyph);
    }
    return glyphs;
}

static void add_point(hb_draw_funcs_t *functions, void *sum, hb_draw_state_t *state, float x,
                      float y, void *unused)
{
    (void)functions, (void)state, (void)unused;
    *(double *)sum = *(double *)sum * 1.01 + x + 3 * y;
}

/* A number that follows from where the glyph's contours start and its lines end. */
static double outline_sum(hb_face_t *face, hb_codepoint_t glyph)
{
    hb_font_t *font = hb_font_create(face);
    hb_draw_funcs_t *functions = hb_draw_funcs_create();
    hb_draw_funcs_set_move_to_func(functions, add_point, NULL, NULL);
    hb_draw_funcs_set_line_to_func(functions, add_point, NULL, NULL);

    double sum = hb_font_get_glyph_h_advance(font, glyph);
#if HB_VERSION_ATLEAST(7, 0, 0)
    hb_font_draw_glyph(font, glyph, functions, &sum);
#else
    hb_font_get_glyph_shape(font, glyph, functions, &sum);
#endif
    hb_draw_funcs_destroy(functions);
    hb_font_destroy(font);
    return sum;
}

TEST(simple_and_composite_glyphs_keep_their_outlines)
{
    hb_font_t *font = usual_font(arena);
    GlyphList before = some_glyphs(arena, font);
    GlyphList after = some_glyphs(arena, font);
    Buf file = buf_new(arena);
    assert_true(truetype_file(hb_font_get_face(font), after, &file));

    hb_face_t *subset = face_of(buf_str(&file));
    assert_true(hb_face_get_glyph_count(subset) > before.len + 1);
    for (size_t i = 0; i < before.len; i++) {
        assert_true(outline_sum(subset, after.items[i]) ==
                    outline_sum(hb_font_get_face(font), before.items[i]));
    }
    hb_face_destroy(subset);
}

TEST(a_damaged_font_is_copied_or_refused)
{
    hb_font_t *font = usual_font(arena);
    GlyphList glyphs = some_glyphs(arena, font);
    Buf sound = buf_new(arena);
    assert_true(truetype_file(hb_font_get_face(font), glyphs, &sound));

    uint64_t seed = 1;
    for (int round = 0; round < 5000; round++) {
        Arena *scratch = arena_new();
        Str damaged = str_copy(scratch, buf_str(&sound));
        for (size_t left = 1 + random_below(&seed, 40); left > 0; left--) {
            size_t at = random_below(&seed, round % 2 ? damaged.len : 400);
            ((char *)damaged.data)[at] = (char)random_below(&seed, 256);
        }

        GlyphList wanted = {0};
        for (uint16_t glyph = 0; glyph < 20; glyph++) {
            VEC_PUSH(scratch, &wanted, glyph);
        }
        hb_face_t *face = face_of(damaged);
        Buf file = buf_new(scratch);
        assert_true(truetype_file(face, wanted, &file) == (file.len > 0));
        hb_face_destroy(face);
        arena_free(scratch);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        UNIT(simple_and_composite_glyphs_keep_their_outlines),
        UNIT(a_damaged_font_is_copied_or_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
