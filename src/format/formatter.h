/* The bracket formatter: `[name] ([sch])` and a record make rich text. */
#pragma once

#include "model/vocabulary.h"

typedef struct Formatter Formatter;

/* `text` begins at `start`. Reports every mistake, and then returns NULL. Threads can share it. */
const Formatter *formatter_parse(Arena *arena, const Vocabulary *vocabulary, Str text, Span start,
                                 Diags *diags);

/* A document in the reading's arena. A tag of another system prints nothing. A blank line of the
 * formatter starts a paragraph, and a line whose tags print nothing leaves no gap. */
Node *formatter_run(const Formatter *formatter, const Record *record, EvalContext *eval);

/* The same as plain text, in which every line break stands, but for those beside a block. */
Str formatter_text(const Formatter *formatter, const Record *record, EvalContext *eval);
