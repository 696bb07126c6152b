/* Makes the PDF of one record. */
#include "base/os/file.h"
#include "base/os/path.h"
#include "base/os/pool.h"
#include "pdf/document/page.h"
#include "site/print/articles.h"

typedef struct {
    const PrintRun *run;
    RecordList records;
    const Caster *caster;
    StrList paths;
} Batch;

static void write_record_pdf(Buf *out, const PrintRun *run, const Record *record,
                             const Caster *caster, Job *job)
{
    Article article = run_article(run, &(ListEntry){.record = record}, caster, job, NULL);
    Typesetting typesetting = run_typesetting(run, job);
    FrameList pages = pages_of_article(&typesetting, &article, run->options.sheet.paper,
                                       run->printer->site->settings->title);

    Document document = {.title = article.name, .span = article.span};
    PdfWriter *writer = run_writer(run, document, job);
    for (size_t i = 0; i < pages.len; i++) {
        writer_add_page(writer, &pages.items[i]);
    }
    writer_finish(writer, out, job->diags);
}

static const void *view_record_pdf(const Output *output, Job *job, Hasher *hasher)
{
    record_hash(hasher, output->subject);
    const Image *picture = record_picture(output->context, output->subject, job);
    if (picture) {
        hasher_add_hash(hasher, picture->hash);
    }
    return output->subject;
}

static void render_record_pdf(Buf *out, const Output *output, const void *view, Job *job)
{
    write_record_pdf(out, output->context, view, NULL, job);
}

const PdfType record_pdf_type = {MEDIUM_PAGE, OUTPUT_PDF, view_record_pdf, render_record_pdf};

static void save_record_pdf(void *context, size_t index, Worker *worker)
{
    const Batch *batch = context;
    Job job = {.arena = worker->scratch, .diags = worker->diags, .worker = worker->number};
    size_t errors = job.diags->errors;

    Buf out = buf_new(job.arena);
    write_record_pdf(&out, batch->run, batch->records.items[index], batch->caster, &job);
    if (job.diags->errors == errors) {
        file_save(batch->paths.items[index], buf_str(&out), job.diags);
    }
}

void printer_save_records(Printer *printer, const Formatter *formatter, RecordList records,
                          const Caster *caster, Str folder, Diags *diags)
{
    Arena *arena = printer->site->arena;
    PrintRun *run = run_new(printer, MEDIUM_PAGE, NULL, diags);
    if (!run) {
        return;
    }

    /* Slugs are unique only within a system, so a second use of one adds its kind or game. */
    Batch batch = {.run = run, .records = records, .caster = caster};
    Map taken = {0};
    for (size_t i = 0; i < records.len; i++) {
        const Record *record = records.items[i];
        const System *system = record->system;
        map_put(arena, &run->formatters, str_from(system->id), formatter);
        bool has_kinds_folder = str_is(record->folder, system->kind->folder);
        const char *suffix = has_kinds_folder ? system->kind->name : system->id;

        Str name = map_put(arena, &taken, record->slug, NULL)
                       ? str_format(arena, STR_FMT ".pdf", STR_ARG(record->slug))
                       : str_format(arena, STR_FMT ".%s.pdf", STR_ARG(record->slug), suffix);
        VEC_PUSH(arena, &batch.paths, path_join(arena, folder, name));
    }
    pool_run(arena, printer->threads, (Tasks){save_record_pdf, &batch, records.len}, diags);
}
