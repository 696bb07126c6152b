/* Finding the file that an image in a description names. Only the site's snapshot is searched. */
#pragma once

#include "library/inputs.h"
#include "text/tree.h"

typedef struct {
    Arena *arena;
    Diags *diags;
    const Inputs *inputs;
    Map by_name; /* the pictures under content/, by file name alone */
} ImageFinder;

/* Whether a file is a picture of any type, and so not content to read. */
bool images_is_picture(Str path);

ImageFinder images_finder(Arena *arena, const Inputs *inputs, Diags *diags);

/* Looks beside the file that shows the image, then from content/, then for the bare name.
 * Makes the target a site one with its file; or, after a warning, one that leads nowhere. */
void images_resolve(const ImageFinder *finder, Target *target, const Source *shown_in);
