/* The JSON of `query --json` and `parse`. */
#include "cli/records.h"

void records_write_json(Buf *out, RecordList records, EvalContext *eval)
{
    Json *array = json_array(eval->arena);
    for (size_t i = 0; i < records.len; i++) {
        json_push(array, record_json(records.items[i], eval));
    }
    json_write_indented(out, array);
    buf_add_char(out, '\n');
}
