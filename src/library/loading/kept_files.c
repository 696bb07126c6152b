/* Gives each file an arena of its own, which is freed when the file changes or goes. */
#include "library/loading/kept_files.h"

#include "base/limits.h"
#include "base/map.h"
#include "base/os/file.h"

#include <time.h>

/* Some file systems keep times to two seconds. A file that changed more lately than that could
 * change again and keep its stamp. */
enum { SECONDS_TO_SETTLE = 2 };

typedef struct {
    KeptFile file;
    Arena *arena; /* holds it */
    Hash stamp;   /* zero unless it can be trusted */
    bool is_read; /* for the snapshot under way */
} Entry;

struct KeptFiles {
    Arena *arena; /* holds the map and its keys */
    Map by_path;
    uint64_t serials_used;
};

static void free_all(void *handle)
{
    KeptFiles *files = handle;
    for (size_t i = 0; i < files->by_path.entries.len; i++) {
        const Entry *entry = files->by_path.entries.items[i].value;
        arena_free(entry->arena);
    }
    arena_free(files->arena);
}

KeptFiles *kept_files_new(Arena *arena)
{
    KeptFiles *files = NEW(arena, KeptFiles);
    files->arena = arena_new();
    arena_defer(arena, free_all, files);
    return files;
}

/* Takes over the arena that holds `text`. The entry that was there stays if it has the same. */
static Entry *keep(KeptFiles *files, Arena *arena, Str path, Str text)
{
    Entry *earlier = map_get(&files->by_path, path);
    if (earlier && str_eq(earlier->file.source.text, text)) {
        arena_free(arena);
        return earlier;
    }
    if (earlier) {
        arena_free(earlier->arena);
    }

    Entry *entry = NEW(arena, Entry);
    entry->arena = arena;
    entry->file = (KeptFile){{str_copy(arena, path), text}, hash_of(text), ++files->serials_used};
    map_put(files->arena, &files->by_path, str_copy(files->arena, path), entry);
    return entry;
}

int kept_files_read(KeptFiles *files, Str path, int descriptor, const struct stat *status)
{
    Entry *entry = map_get(&files->by_path, path);
    if (entry && hash_eq(entry->stamp, file_stamp(status))) {
        entry->is_read = true;
        return 0;
    }

    bool has_settled = difftime(time(NULL), status->st_ctime) > SECONDS_TO_SETTLE;
    Arena *arena = arena_new();
    Str text = {0};
    int error = file_read_sized(arena, descriptor, (size_t)status->st_size, LIMIT_FILE_SIZE, &text);
    if (error) {
        arena_free(arena);
        return error;
    }

    entry = keep(files, arena, path, text);
    entry->stamp = has_settled ? file_stamp(status) : (Hash){0};
    entry->is_read = true;
    return 0;
}

void kept_files_drop_unread(KeptFiles *files)
{
    Arena *arena = arena_new();
    Map kept = {0};
    for (size_t i = 0; i < files->by_path.entries.len; i++) {
        Entry *entry = files->by_path.entries.items[i].value;
        if (entry->is_read) {
            entry->is_read = false;
            map_put(arena, &kept, str_copy(arena, entry->file.source.path), entry);
        } else {
            arena_free(entry->arena);
        }
    }

    arena_free(files->arena);
    files->arena = arena;
    files->by_path = kept;
}

const KeptFile *kept_files_find(const KeptFiles *files, Str path)
{
    const Entry *entry = files ? map_get(&files->by_path, path) : NULL;
    return entry ? &entry->file : NULL;
}
