/* Matches files against the paths of site.conf's [files PATH] sections. */
#include "library/file_settings.h"

#include "base/os/path.h"
#include "base/unicode.h"

Str file_settings_path(Arena *arena, Str written)
{
    if (written.len >= 2 && str_starts_with(written, STR("\"")) &&
        str_ends_with(written, STR("\""))) {
        written = str_slice(written, 1, written.len - 1);
    }
    written = str_join(arena, str_split(arena, written, '\\'), STR("/"));

    StrList steps = {0};
    VEC_PUSH(arena, &steps, STR("content"));
    StrList given = str_split(arena, written, '/');
    for (size_t i = 0; i < given.len; i++) {
        bool repeats_content = steps.len == 1 && str_eq_nocase(given.items[i], STR("content"));
        if (!repeats_content && !str_is(given.items[i], ".")) {
            VEC_PUSH(arena, &steps, given.items[i]);
        }
    }
    return str_join(arena, steps, STR("/"));
}

/* Both are folded, since macOS stores a name's accents apart from its letters. */
static bool covers(const FileSettings *section, Str path)
{
    Arena *scratch = arena_new();
    bool is_within = path_is_within(unicode_fold(scratch, unicode_compose(scratch, path)),
                                    unicode_fold(scratch, section->path));
    arena_free(scratch);
    return is_within;
}

const ConfEntry *file_setting(const Settings *settings, Str path, const char *key)
{
    const ConfEntry *best = NULL;
    size_t best_length = 0;

    for (size_t i = 0; i < settings->files.len; i++) {
        const FileSettings *section = &settings->files.items[i];
        const ConfEntry *entry = conf_find(&section->entries, key);
        if (entry && entry->value.len && section->path.len > best_length && covers(section, path)) {
            best = entry;
            best_length = section->path.len;
        }
    }
    return best;
}

bool file_settings_name(const Settings *settings, Str path)
{
    bool found = false;
    for (size_t i = 0; !found && i < settings->files.len; i++) {
        const FileSettings *section = &settings->files.items[i];
        found = covers(section, path) && !covers(section, path_folder(path));
    }
    return found;
}

static bool covers_any(const FileSettings *section, SourceList files)
{
    bool found = false;
    for (size_t i = 0; !found && i < files.len; i++) {
        found = covers(section, files.items[i]->path);
    }
    return found;
}

static bool accepts_warnings(const void *settings, Str path)
{
    const ConfEntry *entry = file_setting(settings, path, "warnings");
    return entry && str_eq_nocase(entry->value, STR("accept"));
}

void file_settings_accept_warnings(const Settings *settings, Diags *diags)
{
    diags->accepts = accepts_warnings;
    diags->settings = settings;
}

static void check_choice(const FileSettings *section, const char *key, const char *one,
                         const char *other, Diags *diags)
{
    const ConfEntry *entry = conf_find(&section->entries, key);
    if (entry && entry->value.len && !str_eq_nocase(entry->value, str_from(one)) &&
        !str_eq_nocase(entry->value, str_from(other))) {
        diag_error(diags, entry->span, "'%s' must be '%s' or '%s'", key, one, other);
    }
}

void file_settings_check(const Settings *settings, const Inputs *inputs, Diags *diags)
{
    for (size_t i = 0; i < settings->files.len; i++) {
        const FileSettings *section = &settings->files.items[i];
        check_choice(section, "warnings", "accept", "show", diags);
        check_choice(section, "duplicates", "first", "last", diags);
        if (!covers_any(section, inputs->files)) {
            Diag *diag = diag_warning(diags, section->span, "there is no file at " STR_FMT,
                                      STR_ARG(section->path));
            diag_hint(diag, "name a file or folder under content/, as in [files spells/old]");
        }
    }
}
