/* spellpress actions: the actions in a sentence, or in each line of standard input. */
#include "base/limits.h"
#include "base/os/file.h"
#include "cli/command.h"
#include "read/read.h"
#include "systems/dcc/actions/parser.h"

#include <unistd.h>

static void add_line(Buf *out, const DccGrammar *grammar, Str text, Span span, Diags *diags)
{
    Arena *arena = arena_new();
    DccActionList actions =
        dcc_actions_merged(arena, dcc_actions_find(arena, grammar, text, span, diags));
    json_write(out, dcc_actions_json(arena, actions));
    buf_add_char(out, '\n');
    arena_free(arena);
}

static void add_input_lines(Buf *out, const DccGrammar *grammar, Invocation *call)
{
    Str text = {0};
    int error = file_read_all(call->arena, STDIN_FILENO, LIMIT_FILE_SIZE, &text);
    if (error) {
        file_report(call->diags, STR("stdin"), "read", error);
        return;
    }

    const Source *source = source_new(call->arena, STR("stdin"), text);
    if (!read_text(call->arena, source, (Str){0}, &text, call->diags)) {
        return;
    }

    Str line;
    for (size_t number = 1; str_next_line(&text, &line); number++) {
        add_line(out, grammar, line, span_of_line(source, number), call->diags);
    }
}

/* A pasted paragraph's line breaks end no sentence. */
static void add_operand(Buf *out, const DccGrammar *grammar, Invocation *call)
{
    const Source *source = command_source(call, "text", call->operands.items[0]);
    if (source) {
        Str text = str_join(call->arena, str_split(call->arena, source->text, '\n'), STR(" "));
        add_line(out, grammar, text, span_of_file(source), call->diags);
    }
}

static Status run(Invocation *call)
{
    const DccGrammar *grammar = dcc_grammar_new(call->arena);
    Buf out = buf_new(call->arena);

    if (call->operands.len) {
        add_operand(&out, grammar, call);
    } else {
        add_input_lines(&out, grammar, call);
    }
    command_print(call, buf_str(&out));
    return STATUS_OK;
}

const Command actions_command = {
    .name = "actions",
    .operands = "[TEXT]",
    .summary = "Print the DCC actions in TEXT, or in each line of standard input, as JSON",
    .examples = EXAMPLES("spellpress actions \"Make a DC 12 Fort save or take 1d6 fire damage.\"",
                         "spellpress actions < sentences.txt"),
    .run = run,
};
