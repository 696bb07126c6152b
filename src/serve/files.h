/* Which file a request's path means, and its type. */
#pragma once

#include "base/str.h"

typedef struct {
    Str bytes;
    const char *type; /* a media type; NULL if there is no such file */
} ServedFile;

#define TYPE_HTML "text/html; charset=utf-8"
#define TYPE_SCRIPT "text/javascript; charset=utf-8"
#define TYPE_JSON "application/json"

/* `url_path` is percent-decoded. Dot files, and all that lies outside `folder`, do not exist. */
ServedFile files_find(Arena *arena, Str folder, Str url_path);
