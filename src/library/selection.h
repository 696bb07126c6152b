/* Records in the order and groups that a list, a deck or a book shows them in. */
#pragma once

#include "library/library.h"

typedef struct {
    Str title; /* "Level 3", "Evocation"; empty if the selection is not grouped */
    Str name;  /* that title in English, which makes its address in every language */
    RecordList records;
    ListEntries entries; /* as in Selection */
} Group;

typedef struct {
    Str slug; /* names its files */
    Str title;
    Str description;
    const Caster *caster; /* or NULL */
    RecordList records;   /* each once, group by group */

    /* What is printed, in the same order: one for each way that a spell is prepared, and one for
     * any other record. The lists of the website's facets have none. */
    ListEntries entries;

    VEC(Group) groups;       /* none is empty */
    unsigned wants;          /* which of a page, a deck and a book to make */
    const SavedQuery *saved; /* or NULL */
} Selection;

typedef VEC(Selection) SelectionList;

/* Sorts `records` by the facts in `sort` ("level, -name") and then by name, groups them by the fact
 * in `group`, and fills in the selection's records, entries and groups. Either may be empty. */
void selection_arrange(Arena *arena, Selection *selection, const Library *library,
                       RecordList records, const ConfEntry *sort, const ConfEntry *group,
                       Diags *diags);

/* An entry for each way that the caster, who may be NULL, has prepared each record; or else a plain
 * one. */
ListEntries selection_entries(Arena *arena, RecordList records, const Caster *caster);

/* Appends an entry to the last group. `seen` is the set of the paths of the records so far. */
void selection_add(Arena *arena, Selection *selection, ListEntry entry, Map *seen);

/* The published records of each saved query, in the order of site.conf. */
SelectionList selections_of_saved(Arena *arena, const Library *library, const Settings *settings,
                                  Diags *diags);
