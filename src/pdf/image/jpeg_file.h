/* JPEG files, read and written by libjpeg. */
#pragma once

#include "pdf/image/pixels.h"

typedef struct {
    Pixels pixels;
    bool inverted;   /* as Adobe's programs write CMYK */
    bool arithmetic; /* coded in a way that neither PDF nor browsers know */
    Str exif;
} JpegContents;

static inline bool jpeg_file_is(Str file)
{
    return str_starts_with(file, STR("\xFF\xD8"));
}

/* Fills in all, but for the pixels' data unless `decode`. Returns what is wrong, or "". */
Str jpeg_file_read(Arena *arena, Str file, bool decode, JpegContents *contents);

/* A file of pixels that have no opacity, good enough to print, with `exif` unless that is empty.
 * Empty if a side is longer than the format allows. */
Str jpeg_file_write(Arena *arena, const Pixels *pixels, Str exif);

/* The same picture in the usual coding, if `file` is an arithmetic-coded JPEG; or else `file`. */
Str jpeg_file_for_browsers(Arena *arena, Str file);
