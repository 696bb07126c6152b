/* Taking paths apart and putting them together. */
#include "base/os/path.h"

#include "base/buf.h"

Str path_join(Arena *arena, Str folder, Str name)
{
    Buf path = buf_new(arena);
    buf_reserve(&path, folder.len + 1 + name.len);

    if (folder.len && !str_starts_with(name, STR("/"))) {
        buf_add(&path, folder);
        if (!str_ends_with(folder, STR("/"))) {
            buf_add_char(&path, '/');
        }
    }
    buf_add(&path, name);
    return buf_str(&path);
}

/* The offset just past the last `mark`, or 0. */
static size_t after_last(Str text, char mark)
{
    size_t at = text.len;
    while (at > 0 && text.data[at - 1] != mark) {
        at--;
    }
    return at;
}

Str path_folder(Str path)
{
    size_t name_at = after_last(path, '/');
    return str_slice(path, 0, name_at > 1 ? name_at - 1 : name_at);
}

Str path_name(Str path)
{
    return str_skip(path, after_last(path, '/'));
}

Str path_stem(Str path)
{
    Str name = path_name(path);
    size_t extension_at = after_last(name, '.');
    return extension_at > 1 ? str_slice(name, 0, extension_at - 1) : name;
}

Str path_extension(Str path)
{
    size_t at = path.len;
    while (at > 0 && path.data[at - 1] != '.' && path.data[at - 1] != '/') {
        at--;
    }
    bool has_stem = at > 1 && path.data[at - 1] == '.' && path.data[at - 2] != '/';
    return str_skip(path, has_stem ? at : path.len);
}

bool path_has_extension(Str path, const char *extensions)
{
    Str own = path_extension(path);
    Str rest = str_from(extensions);
    Str extension;
    while (str_next(&rest, '|', &extension)) {
        if (str_eq_nocase(extension, own)) {
            return true;
        }
    }
    return false;
}

bool path_normalize(Arena *arena, Str path, Str *normal)
{
    if (str_starts_with(path, STR("/")) || str_contains(path, STR("\0"))) {
        return false;
    }

    StrList parts = {0};
    Str part;
    while (str_next(&path, '/', &part)) {
        if (str_is(part, "..")) {
            if (parts.len == 0) {
                return false;
            }
            parts.len--;
        } else if (part.len && !str_is(part, ".")) {
            VEC_PUSH(arena, &parts, part);
        }
    }
    *normal = str_join(arena, parts, STR("/"));
    return parts.len > 0;
}

bool path_is_normal(Str path)
{
    bool is_normal = path.len && !str_ends_with(path, STR("/")) && !str_contains(path, STR("\0"));
    for (Str part; is_normal && str_next(&path, '/', &part);) {
        is_normal = part.len && !str_is(part, ".") && !str_is(part, "..");
    }
    return is_normal;
}

bool path_is_within(Str path, Str folder)
{
    if (!str_starts_with(path, folder)) {
        return false;
    }
    return path.len == folder.len || path.data[folder.len] == '/' || str_is(folder, "/");
}

void path_add_folders(Arena *arena, Map *folders, Str path)
{
    Str folder = path_folder(path);
    while (folder.len && map_put(arena, folders, folder, NULL)) {
        folder = path_folder(folder);
    }
}
