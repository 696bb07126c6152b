/* A font file for a PDF, made of glyphs as HarfBuzz draws them. This serves for every face that
 * cannot be copied as TrueType: OpenType's CFF outlines, and any instance of a variable font. */
#pragma once

#include "pdf/font/truetype.h"

/* Appends a CID-keyed CFF font in which CID N, from 1, is the Nth of the glyphs. There is at least
 * one, and `font` is scaled to 1000 units. */
void cff_file(hb_font_t *font, Str name, GlyphList glyphs, Buf *file);
