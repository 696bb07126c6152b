/* One image in one PDF. */
#pragma once

#include "pdf/image.h"
#include "pdf/stream.h"

/* NULL after an error in libharu. */
HPDF_Image picture_new(HPDF_Doc pdf, const Image *image);
