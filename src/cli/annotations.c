/* Finds a site's place in its Git repository, and moves the paths of messages there. */
#include "cli/annotations.h"

#include "base/map.h"
#include "base/os/path.h"

#include <stdlib.h>
#include <unistd.h>

/* The way from the repository's root to the site; empty if the site is in no repository. */
static Str path_in_repository(Arena *arena, Str root)
{
    char *real = realpath(root.len ? str_terminated(arena, root) : ".", NULL);
    Str site = str_copy(arena, str_from(real));
    free(real);

    for (Str folder = site; folder.len > 1; folder = path_folder(folder)) {
        if (access(path_join(arena, folder, STR(".git")).data, F_OK) == 0) {
            return str_skip(site, folder.len + 1);
        }
    }
    return STR("");
}

Diags *annotations_of(Arena *arena, const Diags *diags, Str root)
{
    Str prefix = path_in_repository(arena, root);
    Diags *moved = diags_new(arena);
    Map sources = {0}; /* by the path in the site; NULL for one that is not on disk */

    for (size_t i = 0; i < diags->list.len; i++) {
        Diag diag = *diags->list.items[i];
        const Source *source = diag.span.source;
        if (source && !map_has(&sources, source->path)) {
            bool exists = access(path_join(arena, root, source->path).data, F_OK) == 0;
            Str path = path_join(arena, prefix, source->path);
            map_put(arena, &sources, source->path,
                    exists ? source_new(arena, path, source->text) : NULL);
        }

        const Source *on_disk = source ? map_get(&sources, source->path) : NULL;
        if (source && !on_disk) {
            diag.message =
                str_format(arena, STR_FMT ": " STR_FMT, STR_ARG(span_describe(arena, diag.span)),
                           STR_ARG(diag.message));
            diag.span = (Span){0};
        }
        diag.span.source = on_disk;
        diags_add(moved, &diag);
    }
    return moved;
}
