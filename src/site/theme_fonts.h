/* The fonts in a theme's fonts/ folder, for print and for the website. */
#pragma once

#include "pdf/font/font_file.h"
#include "site/theme.h"

/* Those of the default theme's folder too. Warns of each font file that cannot be used. */
FontInfoList theme_fonts(Arena *arena, const Theme *theme, Diags *diags);
