/* Opens the press, and plans what it prints. */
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

static void plan_selection(Plan *plan, Press *press, const Selection *selection, Diags *diags)
{
    static const struct {
        Wants want;
        Medium medium;
        Output (*output)(const PrintRun *run, const Selection *selection);
    } products[] = {{WANTS_CARDS, MEDIUM_CARD, deck_output},
                    {WANTS_BOOK, MEDIUM_BOOK, book_output}};

    for (size_t i = 0; i < COUNT_OF(products); i++) {
        if (!(selection->wants & products[i].want)) {
            continue;
        }
        const PrintRun *run = run_for_selection(press, products[i].medium, selection, diags);
        if (run) {
            VEC_PUSH(press->site->arena, &plan->outputs, products[i].output(run, selection));
        }
    }
}

void press_plan(Plan *plan, Press *press, Diags *diags)
{
    const SelectionList *selections = &press->site->selections;
    for (size_t i = 0; i < selections->len; i++) {
        plan_selection(plan, press, &selections->items[i], diags);
    }
    leaflets_plan(plan, press, diags);
}
