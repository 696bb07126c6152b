/* Keeps the bytes of a site's files from one snapshot to the next, so that the preview need not
 * read a big sheet again each time that a note beside it is saved. */
#pragma once

#include "base/hash.h"
#include "base/source.h"

#include <sys/stat.h>

typedef struct KeptFiles KeptFiles;

/* It lasts until a snapshot finds the file changed or gone. */
typedef struct {
    Source source;
    Hash hash;       /* of the bytes */
    uint64_t serial; /* differs from that of every file that was kept before */
} KeptFile;

/* It is freed with the arena. */
KeptFiles *kept_files_new(Arena *arena);

/* Reads an open file, unless its status shows that it is still what it was. Returns 0 or an errno
 * value, as file_read_sized does. */
int kept_files_read(KeptFiles *files, Str path, int descriptor, const struct stat *status);

/* Ends a snapshot, and drops the files that were not read for it. */
void kept_files_drop_unread(KeptFiles *files);

/* NULL if no file is kept at this path, or if `files` is NULL. */
const KeptFile *kept_files_find(const KeptFiles *files, Str path);
