/* Writes a TrueType font file that holds some of a face's glyphs. */
#pragma once

#include "base/buf.h"
#include "pdf/font/subset.h"

/* Fills the empty `file` with these glyphs, and changes each to its number there. `outlines`
 * come from subset_outlines. False if the face is damaged. */
bool truetype_file(hb_face_t *outlines, GlyphList glyphs, Buf *file);
