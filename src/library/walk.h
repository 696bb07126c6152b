/* Visiting the files that a site is made of. */
#pragma once

#include "base/diag.h"

#include <sys/stat.h>

typedef struct {
    /* `path` is relative to the site and lives in the arena. The file is open for the call. */
    void (*visit)(void *context, Str path, int descriptor, const struct stat *status);
    void *context;
    bool only_looks; /* at the status, so files need not be opened */
} Visitor;

/* Visits site.conf and all under content/, templates/ and themes/, but for dot files and editor
 * backups. A symbolic link is followed within the site, and is an error if it leads out. */
void walk_site(Arena *arena, Str root, Visitor visitor, Diags *diags);
