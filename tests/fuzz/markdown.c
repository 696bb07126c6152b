/* Any text, read as each kind of markup, gives a well-formed tree that every writer can take. */
#include "support/well_formed.h"
#include "text/html.h"
#include "text/markup.h"
#include "text/plain.h"
#include "text/rtf.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Str text = {(const char *)data, size};
    if (unicode_find_invalid(text) != STR_NOT_FOUND) {
        return 0;
    }

    Arena *arena = arena_new();
    Span start = span_of_start(source_new(arena, STR("fuzz.md"), text));
    markup_is_html(text);

    for (Markup markup = MARKUP_PLAIN; markup <= MARKUP_HTML; markup++) {
        Node *document = markup_parse(arena, markup, text, start, diags_new(arena));
        Str html = html_of(arena, document, STR(""));
        if (!is_well_formed(document) || str_contains(html, STR("<script")) ||
            str_contains(html, STR("=\"javascript:"))) {
            abort();
        }

        Buf out = buf_new(arena);
        plain_write(&out, document);
        rtf_write(&out, (NodeList){.items = &document, .len = 1});
    }

    arena_free(arena);
    return 0;
}
