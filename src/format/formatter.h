/* The bracket formatter: `[name] ([sch])` and a record make rich text. */
#pragma once

#include "model/vocabulary.h"

typedef struct Formatter Formatter;

/* `text` begins at `start`. Reports every mistake, and then returns NULL. Threads can share it. */
const Formatter *formatter_parse(Arena *arena, const Vocabulary *vocabulary, Str text, Span start,
                                 Diags *diags);

/* A document in the reading's arena. A tag of another system prints nothing. */
Node *formatter_run(const Formatter *formatter, const Record *record, Reading *reading);
