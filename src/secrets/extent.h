/* Finds where the text ends that a heading or a label stands over. Private to secrets/. */
#pragma once

#include "secrets/scan.h"

/* The level of a heading; 0 for any other line. */
size_t extent_heading_level(ScanLine line);

/* The next heading of that level or a higher one. */
size_t extent_of_section(Scan *scan, ScanLine heading, size_t level);

/* The end of the lines from `end` on that are indented further than `first`. Blank lines may stand
 * between them, as they do between a list item's paragraphs. */
size_t extent_of_indented(Scan *scan, ScanLine first, size_t end);

/* The first blank line after some words of the value, unless indented lines follow it. */
size_t extent_of_paragraph(Scan *scan, ScanLine first, bool has_words);
