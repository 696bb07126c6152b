/* Reads and writes JPEG files. libjpeg reports an error by a jump out of its callback. */
#include "pdf/image/jpeg_file.h"

#include "base/limits.h"

#include <setjmp.h>
#include <stdio.h>

#include <jerror.h>
#include <jpeglib.h>

enum { QUALITY = 90, EXIF_MARKER = JPEG_APP0 + 1, LONGEST_MARKER = 0xFFFF };

typedef struct {
    struct jpeg_error_mgr errors; /* first, so that a callback can find the rest */
    jmp_buf escape;
    char problem[JMSG_LENGTH_MAX];
    struct jpeg_decompress_struct decoder;
    struct jpeg_compress_struct encoder;
    unsigned char *written;
    unsigned long written_size;
} Coder;

static void stop(j_common_ptr common)
{
    Coder *coder = (Coder *)common->err;
    common->err->format_message(common, coder->problem);
    longjmp(coder->escape, 1);
}

/* libjpeg only warns of a file that is cut short, and makes up the rest. */
static void hear_message(j_common_ptr common, int level)
{
    int code = common->err->msg_code;
    if (level < 0 && code != JWRN_EXTRANEOUS_DATA && code != JWRN_JFIF_MAJOR) {
        stop(common);
    }
}

static Coder *coder_new(Arena *arena)
{
    Coder *coder = NEW(arena, Coder);
    coder->decoder.err = coder->encoder.err = jpeg_std_error(&coder->errors);
    coder->errors.error_exit = stop;
    coder->errors.emit_message = hear_message;
    return coder;
}

static void read_header(Arena *arena, j_decompress_ptr decoder, Str file, JpegContents *contents)
{
    jpeg_create_decompress(decoder);
    jpeg_mem_src(decoder, (const unsigned char *)file.data, file.len);
    jpeg_save_markers(decoder, EXIF_MARKER, LONGEST_MARKER);
    jpeg_read_header(decoder, TRUE);
    if (decoder->jpeg_color_space == JCS_UNKNOWN) {
        ERREXIT(decoder, JERR_BAD_J_COLORSPACE);
    }

    *contents = (JpegContents){
        .pixels = {.width = decoder->image_width,
                   .height = decoder->image_height,
                   .channels = decoder->num_components},
        .inverted = decoder->num_components == CHANNELS_CMYK && decoder->saw_Adobe_marker,
        .arithmetic = decoder->arith_code,
    };
    for (jpeg_saved_marker_ptr marker = decoder->marker_list; marker; marker = marker->next) {
        Str data = {(const char *)marker->data, marker->data_length};
        if (!contents->exif.len && str_starts_with(data, STR("Exif"))) {
            contents->exif = str_copy(arena, data);
        }
    }
}

static JSAMPROW row_of(const Pixels *pixels, size_t y)
{
    return pixels->data + y * pixels->width * pixels_depth(pixels);
}

static void read_rows(Arena *arena, j_decompress_ptr decoder, Pixels *pixels)
{
    pixels->data = arena_alloc(arena, pixels_size(pixels), 1);
    jpeg_start_decompress(decoder);
    while (decoder->output_scanline < decoder->output_height) {
        JSAMPROW row = row_of(pixels, decoder->output_scanline);
        jpeg_read_scanlines(decoder, &row, 1);
    }
    jpeg_finish_decompress(decoder);
}

Str jpeg_file_read(Arena *arena, Str file, bool decode, JpegContents *contents)
{
    Coder *volatile coder = coder_new(arena);
    if (setjmp(coder->escape) == 0) {
        read_header(arena, &coder->decoder, file, contents);
        if (decode) {
            read_rows(arena, &coder->decoder, &contents->pixels);
        }
    }
    jpeg_destroy_decompress(&coder->decoder);
    return str_from(coder->problem);
}

static void write_rows(Coder *coder, const Pixels *pixels, Str exif)
{
    static const J_COLOR_SPACE spaces[] = {
        [CHANNELS_GREY] = JCS_GRAYSCALE, [CHANNELS_RGB] = JCS_RGB, [CHANNELS_CMYK] = JCS_CMYK};

    j_compress_ptr encoder = &coder->encoder;
    jpeg_create_compress(encoder);
    jpeg_mem_dest(encoder, &coder->written, &coder->written_size);
    encoder->image_width = pixels->width;
    encoder->image_height = pixels->height;
    encoder->input_components = pixels->channels;
    encoder->in_color_space = spaces[pixels->channels];
    jpeg_set_defaults(encoder);
    jpeg_set_quality(encoder, QUALITY, TRUE);
    encoder->optimize_coding = TRUE;

    /* Colour keeps its full resolution, so that coloured lines stay sharp. */
    encoder->comp_info[0].h_samp_factor = 1;
    encoder->comp_info[0].v_samp_factor = 1;

    jpeg_start_compress(encoder, TRUE);
    if (exif.len) {
        jpeg_write_marker(encoder, EXIF_MARKER, (const JOCTET *)exif.data, (unsigned)exif.len);
    }
    while (encoder->next_scanline < encoder->image_height) {
        JSAMPROW row = row_of(pixels, encoder->next_scanline);
        jpeg_write_scanlines(encoder, &row, 1);
    }
    jpeg_finish_compress(encoder);
}

/* libjpeg jumps back here after a fault. With no variables of its own, this has none to lose. */
static void try_to_write_rows(Coder *coder, const Pixels *pixels, Str exif)
{
    if (setjmp(coder->escape) == 0) {
        write_rows(coder, pixels, exif);
    }
}

Str jpeg_file_write(Arena *arena, const Pixels *pixels, Str exif)
{
    if (pixels->width > JPEG_MAX_DIMENSION || pixels->height > JPEG_MAX_DIMENSION) {
        return STR("");
    }

    Coder *coder = coder_new(arena);
    try_to_write_rows(coder, pixels, exif);
    jpeg_destroy_compress(&coder->encoder);

    /* With the size checked, only a lack of memory is left to go wrong. */
    const char *bytes = must_allocate(coder->problem[0] ? NULL : coder->written);
    Str file = str_copy(arena, (Str){bytes, coder->written_size});
    free(coder->written);
    return file;
}

Str jpeg_file_for_browsers(Arena *arena, Str file)
{
    if (!jpeg_file_is(file)) {
        return file;
    }

    Arena *scratch = arena_new();
    JpegContents contents = {0};
    if (!jpeg_file_read(scratch, file, false, &contents).len && contents.arithmetic &&
        (uint64_t)contents.pixels.width * contents.pixels.height <= LIMIT_IMAGE_PIXELS &&
        !jpeg_file_read(scratch, file, true, &contents).len) {
        file = jpeg_file_write(arena, &contents.pixels, contents.exif);
    }
    arena_free(scratch);
    return file;
}
