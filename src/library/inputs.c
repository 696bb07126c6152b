/* Taking the snapshot of a site's files. */
#include "library/inputs.h"

#include "base/embedded.h"
#include "base/limits.h"
#include "base/os/file.h"
#include "base/os/path.h"
#include "library/walk.h"

#include <unistd.h>

typedef struct {
    Arena *arena;
    Diags *diags;
    Inputs *inputs;
    KeptFiles *kept;
} Snapshot;

static void add(Arena *arena, Inputs *inputs, const Source *source)
{
    if (!map_has(&inputs->by_path, source->path)) {
        map_put(arena, &inputs->by_path, source->path, source);
        VEC_PUSH(arena, &inputs->files, source);
    }
}

static void read_file(void *context, Str path, int descriptor, const struct stat *status)
{
    Snapshot *snapshot = context;
    Str bytes = {0};

    int error = snapshot->kept ? kept_files_read(snapshot->kept, path, descriptor, status)
                               : file_read_sized(snapshot->arena, descriptor,
                                                 (size_t)status->st_size, LIMIT_FILE_SIZE, &bytes);
    if (error) {
        file_report(snapshot->diags, path, "read", error);
        return;
    }

    const KeptFile *kept = kept_files_find(snapshot->kept, path);
    add(snapshot->arena, snapshot->inputs,
        kept ? &kept->source : source_new(snapshot->arena, path, bytes));
}

static int by_path(const void *a, const void *b)
{
    return str_compare((*(const Source *const *)a)->path, (*(const Source *const *)b)->path);
}

static bool is_content(const Source *file)
{
    return path_is_within(file->path, STR("content"));
}

static const Inputs *finish(Arena *arena, Inputs *inputs, const KeptFiles *kept_files)
{
    for (size_t i = 0; i < embedded_file_count; i++) {
        add(arena, inputs, &embedded_files[i]);
    }
    VEC_SORT(&inputs->files, by_path);

    Hasher *content = hasher_new(arena);
    Hasher *others = hasher_new(arena);
    for (size_t i = 0; i < inputs->files.len; i++) {
        const Source *file = inputs->files.items[i];
        Hasher *hasher = is_content(file) ? content : others;
        const KeptFile *kept = kept_files_find(kept_files, file->path);
        hasher_add(hasher, file->path);
        hasher_add_hash(hasher, kept ? kept->hash : hash_of(file->text));
    }
    inputs->hash_without_content = hasher_result(others);
    hasher_add_hash(content, inputs->hash_without_content);
    inputs->hash = hasher_result(content);
    return inputs;
}

bool inputs_exist(Arena *arena, Str root, Diags *diags)
{
    Str path = path_join(arena, root, STR("site.conf"));
    if (access(path.data, F_OK) == 0) {
        return true;
    }

    Diag *diag = diag_error(diags, (Span){0}, "there is no " STR_FMT, STR_ARG(path));
    diag_hint(diag, "name a site's folder with -C, or start one with 'spellpress init DIR'");
    return false;
}

const Inputs *inputs_read(Arena *arena, Str root, KeptFiles *kept, Diags *diags)
{
    if (!inputs_exist(arena, root, diags)) {
        return NULL;
    }
    Snapshot snapshot = {
        .arena = arena, .diags = diags, .inputs = NEW(arena, Inputs), .kept = kept};
    walk_site(arena, root, (Visitor){.visit = read_file, .context = &snapshot}, diags);
    if (kept) {
        kept_files_drop_unread(kept);
    }
    return finish(arena, snapshot.inputs, kept);
}

const Inputs *inputs_embedded(Arena *arena)
{
    return finish(arena, NEW(arena, Inputs), NULL);
}

static bool is_embedded(const Source *file)
{
    for (size_t i = 0; i < embedded_file_count; i++) {
        if (file == &embedded_files[i]) {
            return true;
        }
    }
    return false;
}

const Inputs *inputs_copy_without_content(Arena *arena, const Inputs *inputs)
{
    Inputs *copy = NEW(arena, Inputs);
    for (size_t i = 0; i < inputs->files.len; i++) {
        const Source *file = inputs->files.items[i];
        if (!is_content(file) && !is_embedded(file)) {
            add(arena, copy, source_copy(arena, file));
        }
    }
    return finish(arena, copy, NULL);
}

typedef struct {
    Hasher *hasher;
    size_t empty_files;
} Stamper;

static void stamp_file(void *context, Str path, int descriptor, const struct stat *status)
{
    (void)descriptor;
    Stamper *stamper = context;
    hasher_add(stamper->hasher, path);
    hasher_add_hash(stamper->hasher, file_stamp(status));
    stamper->empty_files += status->st_size == 0;
}

InputsStamp inputs_stamp(Str root)
{
    Arena *scratch = arena_new();
    Stamper stamper = {.hasher = hasher_new(scratch)};
    Diags *diags = diags_new(scratch);

    walk_site(scratch, root, (Visitor){stamp_file, &stamper, .only_looks = true}, diags);
    hasher_add_int(stamper.hasher, (long long)diags->errors);

    InputsStamp stamp = {hasher_result(stamper.hasher), stamper.empty_files};
    arena_free(scratch);
    return stamp;
}

const Source *inputs_find(const Inputs *inputs, Str path)
{
    return map_get(&inputs->by_path, path);
}

SourceList inputs_under(Arena *arena, const Inputs *inputs, Str folder)
{
    SourceList found = {0};
    for (size_t i = 0; i < inputs->files.len; i++) {
        if (path_is_within(inputs->files.items[i]->path, folder)) {
            VEC_PUSH(arena, &found, inputs->files.items[i]);
        }
    }
    return found;
}
