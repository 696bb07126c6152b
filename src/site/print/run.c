/* Gathers the settings, styles and formatters for one kind of PDF, and does the steps that every
 * PDF has in common. */
#include "site/print/run.h"

#include "base/os/path.h"
#include "site/print/articles.h"
#include "site/theme_fonts.h"

static const Stylesheet *stylesheet_of(Printer *printer, const ConfEntry *setting, Diags *diags)
{
    const Site *site = printer->site;
    Str name = setting->value.len ? setting->value : site->theme->name;
    if (!map_has(&printer->stylesheets, name)) {
        size_t errors = diags->errors;
        const Theme *theme =
            str_eq(name, site->theme->name)
                ? site->theme
                : theme_open(site->arena, site->inputs, name, setting->span, diags);
        if (theme && printer->fonts) {
            fonts_add(printer->fonts, theme_fonts(site->arena, theme, diags));
        }
        const Stylesheet *read =
            theme ? stylesheet_read(site->arena, theme, printer->fonts, diags) : NULL;
        map_put(site->arena, &printer->stylesheets, name, diags->errors == errors ? read : NULL);
    }
    return map_get(&printer->stylesheets, name);
}

PrintRun *run_new(Printer *printer, Medium medium, const ConfEntries *settings, Diags *diags)
{
    PrintRun *run = NEW(printer->site->arena, PrintRun);
    *run = (PrintRun){.printer = printer, .medium = medium, .options = print_options_default()};

    bool fine = print_options_read(&run->options, printer->site->settings->print, diags);
    fine = (!settings || print_options_read(&run->options, *settings, diags)) && fine;
    fine = fine && (medium != MEDIUM_CARD || print_options_settle(&run->options, diags));
    run->stylesheet = stylesheet_of(printer, &run->options.theme, diags);
    return fine && run->stylesheet ? run : NULL;
}

PrintRun *run_for_selection(Printer *printer, Medium medium, const Selection *selection,
                            Diags *diags)
{
    PrintRun *run =
        run_new(printer, medium, selection->saved ? &selection->saved->print : NULL, diags);
    return run && run_load_formatters(run, selection->records, diags) ? run : NULL;
}

static const Formatter *formatter_of(Printer *printer, const System *system, Medium medium,
                                     Diags *diags)
{
    static const char *const uses[] = {
        [MEDIUM_PAGE] = "pdf", [MEDIUM_CARD] = "card", [MEDIUM_BOOK] = "book"};

    const Site *site = printer->site;
    Str key = str_format(site->arena, "%s.%s", system->id, uses[medium]);
    if (!map_has(&printer->formatters, key)) {
        const char *fallback = medium == MEDIUM_BOOK ? uses[MEDIUM_PAGE] : NULL;
        map_put(site->arena, &printer->formatters, key,
                site_system_formatter(site, system, uses[medium], fallback, diags));
    }
    return map_get(&printer->formatters, key);
}

/* The setting names a file in templates/, with or without that folder and the ending .fmt. */
static const Formatter *chosen_formatter(const Site *site, const ConfEntry *setting, Diags *diags)
{
    static const char *const forms[] = {"%.*s", "%.*s.fmt", "%.*s.card.fmt"};
    Str folder = STR("templates/");
    Str given = str_skip(setting->value, str_starts_with(setting->value, folder) ? folder.len : 0);
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        Str name = str_format(site->arena, forms[i], STR_ARG(given));
        if (path_has_extension(name, "fmt") &&
            inputs_find(site->inputs, path_join(site->arena, STR("templates"), name))) {
            return site_formatter(site, name, diags);
        }
    }

    Diag *diag = diag_error(diags, setting->span, "there is no formatter '" STR_FMT "'",
                            STR_ARG(setting->value));
    diag_hint(diag, "name a .fmt file in templates/, such as spell.card.fmt");
    return NULL;
}

bool run_load_formatters(PrintRun *run, RecordList records, Diags *diags)
{
    const Formatter *chosen = NULL;
    if (run->medium == MEDIUM_CARD && run->options.card_format.value.len) {
        chosen = chosen_formatter(run->printer->site, &run->options.card_format, diags);
        if (!chosen) {
            return false;
        }
    }

    bool fine = true;
    for (size_t i = 0; i < records.len; i++) {
        const System *system = records.items[i]->system;
        if (!map_has(&run->formatters, str_from(system->id))) {
            const Formatter *formatter =
                chosen ? chosen : formatter_of(run->printer, system, run->medium, diags);
            map_put(run->printer->site->arena, &run->formatters, str_from(system->id), formatter);
            fine = fine && formatter;
        }
    }
    return fine;
}

Output run_output(const PrintRun *run, const PdfType *type)
{
    const Site *site = run->printer->site;
    Hasher *hasher = hasher_new(site->arena);
    hasher_add_hash(hasher, run->printer->environment);
    hasher_add_hash(hasher, run->stylesheet->hash);
    hasher_add_hash(hasher, site->formatters_hash);
    hasher_add(hasher, site->settings->title);
    hasher_add(hasher, site->settings->language.value);
    hasher_add(hasher, site->settings->base_url.value);
    if (run->medium == MEDIUM_CARD) {
        print_options_hash(hasher, &run->options);
    } else {
        const Size *paper = &run->options.sheet.paper;
        hasher_add(hasher, (Str){(const char *)paper, sizeof *paper});
    }
    return (Output){
        .kind = type->kind,
        .design = hasher_result(hasher),
        .context = run,
        .view = type->view,
        .render = type->render,
    };
}

Article run_article(const PrintRun *run, const ListEntry *entry, const Caster *caster, Job *job,
                    Hasher *hasher)
{
    const Record *record = entry->record;
    EvalContext eval = {.arena = job->arena, .diags = job->diags, .caster = caster, .entry = entry};
    const Formatter *formatter = map_get(&run->formatters, str_from(record->system->id));
    Article article = {
        .name = record->name,
        .address = record_page(job->arena, record),
        .document = formatter_run(formatter, record, &eval),
        .accent = stylesheet_colour(run->stylesheet, job->arena, record->category),
        .emblem = stylesheet_emblem(run->stylesheet, job->arena, record->category),
        .span = record->row.span,
    };
    article_add_picture(&article, run, record, job);

    if (hasher) {
        hasher_add(hasher, article.name);
        hasher_add(hasher, article.address);
        hasher_add(hasher, record->category);
        node_hash(hasher, article.document);
    }
    return article;
}

Typesetting run_typesetting(const PrintRun *run, Job *job)
{
    ThreadTools *tools = &run->printer->tools[job->worker];
    shaper_tidy(tools->shaper);
    return (Typesetting){
        .arena = job->arena,
        .diags = job->diags,
        .shaper = tools->shaper,
        .scratch = tools->layout_scratch,
        .styles = &run->stylesheet->styles[run->medium],
        .quotes = typography_quotes(run->printer->site->settings->language.value),
    };
}

PdfWriter *run_writer(const PrintRun *run, Document document, const Job *job)
{
    document.language = run->printer->site->settings->language.value;
    document.base_url = run->printer->base_url;
    document.only_checks = job->only_checks;

    const SheetOptions *sheet = &run->options.sheet;
    if (run->medium == MEDIUM_CARD) {
        document.trimmed = sheet->one_card_a_page;
        document.bleed = sheet->bleed;
        if (sheet->one_card_a_page || sheet->sides != SIDES_BOTH) {
            document.duplex = NULL;
        }
    } else if (run->folded) {
        /* A sheet that lies on its side turns about its short edge. */
        bool on_its_side = 2 * sheet->paper.width > sheet->paper.height;
        document.folded = true;
        document.duplex = on_its_side ? "DuplexFlipShortEdge" : "DuplexFlipLongEdge";
    }

    const ThreadTools *tools = &run->printer->tools[job->worker];
    return writer_new(tools->writer_scratch, &document, tools->compressor, run->printer->images);
}
