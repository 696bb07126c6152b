/* Parses a command line. Options are checked against the command's table, and operands against its
 * synopsis. */
#include "cli/arguments.h"

/* Text such as "-2 to AC" is an operand. */
static bool is_option(Str word)
{
    return word.len > 1 && word.data[0] == '-' &&
           (word.data[1] == '-' || ascii_is_alpha(word.data[1]));
}

static const Option *find_option(Invocation *call, Str name)
{
    StrList names = {0};
    for (const Option *option = call->command->options; option && option->name; option++) {
        if (str_is(name, option->name)) {
            return option;
        }
        VEC_PUSH(call->arena, &names, str_from(option->name));
    }

    command_misuse(call, "unknown option '" STR_FMT "'", STR_ARG(name));
    if (name.len > 2) {
        diag_suggest(VEC_LAST(&call->diags->list), name, names);
    }
    return NULL;
}

/* Returns how many words it took, or 0 after an error. */
static size_t take_option(Invocation *call, char **words)
{
    Str word = str_from(words[0]);
    Str name = str_slice(word, 0, 2);
    Str joined = str_skip(word, 2);
    bool is_joined = word.data[1] == '-' ? str_cut(word, '=', &name, &joined) : joined.len > 0;

    const Option *option = find_option(call, name);
    if (!option) {
        return 0;
    }
    if (!option->value && is_joined) {
        command_misuse(call, "%s takes no value", option->name);
        return 0;
    }

    bool takes_next = option->value && !is_joined;
    const char *value = takes_next ? words[1] : joined.data;
    if (!value) {
        command_misuse(call, "%s needs a value: %s", option->name, option->value);
        return 0;
    }
    map_put(call->arena, &call->options, name, value);
    return takes_next ? 2 : 1;
}

static Status count_operands(Invocation *call)
{
    StrList expected = str_split(call->arena, str_from(call->command->operands), ' ');
    size_t given = call->operands.len;

    if (given > expected.len) {
        return command_misuse(call, "unexpected '" STR_FMT "'%s",
                              STR_ARG(call->operands.items[expected.len]),
                              expected.len ? "; put quotes round text with spaces in it" : "");
    }
    if (given < expected.len && expected.items[given].data[0] != '[') {
        return command_misuse(call, STR_FMT " is missing", STR_ARG(expected.items[given]));
    }
    return STATUS_OK;
}

Status arguments_parse(Invocation *call, char **words)
{
    bool options_ended = false;
    while (*words) {
        Str word = str_from(*words);
        size_t taken = 1;

        if (options_ended || !is_option(word)) {
            VEC_PUSH(call->arena, &call->operands, word);
        } else if (str_is(word, "--")) {
            options_ended = true;
        } else {
            taken = take_option(call, words);
        }

        if (taken == 0) {
            return STATUS_USAGE;
        }
        words += taken;
    }
    return count_operands(call);
}
