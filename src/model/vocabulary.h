/* The systems' tables of facts, written out as every phrase and tag that they allow.
 * The query parser, the formatter, their hints and the browser's index are all driven by it. */
#pragma once

#include "model/system.h"

typedef struct Vocabulary Vocabulary;

/* `records` supply the keys of open facts. The result is read-only, so threads can share it. */
const Vocabulary *vocabulary_new(Arena *arena, SystemList systems, RecordList records);
