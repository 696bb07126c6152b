/* Decodes HTML's character references, such as "&amp;", "&ndash;" and "&#8217;". */
#pragma once

#include "base/buf.h"

/* If `text` starts with a reference, takes it off and returns the characters that it stands for.
 * If not, returns an empty string and leaves `text` alone. */
Str entity_take(Arena *arena, Str *text);

/* The text with every reference decoded, but for those of control characters. The result may be
 * `text` itself. */
Str entities_decode(Arena *arena, Str text);

/* Appends decoded text, in which &#128; to &#159; are still control characters, as a browser shows
 * it. */
void entities_add_as_windows(Buf *out, Str text);
