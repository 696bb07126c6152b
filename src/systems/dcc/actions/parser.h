/* Finds the actions in prose. A false action is worse than a missed one, so doubt gives nothing. */
#pragma once

#include "base/diag.h"
#include "systems/dcc/actions/action.h"

/* The compiled phrases. Read-only, so threads can share it. */
typedef struct Grammar Grammar;

const Grammar *grammar_new(Arena *arena);

/* For tests: the name of the first phrase that does not match its own example, or NULL. */
const char *grammar_failing_example(const Grammar *grammar);

/* Every mention, in the order written and with repeats. A newline ends a sentence. */
ActionList actions_find(Arena *arena, const Grammar *grammar, Str text, Span span, Diags *diags);

/* An author's own list, separated by semicolons: "none", or phrases, or actions as action_text
 * prints them. An item that is none of these gets a warning. */
ActionList actions_declared(Arena *arena, const Grammar *grammar, Str list, Span span,
                            Diags *diags);

/* The saves that a Save field names. There a bare "Will" is enough. */
ActionList actions_of_save_field(Arena *arena, const Grammar *grammar, Str text, Span span,
                                 Diags *diags);
