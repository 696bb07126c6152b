/* Reads and checks the `secret` key of [files] sections. */
#include "library/secret_files.h"

bool secret_files_has(const Settings *settings, Str path)
{
    const ConfEntry *entry = file_setting(settings, path, "secret");
    bool secret = true;
    return entry && (!str_to_bool(entry->value, &secret) || secret);
}

static bool covers_a_file(const FileSettings *section, const Inputs *inputs)
{
    Settings alone = {.files = {.items = (FileSettings *)section, .len = 1}};
    for (size_t i = 0; i < inputs->files.len; i++) {
        if (secret_files_has(&alone, inputs->files.items[i]->path)) {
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
}
