/* Records that a file spreads over several rows. Private to this folder. */
#pragma once

#include "read/reader.h"

/* Joins the rows that have a parting field and differ only under its key, as in a sheet with a row
 * for each spell and class. The key then holds a list with an unnamed parting map for each row, of
 * what the row had there. */
void join_rows(Reader *reader);
