/* Undoing the notations that other programs leave in their text. */
#include "read/rows/unescape.h"

#include "base/buf.h"
#include "base/unicode.h"
#include "text/entities.h"
#include "text/markup.h"

#include <stdlib.h>

enum { ESCAPE_SIZE = sizeof "x000D_" - 1, LONGEST_LINK = 300 };
enum { HIGH_SURROGATE = 0xD800, LOW_SURROGATE = 0xDC00, AFTER_SURROGATES = 0xE000 };

/* If `rest` starts with what follows the mark in a notation, takes that off it, and adds its
 * meaning. */
typedef bool Undo(Buf *out, Str *rest);

static Str undo_each(Arena *arena, Str text, char mark, Undo *undo)
{
    Str before;
    Str rest;
    if (!str_cut(text, mark, &before, &rest)) {
        return text;
    }

    Buf out = buf_new(arena);
    buf_reserve(&out, text.len);
    do {
        buf_add(&out, before);
        if (!undo(&out, &rest)) {
            buf_add_char(&out, mark);
        }
    } while (str_cut(rest, mark, &before, &rest));

    buf_add(&out, before);
    return buf_str(&out);
}

/* Takes "x000D_" off the start, and gives its UTF-16 unit; or 0. */
static int32_t take_unit(Str *rest)
{
    if (rest->len < ESCAPE_SIZE || rest->data[0] != 'x' || rest->data[ESCAPE_SIZE - 1] != '_') {
        return 0;
    }

    char digits[] = {rest->data[1], rest->data[2], rest->data[3], rest->data[4], '\0'};
    if (strspn(digits, "0123456789ABCDEFabcdef") != strlen("000D")) {
        return 0;
    }
    *rest = str_skip(*rest, ESCAPE_SIZE);
    return (int32_t)strtol(digits, NULL, 16);
}

/* A character past U+FFFF is written as two escapes, a high surrogate and a low one. */
static bool undo_microsoft(Buf *out, Str *rest)
{
    Str after = *rest;
    int32_t character = take_unit(&after);
    if (character >= HIGH_SURROGATE && character < LOW_SURROGATE &&
        str_starts_with(after, STR("_"))) {
        after = str_skip(after, 1);
        int32_t low = take_unit(&after);
        if (low >= LOW_SURROGATE && low < AFTER_SURROGATES) {
            character = 0x10000 + ((character - HIGH_SURROGATE) << 10) + (low - LOW_SURROGATE);
        }
    }
    if (!character || (character >= HIGH_SURROGATE && character < AFTER_SURROGATES)) {
        return false;
    }

    unicode_add(out, character);
    *rest = after;
    return true;
}

Str unescape_microsoft(Arena *arena, Str text)
{
    return str_contains(text, STR("_x")) ? undo_each(arena, text, '_', undo_microsoft) : text;
}

static bool undo_link(Buf *out, Str *rest)
{
    Str kind;
    Str target;
    Str label;
    Str after = str_slice(*rest, 0, LONGEST_LINK);
    if (!str_cut(after, '[', &kind, &after) ||
        !(str_is(kind, "UUID") || str_is(kind, "Compendium")) ||
        !str_cut(after, ']', &target, &after) || !str_starts_with(after, STR("{")) ||
        !str_cut(str_skip(after, 1), '}', &label, &after)) {
        return false;
    }

    buf_add(out, label);
    *rest = str_skip(*rest, (size_t)(after.data - rest->data));
    return true;
}

Str unescape_links(Arena *arena, Str text)
{
    return undo_each(arena, text, '@', undo_link);
}

static bool undo_line_end(Buf *out, Str *rest)
{
    Str end = str_starts_with(*rest, STR("r\\n")) ? STR("r\\n") : STR("n");
    if (!str_starts_with(*rest, end)) {
        return false;
    }

    buf_add_char(out, '\n');
    *rest = str_skip(*rest, end.len);
    return true;
}

Str unescape_line_ends(Arena *arena, Str text)
{
    return undo_each(arena, text, '\\', undo_line_end);
}

Str unescape_references(Arena *arena, Str text)
{
    if (!str_contains(text, STR("&")) || markup_is_html(text)) {
        return text;
    }
    return entities_decode(arena, text);
}
