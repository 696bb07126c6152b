/* Work inside an open folder that never follows a link out of it. Paths are relative and in normal
 * form. Functions that return an int give 0, or else an errno value. */
#pragma once

#include "base/str.h"

/* Opens the folder at `path` (empty for `root` itself), making it first if `create` is set.
 * -1 with errno set on failure. */
int folder_open(Arena *arena, int root, Str path, bool create);

/* Removes a file, and then each folder above it that this leaves empty. */
int folder_remove_file(Arena *arena, int root, Str path);

/* Removes a folder with all that is in it. */
void folder_remove_tree(int parent, const char *name);
