/* What the files of this folder share: the Printer, and a PrintRun, which holds the settings for
 * one kind of PDF. */
#pragma once

#include "pdf/layout/setter.h"
#include "pdf/write/writer.h"
#include "site/print/options.h"
#include "site/print/pictures.h"
#include "site/print/printer.h"
#include "site/print/stylesheet.h"

/* What one thread keeps from one PDF to the next. */
typedef struct {
    Shaper *shaper;
    Compressor *compressor;
    Arena *layout_scratch;
    Arena *writer_scratch;
} ThreadTools;

struct Printer {
    const Site *site;
    Fonts *fonts;       /* NULL if nothing will be rendered */
    ThreadTools *tools; /* for each thread */
    size_t threads;
    ImageCache *images;
    Hash environment;
    Str base_url;
    ImageFinder pictures; /* for picture_of_content */
    Map stylesheets;      /* by the theme's name */
    Map formatters;       /* by the system's id and the use; NULL after an error */
};

/* The settings, styles and formatters for one medium. Threads share it. */
typedef struct {
    Printer *printer;
    Medium medium;
    PrintOptions options;
    bool folded; /* it makes the booklet, and not the book */
    const Stylesheet *stylesheet;
    Map formatters; /* by the system's id */
} PrintRun;

/* `settings` (or NULL) win over the site's. NULL after an error. */
PrintRun *run_new(Printer *printer, Medium medium, const ConfEntries *settings, Diags *diags);

/* The same with a selection's own settings, and the formatters that its records need. */
PrintRun *run_for_selection(Printer *printer, Medium medium, const Selection *selection,
                            Diags *diags);

/* Loads the formatter of each system among the records. False after an error. */
bool run_load_formatters(PrintRun *run, RecordList records, Diags *diags);

/* How a kind of PDF is made. Its functions get the run as their output's context. */
typedef struct {
    Medium medium;
    OutputKind kind;
    const void *(*view)(const Output *output, Job *job, Hasher *hasher);
    void (*render)(Buf *out, const Output *output, const void *view, Job *job);
} PdfType;

extern const PdfType record_pdf_type; /* its subject is a record */
extern const PdfType deck_pdf_type;   /* the subject of these three is a selection */
extern const PdfType book_pdf_type;
extern const PdfType caster_sheet_pdf_type;

/* An output with all but its path and subject. */
Output run_output(const PrintRun *run, const PdfType *type);

/* Formats an entry for a caster, who may be NULL, and feeds the result to `hasher` unless that is
 * NULL. */
Article run_article(const PrintRun *run, const ListEntry *entry, const Caster *caster, Job *job,
                    Hasher *hasher);

/* Starts on a PDF. Call this first. */
Typesetting run_typesetting(const PrintRun *run, Job *job);

/* Adds the site's language and base URL to the document. */
PdfWriter *run_writer(const PrintRun *run, Document document, const Job *job);

static inline Span selection_span(const Selection *selection)
{
    return selection->saved ? selection->saved->span : (Span){0};
}
