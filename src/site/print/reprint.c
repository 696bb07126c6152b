/* Writes and reads the list of cards in a deck's PDF. The list is plain text, so reading it back
 * needs no PDF parser. */
#include "site/print/reprint.h"

#define LIST_START "Spellpress cards:\n"
#define LIST_END "end of cards"

enum { FINGERPRINT_DIGITS = 16 };

Reprint reprint_new(Arena *arena)
{
    Reprint reprint = {.list = buf_new(arena)};
    buf_add(&reprint.list, STR(LIST_START));
    return reprint;
}

bool reprint_read(Reprint *reprint, const Source *deck, Diags *diags)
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
        map_put(reprint->list.arena, &reprint->printed, line, NULL);
    }
    return true;
}

bool reprint_needs(Reprint *reprint, const Card *card)
{
    Arena *scratch = arena_new();
    Frame text_sides = {0};
    frame_place(scratch, &text_sides, &card->front.frame, 0, 0);
    if (card->back_has_text) {
        frame_place(scratch, &text_sides, &card->back.frame, 0, 0);
    }
    Hash hash = frame_hash(scratch, card->back_has_text ? &text_sides : &card->front.frame);
    Str fingerprint = str_slice(hash_hex(scratch, hash), 0, FINGERPRINT_DIGITS);
    buf_format(&reprint->list, STR_FMT "\n", STR_ARG(fingerprint));

    bool needed = !map_has(&reprint->printed, fingerprint);
    arena_free(scratch);
    return needed;
}

Str reprint_finish(Reprint *reprint)
{
    buf_add(&reprint->list, STR(LIST_END));
    return buf_str(&reprint->list);
}
