/* Reads and writes whole files through POSIX calls, retrying after a short read or write. */
#include "base/os/file.h"

#include "base/buf.h"
#include "base/limits.h"
#include "base/os/path.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

int file_read_all(Arena *arena, int descriptor, size_t limit, Str *bytes)
{
    struct stat status;
    if (fstat(descriptor, &status) != 0) {
        return errno;
    }
    return file_read_sized(arena, descriptor, (size_t)status.st_size, limit, bytes);
}

int file_read_sized(Arena *arena, int descriptor, size_t expected, size_t limit, Str *bytes)
{
    if (expected > limit) {
        return EFBIG;
    }

    Buf buf = buf_new(arena);
    buf_reserve(&buf, expected);
    while (expected == 0 || buf.len < expected) {
        char *end = buf_reserve(&buf, 1);
        ssize_t count = read(descriptor, end, buf.cap - buf.len - 1);
        if (count == 0) {
            break;
        }
        if (count < 0 && errno != EINTR) {
            return errno;
        }
        buf.len += count > 0 ? (size_t)count : 0;
        if (buf.len > limit) {
            return EFBIG;
        }
    }
    *bytes = buf_str(&buf);
    return 0;
}

int file_write_all(int descriptor, Str bytes)
{
    while (bytes.len) {
        ssize_t count = write(descriptor, bytes.data, bytes.len);
        if (count < 0 && errno != EINTR) {
            return errno;
        }
        bytes = str_skip(bytes, count > 0 ? (size_t)count : 0);
    }
    return 0;
}

int file_read_at(Arena *arena, int folder, const char *path, size_t limit, Str *bytes)
{
    int descriptor = openat(folder, path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0) {
        return errno;
    }
    int error = file_read_all(arena, descriptor, limit, bytes);
    close(descriptor);
    return error;
}

/* A system that has st_ctim defines st_ctime as a macro for its seconds. */
#ifdef st_ctime
#define NANOSECONDS_OF_CHANGE(status) ((status)->st_ctim.tv_nsec)
#else
#define NANOSECONDS_OF_CHANGE(status) 0
#endif

Hash file_stamp(const struct stat *status)
{
    const long long parts[] = {
        status->st_size,  (long long)status->st_ino,     status->st_mtime,
        status->st_ctime, NANOSECONDS_OF_CHANGE(status),
    };
    return hash_of((Str){(const char *)parts, sizeof parts});
}

int file_make_folders(Arena *arena, Str path)
{
    for (size_t end = 1; end <= path.len; end++) {
        if (end < path.len && path.data[end] != '/') {
            continue;
        }
        if (mkdir(str_terminated(arena, str_slice(path, 0, end)), 0777) != 0 && errno != EEXIST) {
            return errno;
        }
    }
    return 0;
}

Str file_real_path(Arena *arena, Str path)
{
    char *real = realpath(str_terminated(arena, path), NULL);
    Str copy = str_copy(arena, str_from(real));
    free(real);
    return copy;
}

const Source *file_load(Arena *arena, Str path, Diags *diags)
{
    Str bytes = {0};
    int error = file_read_at(arena, AT_FDCWD, str_terminated(arena, path), LIMIT_FILE_SIZE, &bytes);
    if (error) {
        file_report(diags, path, "read", error);
        return NULL;
    }
    return source_new(arena, path, bytes);
}

int file_write_at(int folder, const char *path, int flags, Str bytes)
{
    int descriptor = openat(folder, path, O_WRONLY | O_CLOEXEC | flags, 0666);
    if (descriptor < 0) {
        return errno;
    }
    int error = file_write_all(descriptor, bytes);
    return close(descriptor) != 0 && !error ? errno : error;
}

static int replace_file(Arena *arena, Str path, Str bytes)
{
    const char *target = str_terminated(arena, path);
    Str folder = path_folder(path);

    /* Renaming over /dev/stdout or a pipe would destroy it. */
    struct stat status;
    if (stat(target, &status) == 0 && !S_ISREG(status.st_mode)) {
        return file_write_at(AT_FDCWD, target, 0, bytes);
    }

    int error = file_make_folders(arena, folder);
    if (error) {
        return error;
    }

    Str name =
        str_format(arena, ".%016llx-%ld.tmp", (unsigned long long)hash_short(path), (long)getpid());
    const char *temporary = path_join(arena, folder, name).data;
    error = file_write_at(AT_FDCWD, temporary, O_CREAT | O_TRUNC | O_NOFOLLOW, bytes);
    if (!error && rename(temporary, target) != 0) {
        error = errno;
    }
    if (error) {
        unlink(temporary);
    }
    return error;
}

bool file_save(Str path, Str bytes, Diags *diags)
{
    Arena *scratch = arena_new();
    int error = replace_file(scratch, path, bytes);
    arena_free(scratch);

    if (error) {
        file_report(diags, path, "write", error);
    }
    return !error;
}

Diag *file_report(Diags *diags, Str path, const char *verb, int error)
{
    Span span = span_of_file(source_new(diags->arena, str_copy(diags->arena, path), STR("")));
    if (error == EFBIG && strcmp(verb, "read") == 0) {
        return diag_error(diags, span, "the file is larger than the limit of %d MiB",
                          LIMIT_FILE_SIZE / MEBIBYTE);
    }

    char reason[128] = "";
    strerror_r(error, reason, sizeof reason);
    return diag_error(diags, span, "cannot %s: %s", verb, reason);
}
