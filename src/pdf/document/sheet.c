/* Arranges cards in a grid on each sheet, and draws fronts, backs, cutting marks and the ruler. */
#include "pdf/document/sheet.h"

#include <math.h>

#define UNPRINTABLE_MARGIN (5 * MM)
#define MARK_GAP (0.6 * MM)
#define MARK_LENGTH (5 * MM)
#define CROSS_ARM (0.9 * MM)
#define MARK_WIDTH 0.3
#define RULER_INSET (1.5 * MM)
#define RULER_TYPE_SIZE 6.5

enum { LONGEST_RULER = 50 /* mm */, MARK_COLOUR = 0x333333, CUT_LINE_COLOUR = 0xA0A0A0 };

typedef struct {
    Setter setter;
    const SheetOptions *options;
    SheetGrid grid;
} Imposition;

static size_t count_along(double paper, double cell, double gap)
{
    return (size_t)fmax((paper - 2 * UNPRINTABLE_MARGIN + TOLERANCE) / (cell + gap), 0);
}

static SheetGrid grid_on(Size paper, const SheetOptions *options)
{
    SheetGrid grid = {.paper = paper, .cell = options->card, .gap = 2 * options->bleed};
    grid.cell.width *= options->backs == BACKS_FOLD ? 2 : 1;

    size_t columns = count_along(paper.width, grid.cell.width, grid.gap);
    size_t rows = count_along(paper.height, grid.cell.height, grid.gap);
    if (columns && rows) {
        grid.columns = columns;
        grid.rows = rows;
        grid.origin.x =
            (paper.width + grid.gap - (double)columns * (grid.cell.width + grid.gap)) / 2;
        grid.origin.y =
            (paper.height + grid.gap - (double)rows * (grid.cell.height + grid.gap)) / 2;
    }
    return grid;
}

SheetGrid sheet_grid(const SheetOptions *options)
{
    if (options->one_card_a_page) {
        double bleed = options->bleed;
        Size page = {options->card.width + 2 * bleed, options->card.height + 2 * bleed};
        return (SheetGrid){page, options->card, .columns = 1, .rows = 1, .origin = {bleed, bleed}};
    }

    SheetGrid upright = grid_on(options->paper, options);
    SheetGrid sideways = grid_on((Size){options->paper.height, options->paper.width}, options);
    return sideways.columns * sideways.rows > upright.columns * upright.rows ? sideways : upright;
}

Box sheet_cell(const SheetGrid *grid, size_t number)
{
    size_t row = number / grid->columns;
    size_t column = number % grid->columns;
    return (Box){grid->origin.x + (double)column * (grid->cell.width + grid->gap),
                 grid->origin.y + (double)row * (grid->cell.height + grid->gap), grid->cell.width,
                 grid->cell.height};
}

static Item *place_side(const Imposition *imposition, Frame *page, const CardSide *side, Box bleed,
                        Point corner)
{
    Arena *arena = imposition->setter.arena;
    if (imposition->options->bleed > 0) {
        frame_add_rectangle(arena, page, bleed, paint_fill(side->edge));
    }
    frame_add_image(arena, page, bleed, side->picture);
    return frame_place(arena, page, &side->frame, corner.x, corner.y);
}

static void place_front(const Imposition *imposition, Frame *page, const Card *card, Box cell)
{
    Box bleed = box_inset(cell, -imposition->options->bleed);
    if (imposition->options->backs == BACKS_FOLD) {
        bleed.width /= 2;
        place_side(imposition, page, &card->back, bleed, (Point){cell.x, cell.y});
        bleed.x += bleed.width;
        cell.x += cell.width / 2;
    }
    place_side(imposition, page, &card->front, bleed, (Point){cell.x, cell.y});
}

/* A sheet that turns over like a book's page mirrors its columns. One that turns like a calendar's
 * mirrors its rows, and its backs must be upside down to come out upright. */
static void place_back(const Imposition *imposition, Frame *page, const Card *card, Box cell)
{
    const SheetOptions *options = imposition->options;
    bool is_upright = page->height >= page->width;
    bool like_a_book = (options->backs == BACKS_LONG_EDGE) == is_upright;
    if (like_a_book) {
        cell.x = page->width - cell.x - cell.width;
    } else {
        cell.y = page->height - cell.y - cell.height;
    }

    /* The offset is as someone sees it who holds the backs upright. */
    double sign = like_a_book ? 1 : -1;
    cell.x += sign * options->offset.x;
    cell.y += sign * options->offset.y;

    Point corner = {cell.x, cell.y};
    if (!like_a_book) {
        corner = (Point){cell.x + cell.width, cell.y + cell.height};
    }
    Item *back =
        place_side(imposition, page, &card->back, box_inset(cell, -options->bleed), corner);
    back->group.turn = like_a_book ? TURN_NONE : TURN_HALF;
}

static void add_mark(const Imposition *imposition, Frame *page, Point from, Point to, Colour colour)
{
    frame_add_line(imposition->setter.arena, page, from, to, paint_stroke(colour, MARK_WIDTH));
}

/* Marks a cut at `at` that crosses the cards from `start` to `end`. */
static void mark_cut(const Imposition *imposition, Frame *page, bool vertical, double at,
                     double start, double end)
{
    double gap = MARK_GAP + imposition->options->bleed;
    double stretches[][2] = {
        {start - gap - MARK_LENGTH, start - gap},
        {end + gap, end + gap + MARK_LENGTH},
        {start - gap, end + gap},
    };

    size_t count = imposition->options->marks == MARKS_LINES ? 3 : 2;
    for (size_t i = 0; i < count; i++) {
        Point from = vertical ? (Point){at, stretches[i][0]} : (Point){stretches[i][0], at};
        Point to = vertical ? (Point){at, stretches[i][1]} : (Point){stretches[i][1], at};
        add_mark(imposition, page, from, to, i < 2 ? MARK_COLOUR : CUT_LINE_COLOUR);
    }
}

/* The first cuts take the margins' marks away, so each corner has a small cross too. */
static void mark_corners(const Imposition *imposition, Frame *page, Box cell)
{
    for (int i = 0; i < 4; i++) {
        double x = cell.x + (i & 1 ? cell.width : 0);
        double y = cell.y + (i & 2 ? cell.height : 0);
        add_mark(imposition, page, (Point){x - CROSS_ARM, y}, (Point){x + CROSS_ARM, y},
                 CUT_LINE_COLOUR);
        add_mark(imposition, page, (Point){x, y - CROSS_ARM}, (Point){x, y + CROSS_ARM},
                 CUT_LINE_COLOUR);
    }
}

static void mark_fold(const Imposition *imposition, Frame *page, Box cell)
{
    enum { DASHES = 16 };
    double x = cell.x + cell.width / 2;
    double pitch = cell.height / DASHES;
    for (int i = 0; i < DASHES; i++) {
        double y = cell.y + (i + 0.35) * pitch;
        add_mark(imposition, page, (Point){x, y}, (Point){x, y + pitch * 0.3}, CUT_LINE_COLOUR);
    }
}

static void add_marks(const Imposition *imposition, Frame *page, size_t count)
{
    const SheetGrid *grid = &imposition->grid;
    Box first = sheet_cell(grid, 0);
    double right = fmin(first.x + (double)count * (first.width + grid->gap) - grid->gap,
                        page->width - first.x);
    double bottom = sheet_cell(grid, count - 1).y + first.height;

    for (size_t i = 0; i < count; i++) {
        Box cell = sheet_cell(grid, i);
        if (cell.y == first.y) {
            mark_cut(imposition, page, true, cell.x, first.y, bottom);
            mark_cut(imposition, page, true, cell.x + cell.width, first.y, bottom);
        }
        if (cell.x == first.x) {
            mark_cut(imposition, page, false, cell.y, first.x, right);
            mark_cut(imposition, page, false, cell.y + cell.height, first.x, right);
        }
        mark_corners(imposition, page, cell);
        if (imposition->options->backs == BACKS_FOLD) {
            mark_fold(imposition, page, cell);
        }
    }
}

static Frame ruler_frame(const Imposition *imposition, int millimetres)
{
    const Setter *setter = &imposition->setter;
    Look look = setter_root(setter);
    look.pen = (Pen){.size = RULER_TYPE_SIZE, .colour = MARK_COLOUR};
    look.leading = 1;

    Frame ruler = {.height = RULER_TYPE_SIZE};
    double length = millimetres * MM;
    add_mark(imposition, &ruler, (Point){0, ruler.height}, (Point){length, ruler.height},
             MARK_COLOUR);
    for (int i = 0; i <= millimetres; i++) {
        double top = ruler.height * (i % 10 == 0 ? 0.1 : i % 5 == 0 ? 0.45 : 0.7);
        add_mark(imposition, &ruler, (Point){i * MM, top}, (Point){i * MM, ruler.height},
                 MARK_COLOUR);
    }

    Str words = str_format(setter->arena, "%d mm", millimetres);
    Frame label = paragraph_of_text(setter, words, &look, (Measure){length + MM, length});
    frame_place(setter->arena, &ruler, &label, 0, 1);
    return ruler;
}

/* In the wider margin, and beside the first card, since printers cannot reach the paper's edge. It
 * is a centimetre shorter than the card at least, so that its label is clear of the next mark. */
static void add_ruler(const Imposition *imposition, Frame *page)
{
    const SheetGrid *grid = &imposition->grid;
    bool above = grid->origin.y >= grid->origin.x;
    double side = above ? grid->cell.width : grid->cell.height;
    int centimetres = (int)((side + TOLERANCE) / (10 * MM)) - 1;
    Frame ruler = ruler_frame(imposition, (int)fmin(centimetres * 10, LONGEST_RULER));

    Arena *arena = imposition->setter.arena;
    double distance = imposition->options->bleed + 1.5 * MM + ruler.height;
    if (above) {
        frame_place(arena, page, &ruler, grid->origin.x + RULER_INSET, grid->origin.y - distance);
    } else {
        double start = grid->origin.y + side - RULER_INSET;
        frame_place(arena, page, &ruler, grid->origin.x - distance, start)->group.turn =
            TURN_QUARTER;
    }
}

static Frame blank_page(const Imposition *imposition)
{
    return (Frame){.width = imposition->grid.paper.width, .height = imposition->grid.paper.height};
}

static Frame front_page(const Imposition *imposition, const Card *cards, size_t count)
{
    Frame page = blank_page(imposition);
    for (size_t i = 0; i < count; i++) {
        place_front(imposition, &page, &cards[i], sheet_cell(&imposition->grid, i));
    }
    if (imposition->options->marks != MARKS_NONE) {
        add_marks(imposition, &page, count);
    }
    if (imposition->options->ruler) {
        add_ruler(imposition, &page);
    }
    return page;
}

static Frame back_page(const Imposition *imposition, const Card *cards, size_t count)
{
    Frame page = blank_page(imposition);
    for (size_t i = 0; i < count; i++) {
        place_back(imposition, &page, &cards[i], sheet_cell(&imposition->grid, i));
    }
    return page;
}

/* A print shop does its own cutting and turning, so there are no marks and a back is upright. */
static Frame single_page(const Imposition *imposition, const CardSide *side)
{
    Frame page = blank_page(imposition);
    place_side(imposition, &page, side, (Box){0, 0, page.width, page.height},
               imposition->grid.origin);
    return page;
}

static Frame empty_page(const Imposition *imposition)
{
    Look look = setter_root(&imposition->setter);
    look.flush = FLUSH_CENTRE;
    Frame page = blank_page(imposition);
    Frame text = paragraph_of_text(&imposition->setter, imposition->options->empty_message, &look,
                                   (Measure){0, page.width});
    frame_place(imposition->setter.arena, &page, &text, 0, page.height / 3);
    return page;
}

FrameList sheet_impose(Typesetting *job, Arena *arena, CardList cards, const SheetOptions *options)
{
    static const Article sheet;
    Imposition imposition = {setter_new(job, &sheet, 0), options, sheet_grid(options)};
    imposition.setter.arena = arena;

    FrameList pages = {0};
    if (!cards.len || !imposition.grid.columns) {
        VEC_PUSH(arena, &pages, empty_page(&imposition));
        return pages;
    }

    bool single = options->one_card_a_page;
    bool has_back_page = options->backs == BACKS_LONG_EDGE || options->backs == BACKS_SHORT_EDGE;
    if (options->sides != SIDES_BACKS) {
        VEC_PUSH(arena, &pages,
                 single ? single_page(&imposition, &cards.items[0].front)
                        : front_page(&imposition, cards.items, cards.len));
    }
    if (has_back_page && options->sides != SIDES_FRONTS) {
        VEC_PUSH(arena, &pages,
                 single ? single_page(&imposition, &cards.items[0].back)
                        : back_page(&imposition, cards.items, cards.len));
    }
    return pages;
}
