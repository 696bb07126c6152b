/* Makes the sheet of a caster's spells: a table by level, with slots to tick, on one page if the
 * type can shrink so far. */
#include "base/os/file.h"
#include "casting/sheet.h"
#include "pdf/document/page.h"
#include "site/print/run.h"

#define MARGIN (13 * MM)

/* Of the type of a record's own PDF, in the order in which they are tried. */
static const double scales[] = {0.9, 0.82, 0.75, 0.69, 0.64, 0.6};
#define SCALE_OF_SEVERAL_PAGES 0.72

static Galley set_sheet(Setter *setter, const PagePlan *plan, double scale)
{
    setter->scale = scale;
    Parts parts = parts_of(setter->arena, setter->article->document);
    Galley galley = galley_new(setter->arena);
    Look root = setter_root(setter);

    banner_add(setter, &galley, banner_frame(setter, &parts, plan->column_width));
    blocks_set(setter, &galley, parts.body, &root, (Measure){0, plan->column_width});
    return galley;
}

static FrameList pages_of_sheet(Typesetting *typesetting, const Article *article, Size paper)
{
    Setter setter = setter_new(typesetting, article, paper.height - 2 * MARGIN);
    PagePlan plan = page_plan(&setter, paper);
    plan.text = (Box){MARGIN, MARGIN, paper.width - 2 * MARGIN, setter.height};
    plan.columns = 1;
    plan.column_width = plan.text.width;

    Galley galley = set_sheet(&setter, &plan, SCALE_OF_SEVERAL_PAGES);
    bool may_fit = pages_flow(&galley, &plan, 1).len <= 2;
    for (size_t i = 0; may_fit && i < COUNT_OF(scales); i++) {
        Galley tried = set_sheet(&setter, &plan, scales[i]);
        if (!page_overflows(&tried, 0, &plan, 1)) {
            return pages_flow(&tried, &plan, 1);
        }
    }
    return pages_flow(&galley, &plan, 1);
}

static const Article *article_of(const PrintRun *run, const Selection *selection, Job *job)
{
    EvalContext eval = {.arena = job->arena, .diags = job->diags, .caster = selection->caster};
    Article *article = NEW(job->arena, Article);
    *article = (Article){
        .name = selection->title,
        .document =
            cast_sheet(selection->title, selection->entries, run->printer->site->labels, &eval),
        .accent = stylesheet_colour(run->stylesheet, job->arena, STR("default")),
        .span = selection_span(selection),
    };
    return article;
}

/* Returns the number of pages. */
static size_t write_sheet(Buf *out, const PrintRun *run, const Article *article, Job *job)
{
    Typesetting typesetting = run_typesetting(run, job);
    FrameList pages = pages_of_sheet(&typesetting, article, run->options.sheet.paper);

    PdfWriter *writer =
        run_writer(run, (Document){.title = article->name, .span = article->span}, job);
    for (size_t i = 0; i < pages.len; i++) {
        writer_add_page(writer, &pages.items[i]);
    }
    writer_finish(writer, out, job->diags);
    return pages.len;
}

static const void *view_sheet(const Output *output, Job *job, Hasher *hasher)
{
    const Article *article = article_of(output->context, output->subject, job);
    node_hash(hasher, article->document);
    return article;
}

static void render_sheet(Buf *out, const Output *output, const void *view, Job *job)
{
    write_sheet(out, output->context, view, job);
}

const PdfType caster_sheet_pdf_type = {MEDIUM_PAGE, OUTPUT_CARDS, view_sheet, render_sheet};

size_t printer_save_sheet(Printer *printer, const DeckRequest *order, Diags *diags)
{
    Job job = {.arena = arena_child(printer->site->arena), .diags = diags};
    const PrintRun *run = run_new(printer, MEDIUM_PAGE, &order->settings, diags);
    if (!run) {
        return 0;
    }

    Buf out = buf_new(job.arena);
    size_t pages = write_sheet(&out, run, article_of(run, order->selection, &job), &job);
    if (!diags->errors) {
        file_save(order->path, buf_str(&out), diags);
    }
    return pages;
}
