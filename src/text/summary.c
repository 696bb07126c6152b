/* Finds the first sentence of a description. */
#include "text/summary.h"

#include "base/unicode.h"
#include "text/plain.h"

static bool is_one_picture_or_embed(const Node *paragraph)
{
    const Node *only = paragraph->first;
    return !only->next &&
           (only->kind == NODE_IMAGE || (only->kind == NODE_LINK && only->target->embedded));
}

Str summary_opening(Arena *arena, const Node *document)
{
    const Node *block = document ? document->first : NULL;
    while (block &&
           (block->kind != NODE_PARAGRAPH || !block->first || is_one_picture_or_embed(block))) {
        block = block->next;
    }
    return plain_of(arena, block);
}

/* A capital must follow the stop, so that "30 ft. wide" ends no sentence. */
static bool starts_sentence(Str after_stop)
{
    Str space = str_starts_with(after_stop, STR(" ")) ? STR(" ") : STR("\u00A0");
    bool has_capital = after_stop.len > space.len && str_starts_with(after_stop, space) &&
                       ascii_is_upper(after_stop.data[space.len]);
    return has_capital || str_starts_with(after_stop, STR("\n"));
}

Str summary_sentence(Arena *arena, Str paragraph, size_t longest)
{
    Str sentence = unicode_truncate(paragraph, longest);
    for (size_t i = 0; i < sentence.len; i++) {
        char c = sentence.data[i];
        if ((c == '.' || c == '!' || c == '?') && starts_sentence(str_skip(sentence, i + 1))) {
            return str_collapse_spaces(arena, str_slice(sentence, 0, i + 1));
        }
    }
    if (sentence.len == paragraph.len) {
        return str_collapse_spaces(arena, sentence);
    }

    size_t cut = sentence.len;
    while (cut > 0 && paragraph.data[cut] != ' ') {
        cut--;
    }
    while (cut > 0 && strchr(",;:(", paragraph.data[cut - 1])) {
        cut--;
    }
    sentence = str_collapse_spaces(arena, cut > 0 ? str_slice(sentence, 0, cut) : sentence);
    return str_format(arena, STR_FMT "…", STR_ARG(sentence));
}
