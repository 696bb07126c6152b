/* Picks the command, runs it, prints its messages and sets the exit status. */
#include "base/version.h"
#include "cli/arguments.h"
#include "cli/help.h"

#include <libxml/parser.h>
#include <signal.h>

static const Command *const commands[] = {
    &init_command,    &build_command,  &serve_command,    &check_command,
    &query_command,   &format_command, &cards_command,    &parse_command,
    &actions_command, &volume_command, &generate_command, NULL,
};

static const Command *find_command(Invocation *call, Str name)
{
    StrList names = {0};
    for (size_t i = 0; commands[i]; i++) {
        if (str_is(name, commands[i]->name)) {
            return commands[i];
        }
        VEC_PUSH(call->arena, &names, str_from(commands[i]->name));
    }

    Diag *diag = diag_error(call->diags, (Span){0}, "unknown command '" STR_FMT "'", STR_ARG(name));
    if (!diag_suggest(diag, name, names)) {
        diag_hint(diag, "the command comes first; 'spellpress --help' lists them");
    }
    return NULL;
}

static bool is_help_flag(Str word)
{
    return str_is(word, "--help") || str_is(word, "-h");
}

static bool asks_for_help(char **words)
{
    for (; *words && strcmp(*words, "--") != 0; words++) {
        if (is_help_flag(str_from(*words))) {
            return true;
        }
    }
    return false;
}

/* Answers a command line that names no command, if it asks about the program itself. */
static bool write_about(Buf *out, char **words)
{
    Str first = str_from(words[0]);
    if (str_is(first, "--version")) {
        buf_add(out, STR("spellpress " SPELLPRESS_VERSION "\n"));
    } else if (str_is(first, "--man")) {
        help_write_man_page(out, commands);
    } else if (is_help_flag(first) || (str_is(first, "help") && !words[1])) {
        help_write_overview(out, commands);
    }
    return out->len > 0;
}

static Status dispatch(Invocation *call, char **words)
{
    if (!words[0]) {
        Diag *diag = diag_error(call->diags, (Span){0}, "no command was given");
        diag_hint(diag, "'spellpress --help' lists them; 'spellpress init DIR' starts a site");
        return STATUS_USAGE;
    }

    Buf text = buf_new(call->arena);
    if (write_about(&text, words)) {
        command_print(call, buf_str(&text));
        return STATUS_OK;
    }

    bool after_help = strcmp(words[0], "help") == 0;
    call->command = find_command(call, str_from(words[after_help]));
    if (!call->command) {
        return STATUS_USAGE;
    }
    if (after_help || asks_for_help(words)) {
        help_write_command(&text, call->command);
        command_print(call, buf_str(&text));
        return STATUS_OK;
    }

    Status status = arguments_parse(call, words + 1);
    return status == STATUS_OK ? call->command->run(call) : status;
}

int main(int argc, char **argv)
{
    /* Passing a limit on file size should be an error like any other, not the end. */
    signal(SIGXFSZ, SIG_IGN);

    /* libxml2 must be set up before two threads use it. */
    xmlInitParser();

    Arena *arena = arena_new();
    Invocation call = {.arena = arena, .diags = diags_new(arena)};
    Status status = dispatch(&call, argv + (argc > 0));
    if (command_flush(&call) && status == STATUS_OK) {
        status = STATUS_FAILED;
    }

    arena_free(arena);
    return (int)status;
}
