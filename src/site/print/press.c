/* Opens the press, and plans what it prints. */
#include "site/paths.h"
#include "site/print/run.h"
#include "site/web/page.h"

/* Every theme is read now, so that its fonts are part of the environment. */
static bool check_settings(Press *press, Diags *diags)
{
    bool fine = run_new(press, MEDIUM_CARD, NULL, diags);
    const Settings *settings = press->site->settings;
    for (size_t i = 0; i < settings->queries.len; i++) {
        const ConfEntries *own = &settings->queries.items[i].print;
        if (own->len && !run_new(press, MEDIUM_CARD, own, diags)) {
            fine = false;
        }
    }
    return fine;
}

static void prepare_to_render(Press *press)
{
    Arena *arena = press->site->arena;
    Str language = press->site->settings->language.value;
    Hyphenation *hyphenation = hyphenation_open(arena, language);

    press->tools = NEW_ARRAY(arena, Tools, press->threads);
    for (size_t i = 0; i < press->threads; i++) {
        press->tools[i].shaper = shaper_new(arena, press->fonts, hyphenation, language);
        press->tools[i].compressor = compressor_new(arena);
    }

    Hasher *hasher = hasher_new(arena);
    hasher_add_hash(hasher, fonts_hash(arena, press->fonts));
    hasher_add_hash(hasher, hyphenation_hash(hyphenation));
    writer_hash_libraries(hasher);
    press->environment = hasher_result(hasher);
}

Press *press_open(const Site *site, bool fonts, size_t threads, Diags *diags)
{
    Press *press = NEW(site->arena, Press);
    press->site = site;
    press->threads = threads;
    press->base_url = page_base_url(site);
    press->fonts = fonts ? fonts_open(site->arena) : NULL;
    if (!check_settings(press, diags)) {
        return NULL;
    }

    if (fonts) {
        prepare_to_render(press);
    }
    return press;
}

Hash press_environment(const Press *press)
{
    return press->environment;
}

static void plan_selection(Plan *plan, Press *press, const Selection *selection, Wants file,
                           const Product *product, Diags *diags)
{
    if (!(selection->wants & file)) {
        return;
    }

    Arena *arena = press->site->arena;
    const PrintRun *run = run_for_selection(press, product->medium, selection, diags);
    if (run) {
        Output output = run_output(run, product);
        output.subject = selection;
        output.path = selection_path(arena, selection, file);
        VEC_PUSH(arena, &plan->outputs, output);
    }
}

static void plan_leaflets(Plan *plan, Press *press, Diags *diags)
{
    Arena *arena = press->site->arena;
    RecordList records = press->site->library->published;
    PrintRun *run = run_new(press, leaflet_product.medium, NULL, diags);
    if (!run || !run_load_formatters(run, records, diags)) {
        return;
    }

    Output output = run_output(run, &leaflet_product);
    for (size_t i = 0; i < records.len; i++) {
        output.subject = records.items[i];
        output.path = str_format(arena, STR_FMT ".pdf", STR_ARG(records.items[i]->path));
        VEC_PUSH(arena, &plan->outputs, output);
    }
}

void press_plan(Plan *plan, Press *press, Diags *diags)
{
    const SelectionList *selections = &press->site->selections;
    for (size_t i = 0; i < selections->len; i++) {
        plan_selection(plan, press, &selections->items[i], WANTS_CARDS, &deck_product, diags);
        plan_selection(plan, press, &selections->items[i], WANTS_BOOK, &book_product, diags);
    }
    plan_leaflets(plan, press, diags);
}
