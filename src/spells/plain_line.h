/* Takes the markup off one line of a note, so that its labels can be found however it is dressed.
 */
#pragma once

#include "base/str.h"

/* The line with only the words of its links, no escapes, ordinary spaces, and `**` for HTML's bold.
 * Other tags go, but for a <br> within it. The result may be `line` itself. */
Str line_without_links(Arena *arena, Str line);

/* A value or title without emphasis, and without the marks that set it apart from its label. */
Str line_without_marks(Arena *arena, Str text);
