/* PNG and JPEG files as layout knows them: by their headers. Their pixels are read only when a PDF
 * is written. */
#pragma once

#include "base/diag.h"
#include "base/hash.h"
#include "pdf/image/pixels.h"

/* How the stored pixels are shown, by EXIF's numbers: 1 is as they are, and from 5 to 8 rows become
 * columns. */
enum { ORIENTATION_UPRIGHT = 1, ORIENTATION_FIRST_SIDEWAYS = 5, ORIENTATION_LAST = 8 };

typedef struct {
    const Source *file;
    Hash hash;      /* of the file's bytes */
    Span span;      /* where it is asked for */
    uint32_t width; /* in pixels, as it is shown */
    uint32_t height;
    int orientation;

    Pixels stored;      /* without their data */
    bool inverted;      /* as Adobe's programs write CMYK */
    bool is_plain_jpeg; /* which a PDF can hold as it is */
} Image;

/* NULL after an error at `span`. */
const Image *image_read(Arena *arena, const Source *file, Span span, Diags *diags);

/* Returns what is wrong, for image_report_damage; or "". */
Str image_decode(Arena *arena, const Image *image, Pixels *pixels);
void image_report_damage(const Image *image, Str problem, Diags *diags);
