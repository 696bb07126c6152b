/* Reads the names of the volumes, and finds one by its name or its file's. */
#include "library/links/volume_links.h"

#include "base/os/path.h"
#include "base/unicode.h"
#include "library/secret_files.h"
#include "read/formats/positioned_xml.h"
#include "secrets/secrets.h"

static Str attribute(const PositionedElement *root, const char *name)
{
    const PositionedAttribute *found = positioned_xml_attribute(root, name);
    return found ? found->value : STR("");
}

/* Of two with one name, a link means the one that the players have. */
static void file_under(VolumeLinks *volumes, Str name, const VolumeLink *volume)
{
    Str slug = unicode_slug(volumes->arena, name);
    const VolumeLink *other = map_get(&volumes->by_slug, slug);
    if (!other || (other->secret && !volume->secret)) {
        map_put(volumes->arena, &volumes->by_slug, slug, volume);
    }
}

/* Its faults are reported when it is rolled. */
static void read_volume(VolumeLinks *volumes, const Source *source)
{
    Arena *arena = volumes->arena;
    Diags *faults = diags_new(arena);
    const PositionedElement *root = positioned_xml_parse(arena, source, faults);
    if (!root) {
        return;
    }

    Str stem = path_stem(source->path);
    Str name = secrets_remove(arena, attribute(root, "name"), root->span, faults);
    Str outputs = attribute(root, "outputs");
    VolumeLink *volume = NEW(arena, VolumeLink);
    *volume = (VolumeLink){
        .name = name.len ? name : stem,
        .page = str_format(arena, VOLUMES_FOLDER "/%s.html", unicode_slug(arena, stem).data),
        .has_page = !outputs.len || settings_parse_wants(outputs, root->span, faults),
    };
    str_to_bool(attribute(root, "secret"), &volume->secret);
    volume->secret |= secret_files_has(volumes->settings, source->path);

    file_under(volumes, volume->name, volume);
    file_under(volumes, stem, volume);
}

const VolumeLink *volume_links_find(VolumeLinks *volumes, Str address)
{
    if (!volumes->is_read) {
        SourceList files =
            inputs_under(volumes->arena, volumes->inputs, STR("content/" VOLUMES_FOLDER));
        for (size_t i = 0; i < files.len; i++) {
            if (path_has_extension(files.items[i]->path, "xml")) {
                read_volume(volumes, files.items[i]);
            }
        }
        volumes->is_read = true;
    }
    if (volumes->by_slug.entries.len == 0) {
        return NULL;
    }

    Str part;
    str_cut(address, '#', &address, &part);
    if (str_starts_with_nocase(address, STR("volume:"))) {
        address = str_skip(address, strlen("volume:"));
    } else if (str_eq_nocase(path_name(path_folder(address)), STR(VOLUMES_FOLDER))) {
        address = path_name(address);
        address = path_has_extension(address, "xml|html") ? path_stem(address) : address;
    }
    return map_get(&volumes->by_slug, unicode_slug(volumes->arena, address));
}
