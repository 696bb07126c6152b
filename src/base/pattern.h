/* Tables of named PCRE2 patterns, each compiled when it is first used and then shared by threads.
 *
 * Patterns match bytes and ignore ASCII case: write `(?-i)` to heed it, and put a non-ASCII
 * character in an alternation, never in a class. UTF mode would more than double the time. */
#pragma once

#include "base/diag.h"

enum { MATCH_MOST_GROUPS = 16 };

typedef struct {
    const char *name;
    const char *regex;
    const char *example; /* text that it must match: see patterns_failing_example */
} Pattern;

typedef struct Patterns Patterns;

typedef struct {
    size_t start; /* of the whole match, in the subject */
    size_t end;
    Str group[MATCH_MOST_GROUPS]; /* 0 is the whole; one that took no part has NULL data */
} Match;

/* One thread's use of a table on one piece of input. A match that passes PCRE2's limits counts
 * as no match, and is reported once as an error at `span`. */
typedef struct {
    const Patterns *patterns;
    Diags *diags;
    Span span;
    bool failed;
} Scanner;

/* The table must outlive the result. A pattern that does not compile is a bug, and aborts when it
 * is used. */
const Patterns *patterns_compile(Arena *arena, const Pattern *table, size_t count);

/* For tests: compiles them all. The name of the first that does not match its example, or NULL. */
const char *patterns_failing_example(const Patterns *patterns);

/* Looks for the table's pattern number `which`, from byte `from` on. `match` may be NULL. */
bool scan_find(Scanner *scanner, size_t which, Str subject, size_t from, Match *match);
bool scan_has(Scanner *scanner, size_t which, Str subject);

/* Steps through every match: start with a zeroed `match`. */
bool scan_next(Scanner *scanner, size_t which, Str subject, Match *match);

/* What `(?<name>...)` caught in a match of pattern `which`; NULL data if nothing, or no such. */
Str scan_group(const Scanner *scanner, size_t which, const Match *match, const char *name);

/* Whether the text holds, in any case, one of the phrases that '|' separates. This is a
 * quick way to spare a slow pattern the texts that it cannot match. */
bool phrases_occur(Str text, const char *phrases);
