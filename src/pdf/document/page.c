/* Fills pages with laid-out text, column by column. */
#include "pdf/document/page.h"

#include <math.h>

#define MARGIN_LINE_GAP (4 * MM)
#define LEVELLING_STEP 6.0

#define LEAST_MARGIN_SCALE 0.55

#define NARROWEST_COLUMN 15.0 /* type sizes; if need be, there are fewer columns */

double page_scale(Size paper, double least)
{
    return fmin(fmax(paper.width / (210 * MM) + TOLERANCE, least), 1);
}

PagePlan page_plan(const Setter *setter, Size paper)
{
    const Style *style = setter_style(setter, "sheet");
    Look root = setter_root(setter);
    double scale = page_scale(paper, LEAST_MARGIN_SCALE);
    double side = fmin(length_points(style->padding.horizontal, &root) * scale, paper.width / 3);
    double top = fmin(length_points(style->padding.vertical, &root) * scale, paper.height / 3);
    double binding = fmin(length_points(style->binding, &root) * scale, paper.width / 8);

    PagePlan plan = {
        .paper = paper,
        .text = {side, top, paper.width - 2 * side - binding, paper.height - 2 * top},
        .columns = style->columns ? style->columns : 1,
        .gutter = 2 * root.pen.size,
        .binding = binding,
        .paint = paint_fill(setter_colour(setter, style->background)),
        .picture = style->picture,
    };
    while (scale < 1 && plan.columns > 1 &&
           plan.text.width / plan.columns < NARROWEST_COLUMN * root.pen.size) {
        plan.columns--;
    }
    plan.column_width = (plan.text.width + plan.gutter) / plan.columns - plan.gutter;
    return plan;
}

PagePlan page_plan_for(const PagePlan *plan, size_t number)
{
    PagePlan own = *plan;
    own.text.x += number % 2 ? plan->binding : 0;
    return own;
}

Frame page_blank(Arena *arena, const PagePlan *plan)
{
    Frame page = {.width = plan->paper.width, .height = plan->paper.height};
    Box whole = {0, 0, page.width, page.height};
    frame_add_rectangle(arena, &page, whole, plan->paint);
    frame_add_image(arena, &page, whole, plan->picture);
    return page;
}

bool page_overflows(const Galley *galley, size_t from, const PagePlan *plan, int columns)
{
    for (int i = 0; i < columns; i++) {
        from = galley_break(galley, from, plan->text.height);
    }
    return from < galley->slices.len;
}

/* Whether columns of this height end only where they may. */
static bool ends_well(const Galley *galley, size_t from, int columns, double height)
{
    for (int i = 0; i < columns; i++) {
        from = galley_break(galley, from, height);
        if (from < galley->slices.len && galley->slices.items[from - 1].keep) {
            return false;
        }
    }
    return from == galley->slices.len;
}

/* The least height at which a page's columns hold all the rest. */
static double last_page_height(const Galley *galley, size_t from, const PagePlan *plan)
{
    double height = galley_height(galley, from, galley->slices.len) / plan->columns;
    while (height < plan->text.height && !ends_well(galley, from, plan->columns, height)) {
        height += LEVELLING_STEP;
    }
    return fmin(height, plan->text.height);
}

/* Column `i` has the slices from `ends[i]` up to `ends[i + 1]`. Returns the height to space them
 * out to: the page's if all can reach it, or else as near to that as keeps them level. */
static double break_columns(const Galley *galley, size_t *ends, const PagePlan *plan)
{
    if (plan->columns == 1) {
        ends[1] = galley_break(galley, ends[0], plan->text.height);
        return 0;
    }

    bool is_last = !page_overflows(galley, ends[0], plan, plan->columns);
    double room = is_last ? last_page_height(galley, ends[0], plan) : plan->text.height;
    double tallest = 0;
    double reachable = is_last ? 0 : room;
    for (int i = 0; i < plan->columns; i++) {
        ends[i + 1] = is_last ? galley_break(galley, ends[i], room)
                              : galley_break_evenly(galley, ends[i], room);
        double height = galley_height(galley, ends[i], ends[i + 1]);
        tallest = fmax(tallest, height);
        reachable = fmin(reachable, height + galley_give(galley, ends[i], ends[i + 1]));
    }
    return fmax(tallest, reachable);
}

Page page_fill(Arena *arena, const Galley *galley, size_t from, const PagePlan *plan)
{
    size_t ends[MOST_COLUMNS + 1] = {from};
    double height = break_columns(galley, ends, plan);

    Page page = {page_blank(arena, plan), ends[plan->columns]};
    for (int i = 0; i < plan->columns; i++) {
        double extra = height - galley_height(galley, ends[i], ends[i + 1]);
        Frame column = galley_spaced_column(arena, galley, ends[i], ends[i + 1], extra);
        double x = plan->text.x + i * (plan->column_width + plan->gutter);
        frame_place(arena, &page.frame, &column, x, plan->text.y);
    }
    return page;
}

FrameList pages_flow(const Galley *galley, const PagePlan *plan, size_t first_number)
{
    FrameList pages = {0};
    size_t from = 0;
    do {
        PagePlan own = page_plan_for(plan, first_number + pages.len);
        Page page = page_fill(galley->arena, galley, from, &own);
        VEC_PUSH(galley->arena, &pages, page.frame);
        from = page.to;
    } while (from < galley->slices.len);
    return pages;
}

static bool fits_margin(Frame line, const PagePlan *plan)
{
    return line.height <= plan->text.y - 2 * MARGIN_LINE_GAP;
}

void page_add_head(Arena *arena, Frame *page, const PagePlan *plan, Frame line)
{
    if (fits_margin(line, plan)) {
        frame_place(arena, page, &line, plan->text.x, plan->text.y - MARGIN_LINE_GAP - line.height);
    }
}

void page_add_foot(Arena *arena, Frame *page, const PagePlan *plan, Frame line)
{
    frame_place(arena, page, &line, plan->text.x,
                plan->text.y + plan->text.height + MARGIN_LINE_GAP);
}

static FrameList flow_article(const Setter *setter, Frame banner, const Node *body,
                              const PagePlan *plan)
{
    Galley galley = galley_new(setter->arena);
    Look root = setter_root(setter);
    banner_add(setter, &galley, banner);
    blocks_set(setter, &galley, body, &root, (Measure){0, plan->column_width});
    return pages_flow(&galley, plan, 1);
}

/* Has as many of the optional regions as take no further page. */
static FrameList fullest_pages(const Setter *setter, Parts *parts, const PagePlan *plan)
{
    Frame banner = banner_frame(setter, parts, plan->column_width);
    const Node *first = parts->body->first;
    FrameList pages = {0};
    for (size_t i = 0, most = parts_count_optionals(first); i <= most; i++) {
        FrameList fuller =
            flow_article(setter, banner, parts_with_optionals(setter->arena, first, i), plan);
        if (pages.len && fuller.len > pages.len) {
            break;
        }
        pages = fuller;
    }
    return pages;
}

FrameList pages_of_article(Typesetting *job, const Article *article, Size paper, Str imprint)
{
    Arena *arena = job->arena;
    Setter setter = setter_new(job, article, paper.height);
    PagePlan plan = page_plan(&setter, paper);
    setter.height = plan.text.height;
    double width = plan.text.width;

    Parts parts = parts_of(arena, article->document);
    if (!fits_margin(margin_line(&setter, "footer", parts.footer, STR("99 / 99"), width), &plan)) {
        parts_demote_footer(arena, &parts);
    }

    FrameList pages = fullest_pages(&setter, &parts, &plan);
    const Node *footer = parts.footer ? parts.footer : plain_paragraph(arena, imprint);
    for (size_t i = 0; i < pages.len; i++) {
        Frame *page = &pages.items[i];
        PagePlan own = page_plan_for(&plan, i + 1);
        if (i > 0) {
            Frame head = margin_line(&setter, "running-head", NULL, article->name, width);
            page_add_head(arena, page, &own, head);
        }

        Str number = str_format(arena, "%zu / %zu", i + 1, pages.len);
        page_add_foot(arena, page, &own, margin_line(&setter, "footer", footer, number, width));
    }
    return pages;
}
