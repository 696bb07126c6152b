/* Makes the book of a saved query or a volume. */
#include "pdf/document/book.h"
#include "site/print/articles.h"

static void add_pages(Book *book, const PrintRun *run, const ConfEntry *setting, Job *job,
                      Hasher *hasher)
{
    ArticleList pages = articles_of_pages(run, setting, job, hasher);
    hasher_add_int(hasher, (long long)pages.len);
    for (size_t i = 0; i < pages.len; i++) {
        Chapter chapter = {pages.items[i].name, .text = pages.items[i], .starts_page = i == 0};
        VEC_PUSH(job->arena, &book->chapters, chapter);
    }
}

static const void *view_book(const Output *output, Job *job, Hasher *hasher)
{
    const PrintRun *run = output->context;
    const Selection *selection = output->subject;
    Book *book = NEW(job->arena, Book);
    book->cover = (Article){
        .name = selection->title,
        .accent = stylesheet_colour(run->stylesheet, job->arena, STR("default")),
        .emblem = stylesheet_emblem(run->stylesheet, job->arena, STR("default")),
        .span = selection_span(selection),
    };
    book->description = selection->description;
    book->imprint = run->printer->site->settings->title;
    hasher_add(hasher, selection->title);
    hasher_add(hasher, selection->description);
    book->contents_title = labels_text(run->printer->site->labels, "print.contents");
    hasher_add(hasher, book->contents_title);

    add_pages(book, run, &run->options.before, job, hasher);
    for (size_t g = 0; g < selection->groups.len; g++) {
        const Group *group = &selection->groups.items[g];
        Chapter chapter = {.title = group->title, .starts_page = g == 0};
        hasher_add(hasher, group->title);
        hasher_add_int(hasher, (long long)group->entries.len);
        for (size_t i = 0; i < group->entries.len; i++) {
            VEC_PUSH(job->arena, &chapter.articles,
                     run_article(run, &group->entries.items[i], selection->caster, job, hasher));
        }
        VEC_PUSH(job->arena, &book->chapters, chapter);
    }
    add_pages(book, run, &run->options.after, job, hasher);

    Article licence = article_of_licence(run, false, job, hasher);
    if (licence.document) {
        VEC_PUSH(job->arena, &book->chapters,
                 (Chapter){licence.name, .text = licence, .is_small_print = true});
    }
    return book;
}

static void render_book(Buf *out, const Output *output, const void *view, Job *job)
{
    const PrintRun *run = output->context;
    const Book *book = view;
    Typesetting typesetting = run_typesetting(run, job);
    PdfWriter *writer =
        run_writer(run, (Document){.title = book->cover.name, .span = book->cover.span}, job);
    book_write(&typesetting, book, run->options.sheet.paper, writer);
    writer_finish(writer, out, job->diags);
}

const PdfType book_pdf_type = {MEDIUM_BOOK, OUTPUT_BOOK, view_book, render_book};
