/* Prints whole records as JSON, for the commands. */
#pragma once

#include "model/record.h"

/* An indented JSON array, and a newline. */
void records_write_json(Buf *out, RecordList records, EvalContext *eval);
