/* Decoded pictures, and making them smaller. */
#pragma once

#include "base/buf.h"

#include <stdint.h>

enum { CHANNELS_GREY = 1, CHANNELS_RGB = 3, CHANNELS_CMYK = 4 };

/* Rows from the top, with a byte for each channel of a pixel and then perhaps one for opacity. */
typedef struct {
    uint32_t width;
    uint32_t height;
    int channels;
    bool has_alpha;
    uint8_t *data;
} Pixels;

static inline size_t pixels_depth(const Pixels *pixels)
{
    return (size_t)pixels->channels + pixels->has_alpha;
}

static inline size_t pixels_size(const Pixels *pixels)
{
    return (size_t)pixels->width * pixels->height * pixels_depth(pixels);
}

/* Each new pixel is the average of the area that it covers. Neither side may grow. */
Pixels pixels_reduce(Arena *arena, const Pixels *pixels, uint32_t width, uint32_t height);

/* Divides a picture into its colours and its opacity, which has no data if all is opaque. */
void pixels_split(Arena *arena, const Pixels *pixels, Pixels *colours, Pixels *opacity);

/* The rows as PNG's "Up" filter gives them, which compress far better. */
Str pixels_filtered(Arena *arena, const Pixels *pixels);
