/* What a TrueType or OpenType file says about the fonts in it. */
#pragma once

#include "base/source.h"

/* Weights and widths are on the scales that CSS uses. */
enum { WEIGHT_REGULAR = 400, WEIGHT_SEMIBOLD = 600, WEIGHT_BOLD = 700, WIDTH_NORMAL = 100 };

/* Both ends are the same unless the font is variable. */
typedef struct {
    int least;
    int most;
} FontRange;

typedef struct {
    const Source *file;
    unsigned index;   /* within a collection */
    StrList families; /* at least one; the first is the name of the whole family */
    Str name;         /* its PostScript name */
    FontRange weight;
    FontRange width;
    bool italic;
    bool variable;
    int slant;            /* how far an upright variable font can lean, as a negative angle; or 0 */
    bool has_italic_axis; /* an upright variable font that can turn italic */
} FontInfo;

typedef VEC(FontInfo) FontInfoList;

/* Empty if the file holds no font with outlines and a name. */
FontInfoList font_file_read(Arena *arena, const Source *file);
