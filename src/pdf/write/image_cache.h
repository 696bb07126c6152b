/* Images made ready for PDFs: each once for a printed size, however many PDFs show it. Threads can
 * share the cache. */
#pragma once

#include "pdf/layout/frame.h"

typedef struct {
    Str problem;  /* if the file is damaged; and then there is nothing else */
    Pixels shape; /* without their data, and not yet turned upright */
    bool is_jpeg;
    Str colours; /* a JPEG file; or else pixels_filtered, compressed */
    Str opacity; /* pixels_filtered, compressed; or empty */
} PackedImage;

typedef struct ImageCache ImageCache;

ImageCache *image_cache_new(Arena *arena);

/* The image with no more pixels than it needs to print at `size`. It lasts as long as the cache. */
const PackedImage *image_cache_get(ImageCache *cache, const Image *image, Size size);
