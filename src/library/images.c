/* Finds the files of images. An image keeps its path under content/, below images/ in the output.
 */
#include "library/images.h"

#include "base/os/path.h"

bool images_is_picture(Str path)
{
    return path_has_extension(path, "png|jpg|jpeg|gif|webp|svg|avif|bmp");
}

ImageFinder images_finder(Arena *arena, const Inputs *inputs, Diags *diags)
{
    ImageFinder finder = {.arena = arena, .diags = diags, .inputs = inputs};
    SourceList files = inputs_under(arena, inputs, STR("content"));

    for (size_t i = 0; i < files.len; i++) {
        Str name = path_name(files.items[i]->path);
        if (images_is_picture(name) && !map_has(&finder.by_name, name)) {
            map_put(arena, &finder.by_name, name, files.items[i]);
        }
    }
    return finder;
}

static const Source *find_from(const ImageFinder *finder, Str folder, Str address)
{
    Str path;
    if (!path_normalize(finder->arena, path_join(finder->arena, folder, address), &path) ||
        !path_is_within(path, STR("content"))) {
        return NULL;
    }
    return inputs_find(finder->inputs, path);
}

static const Source *find(const ImageFinder *finder, Str address, const Source *shown_in)
{
    const Source *file = find_from(finder, path_folder(shown_in->path), address);
    if (!file) {
        Str rooted = str_skip(address, str_starts_with(address, STR("/")));
        file = find_from(finder, STR("content"), rooted);
    }
    return file ? file : map_get(&finder->by_name, address);
}

void images_resolve(const ImageFinder *finder, Target *target, const Source *shown_in)
{
    const Source *file = find(finder, target->address, shown_in);
    if (file && path_has_extension(file->path, "png|jpg|jpeg")) {
        target->kind = TARGET_SITE;
        target->image = file;
        target->address =
            path_join(finder->arena, STR("images"), str_skip(file->path, strlen("content/")));
        return;
    }

    if (file) {
        diag_warning(finder->diags, target->span,
                     "the image '" STR_FMT "' is left out: only PNG and JPEG can be printed",
                     STR_ARG(target->address));
    } else {
        Diag *diag = diag_warning(finder->diags, target->span, "the image '" STR_FMT "' is missing",
                                  STR_ARG(target->address));
        diag_hint(diag, "an image must be a file under content/");
    }
    *target = (Target){.kind = TARGET_NONE, .span = target->span};
}
