/* Sets one entry of a book as a column: an article, or a chapter's title and any text of its own.
 */
#include "pdf/document/book.h"

#include "text/plain.h"

#include <math.h>

#define WIDEST_SOURCE 0.5 /* of the column */

/* The optional regions up to the first whose heading is the name of an article in the book, where
 * the reader can look it up. */
static size_t count_optionals(Arena *arena, const Node *body, const Map *names)
{
    size_t count = 0;
    for (const Node *node = body->first; node; node = node->next) {
        if (node_is_region(node, "optional")) {
            if (node->first && map_has(names, str_trim(plain_of(arena, node->first)))) {
                break;
            }
            count++;
        }
    }
    return count;
}

/* The source stands at the right of the subtitle, so that it takes no line of its own. */
static void set_subtitle(const Setter *setter, Galley *galley, const Node *subtitle,
                         const Node *source, Measure measure)
{
    Look root = setter_root(setter);
    Block block = block_open(setter, galley, setter_style(setter, "subtitle"), &root, measure);
    Look look = setter_look(setter, &root, setter_style(setter, "source"));
    look.hyphenate = false;

    Measure left = block.measure;
    double width = fmin(prose_extent_of(setter, source, &look).most, left.width * WIDEST_SOURCE);
    Measure right = {left.x + left.width - width, width};
    left.width -= width + look.pen.size / 2;

    Galley sides[2] = {galley_new(setter->arena), galley_new(setter->arena)};
    blocks_set(setter, &sides[0], subtitle, &block.look, left);

    /* It is set in the subtitle's lines, so that they share a baseline. */
    Look lines = block.look;
    lines.flush = FLUSH_RIGHT;
    Prose prose = prose_new(setter);
    prose_add(&prose, source, &look);
    paragraph_set(&sides[1], &prose, &lines, right, 0);

    galley_add_abreast(galley, sides, COUNT_OF(sides), setter->height * TALLEST_WHOLE_ROW);
    block_close(setter, galley, &block);
}

void book_set_article(const Setter *setter, Galley *galley, const Map *names, Measure measure)
{
    Arena *arena = setter->arena;
    Look root = setter_root(setter);
    Parts parts = parts_of(arena, setter->article->document);
    banner_add(setter, galley, banner_frame(setter, &parts, measure.width));

    if (parts.footer && parts.body->first && node_is_region(parts.body->first, "subtitle")) {
        const Node *subtitle = parts_take(&parts, "subtitle");
        if (subtitle) {
            set_subtitle(setter, galley, subtitle, parts.footer, measure);
            parts.footer = NULL;
        }
    }

    size_t optionals = count_optionals(arena, parts.body, names);
    blocks_set(setter, galley, parts_with_optionals(arena, parts.body->first, optionals), &root,
               measure);
    if (parts.footer) {
        VEC_LAST(&galley->slices).keep = true;
        block_set_text(setter, galley, parts.footer, "source", &root, measure);
    }
    VEC_LAST(&galley->slices).keep = false;
}

void book_set_chapter(const Setter *setter, Galley *galley, const Chapter *chapter, Measure measure)
{
    Look root = setter_root(setter);
    const char *style = chapter->is_small_print ? "heading" : "chapter";
    block_set_text(setter, galley, plain_paragraph(setter->arena, chapter->title), style, &root,
                   measure);
    if (!galley->slices.len) {
        galley_add(galley, (Frame){0});
    }
    galley_keep(galley, 0);

    if (chapter->text.document) {
        galley_space(galley, root.pen.size / 2);
        blocks_set(setter, galley, chapter->text.document, &root, measure);
        VEC_LAST(&galley->slices).keep = false;
    }
}
