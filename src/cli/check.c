/* spellpress check: reports a site's problems, and writes nothing. */
#include "base/report.h"
#include "cli/annotations.h"
#include "cli/building.h"

enum { FORMAT_TEXT, FORMAT_JSON, FORMAT_GITHUB };

static Str count_of(Arena *arena, size_t count, const char *noun)
{
    return str_format(arena, "%zu %s%s", count, noun, count == 1 ? "" : "s");
}

static Status run(Invocation *call)
{
    BuildOptions options;
    int format = FORMAT_TEXT;
    if (!building_options(call, &options) ||
        !command_choice(call, "--format", "text|json|github", &format)) {
        return STATUS_USAGE;
    }

    Arena *arena = call->arena;
    Diags *found = diags_new(arena);
    found->keeps_accepted = command_has(call, "--all");
    const Site *site = build_rehearse(arena, &options, command_has(call, "--cards"), found);
    diags_sort(found);

    Buf out = buf_new(arena);
    if (format == FORMAT_TEXT) {
        diags_merge(call->diags, found);
        command_flush(call);
        buf_format(&out, "%s checked: %s, %s%s\n",
                   count_of(arena, site ? site->library->records.len : 0, "record").data,
                   count_of(arena, found->errors, "error").data,
                   count_of(arena, found->warnings, "warning").data,
                   found->accepted ? str_format(arena, ", %zu accepted", found->accepted).data
                                   : "");
    } else if (format == FORMAT_JSON) {
        report_write(&out, found, REPORT_JSON);
    } else {
        report_write(&out, annotations_of(arena, found, options.root), REPORT_GITHUB);
    }
    command_print(call, buf_str(&out));
    return found->errors ? STATUS_FAILED : STATUS_OK;
}

const Command check_command = {
    .name = "check",
    .operands = "",
    .summary = "Report every problem that a build would, and write nothing",
    .options = OPTIONS(SITE_OPTION, STRICT_OPTION,
                       {"--format", "FORMAT", "text (default), json, or github for annotations"},
                       {"--all", NULL, "also list the warnings that site.conf accepts"},
                       {"--cards", NULL, "also list the cards that shrank or continued"},
                       SECRETS_OPTION, THREADS_OPTION),
    .examples = EXAMPLES("spellpress check", "spellpress check --strict --format github"),
    .run = run,
};
