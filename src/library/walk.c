/* Walks a site's folders through open descriptors, so that no path is resolved twice. */
#include "library/walk.h"

#include "base/limits.h"
#include "base/map.h"
#include "base/os/file.h"
#include "base/os/path.h"
#include "base/unicode.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

/* Opening a named pipe must not wait for a writer. */
enum { OPEN_FLAGS = O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC };

typedef struct {
    Arena *arena;
    Diags *diags;
    Visitor visitor;
    Str root;           /* absolute, without links */
    Map linked_folders; /* each is entered once, so links cannot loop */
} Walk;

static void walk_entry(Walk *walk, int folder, Str path, size_t depth);

static bool is_litter(Str name)
{
    static const char *const endings[] = {"~", ".bak", ".swp", ".tmp", ".orig", ".rej"};
    for (size_t i = 0; i < COUNT_OF(endings); i++) {
        if (str_ends_with(name, str_from(endings[i]))) {
            return true;
        }
    }
    return name.data[0] == '.' || str_starts_with(name, STR("~$")) ||
           (name.len > 1 && name.data[0] == '#' && str_ends_with(name, STR("#"))) ||
           str_is(name, "Thumbs.db") || str_is(name, "desktop.ini") || str_is(name, "__MACOSX");
}

static Span span_of_path(const Walk *walk, Str path)
{
    return span_of_file(source_new(walk->arena, path, STR("")));
}

/* Takes over the descriptor. */
static void walk_folder(Walk *walk, int descriptor, Str path, size_t depth)
{
    DIR *folder = must_allocate(fdopendir(descriptor));

    if (depth > LIMIT_NESTING) {
        diag_error(walk->diags, span_of_path(walk, path), "folders are nested past the limit of %d",
                   LIMIT_NESTING);
    } else {
        for (struct dirent *entry = readdir(folder); entry; entry = readdir(folder)) {
            if (!is_litter(str_from(entry->d_name))) {
                Str inner = path_join(walk->arena, path, str_from(entry->d_name));
                walk_entry(walk, descriptor, inner, depth + 1);
            }
        }
    }
    closedir(folder);
}

/* Opens what a symbolic link leads to. -1 after an error. */
static int open_link(Walk *walk, Str path)
{
    Str target = file_real_path(walk->arena, path_join(walk->arena, walk->root, path));
    if (!path_is_within(target, walk->root)) {
        Diag *diag = diag_error(walk->diags, span_of_path(walk, path), "this link leads %s",
                                target.len ? "outside the site" : "nowhere");
        diag_hint(diag, "copy the file into the site instead");
        return -1;
    }

    struct stat status;
    bool is_folder = stat(target.data, &status) == 0 && S_ISDIR(status.st_mode);
    if (is_folder && !map_put(walk->arena, &walk->linked_folders, target, NULL)) {
        diag_error(walk->diags, span_of_path(walk, path),
                   "this link leads to a folder that has been read already");
        return -1;
    }

    int descriptor = open(target.data, OPEN_FLAGS);
    if (descriptor < 0) {
        file_report(walk->diags, path, "read", errno);
    }
    return descriptor;
}

/* -1 after an error, or if one of the site's optional folders is absent. */
static int open_entry(Walk *walk, int folder, Str path)
{
    if (unicode_find_invalid(path) != STR_NOT_FOUND) {
        diag_error(walk->diags, span_of_path(walk, path), "this file's name is not UTF-8");
        return -1;
    }

    int descriptor = openat(folder, path_name(path).data, OPEN_FLAGS);
    if (descriptor < 0 && errno == ELOOP) {
        return open_link(walk, path);
    }
    if (descriptor < 0 && errno != ENOENT) {
        file_report(walk->diags, path, "read", errno);
    }
    return descriptor;
}

static void walk_entry(Walk *walk, int folder, Str path, size_t depth)
{
    struct stat status;
    if (walk->visitor.only_looks &&
        fstatat(folder, path_name(path).data, &status, AT_SYMLINK_NOFOLLOW) == 0 &&
        S_ISREG(status.st_mode)) {
        walk->visitor.visit(walk->visitor.context, path, -1, &status);
        return;
    }

    int descriptor = open_entry(walk, folder, path);
    if (descriptor < 0) {
        return;
    }
    if (fstat(descriptor, &status) != 0) {
        file_report(walk->diags, path, "read", errno);
    } else if (S_ISDIR(status.st_mode)) {
        walk_folder(walk, descriptor, path, depth);
        return;
    } else if (S_ISREG(status.st_mode)) {
        walk->visitor.visit(walk->visitor.context, path, descriptor, &status);
    } else {
        diag_error(walk->diags, span_of_path(walk, path), "this is neither a file nor a folder");
    }
    close(descriptor);
}

void walk_site(Arena *arena, Str root, Visitor visitor, Diags *diags)
{
    static const char *const parts[] = {"site.conf", "content", "templates", "themes"};
    Walk walk = {.arena = arena, .diags = diags, .visitor = visitor};
    walk.root = file_real_path(arena, root.len ? root : STR("."));

    int folder = open(walk.root.data, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder < 0) {
        file_report(diags, root, "read", errno);
        return;
    }
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        walk_entry(&walk, folder, str_from(parts[i]), 0);
    }
    close(folder);
}
