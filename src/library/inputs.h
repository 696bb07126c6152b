/* Every file of a site, read once. All later stages work from this snapshot, so a build cannot
 * see a file change under it, and no name in a file can lead to one outside the site. */
#pragma once

#include "base/diag.h"
#include "base/hash.h"
#include "base/map.h"
#include "library/loading/kept_files.h"

/* The folder under content/ whose files are for the spell generator, and are not records. */
#define VOLUMES_FOLDER "volumes"

typedef VEC(const Source *) SourceList;

typedef struct {
    SourceList files; /* site.conf, content/, templates/ and themes/, sorted by path */
    Map by_path;
    Hash hash; /* of their paths and bytes */
    Hash hash_without_content;
} Inputs;

/* Whether `root` (empty for the current folder) holds a site. If not, that is an error. */
bool inputs_exist(Arena *arena, Str root, Diags *diags);

/* The embedded templates and themes fill in for those that the site lacks. A file that cannot be
 * read is an error, and is left out. NULL if there is no site. With `kept`, the files are its, and
 * last until it is next used. */
const Inputs *inputs_read(Arena *arena, Str root, KeptFiles *kept, Diags *diags);

/* Only the embedded files, for commands that need no site. */
const Inputs *inputs_embedded(Arena *arena);

/* A copy of the files outside content/ that shares nothing with `inputs`. */
const Inputs *inputs_copy_without_content(Arena *arena, const Inputs *inputs);

/* A cheap sign that a file was saved, for the preview server. */
typedef struct {
    Hash hash;
    size_t empty_files;
} InputsStamp;

InputsStamp inputs_stamp(Str root);

/* `path` is relative to the site: "templates/spell.html". NULL if there is no such file. */
const Source *inputs_find(const Inputs *inputs, Str path);

/* The files under a folder, such as "templates/assets", at any depth. */
SourceList inputs_under(Arena *arena, const Inputs *inputs, Str folder);
