/* Sorting and grouping by a fact, or by a field of the user's own. */
#pragma once

#include "library/library.h"

/* One word of `sort` or `group`. */
typedef struct {
    Str name;
    bool descending;
    bool is_field; /* no system has such a fact */
} OrderKey;

typedef VEC(OrderKey) OrderKeys;

/* Where a record stands under one key. */
typedef struct {
    bool present;
    bool is_number;
    int number;
    Str sort_key;
    Str title; /* of its group */
    Str name;  /* that title in English, which makes the group's address in every language */
} SortValue;

/* Reads "level, -name" or "level desc, name". A word that is no fact or field is an error. */
OrderKeys order_parse(Arena *arena, const Library *library, const ConfEntry *entry, Diags *diags);

SortValue order_value(const OrderKey *key, const Record *record, EvalContext *eval);

/* Records that lack the fact come last, in either direction. */
int order_compare(const OrderKey *key, const SortValue *a, const SortValue *b);
