/* Checks images by decoding them with libpng and libjpeg. */
#include "pdf/layout/image.h"

#include "base/limits.h"

#include <png.h>
#include <setjmp.h>
#include <stdio.h>

#include <jerror.h>
#include <jpeglib.h>

enum { RGB = 3, RGBA = 4, CMYK = 4 };

typedef struct {
    struct jpeg_decompress_struct decoder;
    struct jpeg_error_mgr errors;
    jmp_buf escape;
    char problem[JMSG_LENGTH_MAX];
} JpegCheck;

static bool is_too_large(const Image *image)
{
    return (uint64_t)image->width * image->height > LIMIT_IMAGE_PIXELS;
}

/* Fills in the size and, within the limit, the RGBA pixels. Returns what is wrong, if anything. */
static Str decode_png(Arena *arena, Image *image, uint8_t **pixels)
{
    png_image png = {.version = PNG_IMAGE_VERSION};
    Str bytes = image->file->text;
    if (png_image_begin_read_from_memory(&png, bytes.data, bytes.len)) {
        image->width = png.width;
        image->height = png.height;
        png.format = PNG_FORMAT_RGBA;
        png.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
        if (!is_too_large(image)) {
            *pixels = arena_alloc(arena, (size_t)png.width * png.height, RGBA);
            png_image_finish_read(&png, NULL, *pixels, 0, NULL);
        }
    }
    png_image_free(&png);
    return PNG_IMAGE_FAILED(png) ? str_copy(arena, str_from(png.message)) : (Str){0};
}

static void stop_jpeg(j_common_ptr decoder)
{
    JpegCheck *check = decoder->client_data;
    decoder->err->format_message(decoder, check->problem);
    longjmp(check->escape, 1);
}

/* libjpeg only warns of a file that is cut short, and makes up the rest. */
static void hear_jpeg_message(j_common_ptr decoder, int level)
{
    int code = decoder->err->msg_code;
    if (level < 0 && code != JWRN_EXTRANEOUS_DATA && code != JWRN_JFIF_MAJOR) {
        stop_jpeg(decoder);
    }
}

static void scan_jpeg(Arena *arena, Image *image, struct jpeg_decompress_struct *decoder)
{
    jpeg_create_decompress(decoder);
    jpeg_mem_src(decoder, (const unsigned char *)image->file->text.data, image->file->text.len);
    jpeg_read_header(decoder, TRUE);
    image->width = decoder->image_width;
    image->height = decoder->image_height;
    image->channels = decoder->num_components;
    image->inverted = image->channels == CMYK && decoder->saw_Adobe_marker;
    if (decoder->jpeg_color_space == JCS_UNKNOWN) {
        ERREXIT(decoder, JERR_BAD_J_COLORSPACE);
    }
    if (is_too_large(image)) {
        return;
    }

    /* The smallest scale still reads every byte. */
    decoder->scale_denom = 8;
    jpeg_start_decompress(decoder);
    JSAMPROW row = arena_alloc(arena, decoder->output_width, RGBA);
    while (decoder->output_scanline < decoder->output_height) {
        jpeg_read_scanlines(decoder, &row, 1);
    }
    jpeg_finish_decompress(decoder);
}

static Str check_jpeg(Arena *arena, Image *image)
{
    JpegCheck *check = NEW(arena, JpegCheck);
    check->decoder.err = jpeg_std_error(&check->errors);
    check->decoder.client_data = check;
    check->errors.error_exit = stop_jpeg;
    check->errors.emit_message = hear_jpeg_message;

    if (setjmp(check->escape) == 0) {
        scan_jpeg(arena, image, &check->decoder);
    }
    jpeg_destroy_decompress(&check->decoder);
    return str_from(check->problem);
}

const Image *image_read(Arena *arena, const Source *file, Span span, Diags *diags)
{
    Image *image = NEW(arena, Image);
    image->file = file;
    image->hash = hash_of(file->text);

    Arena *scratch = arena_new();
    uint8_t *pixels = NULL;
    Str problem = STR("it is neither PNG nor JPEG");
    if (str_starts_with(file->text, STR("\x89PNG"))) {
        image->format = IMAGE_PNG;
        problem = decode_png(scratch, image, &pixels);
    } else if (str_starts_with(file->text, STR("\xFF\xD8"))) {
        image->format = IMAGE_JPEG;
        problem = check_jpeg(scratch, image);
    }

    if (problem.len) {
        diag_error(diags, span, "the image '" STR_FMT "' is damaged: " STR_FMT, STR_ARG(file->path),
                   STR_ARG(problem));
        image = NULL;
    } else if (is_too_large(image)) {
        diag_error(diags, span, "the image '" STR_FMT "' has more than %d pixels",
                   STR_ARG(file->path), LIMIT_IMAGE_PIXELS);
        image = NULL;
    }
    arena_free(scratch);
    return image;
}

Pixels image_pixels(Arena *arena, const Image *image)
{
    Image decoded = *image;
    uint8_t *pixels = NULL;
    decode_png(arena, &decoded, &pixels);
    pixels = must_allocate(pixels);

    size_t count = (size_t)image->width * image->height;
    uint8_t *alpha = arena_alloc(arena, count, 1);
    bool opaque = true;
    for (size_t i = 0; i < count; i++) {
        alpha[i] = pixels[i * RGBA + RGB];
        opaque = opaque && alpha[i] == UINT8_MAX;
        memmove(pixels + i * RGB, pixels + i * RGBA, RGB);
    }
    return (Pixels){.rgb = pixels, .alpha = opaque ? NULL : alpha};
}
