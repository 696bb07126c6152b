/* Fills pages with laid-out text, column by column. */
#include "pdf/document/page.h"

#include <math.h>

#define MARGIN_LINE_GAP (4 * MM)
#define LEVELLING_STEP 6.0

PagePlan page_plan(const Setter *setter, Size paper)
{
    const Style *style = setter_style(setter, "sheet");
    Look root = setter_root(setter);
    double side = fmin(length_points(style->padding.horizontal, &root), paper.width / 3);
    double top = fmin(length_points(style->padding.vertical, &root), paper.height / 3);

    PagePlan plan = {
        .paper = paper,
        .text = {side, top, paper.width - 2 * side, paper.height - 2 * top},
        .columns = style->columns ? style->columns : 1,
        .gutter = 2 * root.pen.size,
        .paint = paint_fill(setter_colour(setter, style->background)),
    };
    plan.column_width = (plan.text.width + plan.gutter) / plan.columns - plan.gutter;
    return plan;
}

bool page_overflows(const Galley *galley, size_t from, const PagePlan *plan)
{
    for (int i = 0; i < plan->columns; i++) {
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

static double column_height(const Galley *galley, size_t from, const PagePlan *plan)
{
    double full = plan->text.height;
    if (plan->columns == 1 || page_overflows(galley, from, plan)) {
        return full;
    }

    double height = galley_height(galley, from, galley->slices.len) / plan->columns;
    while (height < full && !ends_well(galley, from, plan->columns, height)) {
        height += LEVELLING_STEP;
    }
    return fmin(height, full);
}

Page page_fill(Arena *arena, const Galley *galley, size_t from, const PagePlan *plan)
{
    Page page = {.frame = {.width = plan->paper.width, .height = plan->paper.height}, .to = from};
    frame_add_rectangle(arena, &page.frame, (Box){0, 0, plan->paper.width, plan->paper.height},
                        plan->paint);

    double height = column_height(galley, from, plan);
    for (int i = 0; i < plan->columns; i++) {
        size_t end = galley_break(galley, page.to, height);
        Frame column = galley_column(arena, galley, page.to, end);
        double x = plan->text.x + i * (plan->column_width + plan->gutter);
        frame_place(arena, &page.frame, &column, x, plan->text.y);
        page.to = end;
    }
    return page;
}

FrameList pages_flow(const Galley *galley, const PagePlan *plan)
{
    FrameList pages = {0};
    size_t from = 0;
    do {
        Page page = page_fill(galley->arena, galley, from, plan);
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

    Galley galley = galley_new(arena);
    Look root = setter_root(&setter);
    banner_add(&setter, &galley, banner_frame(&setter, &parts, plan.column_width));
    blocks_set(&setter, &galley, parts.body, &root, (Measure){0, plan.column_width});
    FrameList pages = pages_flow(&galley, &plan);

    const Node *footer = parts.footer ? parts.footer : plain_paragraph(arena, imprint);
    for (size_t i = 0; i < pages.len; i++) {
        Frame *page = &pages.items[i];
        if (i > 0) {
            Frame head = margin_line(&setter, "running-head", NULL, article->name, width);
            page_add_head(arena, page, &plan, head);
        }

        Str number = str_format(arena, "%zu / %zu", i + 1, pages.len);
        page_add_foot(arena, page, &plan, margin_line(&setter, "footer", footer, number, width));
    }
    return pages;
}
