/* PNG and JPEG files, checked from end to end before the PDF library sees them. */
#pragma once

#include "base/diag.h"
#include "base/hash.h"

typedef enum { IMAGE_PNG, IMAGE_JPEG } ImageFormat;

typedef struct {
    const Source *file;
    Hash hash; /* of the file's bytes */
    ImageFormat format;
    uint32_t width; /* in pixels */
    uint32_t height;
    int channels;  /* of a JPEG image: 1 for grey, 3 for RGB or 4 for CMYK */
    bool inverted; /* as Adobe's programs write CMYK */
} Image;

typedef struct {
    const uint8_t *rgb;
    const uint8_t *alpha; /* NULL if the image is opaque */
} Pixels;

/* NULL after an error at `span`. */
const Image *image_read(Arena *arena, const Source *file, Span span, Diags *diags);

/* Decodes a PNG image. */
Pixels image_pixels(Arena *arena, const Image *image);
