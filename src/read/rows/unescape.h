/* Notations that other programs leave in their text. Private to read/.
 * Each function returns `text` itself if it has nothing to undo. */
#pragma once

#include "base/str.h"

/* Microsoft's escapes in XML, such as "_x000D_" in a cell or "_x0020_" in a tag. */
Str unescape_microsoft(Arena *arena, Str text);

/* Foundry's "@UUID[Item.x]{label}" becomes its label. */
Str unescape_links(Arena *arena, Str text);

/* A database's "\n" and "\r\n" become line ends. */
Str unescape_line_ends(Arena *arena, Str text);

/* "&amp;" and "&#8217;", in text from a web page that has lost its tags. HTML stays as it is. */
Str unescape_references(Arena *arena, Str text);
