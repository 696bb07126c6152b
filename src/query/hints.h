/* Messages about a phrase that is not what its writer meant. */
#pragma once

#include "model/vocabulary.h"
#include "query/lexer.h"

/* A phrase as it was written. */
typedef struct {
    Tokens tokens;
    Str signature;
    size_t *offsets; /* where each token starts in the signature, and where the last ends */
} WrittenPhrase;

/* Reports that no phrase has the signature, with those that come closest. */
void hints_report_unknown(const QueryText *query, const Vocabulary *vocabulary,
                          WrittenPhrase phrase);

/* Warns if no record has the field that a string names, since nothing could match. */
void hints_check_field(const QueryText *query, const Vocabulary *vocabulary, const Token *name);
