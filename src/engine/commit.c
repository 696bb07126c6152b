/* Moves a build's files into the output folder. At every moment the list of files names each one
 * that a build wrote, so none is ever left behind unlisted. The manifest is written last: until
 * then the old one stays, and the next build sees that the files no longer match it. */
#include "engine/commit.h"

static StrList paths_of(Arena *arena, const Manifest *manifest, Changes also)
{
    StrList paths = {0};
    VEC_RESERVE(arena, &paths, manifest->entries.len + also.len);
    for (size_t i = 0; i < manifest->entries.len; i++) {
        VEC_PUSH(arena, &paths, manifest->entries.items[i].path);
    }
    for (size_t i = 0; i < also.len; i++) {
        VEC_PUSH(arena, &paths, also.items[i].path);
    }
    return paths;
}

static bool write_listing(Arena *arena, Store *store, StrList paths, Fingerprints *prints,
                          Diags *diags)
{
    /* It is checked like an output, whatever kinds a build makes. */
    Str bytes = store_listing_of(arena, paths);
    *prints = (Fingerprints){.kind = UINT32_MAX, .content = hash_of(bytes)};
    if (store_inspect(arena, store, STR(STORE_LISTING), prints) == FILE_INTACT) {
        return true;
    }

    store_stage(arena, store, STR(STORE_LISTING), bytes, diags);
    return !diags->errors && store_install(store, STR(STORE_LISTING), prints, diags);
}

/* The written files come in the same order as their entries. */
static bool install_written(Store *store, Manifest *manifest, Changes written, Diags *diags)
{
    size_t next = 0;
    for (size_t i = 0; i < manifest->entries.len && next < written.len; i++) {
        ManifestEntry *entry = &manifest->entries.items[i];
        if (!str_eq(entry->path, written.items[next].path)) {
            continue;
        }
        if (!store_install(store, entry->path, &entry->prints, diags)) {
            return false;
        }
        next++;
    }
    return true;
}

static bool remove_stale(Store *store, Changes *removed, Diags *diags)
{
    size_t kept = 0;
    for (size_t i = 0; i < removed->len; i++) {
        if (store_remove(store, removed->items[i].path, diags)) {
            removed->items[kept++] = removed->items[i];
        }
    }
    removed->len = kept;
    return !diags->errors;
}

void commit_build(Arena *arena, Store *store, Manifest *manifest, Outcome *outcome, Diags *diags)
{
    StrList staged = paths_of(arena, &(Manifest){0}, outcome->written);
    StrList before_and_after = paths_of(arena, manifest, outcome->removed);
    ManifestEntry listing = {.path = STR(STORE_LISTING)};
    bool prunes = outcome->removed.len > 0;
    StrList after = prunes ? paths_of(arena, manifest, (Changes){0}) : (StrList){0};

    if (!store_prepare(store, staged, diags) ||
        !write_listing(arena, store, before_and_after, &listing.prints, diags) ||
        !install_written(store, manifest, outcome->written, diags) ||
        !remove_stale(store, &outcome->removed, diags) ||
        (prunes && !write_listing(arena, store, after, &listing.prints, diags))) {
        return;
    }

    VEC_PUSH(arena, &manifest->entries, listing);
    diags_sort(diags);
    for (size_t i = 0; i < diags->list.len; i++) {
        VEC_PUSH(arena, &manifest->warnings, *diags->list.items[i]);
    }
    store_write_manifest(store, manifest, diags);
}
