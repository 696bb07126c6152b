/* PNG files, read by libpng. */
#pragma once

#include "pdf/image/pixels.h"

static inline bool png_file_is(Str file)
{
    return str_starts_with(file, STR("\x89PNG"));
}

/* Fills in all of `pixels`, but for their data unless `decode`. Returns what is wrong, or "". */
Str png_file_read(Arena *arena, Str file, bool decode, Pixels *pixels);

/* Its EXIF data, in the form that a JPEG file holds; or empty. */
Str png_file_exif(Arena *arena, Str file);
