/* Finds the actions in prose. A false action is worse than a missed one, so an unclear sentence
 * gives none. */
#pragma once

#include "base/diag.h"
#include "systems/dcc/actions/action.h"

/* The compiled phrases. Read-only, so threads can share it. */
typedef struct DccGrammar DccGrammar;

const DccGrammar *dcc_grammar_new(Arena *arena);

/* For tests: the name of the first phrase that does not match its own example, or NULL. */
const char *dcc_grammar_failing_example(const DccGrammar *grammar);

/* Every mention, in the order written and with repeats. A newline ends a sentence. */
DccActionList dcc_actions_find(Arena *arena, const DccGrammar *grammar, Str text, Span span,
                               Diags *diags);

/* An author's own list, separated by semicolons: "none", or phrases, or actions as dcc_action_text
 * prints them. An item that is none of these gets a warning. */
DccActionList dcc_actions_declared(Arena *arena, const DccGrammar *grammar, Str list, Span span,
                                   Diags *diags);

/* The saves that a Save field names. There a bare "Will" is enough. */
DccActionList dcc_actions_of_save_field(Arena *arena, const DccGrammar *grammar, Str text,
                                        Span span, Diags *diags);
