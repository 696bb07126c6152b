/* Errors and warnings, collected so that one run can report them all. One thread at a time:
 * give each worker a list of its own, and merge them. */
#pragma once

#include "base/source.h"

typedef enum { SEVERITY_ERROR, SEVERITY_WARNING, SEVERITY_NOTE } Severity;

typedef struct {
    Severity severity;
    Span span;
    Str message;
    Str hint;
    Str pattern;        /* the message's format, by which alike messages are summarised */
    bool once;          /* a sheet may earn it in every row, so a file keeps only its first */
    bool about_secrets; /* something secret may be published, so site.conf cannot accept it */
    bool accepted;      /* by site.conf, so it is not counted */
    Arena *arena;       /* holds the strings */
} Diag;

typedef struct {
    Arena *arena;
    VEC(Diag *) list; /* stops growing at LIMIT_MESSAGES; the counts go on */
    size_t errors;
    size_t warnings;
    Diag overflow; /* handed out once the list is full */

    /* Whether site.conf accepts the warnings about a file; or NULL. diags_sort asks it. */
    bool (*accepts)(const void *settings, Str path);
    const void *settings;
    bool keeps_accepted; /* in the list */
    size_t accepted;
} Diags;

Diags *diags_new(Arena *arena);

/* Messages start in lower case and have no full stop. The span's source must outlive them. */
Diag *diag_error(Diags *diags, Span span, const char *format, ...) PRINTF_LIKE(3, 4);
Diag *diag_warning(Diags *diags, Span span, const char *format, ...) PRINTF_LIKE(3, 4);

/* Information that was asked for. It never fails a run, even a strict one. */
Diag *diag_note(Diags *diags, Span span, const char *format, ...) PRINTF_LIKE(3, 4);

/* Says how to put it right. */
void diag_hint(Diag *diag, const char *format, ...) PRINTF_LIKE(2, 3);

/* Hints "did you mean" if a candidate is close to `word`, and returns whether one was. */
bool diag_suggest(Diag *diag, Str word, StrList candidates);

/* Copies one message, or all of `from`, into the arena of `into`. */
void diags_add(Diags *into, const Diag *diag);
void diags_merge(Diags *into, const Diags *from);

/* Takes out one message that is like this one, if there is any. */
void diags_withdraw(Diags *diags, const Diag *like);

/* Puts the messages in order of place, and drops repeats and accepted warnings. */
void diags_sort(Diags *diags);

const char *severity_name(Severity severity);
