/* Makes a print run ready, and does the steps that every PDF has in common. */
#include "site/print/run.h"

#include "base/path.h"

static const Stylesheet *stylesheet_of(Press *press, const ConfEntry *setting, Diags *diags)
{
    const Site *site = press->site;
    Str name = setting->value.len ? setting->value : site->theme->name;
    if (!map_has(&press->stylesheets, name)) {
        size_t errors = diags->errors;
        const Theme *theme =
            str_eq(name, site->theme->name)
                ? site->theme
                : theme_open(site->arena, site->inputs, name, setting->span, diags);
        const Stylesheet *read =
            theme ? stylesheet_read(site->arena, theme, press->fonts, diags) : NULL;
        map_put(site->arena, &press->stylesheets, name, diags->errors == errors ? read : NULL);
    }
    return map_get(&press->stylesheets, name);
}

PrintRun *run_new(Press *press, Medium medium, const ConfEntries *settings, Diags *diags)
{
    PrintRun *run = NEW(press->site->arena, PrintRun);
    *run = (PrintRun){.press = press, .medium = medium, .options = print_options_default()};

    bool fine = print_options_read(&run->options, press->site->settings->print, diags);
    fine = (!settings || print_options_read(&run->options, *settings, diags)) && fine;
    fine = fine && (medium != MEDIUM_CARD || print_options_check(&run->options, diags));
    run->stylesheet = stylesheet_of(press, &run->options.theme, diags);
    return fine && run->stylesheet ? run : NULL;
}

PrintRun *run_for_selection(Press *press, Medium medium, const Selection *selection, Diags *diags)
{
    PrintRun *run =
        run_new(press, medium, selection->saved ? &selection->saved->print : NULL, diags);
    return run && run_load_formatters(run, selection->records, diags) ? run : NULL;
}

static const Formatter *formatter_of(Press *press, const char *kind, Medium medium, Diags *diags)
{
    static const char *const suffixes[] = {
        [MEDIUM_PAGE] = "pdf", [MEDIUM_CARD] = "card", [MEDIUM_BOOK] = "book"};

    const Site *site = press->site;
    Str name = str_format(site->arena, "%s.%s.fmt", kind, suffixes[medium]);
    bool exists = inputs_find(site->inputs, path_join(site->arena, STR("templates"), name));
    if (!exists && medium == MEDIUM_BOOK) {
        return formatter_of(press, kind, MEDIUM_PAGE, diags);
    }

    if (!map_has(&press->formatters, name)) {
        map_put(site->arena, &press->formatters, name, site_formatter(site, name, diags));
    }
    return map_get(&press->formatters, name);
}

bool run_load_formatters(PrintRun *run, RecordList records, Diags *diags)
{
    bool fine = true;
    for (size_t i = 0; i < records.len; i++) {
        const char *kind = records.items[i]->system->kind;
        if (!map_has(&run->formatters, str_from(kind))) {
            const Formatter *formatter = formatter_of(run->press, kind, run->medium, diags);
            map_put(run->press->site->arena, &run->formatters, str_from(kind), formatter);
            fine = fine && formatter;
        }
    }
    return fine;
}

Output run_output(const PrintRun *run, const Product *product)
{
    const Site *site = run->press->site;
    Hasher *hasher = hasher_new(site->arena);
    hasher_add_hash(hasher, run->press->environment);
    hasher_add_hash(hasher, run->stylesheet->hash);
    hasher_add_hash(hasher, site->formatters_hash);
    hasher_add(hasher, site->settings->title);
    hasher_add(hasher, site->settings->language.value);
    hasher_add(hasher, site->settings->base_url.value);
    if (run->medium == MEDIUM_CARD) {
        print_options_hash(hasher, &run->options);
    } else {
        hasher_add_int(hasher, (long long)run->options.sheet.paper.width);
    }
    return (Output){
        .kind = product->kind,
        .design = hasher_result(hasher),
        .context = run,
        .view = product->view,
        .render = product->render,
    };
}

Article run_article(const PrintRun *run, const Record *record, Str focus, Job *job, Hasher *hasher)
{
    Reading reading = {.arena = job->arena, .diags = job->diags, .focus = focus};
    const Formatter *formatter = map_get(&run->formatters, str_from(record->system->kind));
    Article article = {
        .name = record->name,
        .address = record_page(job->arena, record),
        .document = formatter_run(formatter, record, &reading),
        .accent = stylesheet_colour(run->stylesheet, job->arena, record->category),
        .span = record->row.span,
    };

    if (hasher) {
        hasher_add(hasher, article.name);
        hasher_add(hasher, article.address);
        hasher_add_int(hasher, article.accent);
        node_hash(hasher, article.document);
    }
    return article;
}

Typesetting run_typesetting(const PrintRun *run, Job *job)
{
    Tools *tools = &run->press->tools[job->worker];
    shaper_tidy(tools->shaper);
    return (Typesetting){
        .arena = job->arena,
        .diags = job->diags,
        .shaper = tools->shaper,
        .styles = &run->stylesheet->styles[run->medium],
    };
}

Writer *run_writer(const PrintRun *run, Document document, const Job *job)
{
    document.language = run->press->site->settings->language.value;
    document.base_url = run->press->base_url;
    return writer_new(&document, run->press->tools[job->worker].compressor);
}
