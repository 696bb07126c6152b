/* Puts a decoded image into a PDF. libharu's own readers are not used: it aborts on some PNG files,
 * and refuses JPEG files that have padding between their parts. */
#include "pdf/write/embed_image.h"

enum { BITS_IN_CHANNEL = 8 };

static HPDF_Image png_picture(HPDF_Doc pdf, const Image *image)
{
    Arena *scratch = arena_new();
    Pixels pixels = image_pixels(scratch, image);
    HPDF_Image picture = HPDF_LoadRawImageFromMem(pdf, pixels.rgb, image->width, image->height,
                                                  HPDF_CS_DEVICE_RGB, BITS_IN_CHANNEL);
    if (picture && pixels.alpha) {
        HPDF_Image mask = HPDF_LoadRawImageFromMem(pdf, pixels.alpha, image->width, image->height,
                                                   HPDF_CS_DEVICE_GRAY, BITS_IN_CHANNEL);
        HPDF_Image_AddSMask(picture, mask);
    }
    arena_free(scratch);
    return picture;
}

/* PDF takes the file as it is. */
static HPDF_Image jpeg_picture(HPDF_Doc pdf, const Image *image)
{
    static const char *const colour_spaces[] = {
        [1] = "DeviceGray", [3] = "DeviceRGB", [4] = "DeviceCMYK"};

    HPDF_Dict picture = stream_new(pdf, image->file->text);
    picture->filter = HPDF_STREAM_FILTER_DCT_DECODE;
    HPDF_Dict_AddName(picture, "Type", "XObject");
    HPDF_Dict_AddName(picture, "Subtype", "Image");
    HPDF_Dict_AddName(picture, "ColorSpace", colour_spaces[image->channels]);
    HPDF_Dict_AddNumber(picture, "BitsPerComponent", BITS_IN_CHANNEL);
    HPDF_Dict_AddNumber(picture, "Width", (HPDF_INT32)image->width);
    HPDF_Dict_AddNumber(picture, "Height", (HPDF_INT32)image->height);

    if (image->inverted) {
        HPDF_Array ranges = stream_add_array(picture, "Decode");
        for (int i = 0; i < image->channels; i++) {
            HPDF_Array_AddNumber(ranges, 1);
            HPDF_Array_AddNumber(ranges, 0);
        }
    }
    return picture;
}

HPDF_Image picture_new(HPDF_Doc pdf, const Image *image)
{
    return image->format == IMAGE_PNG ? png_picture(pdf, image) : jpeg_picture(pdf, image);
}
