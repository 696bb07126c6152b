/* Any text through the DCC action parser. */
#include "base/unicode.h"
#include "systems/dcc/actions/parser.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static Arena *lasting;
    static const DccGrammar *grammar;
    if (!grammar) {
        lasting = arena_new();
        grammar = dcc_grammar_new(lasting);
    }

    Str text = {(const char *)data, size};
    if (unicode_find_invalid(text) != STR_NOT_FOUND) {
        return 0;
    }

    Arena *arena = arena_new();
    Diags *diags = diags_new(arena);
    DccActionList actions = dcc_actions_find(arena, grammar, text, (Span){0}, diags);

    /* A page marks these words, so they must be whole characters of the text. */
    for (size_t i = 0; i < actions.len; i++) {
        DccAction action = actions.items[i];
        if (action.start >= action.end || action.end > size ||
            unicode_find_invalid(str_slice(text, action.start, action.end)) != STR_NOT_FOUND) {
            abort();
        }
    }

    dcc_actions_json(arena, dcc_actions_merged(arena, actions));
    dcc_actions_declared(arena, grammar, text, (Span){0}, diags);
    dcc_actions_of_save_field(arena, grammar, text, (Span){0}, diags);
    arena_free(arena);
    return 0;
}
