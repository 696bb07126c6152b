/* Text in the one form that the rest of the program sees. Private to this folder. */
#pragma once

#include "base/diag.h"

/* read_text without decode_normalize, which would copy a whole file that has CRLF line ends. */
bool decode_bytes(Arena *arena, const Source *source, Str encoding, Str *text, Diags *diags);

/* Valid UTF-8 with LF line ends and in NFC. Returns `text` itself if it is so already. */
Str decode_normalize(Arena *arena, Str text);

/* Undoes Microsoft's escapes of ASCII in XML, such as "_x000D_" in a cell or "_x0020_" in a tag.
 * Returns `text` itself if it has none. */
Str decode_escapes(Arena *arena, Str text);

/* With only the label of each link in Foundry's notation, "@UUID[Item.x]{label}". Returns `text`
 * itself if it has none. */
Str decode_link_labels(Arena *arena, Str text);
