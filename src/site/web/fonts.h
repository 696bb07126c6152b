/* A theme's own fonts on the website. */
#pragma once

#include "base/buf.h"
#include "site/theme.h"

/* Appends the text in quotes, as CSS reads a string. */
void css_add_string(Buf *css, Str text);

/* Appends an @font-face rule for each of the theme's fonts, and has pages use those that it prints
 * its text and titles in. Adds the files to `copies`, by their paths in the output. */
void web_fonts_add(Buf *css, Map *copies, const Theme *theme, Diags *diags);
