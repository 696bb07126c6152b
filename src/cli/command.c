/* What commands share: reading options, loading the site, and printing. */
#include "cli/command.h"

#include "base/os/file.h"
#include "base/os/pool.h"
#include "base/report.h"
#include "base/unicode.h"

#include <unistd.h>

bool command_has(const Invocation *call, const char *option)
{
    return map_has(&call->options, str_from(option));
}

Str command_value(const Invocation *call, const char *option)
{
    return str_from(map_get(&call->options, str_from(option)));
}

bool command_int(Invocation *call, const char *option, int least, int most, int *number)
{
    if (!command_has(call, option)) {
        return true;
    }

    int given = 0;
    if (!str_to_int(command_value(call, option), &given) || given < least || given > most) {
        command_misuse(call, "%s takes a whole number from %d to %d", option, least, most);
        return false;
    }
    *number = given;
    return true;
}

bool command_choice(Invocation *call, const char *option, const char *choices, int *index)
{
    if (!command_has(call, option)) {
        return true;
    }

    StrList words = str_split(call->arena, str_from(choices), '|');
    for (size_t i = 0; i < words.len; i++) {
        if (str_eq_nocase(words.items[i], command_value(call, option))) {
            *index = (int)i;
            return true;
        }
    }
    command_misuse(call, "%s takes one of: %s", option,
                   str_join(call->arena, words, STR(", ")).data);
    return false;
}

Status command_misuse(Invocation *call, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    Str message = str_vformat(call->arena, format, args);
    va_end(args);

    Diag *diag = diag_error(call->diags, (Span){0}, STR_FMT, STR_ARG(message));
    diag_hint(diag, "see 'spellpress %s --help'", call->command->name);
    return STATUS_USAGE;
}

const Source *command_source(Invocation *call, const char *label, Str text)
{
    if (unicode_find_invalid(text) != STR_NOT_FOUND) {
        diag_error(call->diags, (Span){0}, "invalid character: the %s is not UTF-8", label);
        return NULL;
    }
    return source_new(call->arena, str_from(label), unicode_compose(call->arena, text));
}

Site *command_site(Invocation *call)
{
    return command_site_showing(call, SECRETS_KEPT);
}

Site *command_site_showing(Invocation *call, SecretsMode passages)
{
    Site *site = site_open(call->arena, command_value(call, "-C"), NULL, call->diags);
    LibraryOptions options = {
        .reveal = true, .secrets = true, .passages = passages, .threads = pool_default_threads()};
    return site && site_load(site, options, call->diags) ? site : NULL;
}

const Query *command_query(Invocation *call, const Site *site, Str text)
{
    const Source *source = command_source(call, "query", text);
    if (!source) {
        return NULL;
    }
    return query_parse(call->arena, site->library->scope, source->text, span_of_start(source),
                       call->diags);
}

void command_print(Invocation *call, Str bytes)
{
    int error = file_write_all(STDOUT_FILENO, bytes);
    if (error) {
        file_report(call->diags, STR("standard output"), "write", error);
    }
}

bool command_on_terminal(void)
{
    return isatty(STDERR_FILENO) && !str_is(str_from(getenv("TERM")), "dumb");
}

bool command_flush(Invocation *call)
{
    bool colour = command_on_terminal() && str_from(getenv("NO_COLOR")).len == 0;
    Buf report = buf_new(call->arena);
    report_write(&report, call->diags, colour ? REPORT_COLOUR : REPORT_TEXT);
    file_write_all(STDERR_FILENO, buf_str(&report));

    bool failed = call->diags->errors > 0;
    *call->diags = (Diags){.arena = call->diags->arena};
    return failed;
}
