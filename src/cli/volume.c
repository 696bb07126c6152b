/* spellpress volume: a new volume with a caster's slots. */
#include "cli/command.h"
#include "systems/pathfinder/classes.h"
#include "systems/pathfinder/generator/attributes.h"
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

/* Gives the keys of the schools that an option names. False after reporting an unknown one. */
static bool read_schools(Invocation *call, const char *option, StrList *keys)
{
    const Source *given = command_source(call, option, command_value(call, option));
    if (!given) {
        return false;
    }

    PfVolumeReader reader = {.arena = call->arena, .diags = call->diags};
    *keys = pf_attribute_schools(
        &reader, &(PositionedAttribute){.value = given->text, .span = span_of_start(given)});
    return call->diags->errors == 0;
}

static bool read_extra_slots(Invocation *call, PfNewVolume *volume)
{
    StrList school = {0};
    StrList opposed = {0};
    const Source *domains = command_source(call, "--domains", command_value(call, "--domains"));
    if (!domains || !read_schools(call, "--school", &school) ||
        !read_schools(call, "--opposition", &opposed)) {
        return false;
    }
    if (school.len > 1 || (school.len && str_list_has(opposed, school.items[0]))) {
        command_misuse(call, "--school takes one school, which is not among those of --opposition");
        return false;
    }

    volume->domains = str_collapse_spaces(call->arena, domains->text);
    volume->school = str_join(call->arena, school, STR(""));
    volume->opposition = str_join(call->arena, opposed, STR(", "));
    return true;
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

    PfNewVolume volume = {caster, level, stat, .duplicates = command_has(call, "--duplicates")};
    if (!read_extra_slots(call, &volume)) {
        return STATUS_USAGE;
    }

    Buf out = buf_new(call->arena);
    if (pf_caster_write_volume(&out, &volume) == 0) {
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
                {"--domains", "NAMES", "add a slot of each level for these domains"},
                {"--school", "SCHOOL", "add a slot of each level for a specialist's school"},
                {"--opposition", "SCHOOLS", "leave out the spells of these schools"},
                {"--duplicates", NULL, "let a caster who prepares spells repeat one"}),
    .examples = EXAMPLES(
        "spellpress volume --class wizard --level 9 --stat 18 > content/volumes/rival.xml"),
    .run = run,
};
