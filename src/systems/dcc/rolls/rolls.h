/* The ways of reading a table's rows. Each adds its documents to the record's passages. */
#pragma once

#include "systems/dcc/split/rows.h"
#include "systems/dcc/table.h"

/* Headings that say nothing about their column. */
#define TEXT_HEADINGS "text|description|result|results|effect|effects|outcome"

Node *dcc_rolls_add_passage(DccLoader *loader, Markup markup, Str text, Span span);

/* Takes the author's own actions out of the text, or out of a column of that name. */
void dcc_rolls_add_cell(DccLoader *loader, DccResult *row, Str heading, Markup markup, Str text);

void dcc_rolls_warn_of_no_range(DccLoader *loader, Span row);

/* From a text field, whose rows have been found. There must be at least one. */
DccResults dcc_rolls_read_lines(DccLoader *loader, const Field *field, DccRowStarts starts);

/* From a map of ranges, or a list. */
DccResults dcc_rolls_read_items(DccLoader *loader, const Field *field);
