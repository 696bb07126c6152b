/* spellpress serve: previews the site, and rebuilds it when a file is saved. */
#include "cli/building.h"
#include "serve/server.h"

#include <signal.h>

enum { DEFAULT_PORT = 8000, HIGHEST_PORT = 65535, POLL_NANOSECONDS = 300000000 };

/* Each build has an arena of its own, so a long session does not grow. */
static void rebuild(const Invocation *call, const BuildOptions *options, Server *server)
{
    Invocation build = *call;
    build.arena = arena_new();
    build.diags = diags_new(build.arena);

    Buf report = buf_new(build.arena);
    bool built = building_run(&build, options, &report);
    server_announce(server, built ? STR("") : buf_str(&report));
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
