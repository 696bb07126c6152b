/* The ways of reading a table's rows. Each adds its documents to the record's passages. */
#pragma once

#include "systems/dcc/cut/rows.h"
#include "systems/dcc/table.h"

/* Headings that say nothing about their column. */
#define TEXT_HEADINGS "text|description|result|results|effect|effects|outcome"

Node *rolls_add_passage(Deriving *deriving, Markup markup, Str text, Span span);

/* Takes the author's own actions out of the text, or out of a column of that name. */
void rolls_add_cell(Deriving *deriving, Result *row, Str heading, Markup markup, Str text);

void rolls_warn_of_no_range(Deriving *deriving, Span row);

/* From a text field, whose rows have been found. There must be at least one. */
Results rolls_read_lines(Deriving *deriving, const Field *field, RowStarts starts);

/* From a map of ranges, or a list. */
Results rolls_read_items(Deriving *deriving, const Field *field);
