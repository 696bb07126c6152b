/* Build options, progress and the summary line. */
#include "cli/building.h"

#include "base/os/pool.h"

#include <stdio.h>
#include <time.h>

enum { MOST_THREADS = 256, BAR_WIDTH = 30, PROGRESS_STEPS = 100 };

static bool read_kinds(Invocation *call, unsigned *kinds)
{
    static const struct {
        const char *word;
        OutputKind kind;
    } words[] = {
        {"html", OUTPUT_HTML},   {"index", OUTPUT_INDEX}, {"pdf", OUTPUT_PDF},
        {"cards", OUTPUT_CARDS}, {"book", OUTPUT_BOOK},
    };

    StrList given = str_split(call->arena, command_value(call, "--only"), ',');
    size_t known = 0;
    *kinds = 0;
    for (size_t i = 0; i < given.len; i++) {
        for (size_t j = 0; j < COUNT_OF(words); j++) {
            if (str_eq_nocase(given.items[i], str_from(words[j].word))) {
                *kinds |= words[j].kind;
                known++;
            }
        }
    }

    if (known == 0 || known < given.len) {
        command_misuse(call, "--only takes any of html, index, pdf, cards and book, with commas");
        return false;
    }
    return true;
}

static void show_progress(size_t done, size_t total)
{
    static const char bar[BAR_WIDTH + 1] = "==============================";
    if (done % (total / PROGRESS_STEPS + 1) == 0) {
        fprintf(stderr, "\r[%-*.*s] %zu/%zu", BAR_WIDTH, (int)(done * BAR_WIDTH / total), bar, done,
                total);
    }
}

/* An empty value is most likely an unset variable, and must not mean "the default". */
static bool refuse_empty(Invocation *call, const char *option)
{
    if (command_has(call, option) && str_trim(command_value(call, option)).len == 0) {
        command_misuse(call, "%s is empty", option);
        return false;
    }
    return true;
}

bool building_options(Invocation *call, BuildOptions *options)
{
    *options = (BuildOptions){
        .root = command_value(call, "-C"),
        .out = command_value(call, "--out"),
        .kinds = OUTPUT_ALL,
        .strict = command_has(call, "--strict"),
        .library = {.secrets = command_has(call, "--secrets")},
        .progress = command_on_terminal() ? show_progress : NULL,
    };

    options->library.passages = options->library.secrets ? SECRETS_MARKED : SECRETS_HIDDEN;

    int threads = (int)pool_default_threads();
    if (!command_int(call, "-j", 1, MOST_THREADS, &threads) || !refuse_empty(call, "--out") ||
        !refuse_empty(call, "--publish") ||
        (command_has(call, "--only") && !read_kinds(call, &options->kinds))) {
        return false;
    }
    options->library.threads = (size_t)threads;

    const Source *publish = command_source(call, "query", command_value(call, "--publish"));
    options->library.publish = publish ? publish->text : STR("");
    return publish != NULL;
}

static double seconds_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static int by_path(const void *a, const void *b)
{
    return str_compare(((const Change *)a)->path, ((const Change *)b)->path);
}

static void explain(Buf *out, const char *verb, Changes changes)
{
    VEC_SORT(&changes, by_path);
    for (size_t i = 0; i < changes.len; i++) {
        buf_format(out, "%s " STR_FMT ": %s\n", verb, STR_ARG(changes.items[i].path),
                   changes.items[i].reason);
    }
}

bool building_run(Invocation *call, const BuildOptions *options, Diags *copy)
{
    double start = seconds_now();
    Outcome outcome = build_site(call->arena, options, call->diags);
    if (options->progress) {
        fputs("\r\033[K", stderr);
    }

    if (copy) {
        diags_merge(copy, call->diags);
    }
    if (command_flush(call)) {
        return false;
    }

    Buf out = buf_new(call->arena);
    if (command_has(call, "--explain")) {
        explain(&out, "wrote", outcome.written);
        explain(&out, "removed", outcome.removed);
    }
    buf_format(&out, "%zu written, %zu unchanged, %zu removed in %.2f s\n", outcome.written.len,
               outcome.unchanged, outcome.removed.len, seconds_now() - start);
    command_print(call, buf_str(&out));
    return true;
}
