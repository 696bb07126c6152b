/* Writes the help as plain text, and the man page as roff. */
#include "cli/help.h"

#include "base/version.h"

#define TAGLINE "turn a campaign folder into a website, PDFs, card decks and books"
#define EXIT_STATUS                                                                                \
    "0 if all is well, 1 for bad content, a bad query or an I/O error, 2 for bad usage"

enum { OPTION_COLUMN = 24 };

static Str synopsis_of(Arena *arena, const Command *command)
{
    bool has_options = command->options && command->options->name;
    return str_trim(str_format(arena, "spellpress %s%s %s", command->name,
                               has_options ? " [OPTIONS]" : "", command->operands));
}

static Str usage_of(Arena *arena, const Option *option)
{
    return str_trim(str_format(arena, "%s %s", option->name, option->value ? option->value : ""));
}

void help_write_overview(Buf *out, const Command *const *commands)
{
    buf_add(out, STR("Spellpress: " TAGLINE ".\n\n"
                     "Usage: spellpress COMMAND [OPTIONS]\n\nCommands:\n"));
    for (; *commands; commands++) {
        buf_format(out, "  %-10s%s\n", (*commands)->name, (*commands)->summary);
    }
    buf_add(out, STR("\nExamples:\n"
                     "  spellpress init my-campaign\n"
                     "  spellpress serve -C my-campaign\n\n"
                     "'spellpress COMMAND --help' gives a command's options and examples.\n"
                     "'spellpress --version' gives the version, and '--man' the man page.\n"));
}

void help_write_command(Buf *out, const Command *command)
{
    buf_format(out, "Usage: " STR_FMT "\n\n%s\n", STR_ARG(synopsis_of(out->arena, command)),
               command->summary);

    for (const Option *option = command->options; option && option->name; option++) {
        if (option == command->options) {
            buf_add(out, STR("\nOptions:\n"));
        }
        Str usage = usage_of(out->arena, option);
        buf_format(out, "  %-*.*s", OPTION_COLUMN, STR_ARG(usage));
        if (usage.len >= OPTION_COLUMN) {
            buf_format(out, "\n  %*s", OPTION_COLUMN, "");
        }
        buf_format(out, "%s\n", option->help);
    }

    buf_add(out, STR("\nExamples:\n"));
    for (const char *const *example = command->examples; *example; example++) {
        buf_format(out, "  %s\n", *example);
    }
}

/* Writes a request, then a line of text in which nothing means anything to roff. */
static void write_roff(Buf *out, const char *request, Str text)
{
    buf_format(out, "%s\\&", request);
    for (size_t i = 0; i < text.len; i++) {
        if (text.data[i] == '\\') {
            buf_add(out, STR("\\e"));
        } else if (text.data[i] == '-') {
            buf_add(out, STR("\\-"));
        } else if (text.data[i] == '\'') {
            buf_add(out, STR("\\(aq"));
        } else {
            buf_add_char(out, text.data[i]);
        }
    }
    buf_add_char(out, '\n');
}

static void write_man_command(Buf *out, const Command *command)
{
    write_roff(out, ".SS ", synopsis_of(out->arena, command));
    write_roff(out, "", str_from(command->summary));
    for (const Option *option = command->options; option && option->name; option++) {
        write_roff(out, ".TP\n.B ", usage_of(out->arena, option));
        write_roff(out, "", str_from(option->help));
    }

    buf_add(out, STR(".PP\n.EX\n"));
    for (const char *const *example = command->examples; *example; example++) {
        write_roff(out, "", str_from(*example));
    }
    buf_add(out, STR(".EE\n"));
}

void help_write_man_page(Buf *out, const Command *const *commands)
{
    buf_add(out, STR(".TH SPELLPRESS 1 \"\" \"Spellpress " SPELLPRESS_VERSION "\"\n"
                     ".SH NAME\nspellpress \\- " TAGLINE "\n"
                     ".SH SYNOPSIS\n.B spellpress\n.I COMMAND\n.RI [ OPTIONS ]\n"
                     ".SH DESCRIPTION\n"
                     "A site is a folder that holds\n.I site.conf\nand\n.IR content/ ,\n"
                     "with Pathfinder or D&D spells, DCC casting tables, 40k stat blocks\n"
                     "and campaign notes.\n"
                     "Results go to standard output, and messages to standard error.\n"
                     ".SH COMMANDS\n"));
    for (; *commands; commands++) {
        write_man_command(out, *commands);
    }
    buf_add(out, STR(".SH EXIT STATUS\n" EXIT_STATUS ".\n"
                     ".SH ENVIRONMENT\n.TP\n.B NO_COLOR\n"
                     "If it is not empty, messages have no colour.\n"
                     ".SH SEE ALSO\nThe manual, installed in\n.IR share/doc/spellpress/ .\n"));
}
