/* One face of a font, such as its bold. Its file is read when it is first used, and threads can
 * share it. */
#pragma once

#include "base/hash.h"
#include "pdf/font/font_file.h"

#include <fontconfig/fontconfig.h>
#include <hb.h>
#include <pthread.h>

/* Glyphs are measured in thousandths of the type size, as PDF does. */
enum { FONT_UNITS = 1000 };

typedef struct {
    Str name; /* its PostScript name */
    StrList families;
    int version; /* of an installed font */
    int weight;
    int width;
    bool italic;

    const Source *file;          /* without its bytes, if it is still on the disk */
    unsigned index;              /* within a collection */
    VEC(hb_variation_t) axes;    /* what makes this face of a variable font */
    const FcCharSet *characters; /* or NULL, if the file must be asked */

    /* Its place among the Fonts. */
    size_t number;
    int layer;      /* 0 if it is installed; a theme's are higher */
    int preference; /* for fallback: lower is sooner */
    bool named;     /* by a style */

    pthread_mutex_t lock; /* guards the font, which is made on first use */
    hb_font_t *font;
} Face;

/* A copy of `model` that is closed with the arena. */
Face *face_new(Arena *arena, Face model);

static inline Str face_name(const Face *face)
{
    return face->name;
}

bool face_has(Face *face, int32_t character);

/* Of its whole file. */
Hash face_hash(const Face *face);

/* For shaping and measuring, scaled to FONT_UNITS. */
hb_font_t *face_font(Face *face);

/* Whether its file holds the face as TrueType outlines, which can be copied as they are. */
bool face_is_truetype(Face *face);
