/* Looks up the games that site.conf names. */
#include "library/games.h"

#include "base/os/path.h"
#include "library/file_settings.h"

static void use_named_game(Arena *arena, SystemList *in_use, SystemList all, const ConfEntry *entry,
                           Diags *diags)
{
    if (!entry || entry->value.len == 0 || system_with_id(*in_use, entry->value)) {
        return;
    }

    const System *system = system_with_id(all, entry->value);
    if (system && system->kind == &spell_kind) {
        VEC_PUSH(arena, in_use, system);
        return;
    }

    StrList ids = system_ids(arena, all, &spell_kind);
    Diag *diag =
        diag_error(diags, entry->span, "unknown game '" STR_FMT "'", STR_ARG(entry->value));
    if (!diag_suggest(diag, entry->value, ids)) {
        diag_hint(diag, "the games are " STR_FMT, STR_ARG(str_join(arena, ids, STR(", "))));
    }
}

SystemList games_in_use(Arena *arena, SystemList all, const Settings *settings, Diags *diags)
{
    SystemList in_use = {0};
    use_named_game(arena, &in_use, all, &settings->game, diags);
    if (in_use.len == 0) {
        VEC_PUSH(arena, &in_use, system_of_kind(all, &spell_kind));
    }

    for (size_t i = 0; i < settings->files.len; i++) {
        const ConfEntry *game = conf_find(&settings->files.items[i].entries, "game");
        use_named_game(arena, &in_use, all, game, diags);
    }
    for (size_t i = 0; i < all.len; i++) {
        if (!system_of_kind(in_use, all.items[i]->kind)) {
            VEC_PUSH(arena, &in_use, all.items[i]);
        }
    }
    return in_use;
}

const System *games_for_file(SystemList in_use, const Settings *settings, const Kind *kind,
                             Str path)
{
    const ConfEntry *game = file_setting(settings, path, "game");
    const System *named = game ? system_with_id(in_use, game->value) : NULL;
    return named && named->kind == kind ? named : system_of_kind(in_use, kind);
}

Str games_folder(Arena *arena, SystemList in_use, const System *system)
{
    Str folder = str_from(system->kind->folder);
    bool is_first = system_of_kind(in_use, system->kind) == system;
    return is_first ? folder : path_join(arena, folder, str_from(system->id));
}
