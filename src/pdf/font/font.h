/* The installed TrueType fonts. Opening only lists them; a face is read when it is first used.
 * Families are found on one thread. After that, threads can share everything. */
#pragma once

#include "base/hash.h"

#include <hb.h>

/* Glyphs are measured in thousandths of the type size, as PDF does. */
enum { FONT_UNITS = 1000 };

typedef struct Fonts Fonts;
typedef struct Face Face;

typedef struct {
    Face *faces[2][2]; /* by bold, then italic; the nearest that the family has */
} Family;

Fonts *fonts_open(Arena *arena);

/* NULL unless a TrueType font has exactly this family name, in any letter case. */
const Family *fonts_family(Fonts *fonts, Str name);
StrList fonts_family_names(Arena *arena, const Fonts *fonts);

/* Has fallback try this family before those not yet named. It need not be installed. */
void fonts_prefer(Fonts *fonts, Str name);

/* `wanted` if it has the character, or else the most alike face that does, or else NULL. */
Face *fonts_fallback(const Fonts *fonts, Face *wanted, int32_t character);

/* Covers the files of the families found so far, and the names and versions of all others. */
Hash fonts_hash(Arena *arena, const Fonts *fonts);

/* Faces are numbered from 0, and below fonts_count. */
size_t fonts_count(const Fonts *fonts);
size_t face_number(const Face *face);

Str face_name(const Face *face); /* its PostScript name */
bool face_is_italic(const Face *face);

/* For shaping and measuring, scaled to FONT_UNITS. */
hb_font_t *face_font(Face *face);

/* subset_outlines of the face, which keeps it. */
hb_face_t *face_outlines(Face *face);
