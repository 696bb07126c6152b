/* Any text, as the styles of a theme and as print settings. */
#include "base/unicode.h"
#include "site/print/options.h"
#include "site/print/stylesheet.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Str text = {(const char *)data, size};
    if (unicode_find_invalid(text) != STR_NOT_FOUND) {
        return 0;
    }

    Arena *arena = arena_new();
    Diags *diags = diags_new(arena);
    Theme theme = {.conf = conf_parse(arena, source_new(arena, STR("theme.conf"), text), diags)};
    stylesheet_read(arena, &theme, NULL, diags);

    for (size_t i = 0; i < theme.conf.len; i++) {
        PrintOptions options = print_options_default();
        if (print_options_read(&options, theme.conf.items[i].entries, diags)) {
            print_options_settle(&options, diags);
        }
    }
    arena_free(arena);
    return 0;
}
