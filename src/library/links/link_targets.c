/* Finds the record that a link means, from its address as an author, an Obsidian vault or a rules
 * website writes it. */
#include "library/links/link_targets.h"

#include "base/os/path.h"
#include "base/unicode.h"
#include "text/word.h"

/* "skills/fly.html" is not the spell Fly: a folder must be the kind's, or the record's own. */
static bool folder_fits(Str folder, const Record *record)
{
    Str own = path_name(path_folder(record->row.span.source->path));
    return folder.len == 0 || str_is(folder, ".") || str_is(folder, "..") ||
           str_eq_nocase(folder, str_from(record->system->kind->folder)) ||
           str_eq_nocase(folder, own);
}

static Record *find_in_folder(Arena *arena, const Names *names, Str folder, Str name,
                              const Record *from)
{
    Str prefixed = str_format(arena, STR_FMT ":" STR_FMT, STR_ARG(folder), STR_ARG(name));
    Record *found = folder.len ? names_find(arena, names, prefixed, from->system) : NULL;
    found = found ? found : names_find(arena, names, name, from->system);
    return found && folder_fits(folder, found) ? found : NULL;
}

static Record *find_by_path(Arena *arena, const Names *names, Str path, Str part,
                            const Record *from)
{
    Str folder = path_name(path_folder(path));
    Str name = path_has_extension(path, "md|markdown|html|htm") ? path_stem(path) : path_name(path);
    Str spaced = word_split_camel_case(arena, name);

    /* One page may hold a family of spells: "sleep.html#_sleep-greater". */
    bool part_is_kin =
        name.len && str_contains(unicode_slug(arena, part), unicode_slug(arena, spaced));
    Record *found = part_is_kin ? find_in_folder(arena, names, folder, part, from) : NULL;
    found = found ? found : find_in_folder(arena, names, folder, name, from);
    return found ? found : find_in_folder(arena, names, folder, spaced, from);
}

static void check_rival(Arena *arena, const Names *names, const Target *target, const Record *found,
                        Diags *diags)
{
    const Record *rival = names_rival(arena, names, target->address, found);
    if (rival) {
        Diag *diag = diag_warning(diags, target->span, "'" STR_FMT "' is both of kind %s and %s",
                                  STR_ARG(target->address), found->system->kind->name,
                                  rival->system->kind->name);
        diag_hint(diag, "say which: [[%s:" STR_FMT "]]", found->system->kind->name,
                  STR_ARG(target->address));
    }
}

Record *address_find(Arena *arena, const Names *names, const Target *target, const Record *from,
                     Diags *diags)
{
    Str path;
    Str part;
    str_cut(target->address, '#', &path, &part);
    if (target->kind != TARGET_WIKI) {
        return find_by_path(arena, names, path, part, from);
    }

    /* A name may hold a slash or a hash itself. */
    Record *found = names_find(arena, names, target->address, from->system);
    if (found && found->system->kind != from->system->kind) {
        check_rival(arena, names, target, found, diags);
    }
    found = found ? found : names_find(arena, names, path, from->system);
    return found ? found : find_by_path(arena, names, path, part, from);
}

void address_report(const Names *names, const Target *target, Diags *diags)
{
    Str path;
    Str part;
    str_cut(target->address, '#', &path, &part);
    if (target->kind == TARGET_WIKI && path.len && !str_contains(path, STR("/"))) {
        Diag *diag = diag_warning(diags, target->span,
                                  "broken link: nothing is called '" STR_FMT "'", STR_ARG(path));
        names_suggest(diag, names, path);
    }
}
