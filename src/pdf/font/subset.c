/* Cuts a font down to the glyphs in use. hb_subset_preprocess is not used: in HarfBuzz 6.0, threads
 * that share its result fill a cache there without a lock, and it spends most of its time on tables
 * that a PDF has no use for. */
#include "pdf/font/subset.h"

#include <hb-subset.h>

static hb_subset_input_t *input_with(unsigned flags)
{
    hb_subset_input_t *input = must_allocate(hb_subset_input_create_or_fail());
    hb_subset_input_set_flags(input, flags);
    return input;
}

hb_face_t *subset_outlines(hb_face_t *face)
{
    static const char *const needed_tables[] = {"glyf", "loca", "head", "hhea", "hmtx", "maxp"};

    hb_subset_input_t *input = input_with(HB_SUBSET_FLAGS_RETAIN_GIDS | HB_SUBSET_FLAGS_NO_HINTING |
                                          HB_SUBSET_FLAGS_NOTDEF_OUTLINE);
    hb_set_invert(hb_subset_input_glyph_set(input));

    hb_set_t *dropped = hb_subset_input_set(input, HB_SUBSET_SETS_DROP_TABLE_TAG);
    hb_set_clear(dropped);
    for (size_t i = 0; i < COUNT_OF(needed_tables); i++) {
        hb_set_add(dropped, hb_tag_from_string(needed_tables[i], 4));
    }
    hb_set_invert(dropped);

    hb_face_t *tables = hb_subset_or_fail(face, input);
    hb_blob_t *file = hb_face_reference_blob(tables ? tables : hb_face_get_empty());
    hb_face_t *outlines = hb_face_create(file, 0);
    hb_face_make_immutable(outlines);

    hb_blob_destroy(file);
    hb_face_destroy(tables);
    hb_subset_input_destroy(input);
    return outlines;
}

static hb_subset_plan_t *plan_subset(hb_face_t *outlines, GlyphList glyphs)
{
    hb_subset_input_t *input = input_with(HB_SUBSET_FLAGS_DEFAULT);
    hb_set_t *wanted = hb_subset_input_glyph_set(input);
    for (size_t i = 0; i < glyphs.len; i++) {
        hb_set_add(wanted, glyphs.items[i]);
    }

    /* Every font has glyph 0, the box for a missing character, but it is seldom shown. */
    if (hb_set_has(wanted, 0)) {
        hb_subset_input_set_flags(input, HB_SUBSET_FLAGS_NOTDEF_OUTLINE);
    }

    hb_subset_plan_t *plan = hb_subset_plan_create_or_fail(outlines, input);
    hb_subset_input_destroy(input);
    return plan;
}

bool subset_file(hb_face_t *outlines, GlyphList glyphs, Buf *file)
{
    if (!hb_face_get_glyph_count(outlines)) {
        return false;
    }

    hb_subset_plan_t *plan = plan_subset(outlines, glyphs);
    hb_face_t *subset = plan ? hb_subset_plan_execute_or_fail(plan) : NULL;
    unsigned size = 0;
    if (subset) {
        hb_blob_t *blob = hb_face_reference_blob(subset);
        const char *bytes = hb_blob_get_data(blob, &size);
        buf_add(file, (Str){bytes, size});
        hb_blob_destroy(blob);

        const hb_map_t *numbers = hb_subset_plan_old_to_new_glyph_mapping(plan);
        for (size_t i = 0; i < glyphs.len; i++) {
            glyphs.items[i] = (uint16_t)hb_map_get(numbers, glyphs.items[i]);
        }
    }
    hb_face_destroy(subset);
    hb_subset_plan_destroy(plan);
    return size > 0;
}
