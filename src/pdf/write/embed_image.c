/* Puts a packed image into a PDF. libharu's own readers are not used: it aborts on some PNG files,
 * and refuses JPEG files that have padding between their parts. */
#include "pdf/write/embed_image.h"

enum { BITS_IN_CHANNEL = 8, PREDICTOR_UP = 12 };

static HPDF_Dict image_object(PdfFile *pdf, Str bytes, bool is_jpeg, Pixels shape)
{
    static const char *const colour_spaces[] = {[CHANNELS_GREY] = "DeviceGray",
                                                [CHANNELS_RGB] = "DeviceRGB",
                                                [CHANNELS_CMYK] = "DeviceCMYK"};

    HPDF_Dict object = object_new(pdf);
    Buf *entries = object_entries(object);
    buf_format(
        entries,
        "/Type /XObject/Subtype /Image/ColorSpace /%s/BitsPerComponent %d/Width %d/Height %d",
        colour_spaces[shape.channels], BITS_IN_CHANNEL, (int)shape.width, (int)shape.height);
    if (is_jpeg) {
        buf_add(entries, STR("/Filter /DCTDecode"));
    } else {
        buf_format(entries,
                   "/Filter /FlateDecode/DecodeParms<</Predictor %d/Colors %d/Columns %d>>",
                   PREDICTOR_UP, (int)shape.channels, (int)shape.width);
    }
    stream_attach(object, bytes);
    return object;
}

HPDF_Dict embed_image(PdfFile *pdf, const Image *image, const PackedImage *packed)
{
    HPDF_Dict object = image_object(pdf, packed->colours, packed->is_jpeg, packed->shape);
    if (packed->opacity.len) {
        Pixels shape = packed->shape;
        shape.channels = CHANNELS_GREY;
        HPDF_Dict_Add(object, "SMask", image_object(pdf, packed->opacity, false, shape));
    }

    if (image->inverted) {
        buf_add(object_entries(object), STR("/Decode[1 0 1 0 1 0 1 0]"));
    }
    return object;
}
