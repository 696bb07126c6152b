/* Whole files in and out. Functions that return an int give 0, or else an errno value. */
#pragma once

#include "base/diag.h"
#include "base/hash.h"

#include <sys/stat.h>

/* Reads to the end of an open file or pipe; EFBIG if that is past `limit`. Adds a NUL. */
int file_read_all(Arena *arena, int descriptor, size_t limit, Str *bytes);

/* The same for a caller that has the size from fstat already. */
int file_read_sized(Arena *arena, int descriptor, size_t expected, size_t limit, Str *bytes);

int file_write_all(int descriptor, Str bytes);

/* Reads the file at `path`, which is relative to the open `folder` (or AT_FDCWD). */
int file_read_at(Arena *arena, int folder, const char *path, size_t limit, Str *bytes);

/* Opens `path` in `folder` for writing with these extra flags, writes it all, and closes it. */
int file_write_at(int folder, const char *path, int flags, Str bytes);

/* Changes whenever the file is written or replaced, even if its times are then set back. */
Hash file_stamp(const struct stat *status);

/* Makes a folder and any that are missing above it. */
int file_make_folders(Arena *arena, Str path);

/* The absolute path without links, or empty if there is no such file. */
Str file_real_path(Arena *arena, Str path);

/* Reads a file of up to LIMIT_FILE_SIZE that the user named. NULL after an error. */
const Source *file_load(Arena *arena, Str path, Diags *diags);

/* Writes a file whole or not at all, making its folder. False after an error. */
bool file_save(Str path, Str bytes, Diags *diags);

/* Reports "path: error: cannot VERB: reason". */
Diag *file_report(Diags *diags, Str path, const char *verb, int error);
