/* Finding the phrase that a run of tokens spells, or saying what is wrong with it. */
#pragma once

#include "query/tree.h"

/* `tokens` are words, strings and comparisons; at least one. NULL after an error. */
Query *phrase_read(const QueryText *query, const Vocabulary *vocabulary, Tokens tokens);
