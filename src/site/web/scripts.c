/* Puts each script's parts in front of it. */
#include "site/web/scripts.h"

#include "casting/caster.h"

#define CORE_SCRIPT "assets/core.js"
#define PARTS_FOLDER ".parts/"

static void prepend(Arena *arena, Map *files, Str path, Str text)
{
    const Source *script = map_get(files, path);
    Str joined = STR_CONCAT(arena, text, STR("\n"), script->text);
    map_put(arena, files, path, source_new(arena, path, joined));
}

/* The path of the script that a file is a part of; or empty. */
static Str script_of_part(Arena *arena, const Map *files, Str path)
{
    size_t at = str_find(path, STR(PARTS_FOLDER));
    if (at == STR_NOT_FOUND) {
        return STR("");
    }
    Str script = str_format(arena, STR_FMT ".js", STR_ARG(str_slice(path, 0, at)));
    return map_has(files, script) ? script : STR("");
}

/* A script does not know what kind of thing a caster's extra list is, so it gets all their names
 * in one group too. */
static Json *labels_for_scripts(const Site *site)
{
    Arena *arena = site->arena;
    Json *labels = labels_json(arena, site->labels);
    Json *values = json_get(labels, STR(LABEL_VALUES));

    for (const char *const *group = caster_choice_groups; *group; group++) {
        const Map *names = map_get(&site->labels->values, str_from(*group));
        for (size_t i = 0; names && i < names->entries.len; i++) {
            MapEntry name = names->entries.items[i];
            Str key = str_format(arena, "extra_list_" STR_FMT, STR_ARG(name.key));
            if (!json_get(values, key)) {
                json_set_str(arena, values, key.data, *(const Str *)name.value);
            }
        }
    }
    return labels;
}

static Str labels_script(const Site *site)
{
    Buf script = buf_new(site->arena);
    buf_add(&script, STR("\"use strict\";\nwindow.Spellpress = {...window.Spellpress, labels: "));
    json_write(&script, labels_for_scripts(site));
    buf_add(&script, STR("};\n"));
    return buf_str(&script);
}

Map scripts_join(const Site *site, const Map *files)
{
    Arena *arena = site->arena;
    Map joined = {0};
    for (size_t i = 0; i < files->entries.len; i++) {
        MapEntry file = files->entries.items[i];
        if (script_of_part(arena, files, file.key).len == 0) {
            map_put(arena, &joined, file.key, file.value);
        }
    }

    /* Backwards, so that the parts run in the order of their names. */
    for (size_t i = files->entries.len; i > 0; i--) {
        MapEntry file = files->entries.items[i - 1];
        Str script = script_of_part(arena, files, file.key);
        if (script.len) {
            prepend(arena, &joined, script, ((const Source *)file.value)->text);
        }
    }

    prepend(arena, &joined, STR(CORE_SCRIPT), labels_script(site));
    return joined;
}
