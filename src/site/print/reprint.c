/* The list is plain text inside the PDF, so reading it back needs no PDF parser. */
#include "site/print/reprint.h"

#include "base/buf.h"

#define LIST_START "Spellpress cards:\n"
#define LIST_END "end of cards"

enum { FINGERPRINT_DIGITS = 16 };

bool reprint_read(Arena *arena, const Source *deck, Map *printed, Diags *diags)
{
    Str list = str_skip(deck->text, str_find(deck->text, STR(LIST_START)));
    size_t end = str_find(list, STR(LIST_END));
    if (end == STR_NOT_FOUND) {
        Diag *diag =
            diag_error(diags, span_of_file(deck), "this is not a deck that Spellpress made");
        diag_hint(diag, "give the PDF as it was written, not a copy that another program saved");
        return false;
    }

    Str line;
    for (list = str_slice(list, strlen(LIST_START), end); str_next_line(&list, &line);) {
        map_put(arena, printed, line, NULL);
    }
    return true;
}

Str reprint_sift(Arena *arena, CardList *cards, const Map *printed)
{
    Buf list = buf_new(arena);
    buf_add(&list, STR(LIST_START));

    Arena *scratch = arena_new();
    size_t kept = 0;
    for (size_t i = 0; i < cards->len; i++) {
        Hash hash = frame_hash(scratch, &cards->items[i].front.frame);
        Str fingerprint = str_slice(hash_hex(scratch, hash), 0, FINGERPRINT_DIGITS);
        buf_format(&list, STR_FMT "\n", STR_ARG(fingerprint));
        if (!map_has(printed, fingerprint)) {
            cards->items[kept++] = cards->items[i];
        }
    }
    cards->len = kept;
    arena_free(scratch);

    buf_add(&list, STR(LIST_END));
    return buf_str(&list);
}
