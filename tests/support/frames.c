/* Reads text back out of frames. */
#include "support/frames.h"

#include "base/buf.h"

Typesetting default_typesetting(Arena *arena, Medium medium, Diags *diags)
{
    Fonts *fonts = fonts_open(arena, installed_fonts_new(arena));
    const Theme *theme = theme_open(arena, inputs_embedded(arena), STR(""), (Span){0}, diags);
    return (Typesetting){
        .arena = arena,
        .scratch = arena_child(arena),
        .diags = diags,
        .shaper = shaper_new(arena, fonts, hyphenation_open(arena, STR("en")), STR("en")),
        .styles = &stylesheet_read(arena, theme, fonts, diags)->styles[medium],
    };
}

static Str text_of(Arena *arena, const Item *item)
{
    Buf text = buf_new(arena);
    for (size_t r = 0; r < item->text.count; r++) {
        const Run *run = &item->text.runs[r];
        for (size_t i = run->from; i < run->to; i++) {
            buf_add(&text, glyph_text(run->word, &run->word->glyphs[i]));
        }
        buf_add(&text, run->spaced ? STR(" ") : STR(""));
    }
    return buf_str(&text);
}

static void gather(Arena *arena, ShownLines *lines, const Item *first, Point origin)
{
    for (const Item *item = first; item; item = item->next) {
        Box box = item->box;
        box.x += origin.x;
        box.y += origin.y;
        if (item->kind == ITEM_TEXT) {
            VEC_PUSH(arena, lines, (ShownLine){box, text_of(arena, item), item});
        } else if (item->kind == ITEM_GROUP && item->group.turn == TURN_NONE) {
            gather(arena, lines, item->group.first, (Point){box.x, box.y});
        }
    }
}

ShownLines shown_lines(Arena *arena, const Frame *frame)
{
    ShownLines lines = {0};
    gather(arena, &lines, frame->first, (Point){0, 0});
    return lines;
}

const ShownLine *line_with(ShownLines lines, const char *text)
{
    for (size_t i = 0; i < lines.len; i++) {
        if (str_contains(lines.items[i].text, str_from(text))) {
            return &lines.items[i];
        }
    }
    return NULL;
}
