/* Opening and loading a site. */
#include "site/site.h"

#include "base/os/path.h"
#include "library/file_settings.h"
#include "library/loading/content_cache.h"
#include "read/read.h"
#include "systems/registry.h"

Site *site_open(Arena *arena, Str root, ContentCache *cache, Diags *diags)
{
    const Inputs *inputs = inputs_read(arena, root, content_cache_kept_files(cache), diags);
    if (!inputs) {
        return NULL;
    }

    Site *site = NEW(arena, Site);
    site->arena = arena;
    site->inputs = inputs;
    site->settings = settings_read(arena, inputs_find(inputs, STR("site.conf")), diags);
    file_settings_accept_warnings(site->settings, diags);

    const ConfEntry *theme = &site->settings->theme;
    site->theme = theme_open(arena, inputs, theme->value, theme->span, diags);
    if (!site->theme) {
        /* The run has failed, but goes on to find the other errors. */
        site->theme = theme_open(arena, inputs, STR(DEFAULT_THEME), theme->span, diags);
    }
    return site;
}

/* What a formatter means depends on its text, on the labels, and on which tags there are. */
static Hash hash_formatters(const Site *site)
{
    Hasher *hasher = hasher_new(site->arena);
    SourceList templates = inputs_under(site->arena, site->inputs, STR("templates"));
    for (size_t i = 0; i < templates.len; i++) {
        if (path_has_extension(templates.items[i]->path, "fmt")) {
            hasher_add(hasher, templates.items[i]->path);
            hasher_add(hasher, templates.items[i]->text);
        }
    }

    const Map *tags = &site->library->vocabulary->tags;
    StrList names = map_keys(site->arena, tags);
    str_list_sort(&names);
    hasher_add_all(hasher, names);
    hasher_add_hash(hasher, site->labels->hash);
    return hasher_result(hasher);
}

bool site_load(Site *site, LibraryOptions options, Diags *diags)
{
    site->options = options;
    site->library = library_load(site->arena, systems_all(site->arena), site->inputs,
                                 site->settings, options, diags);
    site->labels = site->library->labels;
    site->lists = selections_of_saved(site->arena, site->library, site->settings, diags);
    site->formatters_hash = hash_formatters(site);
    return diags->errors == 0;
}

const Formatter *site_formatter(const Site *site, Str name, Diags *diags)
{
    Str path = path_join(site->arena, STR("templates"), name);
    const Source *source = inputs_find(site->inputs, path);
    if (!source) {
        diag_error(diags, (Span){0}, "there is no " STR_FMT, STR_ARG(path));
        return NULL;
    }

    Str text;
    if (!read_text(site->arena, source, STR(""), &text, diags)) {
        return NULL;
    }
    return formatter_parse(site->arena, site->library->vocabulary, text, span_of_start(source),
                           diags);
}

static bool has_template(const Site *site, const char *name, const char *ending)
{
    Str path = str_format(site->arena, "templates/%s.%s", name, ending);
    return inputs_find(site->inputs, path) != NULL;
}

const char *site_template_name(const Site *site, const System *system, const char *ending)
{
    const char *names[] = {system->id, system->templates, system->kind->name};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        if (names[i] && has_template(site, names[i], ending)) {
            return names[i];
        }
    }
    return NULL;
}

const Formatter *site_system_formatter(const Site *site, const System *system, const char *use,
                                       const char *fallback, Diags *diags)
{
    const char *ending = str_format(site->arena, "%s.fmt", use).data;
    const char *name = site_template_name(site, system, ending);
    if (!name && fallback) {
        return site_system_formatter(site, system, fallback, NULL, diags);
    }

    name = name ? name : system->kind->name;
    return site_formatter(site, str_format(site->arena, "%s.%s", name, ending), diags);
}
