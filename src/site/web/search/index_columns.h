/* Facts as columns of JSON, which templates/search/data.js reads.
 *
 *     {"plain": true, "entries": ["touch", "60 ft."], "rows": [[0], [], [0], [1]]}
 *
 * Each distinct entry is listed once: as its text, or as [key, text, number]. A record's row
 * gives the places of its entries, counted from 1; 0 is the next one that no row has used yet,
 * since that compresses to almost nothing. `plain` marks a FACT_TEXT. */
#pragma once

#include "model/system.h"

/* Each record answers by its system's fact of this name, or else by `fallback`. */
typedef struct {
    Str name;
    const Fact *fallback; /* may be NULL */
} ColumnName;

typedef VEC(ColumnName) ColumnNames;

/* Writes `"columns":{"name":{...},...}`. */
void index_write_columns(Buf *out, ColumnNames names, RecordList records, Diags *diags);

/* Feeds all that index_write_columns would write. It is quick for a record whose memo is current,
 * and brings the others' up to date, so only one output may call it. */
void index_hash_columns(Hasher *hasher, ColumnNames names, RecordList records);
