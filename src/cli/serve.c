/* spellpress serve: previews the site, and rebuilds it when a file is saved. */
#include "base/report.h"
#include "cli/building.h"
#include "serve/server.h"
#include "site/public_messages.h"

#include <signal.h>

enum { DEFAULT_PORT = 8000, HIGHEST_PORT = 65535, POLL_NANOSECONDS = 300000000 };

/* The messages of one severity that the page may show, and a count of the others. */
static Str report_for_page(Arena *arena, const Diags *all, const Diags *shown, Severity severity)
{
    Diags *chosen = diags_new(arena);
    for (size_t i = 0; i < shown->list.len; i++) {
        if (shown->list.items[i]->severity == severity) {
            diags_add(chosen, shown->list.items[i]);
        }
    }

    size_t withheld = severity == SEVERITY_ERROR ? all->errors - chosen->errors
                                                 : all->warnings - chosen->warnings;
    Buf report = buf_new(arena);
    report_write(&report, chosen, REPORT_TEXT);
    if (withheld) {
        buf_format(&report, "The terminal shows %zu %s%s that may tell of something secret.\n",
                   withheld, severity_name(severity), withheld == 1 ? "" : "s");
    }
    return buf_str(&report);
}

/* Each build has an arena of its own, so a long session does not grow. */
static void rebuild(const Invocation *call, const BuildOptions *options, Server *server)
{
    Invocation build = *call;
    build.arena = arena_new();
    build.diags = diags_new(build.arena);

    Diags *all = diags_new(build.arena);
    building_run(&build, options, all);
    diags_sort(all);

    const Diags *shown =
        options->library.secrets ? all : public_messages(build.arena, options, all);
    server_announce(server, report_for_page(build.arena, all, shown, SEVERITY_ERROR),
                    report_for_page(build.arena, all, shown, SEVERITY_WARNING));
    arena_free(build.arena);
}

static Status run(Invocation *call)
{
    BuildOptions options;
    int port = DEFAULT_PORT;
    if (!building_options(call, &options) || !command_int(call, "--port", 0, HIGHEST_PORT, &port)) {
        return STATUS_USAGE;
    }

    /* Blocked before any thread starts, so that they reach only the wait below. */
    sigset_t stop_signals;
    sigemptyset(&stop_signals);
    sigaddset(&stop_signals, SIGINT);
    sigaddset(&stop_signals, SIGTERM);
    pthread_sigmask(SIG_BLOCK, &stop_signals, NULL);

    Str out = build_output_folder(call->arena, &options, call->diags);
    const Source *script = inputs_find(inputs_embedded(call->arena), STR("templates/preview.js"));
    Server *server =
        out.len ? server_start(call->arena, out, port, script->text, call->diags) : NULL;
    if (!server) {
        return STATUS_FAILED;
    }

    Hash built = inputs_stamp(options.root);
    rebuild(call, &options, server);
    command_print(call, str_format(call->arena, "Serving http://127.0.0.1:%d/ (Ctrl-C stops it)\n",
                                   server_port(server)));

    while (sigtimedwait(&stop_signals, NULL, &(struct timespec){.tv_nsec = POLL_NANOSECONDS}) < 0) {
        Hash saved = inputs_stamp(options.root);
        if (!hash_eq(saved, built)) {
            built = saved;
            rebuild(call, &options, server);
        }
    }
    return STATUS_OK;
}

const Command serve_command = {
    .name = "serve",
    .operands = "",
    .summary = "Preview the site on 127.0.0.1, rebuilding and reloading when a file is saved",
    .options = OPTIONS(SITE_OPTION, {"--port", "N", "the port (default: 8000; 0 for any free one)"},
                       OUT_OPTION, SECRETS_OPTION, THREADS_OPTION),
    .examples = EXAMPLES("spellpress serve", "spellpress serve --secrets --out gm-edition"),
    .run = run,
};
