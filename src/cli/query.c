/* spellpress query: the records that match. */
#include "cli/caster_options.h"
#include "cli/command.h"
#include "cli/records.h"

static Status run(Invocation *call)
{
    bool count = command_has(call, "--count");
    bool json = command_has(call, "--json");
    if (count && json) {
        return command_misuse(call, "give either --count or --json");
    }

    const Site *site = command_site(call);
    const Query *query = site ? command_query(call, site, call->operands.items[0]) : NULL;
    if (!query) {
        return STATUS_FAILED;
    }

    EvalContext eval = {.arena = call->arena, .diags = call->diags};
    if (!caster_options_read(call, site, query, &eval.caster)) {
        return STATUS_USAGE;
    }
    RecordList records = query_select(query, site->library->records, &eval);
    Buf out = buf_new(call->arena);

    if (count) {
        buf_format(&out, "%zu\n", records.len);
    } else if (json) {
        records_write_json(&out, records, &eval);
    } else {
        for (size_t i = 0; i < records.len; i++) {
            buf_format(&out, STR_FMT "\n", STR_ARG(records.items[i]->name));
        }
    }
    command_print(call, buf_str(&out));
    return STATUS_OK;
}

const Command query_command = {
    .name = "query",
    .operands = "QUERY",
    .summary = "List the records that match a query",
    .options =
        OPTIONS(SITE_OPTION, {"--count", NULL, "print only how many there are"},
                {"--json", NULL, "print the whole records, as a JSON array"}, CASTER_OPTIONS),
    .examples = EXAMPLES("spellpress query 'descriptor is fire & wizard level <= 3'",
                         "spellpress query '#sl_druid#' --count"),
    .run = run,
};
