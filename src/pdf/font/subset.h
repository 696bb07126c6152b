/* Font files cut down to what a PDF needs of them, by HarfBuzz. */
#pragma once

#include "base/buf.h"
#include "base/vec.h"

#include <hb.h>

typedef VEC(uint16_t) GlyphList;

/* All of a face's glyphs under the same numbers, with only their outlines and widths. Threads can
 * share it. The caller destroys it. */
hb_face_t *subset_outlines(hb_face_t *face);
