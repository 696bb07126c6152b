/* Takes the page numbers and running heads out of a stat block that crossed a page break. */
#pragma once

#include "systems/inq/reader.h"

/* Erases page numbers and running heads, with a warning for each. */
void inq_erase_page_headers(InqReader *reader);
