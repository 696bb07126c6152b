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

Press *press_open(const Site *site, bool fonts, size_t threads, Diags *diags)
{
    Arena *arena = site->arena;
    Press *press = NEW(arena, Press);
    press->site = site;
    press->base_url = page_base_url(site);
    if (fonts) {
        press->fonts = fonts_open(arena);
        press->hyphenation = hyphenation_open(arena, site->settings->language.value);
    }

    press->tools = NEW_ARRAY(arena, Tools, threads);
    press->threads = threads;
    for (size_t i = 0; i < threads; i++) {
        press->tools[i].arena = arena_child(arena);
    }

    if (!check_settings(press, diags)) {
        return NULL;
    }

    if (fonts) {
        Hasher *hasher = hasher_new(arena);
        hasher_add_hash(hasher, fonts_hash(arena, press->fonts));
        hasher_add_hash(hasher, hyphenation_hash(press->hyphenation));
        writer_hash_libraries(hasher);
        press->environment = hasher_result(hasher);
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
