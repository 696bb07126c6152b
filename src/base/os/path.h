/* File paths as text. Nothing here touches the disk. */
#pragma once

#include "base/map.h"

/* "folder/name" with a NUL after it; only `name` if that is absolute or `folder` is empty. */
Str path_join(Arena *arena, Str folder, Str name);

/* For "a/b/c.tar.md": "a/b", "c.tar.md", "c.tar" and "md". */
Str path_folder(Str path);
Str path_name(Str path);
Str path_stem(Str path);
Str path_extension(Str path);

/* Whether the extension, in any case, is one of these: "png|jpg". */
bool path_has_extension(Str path, const char *extensions);

/* Resolves "." and ".." in a relative path. False if it is absolute, empty, or climbs out. */
bool path_normalize(Arena *arena, Str path, Str *normal);

/* Whether path_normalize would accept it and leave it as it is. */
bool path_is_normal(Str path);

/* Whether `path` is `folder` or lies under it. Both must be in normal form. */
bool path_is_within(Str path, Str folder);

/* Adds each folder that a relative path lies in, at any depth, to a set. */
void path_add_folders(Arena *arena, Map *folders, Str path);
