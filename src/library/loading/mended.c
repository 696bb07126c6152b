/* Finds a record's messages by deriving it again, so that no other record pays for keeping them. */
#include "library/loading/mended.h"

#include "model/system.h"

void mended_withdraw_messages(const Record *original, Diags *diags)
{
    if (!diags->list.len) {
        return;
    }

    Arena *scratch = arena_new();
    Diags *own = diags_new(scratch);
    OpenSystem open = {.system = original->system,
                       .rules = original->rules,
                       .labels = original->labels,
                       .folder = original->folder};
    record_new(scratch, &open, original->row, own);

    for (size_t i = 0; i < own->list.len; i++) {
        diags_withdraw(diags, own->list.items[i]);
    }
    arena_free(scratch);
}
