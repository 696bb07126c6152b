/* Finding the labels in a spell's text: its header ("Level: 1 Range: 30'") and its sections. */
#pragma once

#include "systems/dcc/split/patterns.h"

/* Offsets are into the text that was searched. */
typedef struct {
    const char *key; /* of the field that it introduces */
    size_t start;
    size_t value;
} DccLabel;

typedef VEC(DccLabel) DccLabels;

/* The next run of header labels that starts a line, at or after `from`; or none. */
DccLabels dcc_labels_of_header(Arena *arena, Scanner *scanner, Str text, size_t from);

/* Where the value of a header's last label ends. It may be wrapped. */
size_t dcc_labels_header_end(Scanner *scanner, Str text, DccLabel last);

/* The likeliest label for each section, in order, from `from` on and outside the table's rows. */
DccLabels dcc_labels_of_sections(Arena *arena, Scanner *scanner, Str text, size_t from,
                                 size_t table_begin, size_t last_row);

bool dcc_labels_have(DccLabels labels, const char *key);
void dcc_labels_sort(DccLabels *labels);
