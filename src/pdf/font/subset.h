/* Font files cut down to what a PDF needs of them, by HarfBuzz. */
#pragma once

#include "base/buf.h"
#include "base/vec.h"

#include <hb.h>

typedef VEC(uint16_t) GlyphList;

/* All of a face's glyphs under the same numbers, with only their outlines and widths. Subsets of
 * this are far quicker to make, and threads can share it. The caller destroys it. */
hb_face_t *subset_outlines(hb_face_t *face);

/* Appends a font file that holds these glyphs, and changes each to its number there. False if the
 * face is damaged. */
bool subset_file(hb_face_t *outlines, GlyphList glyphs, Buf *file);
