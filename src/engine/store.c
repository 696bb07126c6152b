/* Opens and locks the output folder and its cache. For each output folder the cache holds
 * KEY.manifest, KEY.lock and, during a build, KEY.stage/. */
#include "engine/store.h"

#include "base/map.h"
#include "base/os/file.h"
#include "base/os/path.h"
#include "engine/folder.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <time.h>
#include <unistd.h>

#define CACHE_FOLDER ".cache"

/* Where a file waits when the cache is on another file system than the output. */
#define CROSSING_FILE ".spellpress-crossing"

struct Store {
    Arena *arena;
    Str out_path;
    Str cache_path;
    Str key;
    int out; /* -1 until it exists */
    int cache;
    int lock;
    int stage;
    Manifest *last;    /* once it is read or written */
    Map moved_folders; /* top folders that went into the output whole */
};

static const char *cache_name(const Store *store, const char *extension)
{
    return str_format(store->arena, STR_FMT ".%s", STR_ARG(store->key), extension).data;
}

static void report(Diags *diags, Str folder, Str path, const char *verb, int error)
{
    Diag *diag = file_report(diags, path_join(diags->arena, folder, path), verb, error);
    if (error == ELOOP || error == ENOTDIR) {
        diag_hint(diag, "a file or a symbolic link stands where a folder must be");
    }
}

static void close_store(void *handle)
{
    Store *store = handle;
    if (store->stage >= 0) {
        folder_remove_tree(store->cache, cache_name(store, "stage"));
    }

    const int descriptors[] = {store->out, store->stage, store->cache, store->lock};
    for (size_t i = 0; i < COUNT_OF(descriptors); i++) {
        if (descriptors[i] >= 0) {
            close(descriptors[i]);
        }
    }
}

static int open_cache(Store *store, Str site_root)
{
    int root = open(str_terminated(store->arena, site_root), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (root < 0) {
        return errno;
    }
    store->cache = folder_open(store->arena, root, STR(CACHE_FOLDER), true);
    int error = store->cache < 0 ? errno : 0;
    close(root);
    return error;
}

static int take_lock(Store *store)
{
    store->lock = openat(store->cache, cache_name(store, "lock"),
                         O_RDWR | O_CREAT | O_NOFOLLOW | O_CLOEXEC, 0666);
    struct flock whole = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
    return store->lock < 0 || fcntl(store->lock, F_SETLKW, &whole) != 0 ? errno : 0;
}

/* A build that was killed may have left a stage behind. */
static int open_stage(Store *store)
{
    const char *name = cache_name(store, "stage");
    folder_remove_tree(store->cache, name);
    store->stage = folder_open(store->arena, store->cache, str_from(name), true);
    return store->stage < 0 ? errno : 0;
}

Store *store_open(Arena *arena, Str site_root, Str out, Diags *diags)
{
    /* Relative to the site where it can be, so that a moved or cloned site keeps its cache. */
    Str identity = path_is_within(out, site_root) ? str_skip(out, site_root.len) : out;

    Store *store = NEW(arena, Store);
    *store = (Store){.arena = arena, .out = -1, .cache = -1, .lock = -1, .stage = -1};
    store->out_path = str_copy(arena, out);
    store->cache_path = path_join(arena, site_root, STR(CACHE_FOLDER));
    store->key = str_slice(hash_hex(arena, hash_of(identity)), 0, 16);
    arena_defer(arena, close_store, store);

    int error = open_cache(store, site_root);
    error = error ? error : take_lock(store);
    error = error ? error : open_stage(store);
    if (error) {
        report(diags, site_root, STR(CACHE_FOLDER), "write", error);
        return NULL;
    }

    store->out = open(store->out_path.data, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (store->out < 0 && errno != ENOENT) {
        file_report(diags, out, "write", errno);
        return NULL;
    }
    return store;
}

/* Reads a regular file, and never what a link or a pipe in its place leads to. */
static bool read_regular(Arena *arena, int folder, const char *path, Str *bytes)
{
    struct stat status;
    return fstatat(folder, path, &status, AT_SYMLINK_NOFOLLOW) == 0 && S_ISREG(status.st_mode) &&
           file_read_at(arena, folder, path, SIZE_MAX, bytes) == 0;
}

bool store_has_manifest(const Store *store)
{
    return faccessat(store->cache, cache_name(store, "manifest"), F_OK, 0) == 0;
}

Manifest *store_read_manifest(Store *store)
{
    Str bytes;
    if (!store->last &&
        read_regular(store->arena, store->cache, cache_name(store, "manifest"), &bytes)) {
        store->last = manifest_decode(store->arena, bytes);
    }
    return store->last;
}

/* File times come from a clock that ticks every few milliseconds. A file that is altered in the
 * tick in which it was stamped would keep its stamp, so the build lasts until the next. */
static void wait_for_next_tick(const Store *store)
{
    enum { MOST_WAITS = 20 };
    struct stat first;
    struct stat now;
    if (futimens(store->lock, NULL) != 0 || fstat(store->lock, &first) != 0) {
        return;
    }

    for (int i = 0; i < MOST_WAITS; i++) {
        nanosleep(&(struct timespec){.tv_nsec = 1000000}, NULL);
        if (futimens(store->lock, NULL) != 0 || fstat(store->lock, &now) != 0 ||
            !hash_eq(file_stamp(&first), file_stamp(&now))) {
            return;
        }
    }
}

void store_write_manifest(Store *store, Manifest *manifest, Diags *diags)
{
    const char *name = cache_name(store, "manifest");
    int error = file_write_at(store->stage, name, O_CREAT | O_TRUNC,
                              manifest_encode(store->arena, manifest));
    if (!error && renameat(store->stage, name, store->cache, name) != 0) {
        error = errno;
    }
    if (error) {
        report(diags, store->cache_path, str_from(name), "write", error);
    }
    store->last = manifest;
    wait_for_next_tick(store);
}

static void add_stamp(Hasher *hasher, int folder, const char *path)
{
    struct stat status;
    bool is_there = fstatat(folder, path, &status, AT_SYMLINK_NOFOLLOW) == 0;
    hasher_add_hash(hasher, is_there ? file_stamp(&status) : (Hash){0});
}

Hash store_stamp(Store *store)
{
    Hasher *hasher = hasher_new(store->arena);
    add_stamp(hasher, store->cache, cache_name(store, "manifest"));
    add_stamp(hasher, store->out, ".");

    const Manifest *manifest = store_read_manifest(store);
    Map folders = {0};
    for (size_t i = 0; manifest && i < manifest->entries.len; i++) {
        path_add_folders(store->arena, &folders, manifest->entries.items[i].path);
    }
    for (size_t i = 0; i < folders.entries.len; i++) {
        add_stamp(hasher, store->out, str_terminated(store->arena, folders.entries.items[i].key));
    }
    return hasher_result(hasher);
}

StrList store_read_listing(Store *store)
{
    StrList paths = {0};
    Str lines = {0};
    Str line;

    read_regular(store->arena, store->out, STORE_LISTING, &lines);
    while (str_next_line(&lines, &line)) {
        if (path_is_normal(line)) {
            VEC_PUSH(store->arena, &paths, line);
        }
    }
    return paths;
}

Str store_listing_of(Arena *arena, StrList paths)
{
    str_list_sort(&paths);
    return STR_CONCAT(arena, str_join(arena, paths, STR("\n")), STR("\n"));
}

FileState store_inspect(Arena *scratch, const Store *store, Str path, Fingerprints *prints)
{
    const char *name = str_terminated(scratch, path);
    struct stat status;
    if (store->out < 0 || fstatat(store->out, name, &status, AT_SYMLINK_NOFOLLOW) != 0) {
        return FILE_GONE;
    }

    Hash stamp = file_stamp(&status);
    Str bytes;
    if (!hash_eq(stamp, prints->stamp) && (!read_regular(scratch, store->out, name, &bytes) ||
                                           !hash_eq(hash_of(bytes), prints->content))) {
        return FILE_ALTERED;
    }
    prints->stamp = stamp;
    return FILE_INTACT;
}

void store_stage(Arena *scratch, const Store *store, Str path, Str bytes, Diags *diags)
{
    const char *name = str_terminated(scratch, path);
    int error = file_write_at(store->stage, name, O_CREAT | O_TRUNC, bytes);

    if (error == ENOENT) {
        int folder = folder_open(scratch, store->stage, path_folder(path), true);
        error = folder < 0 ? errno : file_write_at(store->stage, name, O_CREAT | O_TRUNC, bytes);
        if (folder >= 0) {
            close(folder);
        }
    }
    if (error) {
        report(diags, store->out_path, path, "write", error);
    }
}

static int check_way(Store *store, Map *checked_folders, Str path)
{
    Str parent = path_folder(path);
    if (!map_has(checked_folders, parent)) {
        int folder = folder_open(store->arena, store->out, parent, false);
        int error = folder < 0 ? errno : 0;
        map_put(store->arena, checked_folders, parent, folder < 0 ? NULL : store);
        if (folder < 0) {
            return error == ENOENT ? 0 : error;
        }
        close(folder);
    }

    struct stat status;
    bool is_folder = map_get(checked_folders, parent) &&
                     fstatat(store->out, str_terminated(store->arena, path), &status,
                             AT_SYMLINK_NOFOLLOW) == 0 &&
                     S_ISDIR(status.st_mode);
    return is_folder ? EISDIR : 0;
}

bool store_prepare(Store *store, StrList paths, Diags *diags)
{
    if (store->out < 0) {
        int error = file_make_folders(store->arena, store->out_path);
        store->out = error ? -1 : open(store->out_path.data, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
        if (store->out < 0) {
            file_report(diags, store->out_path, "write", error ? error : errno);
            return false;
        }
    }
    unlinkat(store->out, CROSSING_FILE, 0);

    Map checked_folders = {0};
    for (size_t i = 0; i < paths.len; i++) {
        int error = check_way(store, &checked_folders, paths.items[i]);
        if (error) {
            report(diags, store->out_path, paths.items[i], "write", error);
        }
    }
    return diags->errors == 0;
}

/* In a first build, one rename moves thousands of files. */
static bool move_top_folder(Store *store, Str path)
{
    Str top;
    Str rest;
    if (!str_cut(path, '/', &top, &rest)) {
        return false;
    }
    if (!map_has(&store->moved_folders, top)) {
        const char *name = str_terminated(store->arena, top);
        bool moved = faccessat(store->out, name, F_OK, 0) != 0 &&
                     renameat(store->stage, name, store->out, name) == 0;
        map_put(store->arena, &store->moved_folders, top, moved ? store : NULL);
    }
    return map_get(&store->moved_folders, top) != NULL;
}

static int copy_across(const Store *store, const char *name)
{
    Arena *scratch = arena_new();
    Str bytes;
    int error = file_read_at(scratch, store->stage, name, SIZE_MAX, &bytes);
    error = error ? error : file_write_at(store->out, CROSSING_FILE, O_CREAT | O_EXCL, bytes);
    if (!error && renameat(store->out, CROSSING_FILE, store->out, name) != 0) {
        error = errno;
    }
    if (error) {
        unlinkat(store->out, CROSSING_FILE, 0);
    }
    arena_free(scratch);
    return error;
}

static int move_file(const Store *store, const char *name)
{
    if (renameat(store->stage, name, store->out, name) == 0) {
        return 0;
    }

    int folder = folder_open(store->arena, store->out, path_folder(str_from(name)), true);
    if (folder < 0) {
        return errno;
    }
    close(folder);

    if (renameat(store->stage, name, store->out, name) == 0) {
        return 0;
    }
    return errno == EXDEV ? copy_across(store, name) : errno;
}

bool store_install(Store *store, Str path, Fingerprints *prints, Diags *diags)
{
    const char *name = str_terminated(store->arena, path);
    int error = move_top_folder(store, path) ? 0 : move_file(store, name);
    if (error) {
        report(diags, store->out_path, path, "write", error);
        return false;
    }

    struct stat status;
    if (prints && fstatat(store->out, name, &status, AT_SYMLINK_NOFOLLOW) == 0) {
        prints->stamp = file_stamp(&status);
    }
    return true;
}

bool store_remove(Store *store, Str path, Diags *diags)
{
    int error = folder_remove_file(store->arena, store->out, path);

    /* A folder, or a file behind a link, is not what Spellpress wrote there. */
    if (error && error != ENOENT && error != EISDIR && error != ELOOP && error != ENOTDIR) {
        report(diags, store->out_path, path, "remove", error);
    }
    return !error;
}
