/* A book's title page and contents. */
#include "pdf/document/book.h"
#include "pdf/document/ornament.h"

#include <math.h>

#define NUMBER_WIDTH 2.4 /* type sizes */

/* Centres text on `middle`, shrinking it until it is no taller than `tallest`. */
static void add_centred(const Setter *setter, Frame *page, Str words, const char *style,
                        double middle, double tallest)
{
    if (setter_style(setter, style)->show == SWITCH_OFF) {
        return;
    }

    Look root = setter_root(setter);
    Look look = setter_look(setter, &root, setter_style(setter, style));
    look.pen.size *= sqrt(page_scale((Size){page->width, page->height}, 0));
    look.flush = FLUSH_CENTRE;
    look.hyphenate = false;

    Measure measure = {page->width * 0.17, page->width * 0.66};
    Frame text = paragraph_of_text(setter, words, &look, measure);
    while (text.height > tallest && look.pen.size > 4) {
        look.pen.size *= 0.85;
        text = paragraph_of_text(setter, words, &look, measure);
    }
    frame_place(setter->arena, page, &text, 0, middle - text.height / 2);
}

static void add_pattern(const Setter *setter, Frame *page, const Style *cover)
{
    Arena *arena = setter->arena;
    Colour ground = setter_colour(setter, cover->background);
    Colour ink = setter_colour(setter, cover->border);
    double side = fmin(page->width, page->height);
    Box border = box_inset((Box){0, 0, page->width, page->height}, side / 15);
    frame_add_rectangle(arena, page, border, paint_fill(ground));
    ornament_add_border(arena, page, border, side / 372, ink);

    Point centre = {page->width / 2, page->height * 0.62};
    double radius = fmin(page->width * 0.19, page->height * 0.15);
    if (emblem_shows(setter->article->emblem)) {
        ornament_add_ring(arena, page, centre, radius, ink);
        ornament_add_emblem(arena, page, setter->article->emblem, centre, radius, ink);
    } else {
        ornament_add_rose(arena, page, centre, radius, ink, ground);
    }
}

Frame book_title_page(const Setter *setter, const Book *book, const PagePlan *plan)
{
    const Style *cover = setter_style(setter, "cover");
    PagePlan own = *plan;
    own.picture = cover->picture ? cover->picture : plan->picture;
    Frame page = page_blank(setter->arena, &own);
    if (!cover->picture) {
        add_pattern(setter, &page, cover);
    }

    double height = page.height;
    add_centred(setter, &page, book->cover.name, "cover", height * 0.25, height * 0.2);
    add_centred(setter, &page, book->description, "cover-note", height * 0.4, height * 0.1);
    add_centred(setter, &page, book->imprint, "imprint", height * 0.85, height * 0.08);
    return page;
}

/* Ends the last line of an entry with a leader and a page number. */
static void add_number(const Setter *setter, Frame *line, const Block *block, size_t number)
{
    Look look = block->look;
    look.flush = FLUSH_RIGHT;
    Str text = str_format(setter->arena, "%zu", number);
    Frame digits = paragraph_of_text(setter, text, &look, block->measure);

    const Item *words = line->first;
    if (words && words->kind == ITEM_TEXT) {
        double gap = look.pen.size / 2;
        double number_width = fmax(paragraph_text_width(setter, text, &look), look.pen.size);
        double start = words->box.x + words->box.width + gap;
        double end = block->measure.x + block->measure.width - number_width - gap;
        double y = words->text.baseline;
        Colour colour = setter_colour(setter, setter_style(setter, "leader")->colour);
        frame_add_line(setter->arena, line, (Point){fmin(start, end), y}, (Point){end, y},
                       paint_stroke(colour, 0.4));
    }
    frame_place(setter->arena, line, &digits, 0, 0);
}

static void set_entry(const Setter *setter, Galley *galley, const Entry *entry, Measure measure)
{
    Look root = setter_root(setter);
    const Style *style = setter_style(setter, entry->article ? "contents" : "contents-chapter");
    Block block = block_open(setter, galley, style, &root, measure);
    size_t first = galley->slices.len;

    Prose prose = prose_new(setter);
    prose_add_text(&prose, entry->bookmark.title, &block.look);
    Measure narrower = {block.measure.x, block.measure.width - NUMBER_WIDTH * block.look.pen.size};
    paragraph_set(galley, &prose, &block.look, narrower, -block.look.pen.size);

    Target *target = NEW(setter->arena, Target);
    *target = (Target){.kind = TARGET_SITE, .address = entry->bookmark.anchor};
    for (size_t i = first; i < galley->slices.len; i++) {
        Frame *line = &galley->slices.items[i].frame;
        if (i + 1 == galley->slices.len) {
            add_number(setter, line, &block, entry->page);
        }
        Box box = {block.measure.x, 0, block.measure.width, line->height};
        frame_add(setter->arena, line, ITEM_LINK, box)->link = target;
    }
    block_close(setter, galley, &block);
}

FrameList book_contents(const Setter *setter, Str title, EntryList entries, const PagePlan *plan)
{
    Arena *arena = setter->arena;
    Look root = setter_root(setter);
    Galley galley = galley_new(arena);
    block_set_text(setter, &galley, plain_paragraph(arena, title), "chapter", &root,
                   (Measure){0, plan->text.width});
    Frame heading = galley_frame(&galley);

    PagePlan below = *plan;
    double room = fmin(heading.height + root.pen.size * 1.5, plan->text.height / 4);
    below.text.y += room;
    below.text.height -= room;

    galley = galley_new(arena);
    for (size_t i = 0; i < entries.len; i++) {
        set_entry(setter, &galley, &entries.items[i], (Measure){0, plan->column_width});
    }

    FrameList pages = pages_flow(&galley, &below, FIRST_CONTENTS_PAGE);
    for (size_t i = 0; i < pages.len; i++) {
        Box text = page_plan_for(plan, FIRST_CONTENTS_PAGE + i).text;
        frame_place(arena, &pages.items[i], &heading, text.x, text.y);
    }
    return pages;
}
