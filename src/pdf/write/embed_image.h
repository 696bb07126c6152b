/* One image in one PDF. */
#pragma once

#include "pdf/write/image_cache.h"
#include "pdf/write/stream.h"

HPDF_Dict embed_image(PdfFile *pdf, const Image *image, const PackedImage *packed);
