/* Finds the pictures that a design shows. Whatever shows one must hash its `hash`. */
#pragma once

#include "library/images.h"
#include "pdf/layout/image.h"
#include "site/theme.h"

/* The entry's value is a file in the theme's folder, such as "back.png". NULL after an error. */
const Image *picture_of_theme(Arena *arena, const Theme *theme, const ConfEntry *entry,
                              Diags *diags);

/* The picture under content/ that a field at `span` names: "moth.png", "![[moth.png]]" or
 * "![a moth](moth.png)". NULL after a message. Threads may share the finder. */
const Image *picture_of_content(Arena *arena, const ImageFinder *finder, Str value, Span span,
                                Diags *diags);
