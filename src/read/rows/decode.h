/* Converts bytes to UTF-8 in composed form with LF line ends, which is all that the rest of the
 * program sees. Private to read/. */
#pragma once

#include "base/diag.h"

/* read_text without decode_normalize, which would copy a whole file that has CRLF line ends. */
bool decode_bytes(Arena *arena, const Source *source, Str encoding, Str *text, Diags *diags);

/* Valid UTF-8 with LF line ends and in NFC. Returns `text` itself if it is so already. */
Str decode_normalize(Arena *arena, Str text);
