/* Prints errors and warnings, for people or for tools. */
#pragma once

#include "base/buf.h"
#include "base/diag.h"

typedef enum {
    REPORT_TEXT,   /* file:line:column: severity: message, then the line, a caret and the hint */
    REPORT_COLOUR, /* the same for a terminal */
    REPORT_JSON,   /* an array of {file, line, column, severity, message, hint}, none left out */
    REPORT_GITHUB, /* workflow commands, which GitHub Actions shows as annotations */
} ReportStyle;

/* Sorts the messages and appends them. A long run of alike ones ends in a count of the rest. */
void report_write(Buf *out, Diags *diags, ReportStyle style);

/* The text of each of the first `most` messages, in their order. */
StrList report_each(Arena *arena, const Diags *diags, size_t most);
