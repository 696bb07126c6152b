/* spellpress parse: one file's records as JSON, with no site. */
#include "base/os/file.h"
#include "cli/command.h"
#include "cli/records.h"
#include "model/additions.h"
#include "systems/registry.h"

/* NULL after reporting misuse. */
static const Kind *find_kind(Invocation *call, SystemList systems, Str name)
{
    StrList names = {0};
    for (size_t i = 0; i < systems.len; i++) {
        const Kind *kind = systems.items[i]->kind;
        if (str_eq_nocase(name, str_from(kind->name))) {
            return kind;
        }
        if (!str_list_has(names, str_from(kind->name))) {
            VEC_PUSH(call->arena, &names, str_from(kind->name));
        }
    }
    command_misuse(call, "unknown kind '" STR_FMT "'; the kinds are " STR_FMT, STR_ARG(name),
                   STR_ARG(str_join(call->arena, names, STR(", "))));
    return NULL;
}

/* NULL after reporting misuse. */
static const System *find_system(Invocation *call, Str kind_name)
{
    SystemList systems = systems_all(call->arena);
    const Kind *kind = find_kind(call, systems, kind_name);
    if (!kind) {
        return NULL;
    }

    Str game = command_value(call, "--game");
    const System *system = game.len ? system_with_id(systems, game) : system_of_kind(systems, kind);
    if (system && system->kind == kind) {
        return system;
    }

    Str ids = str_join(call->arena, system_ids(call->arena, systems, kind), STR(", "));
    command_misuse(call, "unknown game '" STR_FMT "'; for a %s, the games are " STR_FMT,
                   STR_ARG(game), kind->name, STR_ARG(ids));
    return NULL;
}

static RecordList read_records(Invocation *call, const System *system, const Source *source)
{
    Arena *arena = call->arena;
    SystemOptions options = {.caster_level = settings_read(arena, NULL, call->diags)->caster_level};
    OpenSystem open = system_open(arena, system, options);
    open.secrets.mode = SECRETS_KEPT;
    const Schema *schema = system_schema(arena, system, (FieldMappings){0},
                                         command_value(call, "--encoding"), (StrList){0});
    RowList rows = system_read(arena, &open, schema, source, call->diags);

    Additions additions = {0};
    size_t kept = 0;
    for (size_t i = 0; i < rows.len; i++) {
        if (!additions_take(arena, &additions, system, &rows.items[i])) {
            rows.items[kept++] = rows.items[i];
        }
    }
    rows.len = kept;

    RecordList records = {0};
    for (size_t i = 0; i < rows.len; i++) {
        const Field *amends = field_find(&rows.items[i].fields, "amends");
        if (amends) {
            diag_warning(call->diags, amends->span,
                         "a house rule is left out, since it needs the site that it amends");
            continue;
        }
        Row whole = additions_apply(arena, &additions, system, rows.items[i]);
        const Record *record = record_new(arena, &open, whole, call->diags);
        if (record) {
            VEC_PUSH(arena, &records, record);
        }
    }
    return records;
}

static Status run(Invocation *call)
{
    const System *system = find_system(call, call->operands.items[0]);
    if (!system) {
        return STATUS_USAGE;
    }
    const Source *source = file_load(call->arena, call->operands.items[1], call->diags);
    if (!source) {
        return STATUS_FAILED;
    }
    if (!system_reads(system, source->path)) {
        StrList extensions = str_split(call->arena, str_from(system->extensions), '|');
        Diag *diag = diag_error(call->diags, span_of_file(source),
                                "no %s can be read from this type of file", system->kind->name);
        diag_hint(diag, "the name must end in ." STR_FMT,
                  STR_ARG(str_join(call->arena, extensions, STR(", ."))));
        return STATUS_FAILED;
    }

    RecordList records = read_records(call, system, source);
    if (call->diags->errors) {
        return STATUS_FAILED;
    }

    Buf out = buf_new(call->arena);
    records_write_json(&out, records, &(EvalContext){.arena = call->arena, .diags = call->diags});
    command_print(call, buf_str(&out));
    return STATUS_OK;
}

const Command parse_command = {
    .name = "parse",
    .operands = "KIND FILE",
    .summary = "Print the spells, tables or NPCs in a file as JSON",
    .options = OPTIONS({"--game", "GAME", "whose rules the spells follow (default: pathfinder)"},
                       {"--encoding", "NAME", "of a CSV, TSV or .txt file (default: UTF-8)"}),
    .examples = EXAMPLES("spellpress parse spell spells.csv", "spellpress parse npc cultist.txt"),
    .run = run,
};
