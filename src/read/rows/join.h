/* Records that a file spreads over several rows. Private to read/. */
#pragma once

#include "read/rows/reader.h"

/* Joins the rows that have a ROLE_ROW_PER_VALUE field and differ only under its key, as in a sheet
 * with a row for each spell and class. The key then holds a list with an unnamed map of that role
 * for each row, of what the row had there. */
void join_rows(Reader *reader);
