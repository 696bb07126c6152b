/* Splits files into stat blocks, and turns each into a record. Both take what inq_patterns_compile
 * returned as their rules. */
#pragma once

#include "model/system.h"

/* Cuts a file's body into one named row for each block, under the key "stat_block". */
RowList inq_split(Arena *arena, const void *rules, const Row *row, Diags *diags);

/* Runs the stages: clean the text, find the labels, parse each field, override, adjust. */
void inq_derive(Arena *arena, Record *record, Diags *diags);
