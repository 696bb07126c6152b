/* Gives each content file an arena of its own, which is freed when the file changes or goes. */
#include "library/loading/content_cache.h"

#include "library/loading/language.h"
#include "library/loading/savepoint.h"

typedef struct {
    LoadedFile file;
    uint64_t serial; /* of its KeptFile, which is gone once the file has changed */
    bool is_saved;
    Savepoint derived;
} CachedFile;

struct ContentCache {
    KeptFiles *kept;
    Hash setup_hash;
    LoadSetup setup;
    Hash additions_hash;

    /* Both lead from a path to a CachedFile. A load moves each file that it asks for from the first
     * to the second, and leaves NULL in its place. */
    Map earlier;
    Map current;
    Arena *earlier_arena;
    Arena *current_arena;
};

static void drop_earlier(ContentCache *cache)
{
    for (size_t i = 0; i < cache->earlier.entries.len; i++) {
        const CachedFile *cached = cache->earlier.entries.items[i].value;
        if (cached) {
            arena_free(cached->file.arena);
        }
    }
    cache->earlier = (Map){0};
    arena_reset(cache->earlier_arena);
}

static void make_current_earlier(ContentCache *cache)
{
    drop_earlier(cache);
    Arena *empty = cache->earlier_arena;
    cache->earlier = cache->current;
    cache->earlier_arena = cache->current_arena;
    cache->current = (Map){0};
    cache->current_arena = empty;
}

static void drop_all(void *handle)
{
    make_current_earlier(handle);
    drop_earlier(handle);
}

ContentCache *content_cache_new(Arena *arena)
{
    ContentCache *cache = NEW(arena, ContentCache);
    cache->kept = kept_files_new(arena);
    cache->setup.arena = arena_child(arena);
    cache->earlier_arena = arena_child(arena);
    cache->current_arena = arena_child(arena);
    arena_defer(arena, drop_all, cache);
    return cache;
}

KeptFiles *content_cache_kept_files(const ContentCache *cache)
{
    return cache ? cache->kept : NULL;
}

/* The build reports the faults in these files from its own reading of them. */
static LoadSetup read_setup(Arena *arena, const Inputs *inputs)
{
    const Inputs *copy = inputs_copy_without_content(arena, inputs);
    Diags *repeats = diags_new(arena);
    const Settings *settings = settings_read(arena, inputs_find(copy, STR("site.conf")), repeats);
    return (LoadSetup){.arena = arena,
                       .settings = settings,
                       .labels = language_labels(arena, copy, settings->language.value, repeats)};
}

LoadSetup *content_cache_begin(ContentCache *cache, const Inputs *inputs)
{
    if (!cache->setup.settings || !hash_eq(cache->setup_hash, inputs->hash_without_content)) {
        drop_all(cache);
        arena_reset(cache->setup.arena);
        cache->setup = read_setup(cache->setup.arena, inputs);
        cache->setup_hash = inputs->hash_without_content;
    }
    make_current_earlier(cache);
    return &cache->setup;
}

static CachedFile *new_file(const KeptFile *kept)
{
    Arena *arena = arena_new();
    CachedFile *cached = NEW(arena, CachedFile);
    cached->file.arena = arena;
    cached->serial = kept->serial;
    cached->file.source = &kept->source;
    cached->file.diags = diags_new(arena);
    return cached;
}

LoadedFile *content_cache_file(ContentCache *cache, const Source *source)
{
    const KeptFile *kept = kept_files_find(cache->kept, source->path);
    CachedFile *cached = map_get(&cache->earlier, source->path);
    if (cached && cached->serial == kept->serial) {
        map_put(cache->earlier_arena, &cache->earlier, source->path, NULL);
        savepoint_restore(&cached->derived);
    } else {
        cached = new_file(kept);
    }
    map_put(cache->current_arena, &cache->current, str_copy(cache->current_arena, source->path),
            cached);
    return &cached->file;
}

LoadedFile *content_cache_find(const ContentCache *cache, Str path)
{
    CachedFile *cached = cache ? map_get(&cache->current, path) : NULL;
    return cached ? &cached->file : NULL;
}

bool content_cache_check_additions(ContentCache *cache)
{
    Hasher *hasher = hasher_new(cache->current_arena);
    bool any_is_derived = false;
    for (size_t i = 0; i < cache->current.entries.len; i++) {
        const CachedFile *cached = cache->current.entries.items[i].value;
        any_is_derived |= cached->file.is_derived;
        if (cached->file.additions.len) {
            hasher_add(hasher, cached->file.source->path);
            hasher_add(hasher, cached->file.source->text);
        }
    }

    bool is_stale = any_is_derived && !hash_eq(cache->additions_hash, hasher_result(hasher));
    cache->additions_hash = hasher_result(hasher);
    if (is_stale) {
        drop_all(cache);
    }
    return is_stale;
}

static void save_tree(Arena *arena, Savepoint *savepoint, Node *node)
{
    SAVEPOINT_ADD(arena, savepoint, node);
    if (node->kind == NODE_LINK || node->kind == NODE_IMAGE) {
        SAVEPOINT_ADD(arena, savepoint, node->target);
    }
    for (Node *child = node->first; child; child = child->next) {
        save_tree(arena, savepoint, child);
    }
}

/* The library may change a record's own members and the trees of its passages, but nothing else. */
static void save_records(CachedFile *cached)
{
    const LoadedFile *file = &cached->file;
    for (size_t i = 0; i < file->rows.len; i++) {
        Record *record = file->records[i];
        for (size_t j = 0; record && j < record->passages.len; j++) {
            save_tree(file->arena, &cached->derived, record->passages.items[j]);
        }
        if (record) {
            record->memo = NEW(file->arena, FactsMemo);
            SAVEPOINT_ADD(file->arena, &cached->derived, record);
        }
    }
    cached->is_saved = true;
}

void content_cache_end(ContentCache *cache)
{
    drop_earlier(cache);
    for (size_t i = 0; i < cache->current.entries.len; i++) {
        CachedFile *cached = cache->current.entries.items[i].value;
        if (!cached->is_saved) {
            save_records(cached);
        }
    }
}
