/* Text in the one form that the rest of the program sees. Private to this folder. */
#pragma once

#include "base/str.h"

/* Valid UTF-8 with LF line ends and in NFC. Returns `text` itself if it is so already. */
Str decode_normalize(Arena *arena, Str text);
