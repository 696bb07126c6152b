/* spellpress volume: a new volume with a caster's slots. */
#include "cli/command.h"
#include "systems/pathfinder/classes.h"
#include "systems/pathfinder/generator/casters.h"

enum { AVERAGE_STAT = 10 };

static const PfCasterClass *find_caster(Invocation *call, Str name)
{
    const PfCasterClass *found = pf_caster_find(pf_class_key(call->arena, name));
    if (found) {
        return found;
    }

    StrList keys = {0};
    for (const PfCasterClass *caster = pf_casters; caster->key; caster++) {
        VEC_PUSH(call->arena, &keys, str_from(caster->key));
    }

    Diag *diag = diag_error(call->diags, (Span){0}, "unknown class '" STR_FMT "'", STR_ARG(name));
    if (!diag_suggest(diag, name, keys)) {
        diag_hint(diag, "the classes are: %s", str_join(call->arena, keys, STR(", ")).data);
    }
    return NULL;
}

static Status run(Invocation *call)
{
    if (!command_has(call, "--class") || !command_has(call, "--level")) {
        return command_misuse(call, "give both --class and --level");
    }

    int level = 1;
    int stat = AVERAGE_STAT;
    const Source *name = command_source(call, "class", command_value(call, "--class"));
    const PfCasterClass *caster = name ? find_caster(call, name->text) : NULL;
    if (!caster || !command_int(call, "--level", 1, HIGHEST_CLASS_LEVEL, &level) ||
        !command_int(call, "--stat", 1, HIGHEST_STAT, &stat)) {
        return STATUS_USAGE;
    }

    Buf out = buf_new(call->arena);
    if (pf_caster_write_volume(&out, caster, level, stat, command_has(call, "--duplicates")) == 0) {
        diag_note(call->diags, (Span){0}, "this level %d %s has no spell slots yet", level,
                  caster->key);
    }
    command_print(call, buf_str(&out));
    return STATUS_OK;
}

const Command volume_command = {
    .name = "volume",
    .operands = "",
    .summary = "Print a volume with a caster's spell slots, as XML",
    .options =
        OPTIONS({"--class", "CLASS", "the caster's class, such as wizard"},
                {"--level", "N", "the class level, from 1 to 20"},
                {"--stat", "N", "the casting ability's score, for bonus slots (default: 10)"},
                {"--duplicates", NULL, "let a caster who prepares spells repeat one"}),
    .examples = EXAMPLES(
        "spellpress volume --class wizard --level 9 --stat 18 > content/volumes/rival.xml"),
    .run = run,
};
