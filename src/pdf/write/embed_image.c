/* Puts a packed image into a PDF. libharu's own readers are not used: it aborts on some PNG files,
 * and refuses JPEG files that have padding between their parts. */
#include "pdf/write/embed_image.h"

enum { BITS_IN_CHANNEL = 8, PREDICTOR_UP = 12 };

static HPDF_Dict image_object(HPDF_Doc pdf, Str bytes, bool is_jpeg, Pixels shape)
{
    static const char *const colour_spaces[] = {[CHANNELS_GREY] = "DeviceGray",
                                                [CHANNELS_RGB] = "DeviceRGB",
                                                [CHANNELS_CMYK] = "DeviceCMYK"};

    HPDF_Dict object = stream_new(pdf, bytes);
    HPDF_Dict_AddName(object, "Type", "XObject");
    HPDF_Dict_AddName(object, "Subtype", "Image");
    HPDF_Dict_AddName(object, "ColorSpace", colour_spaces[shape.channels]);
    HPDF_Dict_AddNumber(object, "BitsPerComponent", BITS_IN_CHANNEL);
    HPDF_Dict_AddNumber(object, "Width", (HPDF_INT32)shape.width);
    HPDF_Dict_AddNumber(object, "Height", (HPDF_INT32)shape.height);
    if (is_jpeg) {
        object->filter = HPDF_STREAM_FILTER_DCT_DECODE;
        return object;
    }

    stream_mark_packed(object);
    HPDF_Dict filtering = stream_dictionary(object, "DecodeParms");
    HPDF_Dict_AddNumber(filtering, "Predictor", PREDICTOR_UP);
    HPDF_Dict_AddNumber(filtering, "Colors", shape.channels);
    HPDF_Dict_AddNumber(filtering, "Columns", (HPDF_INT32)shape.width);
    return object;
}

HPDF_Dict embed_image(HPDF_Doc pdf, const Image *image, const PackedImage *packed)
{
    HPDF_Dict object = image_object(pdf, packed->colours, packed->is_jpeg, packed->shape);
    if (packed->opacity.len) {
        Pixels shape = packed->shape;
        shape.channels = CHANNELS_GREY;
        HPDF_Dict_Add(object, "SMask", image_object(pdf, packed->opacity, false, shape));
    }

    if (image->inverted) {
        HPDF_Array ranges = stream_add_array(object, "Decode");
        for (int i = 0; i < CHANNELS_CMYK; i++) {
            HPDF_Array_AddNumber(ranges, 1);
            HPDF_Array_AddNumber(ranges, 0);
        }
    }
    return object;
}
