/* spellpress init: copies the starter site into a folder. */
#include "base/embedded.h"
#include "base/os/file.h"
#include "base/os/path.h"
#include "cli/command.h"
#include "cli/workflow.h"
#include "systems/registry.h"

/* The starter's dot files are kept as "dot-NAME", so that they mean nothing in this repository. */
static Str installed_name(Arena *arena, Str path)
{
    Str prefix = STR("dot-");
    if (!str_starts_with(path, prefix)) {
        return path;
    }
    return str_format(arena, "." STR_FMT, STR_ARG(str_skip(path, prefix.len)));
}

static bool exists(Str path)
{
    struct stat status;
    return lstat(path.data, &status) == 0;
}

/* The file of this name in "content-GAME/" stands in for the one in "content/". */
static Str text_for_game(Arena *arena, const Source *file, const System *game)
{
    Str folder;
    Str rest;
    str_cut(file->path, '/', &folder, &rest);
    Str own = str_format(arena, STR_FMT "-%s/" STR_FMT, STR_ARG(folder),
                         game->templates ? game->templates : game->id, STR_ARG(rest));

    for (size_t i = 0; i < embedded_starter_file_count; i++) {
        if (str_eq(embedded_starter_files[i].path, own)) {
            return embedded_starter_files[i].text;
        }
    }
    return file->text;
}

static Str with_game_line(Arena *arena, Str conf, const System *game)
{
    size_t at = str_find(conf, STR("theme ="));
    return str_format(arena, STR_FMT "game = %s\n" STR_FMT, STR_ARG(str_slice(conf, 0, at)),
                      game->id, STR_ARG(str_skip(conf, at)));
}

/* NULL after reporting misuse. */
static const System *find_game(Invocation *call)
{
    SystemList systems = systems_all(call->arena);
    Str id = command_value(call, "--game");
    const System *game =
        id.len ? system_with_id(systems, id) : system_of_kind(systems, &spell_kind);
    if (game && game->kind == &spell_kind) {
        return game;
    }

    Str ids = str_join(call->arena, system_ids(call->arena, systems, &spell_kind), STR(", "));
    command_misuse(call, "unknown game '" STR_FMT "'; the games are " STR_FMT, STR_ARG(id),
                   STR_ARG(ids));
    return NULL;
}

static Status run(Invocation *call)
{
    Arena *arena = call->arena;
    Str folder = call->operands.items[0];
    if (folder.len == 0) {
        return command_misuse(call, "DIR is empty");
    }
    const System *game = find_game(call);
    if (!game) {
        return STATUS_USAGE;
    }
    if (exists(path_join(arena, folder, STR("site.conf")))) {
        diag_error(call->diags, (Span){0}, STR_FMT " holds a site already", STR_ARG(folder));
        return STATUS_FAILED;
    }

    for (size_t i = 0; i < embedded_starter_file_count; i++) {
        const Source *file = &embedded_starter_files[i];
        if (str_starts_with(file->path, STR("content-"))) {
            continue;
        }

        Str text = str_is(file->path, "site.conf") ? with_game_line(arena, file->text, game)
                                                   : text_for_game(arena, file, game);
        Str path = path_join(arena, folder, installed_name(arena, file->path));
        if (exists(path)) {
            diag_warning(call->diags, span_of_file(source_new(arena, path, STR(""))),
                         "this file was there already, and is left as it is");
        } else if (!file_save(path, workflow_fill_in(arena, path, text, call->diags),
                              call->diags)) {
            return STATUS_FAILED;
        }
    }

    command_print(call, str_format(arena,
                                   "Started a site in " STR_FMT ". Put your spells in its "
                                   "content/spells/, then run\n'spellpress serve' or "
                                   "'spellpress build' there.\n",
                                   STR_ARG(folder)));
    return STATUS_OK;
}

const Command init_command = {
    .name = "init",
    .operands = "DIR",
    .summary = "Start a small working site, with a workflow for GitHub Pages",
    .options = OPTIONS({"--game", "GAME", "pathfinder (the default), dnd5e or dnd5e-2024"}),
    .examples = EXAMPLES("spellpress init my-campaign", "spellpress init . --game dnd5e"),
    .run = run,
};
