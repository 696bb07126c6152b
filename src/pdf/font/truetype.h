/* Writes a TrueType font file that holds some of a face's glyphs. */
#pragma once

#include "base/buf.h"

#include <hb.h>

typedef VEC(uint16_t) GlyphList;

/* Fills the empty `file` with these glyphs, and changes each to its number there. They are numbered
 * from 1 as they first come, but glyph 0 stays 0. False if the face is damaged. */
bool truetype_file(hb_face_t *face, GlyphList glyphs, Buf *file);
