/* Keeps what has been made of each content file from one load to the next, for the preview.
 *
 * A file's records depend on its own path and bytes, on the files outside content/, and on any rows
 * that add to records (see model/additions.h). They are kept while all three are unchanged.
 * Whatever else involves several files, such as merging, amending and linking, is done afresh in
 * each load. Those steps change the records, so they are first put back as they were derived. */
#pragma once

#include "library/inputs.h"
#include "library/settings.h"
#include "model/system.h"

/* What is made of one content file. */
typedef struct {
    Arena *arena; /* holds all of it */
    const Source *source;
    Diags *diags;
    _Atomic(uint64_t) hidden_checksum; /* see SecretsOptions */

    bool is_read;
    bool is_optional; /* see optional_files.h */
    RowList rows;     /* without those of the next two lists */
    RowList amendments;
    RowList additions;

    bool is_derived;
    Record **records; /* one for each row; NULL where it has no name */

    bool is_judged; /* see site/public_messages.h */
    bool may_hide_something;
} LoadedFile;

/* What the files are read by. Records point into it. */
typedef struct {
    Arena *arena;
    const Settings *settings;
    const Labels *labels;
    struct SystemLoader *readers; /* the loader makes these when it first needs them */
} LoadSetup;

typedef struct ContentCache ContentCache;

/* It is freed with the arena. It serves one load at a time, always with the same options, and a
 * load spoils the library of the one before. */
ContentCache *content_cache_new(Arena *arena);

/* What each load's inputs must have been read with. NULL for NULL. */
KeptFiles *content_cache_kept_files(const ContentCache *cache);

/* Starts a load. If a file outside content/ has changed, the cache starts again from nothing. */
LoadSetup *content_cache_begin(ContentCache *cache, const Inputs *inputs);

/* What was made of this file, with its records as they were derived; or else a new one to fill. */
LoadedFile *content_cache_file(ContentCache *cache, const Source *source);

/* What the last load made of the file at this path. NULL if nothing, or if `cache` is NULL. */
LoadedFile *content_cache_find(const ContentCache *cache, Str path);

/* Call it once all files are read. If the rows that add to records have changed, it drops all files
 * and returns true: ask for the files again. */
bool content_cache_check_additions(ContentCache *cache);

/* Call it once all files are derived, and before any record is changed. It drops the files that
 * this load did not ask for. */
void content_cache_end(ContentCache *cache);
