/* Finds the file for a request. Its real path is checked, so neither ".." nor a link leads out of
 * the folder. */
#include "serve/files.h"

#include "base/os/file.h"
#include "base/os/path.h"

#include <fcntl.h>

static const char *type_of(Str path)
{
    static const struct {
        const char *extensions;
        const char *type;
    } types[] = {
        {"html", TYPE_HTML},
        {"js", TYPE_SCRIPT},
        {"json", TYPE_JSON},
        {"css", "text/css"},
        {"pdf", "application/pdf"},
        {"png", "image/png"},
        {"jpg|jpeg", "image/jpeg"},
        {"svg", "image/svg+xml"},
        {"xml", "application/xml"},
        {"woff2", "font/woff2"},
        {"txt", "text/plain; charset=utf-8"},
    };

    for (size_t i = 0; i < COUNT_OF(types); i++) {
        if (path_has_extension(path, types[i].extensions)) {
            return types[i].type;
        }
    }
    return "application/octet-stream";
}

ServedFile files_find(Arena *arena, Str folder, Str url_path)
{
    const char *index = str_ends_with(url_path, STR("/")) ? "index.html" : "";
    Str path = file_real_path(arena, str_format(arena, STR_FMT "/" STR_FMT "%s", STR_ARG(folder),
                                                STR_ARG(url_path), index));
    if (!path_is_within(path, folder) || str_contains(str_skip(path, folder.len), STR("/."))) {
        return (ServedFile){0};
    }

    struct stat status;
    ServedFile file = {0};
    if (stat(path.data, &status) == 0 && S_ISREG(status.st_mode) &&
        file_read_at(arena, AT_FDCWD, path.data, SIZE_MAX, &file.bytes) == 0) {
        file.type = type_of(path);
    }
    return file;
}
