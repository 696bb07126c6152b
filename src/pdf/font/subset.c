/* Strips a font of all but its outlines and widths, with HarfBuzz. */
#include "pdf/font/subset.h"

#include <hb-subset.h>

hb_face_t *subset_outlines(hb_face_t *face)
{
    static const char *const needed_tables[] = {"glyf", "loca", "head", "hhea", "hmtx", "maxp"};

    hb_subset_input_t *input = must_allocate(hb_subset_input_create_or_fail());
    hb_subset_input_set_flags(input, HB_SUBSET_FLAGS_RETAIN_GIDS | HB_SUBSET_FLAGS_NO_HINTING |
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
