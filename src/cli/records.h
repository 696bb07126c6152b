/* Whole records as the commands print them. */
#pragma once

#include "model/record.h"

/* An indented JSON array, and a newline. */
void records_write_json(Buf *out, RecordList records, Reading *reading);
