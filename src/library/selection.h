/* Records in the order and groups that a list, a deck or a book shows them in. */
#pragma once

#include "library/library.h"

typedef struct {
    Str title; /* "Level 3", "Evocation"; empty if the selection is not grouped */
    RecordList records;
} Group;

typedef struct {
    Str slug; /* names its files */
    Str title;
    Str description;
    Str focus;               /* see EvalContext */
    RecordList records;      /* each once, group by group */
    VEC(Group) groups;       /* none is empty */
    unsigned wants;          /* which of a page, a deck and a book to make */
    const SavedQuery *saved; /* or NULL */
} Selection;

typedef VEC(Selection) SelectionList;

/* Sorts `records` by the facts in `sort` ("level, -name") and then by name, groups them by the fact
 * in `group`, and fills in the selection's records and groups. Either entry may be empty. */
void selection_arrange(Arena *arena, Selection *selection, const Library *library,
                       RecordList records, const ConfEntry *sort, const ConfEntry *group,
                       Diags *diags);

/* The published records of each saved query, in the order of site.conf. */
SelectionList selections_of_saved(Arena *arena, const Library *library, const Settings *settings,
                                  Diags *diags);
