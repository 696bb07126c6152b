/* Reads an image's size and orientation, whatever its format. */
#include "pdf/layout/image.h"

#include "base/limits.h"
#include "pdf/image/jpeg_file.h"
#include "pdf/image/png_file.h"

#include <libexif/exif-data.h>

static int orientation_in(Str exif)
{
    if (!exif.len) {
        return ORIENTATION_UPRIGHT;
    }

    ExifData *data = must_allocate(
        exif_data_new_from_data((const unsigned char *)exif.data, (unsigned)exif.len));
    const ExifEntry *entry = exif_content_get_entry(data->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION);
    int orientation = 0;
    if (entry && entry->format == EXIF_FORMAT_SHORT && entry->size >= sizeof(ExifShort)) {
        orientation = exif_get_short(entry->data, exif_data_get_byte_order(data));
    }
    exif_data_unref(data);
    return orientation && orientation <= ORIENTATION_LAST ? orientation : ORIENTATION_UPRIGHT;
}

/* Returns what is wrong, or "". */
static Str read_header(Arena *arena, Image *image)
{
    Str bytes = image->file->text;
    if (png_file_is(bytes)) {
        image->orientation = orientation_in(png_file_exif(arena, bytes));
        return png_file_read(arena, bytes, false, &image->stored);
    }
    if (!jpeg_file_is(bytes)) {
        return STR("it is neither PNG nor JPEG");
    }

    JpegContents contents = {0};
    Str problem = jpeg_file_read(arena, bytes, false, &contents);
    image->stored = contents.pixels;
    image->inverted = contents.inverted;
    image->is_plain_jpeg = !contents.arithmetic;
    image->orientation = orientation_in(contents.exif);
    return problem;
}

const Image *image_read(Arena *arena, const Source *file, Span span, Diags *diags)
{
    Image *image = NEW(arena, Image);
    *image = (Image){.file = file, .hash = hash_of(file->text), .span = span};
    Str problem = read_header(arena, image);
    if (problem.len) {
        image_report_damage(image, problem, diags);
        return NULL;
    }

    const Pixels *stored = &image->stored;
    if ((uint64_t)stored->width * stored->height > LIMIT_IMAGE_PIXELS) {
        diag_error(diags, span, "the image '" STR_FMT "' has more than %d pixels",
                   STR_ARG(file->path), LIMIT_IMAGE_PIXELS);
        return NULL;
    }

    bool sideways = image->orientation >= ORIENTATION_FIRST_SIDEWAYS;
    image->width = sideways ? stored->height : stored->width;
    image->height = sideways ? stored->width : stored->height;
    return image;
}

Str image_decode(Arena *arena, const Image *image, Pixels *pixels)
{
    if (png_file_is(image->file->text)) {
        return png_file_read(arena, image->file->text, true, pixels);
    }

    JpegContents contents = {0};
    Str problem = jpeg_file_read(arena, image->file->text, true, &contents);
    *pixels = contents.pixels;
    return problem;
}

void image_report_damage(const Image *image, Str problem, Diags *diags)
{
    diag_error(diags, image->span, "the image '" STR_FMT "' is damaged: " STR_FMT,
               STR_ARG(image->file->path), STR_ARG(problem));
}
