/* spellpress init: copies the starter site into a folder. */
#include "base/embedded.h"
#include "base/os/file.h"
#include "base/os/path.h"
#include "cli/command.h"
#include "cli/workflow.h"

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

static Status run(Invocation *call)
{
    Arena *arena = call->arena;
    Str folder = call->operands.items[0];
    if (folder.len == 0) {
        return command_misuse(call, "DIR is empty");
    }
    if (exists(path_join(arena, folder, STR("site.conf")))) {
        diag_error(call->diags, (Span){0}, STR_FMT " holds a site already", STR_ARG(folder));
        return STATUS_FAILED;
    }

    for (size_t i = 0; i < embedded_starter_file_count; i++) {
        const Source *file = &embedded_starter_files[i];
        Str path = path_join(arena, folder, installed_name(arena, file->path));
        if (exists(path)) {
            diag_warning(call->diags, span_of_file(source_new(arena, path, STR(""))),
                         "this file was there already, and is left as it is");
        } else if (!file_save(path, workflow_fill_in(arena, path, file->text, call->diags),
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
    .examples = EXAMPLES("spellpress init my-campaign", "spellpress init ."),
    .run = run,
};
