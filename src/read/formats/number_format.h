/* A workbook's numbers as its cells show them. Private to read/. */
#pragma once

#include "base/str.h"

/* The code of one of Excel's built-in formats for dates, times and percentages; or empty. */
Str number_format_built_in(int id);

/* A stored number as a date, time or percentage, if the format `code` says so. Any other keeps its
 * digits, up to the 15 that Excel shows. Some workbooks count their days from 1904. */
Str number_format_apply(Arena *arena, Str number, Str code, bool from_1904);
