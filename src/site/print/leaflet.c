/* A record's own PDF. */
#include "base/file.h"
#include "base/path.h"
#include "base/pool.h"
#include "pdf/page.h"
#include "site/print/run.h"

typedef struct {
    const PrintRun *run;
    RecordList records;
    Str focus;
    StrList paths;
} Batch;

static void write_leaflet(Buf *out, const PrintRun *run, const Record *record, Str focus, Job *job)
{
    Article article = run_article(run, record, focus, job, NULL);
    Typesetting typesetting = run_typesetting(run, job);
    FrameList pages = pages_of_article(&typesetting, &article, run->options.sheet.paper,
                                       run->press->site->settings->title);

    Document document = {.title = article.name, .span = article.span};
    Writer *writer = run_writer(run, document, job);
    for (size_t i = 0; i < pages.len; i++) {
        writer_add_page(writer, &pages.items[i]);
    }
    writer_finish(writer, out, job->diags);
}

static const void *view_leaflet(const Output *output, Job *job, Hasher *hasher)
{
    (void)job;
    record_hash(hasher, output->subject);
    return output->subject;
}

static void render_leaflet(Buf *out, const Output *output, const void *view, Job *job)
{
    write_leaflet(out, output->context, view, STR(""), job);
}

const Product leaflet_product = {MEDIUM_PAGE, OUTPUT_PDF, view_leaflet, render_leaflet};

static void save_leaflet(void *context, size_t index, Worker *worker)
{
    const Batch *batch = context;
    Job job = {.arena = worker->scratch, .diags = worker->diags, .worker = worker->number};
    size_t errors = job.diags->errors;

    Buf out = buf_new(job.arena);
    write_leaflet(&out, batch->run, batch->records.items[index], batch->focus, &job);
    if (job.diags->errors == errors) {
        file_save(batch->paths.items[index], buf_str(&out), job.diags);
    }
}

void press_save_records(Press *press, const Formatter *formatter, RecordList records, Str focus,
                        Str folder, Diags *diags)
{
    Arena *arena = press->site->arena;
    PrintRun *run = run_new(press, MEDIUM_PAGE, NULL, diags);
    if (!run) {
        return;
    }

    /* Slugs are unique only within a kind, so a second use of one takes the kind as well. */
    Batch batch = {.run = run, .records = records, .focus = focus};
    Map taken = {0};
    for (size_t i = 0; i < records.len; i++) {
        const Record *record = records.items[i];
        const char *kind = record->system->kind;
        map_put(arena, &run->formatters, str_from(kind), formatter);

        Str name = map_put(arena, &taken, record->slug, NULL)
                       ? str_format(arena, STR_FMT ".pdf", STR_ARG(record->slug))
                       : str_format(arena, STR_FMT ".%s.pdf", STR_ARG(record->slug), kind);
        VEC_PUSH(arena, &batch.paths, path_join(arena, folder, name));
    }
    pool_run(arena, press->threads, (Tasks){save_leaflet, &batch, records.len}, diags);
}
