/* Opens, renames and removes files inside a folder. Each step of a path is opened by itself with
 * O_NOFOLLOW, so that no link is followed. */
#include "engine/folder.h"

#include "base/os/path.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

enum { FOLDER_FLAGS = O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC };

int folder_open(Arena *arena, int root, Str path, bool create)
{
    int folder = openat(root, ".", FOLDER_FLAGS);
    Str step;

    while (folder >= 0 && str_next(&path, '/', &step)) {
        const char *name = str_terminated(arena, step);
        int inner = openat(folder, name, FOLDER_FLAGS);
        if (inner < 0 && errno == ENOENT && create &&
            (mkdirat(folder, name, 0777) == 0 || errno == EEXIST)) {
            inner = openat(folder, name, FOLDER_FLAGS);
        }

        int error = errno;
        close(folder);
        errno = error;
        folder = inner;
    }
    return folder;
}

static int remove_entry(Arena *arena, int root, Str path, int flags)
{
    int parent = folder_open(arena, root, path_folder(path), false);
    if (parent < 0) {
        return errno;
    }
    int error = unlinkat(parent, str_terminated(arena, path_name(path)), flags) == 0 ? 0 : errno;
    close(parent);
    return error;
}

int folder_remove_file(Arena *arena, int root, Str path)
{
    int error = remove_entry(arena, root, path, 0);

    Str above = path_folder(path);
    while (above.len && remove_entry(arena, root, above, AT_REMOVEDIR) == 0) {
        above = path_folder(above);
    }
    return error;
}

void folder_remove_tree(int parent, const char *name)
{
    int descriptor = openat(parent, name, FOLDER_FLAGS);
    if (descriptor < 0) {
        unlinkat(parent, name, 0);
        return;
    }

    DIR *folder = must_allocate(fdopendir(descriptor));
    for (struct dirent *entry = readdir(folder); entry; entry = readdir(folder)) {
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0) {
            folder_remove_tree(descriptor, entry->d_name);
        }
    }
    closedir(folder);
    unlinkat(parent, name, AT_REMOVEDIR);
}
