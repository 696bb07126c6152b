/* spellpress format: a formatter's output for each record that matches a query. */
#include "base/os/file.h"
#include "cli/caster_options.h"
#include "cli/command.h"
#include "read/read.h"
#include "site/print/printer.h"
#include "site/web/page.h"
#include "text/html.h"
#include "text/rtf.h"

enum { AS_TEXT, AS_HTML, AS_RTF, AS_PDF };

/* Enough for the page to read well alone, and to paste well. */
static const char html_style[] =
    "body { max-width: 42rem; margin: 2rem auto; padding: 0 1rem }\n"
    "body { font: 1.05rem/1.5 Georgia, serif }\n"
    "article + article { margin-top: 1.5rem; padding-top: .5rem; border-top: 1px solid #bbb }\n"
    "dt, dd { display: inline; margin: 0 }\n"
    "dt { font-weight: bold; margin-right: .3em }\n"
    "table { border-collapse: collapse }\n"
    "th, td { padding: .15em .6em; border: 1px solid #bbb; text-align: left }\n"
    "th p, td p { margin: 0 }\n"
    "mark { color: inherit; background: none; font-weight: bold }\n"
    "h2, h3, h4 { margin: 1em 0 .3em; font-size: 1.15em }\n"
    ".block-title { font-size: 1.6em; font-weight: bold }\n"
    ".block-title *, .block-subtitle * { margin: .2em 0 }\n"
    ".block-subtitle, .block-footer { font-style: italic }\n"
    ".block-note { padding: 0 1em; border: 1px solid #bbb }\n";

/* What a run of the command prints. */
typedef struct {
    const Site *site;
    const Formatter *formatter;
    RecordList records;
    ListEntries entries; /* a spell that is prepared in two ways has two */
    EvalContext eval;
} Batch;

/* The line break that ends a file's last line is no part of the formatter. */
static const Source *load_formatter(Invocation *call)
{
    const Source *file = file_load(call->arena, command_value(call, "--file"), call->diags);
    Str text;
    if (!file || !read_text(call->arena, file, STR(""), &text, call->diags)) {
        return NULL;
    }
    text.len -= str_ends_with(text, STR("\n"));
    return source_new(call->arena, file->path, text);
}

static const Formatter *read_formatter(Invocation *call, const Site *site)
{
    const Source *source =
        command_has(call, "--file")
            ? load_formatter(call)
            : command_source(call, "template", command_value(call, "--template"));
    if (!source) {
        return NULL;
    }
    return formatter_parse(call->arena, site->library->vocabulary, source->text,
                           span_of_start(source), call->diags);
}

static void write_text(Buf *out, const Batch *batch)
{
    EvalContext eval = batch->eval;
    eval.arena = arena_new();
    for (size_t i = 0; i < batch->entries.len && !eval.diags->errors; i++) {
        eval.entry = &batch->entries.items[i];
        buf_add(out, formatter_text(batch->formatter, eval.entry->record, &eval));
        buf_add_char(out, '\n');
        arena_reset(eval.arena);
    }
    arena_free(eval.arena);
}

static NodeList documents_of(Batch *batch)
{
    NodeList documents = {0};
    for (size_t i = 0; i < batch->entries.len && !batch->eval.diags->errors; i++) {
        batch->eval.entry = &batch->entries.items[i];
        VEC_PUSH(batch->eval.arena, &documents,
                 formatter_run(batch->formatter, batch->eval.entry->record, &batch->eval));
    }
    return documents;
}

/* Leaves the words of each link and image that would need the site's files. */
static void cut_ties_to_site(Arena *arena, Node *node)
{
    bool has_target = node->kind == NODE_LINK || node->kind == NODE_IMAGE;
    if (has_target && node->target->kind == TARGET_SITE) {
        /* The old target is shared with the record. */
        node->target = NEW(arena, Target);
        node->target->kind = TARGET_NONE;
    }
    for (Node *child = node->first; child; child = child->next) {
        cut_ties_to_site(arena, child);
    }
}

/* The page travels alone, so it can link to the site only if that has an address. */
static void write_html(Buf *out, const Site *site, NodeList documents)
{
    const Settings *settings = site->settings;
    Str root = page_base_url(site);
    for (size_t i = 0; root.len == 0 && i < documents.len; i++) {
        cut_ties_to_site(out->arena, documents.items[i]);
    }

    buf_add(out, STR("<!doctype html>\n<html lang=\""));
    html_escape(out, settings->language.value);
    buf_add(out, STR("\">\n<meta charset=\"utf-8\">\n"
                     "<meta name=\"viewport\" content=\"width=device-width\">\n<title>"));
    html_escape(out, settings->title);
    buf_format(out, "</title>\n<style>\n%s</style>\n", html_style);

    for (size_t i = 0; i < documents.len; i++) {
        buf_add(out, STR("<article>\n"));
        html_write(out, documents.items[i], root);
        buf_add(out, STR("</article>\n"));
    }
    buf_add(out, STR("</html>\n"));
}

static void deliver(Invocation *call, Batch *batch, int as)
{
    Str path = command_value(call, "-o");
    if (as == AS_PDF) {
        Printer *printer = printer_open(batch->site, installed_fonts_new(call->arena),
                                        batch->site->options.threads, call->diags);
        if (printer) {
            printer_save_records(printer, batch->formatter, batch->records, batch->eval.caster,
                                 path, call->diags);
        }
        return;
    }

    Buf out = buf_new(call->arena);
    if (as == AS_TEXT) {
        write_text(&out, batch);
    } else if (as == AS_HTML) {
        write_html(&out, batch->site, documents_of(batch));
    } else {
        rtf_write(&out, documents_of(batch));
    }

    if (call->diags->errors) {
        return;
    }
    if (path.len) {
        file_save(path, buf_str(&out), call->diags);
    } else {
        command_print(call, buf_str(&out));
    }
}

static Status run(Invocation *call)
{
    int as = AS_TEXT;
    if (!command_choice(call, "--as", "text|html|rtf|pdf", &as)) {
        return STATUS_USAGE;
    }
    if (command_has(call, "--template") == command_has(call, "--file")) {
        return command_misuse(call, "give either --template or --file");
    }
    if (as == AS_PDF && command_value(call, "-o").len == 0) {
        return command_misuse(call, "--as pdf needs -o, the folder for the files");
    }

    const Site *site = command_site(call);
    if (!site) {
        return STATUS_FAILED;
    }
    const Query *query = command_query(call, site, call->operands.items[0]);
    const Formatter *formatter = read_formatter(call, site);
    if (!query || !formatter) {
        return STATUS_FAILED;
    }

    EvalContext eval = {.arena = call->arena, .diags = call->diags};
    if (!caster_options_read(call, site, query, &eval.caster)) {
        return STATUS_USAGE;
    }
    RecordList records = query_select(query, site->library->records, &eval);
    ListEntries entries = selection_entries(call->arena, records, eval.caster);
    Batch batch = {site, formatter, records, entries, eval};
    deliver(call, &batch, as);
    return call->diags->errors ? STATUS_FAILED : STATUS_OK;
}

const Command format_command = {
    .name = "format",
    .operands = "QUERY",
    .summary = "Print each match through a formatter",
    .options = OPTIONS(SITE_OPTION, {"--template", "TEXT", "the formatter itself"},
                       {"--file", "FILE", "a file that holds the formatter"},
                       {"--as", "FORMAT", "text (the default), html, rtf or pdf"},
                       {"-o", "PATH", "the file to write; for pdf, the folder for one file each"},
                       CASTER_OPTIONS),
    .examples = EXAMPLES("spellpress format 'is druid' --template '[name] ([sch]) [lvl-drd]'",
                         "spellpress format '#sl_bard#' --file handout.fmt --as rtf -o bard.rtf"),
    .run = run,
};
