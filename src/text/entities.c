/* Looks character references up through libcmark, which has HTML5's whole table of them. */
#include "text/entities.h"

#include "base/unicode.h"

#include <cmark.h>

enum { LONGEST_REFERENCE = 34 }; /* "&CounterClockwiseContourIntegral;" */

enum { C1_LEAD = 0xC2, C1_FIRST = 0x80, C1_COUNT = 32 };

/* What &#128; to &#159; stand for on the web: the characters of Windows-1252. */
static const int32_t WINDOWS_CHARACTERS[C1_COUNT] = {
    0x20AC, ' ',    0x201A, 0x0192, 0x201E, 0x2026, 0x2020, 0x2021, 0x02C6, 0x2030, 0x0160,
    0x2039, 0x0152, ' ',    0x017D, ' ',    ' ',    0x2018, 0x2019, 0x201C, 0x201D, 0x2022,
    0x2013, 0x2014, 0x02DC, 0x2122, 0x0161, 0x203A, 0x0153, ' ',    0x017E, 0x0178,
};

void entities_add_as_windows(Buf *out, Str text)
{
    const unsigned char *bytes = (const unsigned char *)text.data;
    size_t copied = 0;
    for (size_t i = 0; i + 1 < text.len; i++) {
        if (bytes[i] == C1_LEAD && bytes[i + 1] >= C1_FIRST && bytes[i + 1] < C1_FIRST + C1_COUNT) {
            buf_add(out, str_slice(text, copied, i));
            unicode_add(out, WINDOWS_CHARACTERS[bytes[i + 1] - C1_FIRST]);
            copied = i + 2;
        }
    }
    buf_add(out, str_skip(text, copied));
}

/* The "&name;" or "&#123;" that the text starts with, known or not; or empty. */
static Str reference_at_start(Str text)
{
    size_t name = str_starts_with(text, STR("&#")) ? 2 : 1;
    size_t end = name;
    while (end < text.len && end < LONGEST_REFERENCE && ascii_is_alnum(text.data[end])) {
        end++;
    }

    bool is_whole = end > name && end < text.len && text.data[0] == '&' && text.data[end] == ';';
    return is_whole ? str_slice(text, 0, end + 1) : (Str){0};
}

Str entity_take(Arena *arena, Str *text)
{
    Str reference = reference_at_start(*text);
    if (reference.len == 0) {
        return reference;
    }

    cmark_node *document = cmark_parse_document(reference.data, reference.len, CMARK_OPT_DEFAULT);
    cmark_node *words = cmark_node_first_child(cmark_node_first_child(document));
    Str meaning = str_from(cmark_node_get_literal(words));

    /* An unknown name comes back as it was written, and a bad number as U+FFFD. */
    bool is_known = meaning.len && !str_eq(meaning, reference) && !str_is(meaning, "\uFFFD");
    Str decoded = is_known ? str_copy(arena, meaning) : (Str){0};
    cmark_node_free(document);

    *text = str_skip(*text, is_known ? reference.len : 0);
    return decoded;
}

Str entities_decode(Arena *arena, Str text)
{
    size_t at = str_find(text, STR("&"));
    if (at == STR_NOT_FOUND) {
        return text;
    }

    Buf out = buf_new(arena);
    buf_reserve(&out, text.len);
    for (; at != STR_NOT_FOUND; at = str_find(text, STR("&"))) {
        buf_add(&out, str_slice(text, 0, at));
        Str rest = str_skip(text, at);
        Str decoded = entity_take(arena, &rest);

        bool is_printable = decoded.len && (unsigned char)decoded.data[0] >= ' ';
        entities_add_as_windows(&out, is_printable ? decoded : STR("&"));
        text = is_printable ? rest : str_skip(text, at + 1);
    }
    buf_add(&out, text);
    return buf_str(&out);
}
