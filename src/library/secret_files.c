/* Reads and checks the `secret` key of [files] sections, and judges paths that have none. */
#include "library/secret_files.h"

#include "base/map.h"
#include "base/os/path.h"
#include "secrets/titles.h"

#define CONTENT STR("content/")

/* The path as far as its last name like "GM notes" or "Cellar (GM only).md"; or empty. */
static Str secret_looking_part(Str path)
{
    Str rest = str_starts_with(path, CONTENT) ? str_skip(path, CONTENT.len) : STR("");
    Str part = STR("");
    for (Str name; str_next(&rest, '/', &name);) {
        if (titles_is_secret(rest.len ? name : path_stem(name), (StrList){0}, false)) {
            part = str_slice(path, 0, (size_t)(name.data - path.data) + name.len);
        }
    }
    return part;
}

/* That part of the path, unless site.conf says whether it is secret. A section for a folder above
 * it, such as all of pages/, was not written with that name in mind, and does not count. */
static Str unsettled_part(const Settings *settings, Str path)
{
    Str part = secret_looking_part(path);
    const ConfEntry *entry = part.len ? file_setting(settings, path, "secret") : NULL;
    return entry && entry != file_setting(settings, path_folder(part), "secret") ? STR("") : part;
}

static bool is_set_secret(const Settings *settings, Str path)
{
    const ConfEntry *entry = file_setting(settings, path, "secret");
    bool secret = true;
    return entry && (!str_to_bool(entry->value, &secret) || secret);
}

bool secret_files_has(const Settings *settings, Str path)
{
    return is_set_secret(settings, path) || unsettled_part(settings, path).len > 0;
}

static void warn_of_names(const Settings *settings, const Inputs *inputs, Diags *diags)
{
    Map warned = {0};
    for (size_t i = 0; i < inputs->files.len; i++) {
        const Source *file = inputs->files.items[i];
        Str part = unsettled_part(settings, file->path);
        if (part.len == 0 || is_set_secret(settings, file->path) ||
            !map_put(diags->arena, &warned, part, NULL)) {
            continue;
        }

        Diag *diag =
            diag_warning(diags, span_of_file(file),
                         "the name '" STR_FMT "' looks secret, so all that it holds is hidden",
                         STR_ARG(path_name(part)));
        diag->about_secrets = true;
        diag_hint(diag,
                  "put 'secret = yes' or 'secret = no' under [files " STR_FMT "] in site.conf",
                  STR_ARG(str_skip(part, CONTENT.len)));
    }
}

static bool covers_a_file(const FileSettings *section, const Inputs *inputs)
{
    Settings alone = {.files = {.items = (FileSettings *)section, .len = 1}};
    for (size_t i = 0; i < inputs->files.len; i++) {
        if (is_set_secret(&alone, inputs->files.items[i]->path)) {
            return true;
        }
    }
    return false;
}

void secret_files_check(const Settings *settings, const Inputs *inputs, Diags *diags)
{
    for (size_t i = 0; i < settings->files.len; i++) {
        const FileSettings *section = &settings->files.items[i];
        const ConfEntry *entry = conf_find(&section->entries, "secret");
        bool secret = false;

        if (entry && !str_to_bool(entry->value, &secret)) {
            diag_error(diags, entry->key_span, "'secret' must be yes or no");
        } else if (secret && !covers_a_file(section, inputs)) {
            Diag *diag = diag_error(diags, entry->key_span,
                                    "nothing is hidden by this, since there is no file at " STR_FMT,
                                    STR_ARG(section->path));
            diag_hint(diag, "correct the path in [files], or take the section out");
        }
    }
    warn_of_names(settings, inputs, diags);
}
