/* Reads PNG files. */
#include "pdf/image/png_file.h"

#include <png.h>

Str png_file_read(Arena *arena, Str file, bool decode, Pixels *pixels)
{
    png_image png = {.version = PNG_IMAGE_VERSION};
    if (png_image_begin_read_from_memory(&png, file.data, file.len)) {
        png.format &= PNG_FORMAT_FLAG_COLOR | PNG_FORMAT_FLAG_ALPHA;
        png.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
        *pixels = (Pixels){
            .width = png.width,
            .height = png.height,
            .channels = png.format & PNG_FORMAT_FLAG_COLOR ? CHANNELS_RGB : CHANNELS_GREY,
            .has_alpha = png.format & PNG_FORMAT_FLAG_ALPHA,
        };
        if (decode) {
            pixels->data = arena_alloc(arena, pixels_size(pixels), 1);
            png_image_finish_read(&png, NULL, pixels->data, 0, NULL);
        }
    }
    png_image_free(&png);
    return PNG_IMAGE_FAILED(png) ? str_copy(arena, str_from(png.message)) : STR("");
}

/* libpng's simple interface passes over this chunk. */
Str png_file_exif(Arena *arena, Str file)
{
    enum { SIGNATURE = 8, LENGTH = 4, HEAD = 8, CHECKSUM = 4 };

    Buf exif = buf_new(arena);
    for (Str rest = str_skip(file, SIGNATURE); rest.len >= HEAD && !exif.len;) {
        size_t size = png_get_uint_32((png_const_bytep)rest.data);
        if (str_starts_with(str_skip(rest, LENGTH), STR("eXIf"))) {
            buf_add(&exif, STR("Exif\0\0"));
            buf_add(&exif, str_slice(rest, HEAD, HEAD + size));
        }
        rest = str_skip(rest, HEAD + size + CHECKSUM);
    }
    return buf_str(&exif);
}
