/* The output folder and its cache on disk.
 *
 * New files are staged under the cache, and renamed into place only when all have been made. So a
 * build that fails leaves the output as it was, and one that is killed leaves only whole files. */
#pragma once

#include "engine/manifest.h"

/* The paths that Spellpress wrote. It lies in the output, so that it outlives the cache. */
#define STORE_LISTING ".spellpress-files"

typedef struct Store Store;

typedef enum { FILE_GONE, FILE_ALTERED, FILE_INTACT } FileState;

/* Waits for any other build of the same output, and holds it until the arena is freed.
 * Both paths are absolute and without links; `out` need not exist yet.
 * NULL after an error. */
Store *store_open(Arena *arena, Str site_root, Str out, Diags *diags);

bool store_has_manifest(const Store *store);

/* NULL if there is none that can be trusted. */
Manifest *store_read_manifest(Store *store);
void store_write_manifest(Store *store, Manifest *manifest, Diags *diags);

/* Changes when another build has run, or when a file is added, removed or renamed in a folder that
 * holds outputs. It does not change when an output is overwritten where it lies. */
Hash store_stamp(Store *store);

/* The listed paths that lie inside the output. */
StrList store_read_listing(Store *store);

/* The listing's bytes for these paths. */
Str store_listing_of(Arena *arena, StrList paths);

/* Whether the file still has the content in `prints`. It is read only if its stamp has changed,
 * which is then brought up to date. Threads may call this and store_stage at once. */
FileState store_inspect(Arena *scratch, const Store *store, Str path, Fingerprints *prints);

void store_stage(Arena *scratch, const Store *store, Str path, Str bytes, Diags *diags);

/* Makes the output folder, and checks that nothing in it is in the way of these staged files. */
bool store_prepare(Store *store, StrList paths, Diags *diags);

/* Moves a staged file into place, and stamps `prints` if that is not NULL. False after an error. */
bool store_install(Store *store, Str path, Fingerprints *prints, Diags *diags);

/* Whether there was such a file to remove. */
bool store_remove(Store *store, Str path, Diags *diags);
