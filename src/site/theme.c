/* Finding a theme's files, and layering its theme.conf over the default. */
#include "site/theme.h"

#include "base/os/path.h"
#include "library/images.h"

static Str path_in(Arena *arena, Str theme, Str name)
{
    return str_format(arena, "themes/" STR_FMT "/" STR_FMT, STR_ARG(theme), STR_ARG(name));
}

static StrList theme_names(Arena *arena, const Inputs *inputs)
{
    StrList names = {0};
    SourceList files = inputs_under(arena, inputs, STR("themes"));

    for (size_t i = 0; i < files.len; i++) {
        Str name;
        Str rest;
        bool in_folder =
            str_cut(str_skip(files.items[i]->path, strlen("themes/")), '/', &name, &rest);
        if (in_folder && !str_list_has(names, name)) {
            VEC_PUSH(arena, &names, name);
        }
    }
    return names;
}

static void read_layers(Arena *arena, Theme *theme, Diags *diags)
{
    const Inputs *embedded = inputs_embedded(arena);
    Str default_path = path_in(arena, STR(DEFAULT_THEME), STR("theme.conf"));
    Str own_path = path_in(arena, theme->name, STR("theme.conf"));
    bool is_default = str_eq(default_path, own_path);
    const Source *layers[] = {
        inputs_find(embedded, default_path),
        inputs_find(theme->inputs, default_path),
        is_default ? NULL : inputs_find(embedded, own_path),
        is_default ? NULL : inputs_find(theme->inputs, own_path),
    };

    Hasher *hasher = hasher_new(arena);
    Str previous = {0};
    for (size_t i = 0; i < COUNT_OF(layers); i++) {
        if (!layers[i] || str_eq(layers[i]->text, previous)) {
            continue;
        }
        previous = layers[i]->text;
        hasher_add(hasher, previous);

        Conf conf = conf_parse(arena, layers[i], diags);
        for (size_t j = 0; j < conf.len; j++) {
            VEC_PUSH(arena, &theme->conf, conf.items[j]);
        }
    }

    SourceList files = theme_files_under(arena, theme, STR(""));
    for (size_t i = 0; i < files.len; i++) {
        if (images_is_picture(files.items[i]->path)) {
            hasher_add(hasher, files.items[i]->path);
            hasher_add(hasher, files.items[i]->text);
        }
    }
    theme->conf_hash = hasher_result(hasher);
}

const Theme *theme_open(Arena *arena, const Inputs *inputs, Str name, Span span, Diags *diags)
{
    name = name.len ? name : STR(DEFAULT_THEME);
    StrList names = theme_names(arena, inputs);
    if (!str_list_has(names, name) && str_list_has(names, str_lower(arena, name))) {
        name = str_lower(arena, name);
    }
    if (!str_list_has(names, name)) {
        Diag *diag = diag_error(diags, span, "there is no theme '" STR_FMT "'", STR_ARG(name));
        Str all = str_join(arena, names, STR(", "));
        diag_hint(diag, "the themes are " STR_FMT, STR_ARG(all));
        return NULL;
    }

    Theme *theme = NEW(arena, Theme);
    *theme = (Theme){.name = name, .inputs = inputs};
    read_layers(arena, theme, diags);
    return theme;
}

const Source *theme_file(Arena *arena, const Theme *theme, Str name)
{
    const Source *own = inputs_find(theme->inputs, path_in(arena, theme->name, name));
    return own ? own : inputs_find(theme->inputs, path_in(arena, STR(DEFAULT_THEME), name));
}

Str theme_name_of(const Source *file)
{
    Str theme;
    Str name = {0};
    str_cut(str_skip(file->path, strlen("themes/")), '/', &theme, &name);
    return name;
}

SourceList theme_files_under(Arena *arena, const Theme *theme, Str folder)
{
    SourceList found = {0};
    SourceList files = inputs_under(arena, theme->inputs, STR("themes"));
    for (size_t i = 0; i < files.len; i++) {
        Str name = theme_name_of(files.items[i]);
        if ((!folder.len || path_is_within(name, folder)) &&
            theme_file(arena, theme, name) == files.items[i]) {
            VEC_PUSH(arena, &found, files.items[i]);
        }
    }
    return found;
}

ConfEntries theme_section(Arena *arena, const Theme *theme, const char *type, Str name)
{
    Map winners = {0};
    for (size_t i = 0; i < theme->conf.len; i++) {
        const ConfSection *section = &theme->conf.items[i];
        if (!str_is(section->type, type) || !str_eq_nocase(section->name, name)) {
            continue;
        }
        for (size_t j = 0; j < section->entries.len; j++) {
            map_put(arena, &winners, section->entries.items[j].key, &section->entries.items[j]);
        }
    }

    ConfEntries entries = {0};
    for (size_t i = 0; i < winners.entries.len; i++) {
        VEC_PUSH(arena, &entries, *(const ConfEntry *)winners.entries.items[i].value);
    }
    return entries;
}
