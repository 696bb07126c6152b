/* Addresses: which kinds are safe to follow, and percent-encoding both ways. */
#pragma once

#include "base/buf.h"
#include "text/tree.h"

/* External for http, https and mailto; relative without a scheme; otherwise none. */
TargetKind url_kind(Str address);

Str url_decode(Arena *arena, Str address);

/* Adds a path of the site, encoded but for its slashes and a "#part". */
void url_add_path(Buf *out, Str path);

/* The same for a file whose name may have a '#' in it. */
void url_add_file(Buf *out, Str path);

/* Adds a whole URL, encoding only what may not stand in one. */
void url_add_external(Buf *out, Str url);
