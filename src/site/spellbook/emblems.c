/* Writes the built-in drawings as SVG paths. */
#include "site/spellbook/emblems.h"

#include "base/unicode.h"
#include "pdf/layout/drawing.h"

enum { SIDE = 1000 };

static Str svg_path(Arena *arena, const Outline *outline)
{
    static const char commands[] = {[STEP_MOVE] = 'M', [STEP_LINE] = 'L', [STEP_CURVE] = 'C'};

    Buf path = buf_new(arena);
    for (size_t i = 0; outline && i < outline->len; i++) {
        const OutlineStep *step = &outline->items[i];
        buf_add_char(&path, commands[step->kind]);
        for (int p = 0; p < (step->kind == STEP_CURVE ? 3 : 1); p++) {
            Point point = step->points[p];
            buf_format(&path, "%d %d ", (int)(point.x * SIDE), (int)(point.y * SIDE));
        }
    }
    return buf_str(&path);
}

Json *book_emblems_json(Arena *arena, const Theme *theme)
{
    ConfEntries emblems = theme_section(arena, theme, "emblems", STR(""));
    Json *object = json_object(arena);
    for (size_t i = 0; i < emblems.len; i++) {
        ConfEntry emblem = emblems.items[i];
        json_set_str(arena, object, str_terminated(arena, unicode_slug(arena, emblem.key)),
                     svg_path(arena, drawing_named(arena, emblem.value)));
    }
    return object;
}
