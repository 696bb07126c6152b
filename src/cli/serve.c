/* spellpress serve: previews the site, and rebuilds it when a file is saved. */
#include "base/limits.h"
#include "base/report.h"
#include "cli/building.h"
#include "serve/server.h"
#include "site/public_messages.h"

#include <signal.h>
#include <time.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

enum { DEFAULT_PORT = 8000, HIGHEST_PORT = 65535 };
enum { MOST_FREE_MEMORY = 32 * MEBIBYTE, LARGEST_REUSED_BLOCK = 2 * MEBIBYTE };

/* In milliseconds. A small site is looked at often, and a large one no more than takes a twentieth
 * of the time. */
enum {
    SHORTEST_WAIT = 40,
    LONGEST_WAIT = 300,
    WAIT_FOR_EACH_OF_LOOKING = 20,
    WAIT_FOR_EDITOR = 10,
    LONGEST_WAIT_FOR_EDITOR = 1000
};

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

    Site *site = NULL;
    BuildOptions reporting = *options;
    reporting.site = &site;

    Diags *all = diags_new(build.arena);
    building_run(&build, &reporting, all);
    diags_sort(all);

    const Diags *shown =
        options->library.secrets ? all : public_messages(build.arena, site, options->library, all);
    server_announce(server, report_for_page(build.arena, all, shown, SEVERITY_ERROR),
                    report_for_page(build.arena, all, shown, SEVERITY_WARNING));
    arena_free(build.arena);
}

/* False if a signal to stop came. */
static bool wait_for(const sigset_t *stop_signals, long milliseconds)
{
    return sigtimedwait(stop_signals, NULL, &(struct timespec){.tv_nsec = milliseconds * 1000000}) <
           0;
}

static double milliseconds_used(void)
{
    struct timespec used;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
    return (double)used.tv_sec * 1e3 + (double)used.tv_nsec / 1e6;
}

/* An editor empties a file before it fills it, and a busy disk can keep it from doing so for a
 * while. A build in between would take the file's pages away. False if a signal to stop came. */
static bool wait_for_editor(Str root, InputsStamp *stamp, const sigset_t *stop_signals)
{
    size_t empty_before = stamp->empty_files;
    long waited = 0;
    do {
        long wait = waited ? waited : WAIT_FOR_EDITOR;
        if (!wait_for(stop_signals, wait)) {
            return false;
        }
        waited += wait;
        *stamp = inputs_stamp(root);
    } while (stamp->empty_files > empty_before && waited < LONGEST_WAIT_FOR_EDITOR);
    return true;
}

/* Returns once the site's stamp is no longer `stamp`, which it brings up to date. False if a signal
 * to stop came first. */
static bool wait_for_save(Str root, InputsStamp *stamp, const sigset_t *stop_signals)
{
    long wait = SHORTEST_WAIT;
    while (wait_for(stop_signals, wait)) {
        double start = milliseconds_used();
        if (!hash_eq(inputs_stamp(root).hash, stamp->hash)) {
            return wait_for_editor(root, stamp, stop_signals);
        }

        wait = (long)((milliseconds_used() - start) * WAIT_FOR_EACH_OF_LOOKING);
        wait = wait < SHORTEST_WAIT ? SHORTEST_WAIT : wait > LONGEST_WAIT ? LONGEST_WAIT : wait;
    }
    return false;
}

/* Each build would otherwise give its memory back to the system, and the next would spend a tenth
 * of its time on getting it again. */
static void keep_freed_memory(void)
{
#ifdef __GLIBC__
    mallopt(M_TRIM_THRESHOLD, MOST_FREE_MEMORY);
    mallopt(M_MMAP_THRESHOLD, LARGEST_REUSED_BLOCK);
#endif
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

    keep_freed_memory();
    build_remember(call->arena, &options);
    InputsStamp built = inputs_stamp(options.root);
    rebuild(call, &options, server);
    command_print(call, str_format(call->arena, "Serving http://127.0.0.1:%d/ (Ctrl-C stops it)\n",
                                   server_port(server)));

    while (wait_for_save(options.root, &built, &stop_signals)) {
        rebuild(call, &options, server);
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
