/* One image in one PDF. */
#pragma once

#include "pdf/layout/image.h"
#include "pdf/write/stream.h"

/* NULL after an error in libharu. */
HPDF_Image picture_new(HPDF_Doc pdf, const Image *image);
