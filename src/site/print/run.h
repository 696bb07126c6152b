/* What the files of this folder share: the press, and a print run made ready on it. */
#pragma once

#include "pdf/setter.h"
#include "pdf/writer.h"
#include "site/print/options.h"
#include "site/print/press.h"
#include "site/print/stylesheet.h"

/* What one thread keeps from one PDF to the next. */
typedef struct {
    Shaper *shaper;
    Compressor *compressor;
} Tools;

struct Press {
    const Site *site;
    Fonts *fonts; /* NULL if nothing will be rendered */
    Tools *tools; /* for each thread */
    size_t threads;
    Hash environment;
    Str base_url;
    Map stylesheets; /* by the theme's name */
    Map formatters;  /* by the file's name; NULL after an error */
};

/* The settings, styles and formatters for one medium. Threads share it. */
typedef struct {
    Press *press;
    Medium medium;
    PrintOptions options;
    const Stylesheet *stylesheet;
    Map formatters; /* by kind */
} PrintRun;

/* `settings` (or NULL) win over the site's. NULL after an error. */
PrintRun *run_new(Press *press, Medium medium, const ConfEntries *settings, Diags *diags);

/* The same with a selection's own settings, and the formatters that its records need. */
PrintRun *run_for_selection(Press *press, Medium medium, const Selection *selection, Diags *diags);

/* Loads the formatter of each kind among the records. False after an error. */
bool run_load_formatters(PrintRun *run, RecordList records, Diags *diags);

/* How a kind of PDF is made. Its functions get the run as their output's context. */
typedef struct {
    Medium medium;
    OutputKind kind;
    const void *(*view)(const Output *output, Job *job, Hasher *hasher);
    void (*render)(Buf *out, const Output *output, const void *view, Job *job);
} Product;

extern const Product leaflet_product; /* its subject is a record */
extern const Product deck_product;    /* the subject of these two is a selection */
extern const Product book_product;

/* An output with all but its path and subject. */
Output run_output(const PrintRun *run, const Product *product);

/* Formats a record, and feeds the result to `hasher` unless that is NULL. */
Article run_article(const PrintRun *run, const Record *record, Str focus, Job *job, Hasher *hasher);

/* Starts on a PDF. Call this first. */
Typesetting run_typesetting(const PrintRun *run, Job *job);

/* Adds the site's language and base URL to the document. */
Writer *run_writer(const PrintRun *run, Document document, const Job *job);

static inline Span selection_span(const Selection *selection)
{
    return selection->saved ? selection->saved->span : (Span){0};
}
