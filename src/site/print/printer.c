/* Loads the fonts and print styles, and plans every PDF of a site. */
#include "site/paths.h"
#include "site/print/run.h"
#include "site/web/page.h"

/* Every theme is read now, so that its fonts are part of the environment. */
static bool check_settings(Printer *printer, Diags *diags)
{
    bool fine = run_new(printer, MEDIUM_CARD, NULL, diags);
    const Settings *settings = printer->site->settings;
    for (size_t i = 0; i < settings->queries.len; i++) {
        const ConfEntries *own = &settings->queries.items[i].print;
        if (own->len && !run_new(printer, MEDIUM_CARD, own, diags)) {
            fine = false;
        }
    }
    return fine;
}

static bool any_style_hyphenates(const Printer *printer)
{
    for (size_t i = 0; i < printer->stylesheets.entries.len; i++) {
        const Stylesheet *stylesheet = printer->stylesheets.entries.items[i].value;
        for (int medium = 0; medium < MEDIUM_COUNT; medium++) {
            const Styles *styles = &stylesheet->styles[medium];
            for (size_t j = 0; j < styles->entries.len; j++) {
                const Style *style = styles->entries.items[j].value;
                if (style->hyphenate == SWITCH_ON) {
                    return true;
                }
            }
        }
    }
    return false;
}

static void prepare_to_render(Printer *printer, Diags *diags)
{
    Arena *arena = printer->site->arena;
    Str language = printer->site->settings->language.value;
    Hyphenation *hyphenation = hyphenation_open(arena, language);
    if (any_style_hyphenates(printer)) {
        hyphenation_check(hyphenation, printer->site->settings->language.span, diags);
    }

    printer->images = image_cache_new(arena);
    printer->tools = NEW_ARRAY(arena, ThreadTools, printer->threads);
    for (size_t i = 0; i < printer->threads; i++) {
        printer->tools[i].shaper = i ? shaper_share(arena, printer->tools[0].shaper)
                                     : shaper_new(arena, printer->fonts, hyphenation, language);
        printer->tools[i].compressor = compressor_new(arena, EFFORT_QUICK);
        printer->tools[i].layout_scratch = arena_child(arena);
        printer->tools[i].writer_scratch = arena_child(arena);
    }

    Hasher *hasher = hasher_new(arena);
    hasher_add_hash(hasher, fonts_hash(arena, printer->fonts));
    hasher_add_hash(hasher, hyphenation_hash(hyphenation));
    writer_hash_libraries(hasher);
    printer->environment = hasher_result(hasher);
}

Printer *printer_open(const Site *site, InstalledFonts *fonts, size_t threads, Diags *diags)
{
    Printer *printer = NEW(site->arena, Printer);
    printer->site = site;
    printer->threads = threads;
    printer->base_url = page_base_url(site);
    printer->pictures = images_finder(site->arena, site->inputs, diags);
    printer->fonts = fonts ? fonts_open(site->arena, fonts) : NULL;
    if (!check_settings(printer, diags)) {
        return NULL;
    }

    if (fonts) {
        prepare_to_render(printer, diags);
    }
    return printer;
}

Hash printer_environment(const Printer *printer)
{
    return printer->environment;
}

static Output booklet_of(Arena *arena, Output book, Str path)
{
    PrintRun *run = NEW(arena, PrintRun);
    *run = *(const PrintRun *)book.context;
    run->folded = true;

    book.path = path;
    book.context = run;
    return book;
}

static void plan_selection(Plan *plan, Printer *printer, const Selection *selection, Wants file,
                           const PdfType *type, Diags *diags)
{
    if (!(selection->wants & file)) {
        return;
    }

    Arena *arena = printer->site->arena;
    const PrintRun *run = run_for_selection(printer, type->medium, selection, diags);
    if (run) {
        Output output = run_output(run, type);
        output.subject = selection;
        output.path = selection_path(arena, selection, file);
        VEC_PUSH(arena, &plan->outputs, output);
        if (file == WANTS_BOOK && run->options.booklet) {
            Str path = selection_booklet_path(arena, selection, printer->site->settings);
            VEC_PUSH(arena, &plan->outputs, booklet_of(arena, output, path));
        }
    }
}

static void plan_leaflets(Plan *plan, Printer *printer, Diags *diags)
{
    Arena *arena = printer->site->arena;
    RecordList records = printer->site->library->published;
    PrintRun *run = run_new(printer, record_pdf_type.medium, NULL, diags);
    if (!run || !run_load_formatters(run, records, diags)) {
        return;
    }

    Output output = run_output(run, &record_pdf_type);
    for (size_t i = 0; i < records.len; i++) {
        output.subject = records.items[i];
        output.path = STR_CONCAT(arena, records.items[i]->path, STR(".pdf"));
        VEC_PUSH(arena, &plan->outputs, output);
    }
}

void printer_plan(Plan *plan, Printer *printer, Diags *diags)
{
    const SelectionList *selections = &printer->site->selections;
    for (size_t i = 0; i < selections->len; i++) {
        plan_selection(plan, printer, &selections->items[i], WANTS_CARDS, &deck_pdf_type, diags);
        plan_selection(plan, printer, &selections->items[i], WANTS_BOOK, &book_pdf_type, diags);
        plan_selection(plan, printer, &selections->items[i], WANTS_SHEET, &caster_sheet_pdf_type,
                       diags);
    }
    plan_leaflets(plan, printer, diags);
}
