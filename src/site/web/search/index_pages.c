/* Writes the names and the text of the campaign pages and volumes. */
#include "site/web/search/index_pages.h"

#include "model/system.h"
#include "site/volumes/load.h"

static Str id_of_volume(const SiteVolume *volume)
{
    return str_slice(volume->path, 0, volume->path.len - strlen(".html"));
}

static Json *page_json(Arena *arena, Str id, Str name, const char *kind, StrList aliases)
{
    Json *page = json_object(arena);
    json_set_str(arena, page, "id", id);
    json_set_str(arena, page, "name", name);
    json_set_str(arena, page, "kind", str_from(kind));
    json_set(page, "aliases", json_strings(arena, aliases));
    return page;
}

Json *index_pages_json(Arena *arena, const Site *site)
{
    Json *pages = json_array(arena);
    for (size_t i = 0; i < site->library->pages.len; i++) {
        const Record *page = site->library->pages.items[i];
        json_push(pages, page_json(arena, page->path, page->name, "campaign_page", page->aliases));
    }
    for (size_t i = 0; i < site->volumes.len; i++) {
        const SiteVolume *volume = site->volumes.items[i];
        json_push(pages, page_json(arena, id_of_volume(volume), volume->selection.title, "volume",
                                   (StrList){0}));
    }
    return pages;
}

static Str text_of_page(const Record *page, EvalContext *eval)
{
    StrList texts = {0};
    FactValue text = fact_get(fact_find(page->system, STR("text")), page, eval);
    if (text.len) {
        VEC_PUSH(eval->arena, &texts, text.items[0].text);
    }
    for (size_t i = 0; i < page->tags.len; i++) {
        VEC_PUSH(eval->arena, &texts, page->tags.items[i]);
    }
    return str_join(eval->arena, texts, STR("\n"));
}

/* Its description, and the names of its spells. */
static Str text_of_volume(Arena *arena, const SiteVolume *volume)
{
    StrList texts = {0};
    VEC_PUSH(arena, &texts, volume->selection.description);
    for (size_t i = 0; i < volume->selection.records.len; i++) {
        VEC_PUSH(arena, &texts, volume->selection.records.items[i]->name);
    }
    return str_join(arena, texts, STR("\n"));
}

static const void *view_texts(const Output *output, Job *job, Hasher *hasher)
{
    const Site *site = output->context;
    for (size_t i = 0; i < site->library->pages.len; i++) {
        record_hash(hasher, site->library->pages.items[i]);
    }
    for (size_t i = 0; i < site->volumes.len; i++) {
        hasher_add(hasher, site->volumes.items[i]->path);
        hasher_add(hasher, text_of_volume(job->arena, site->volumes.items[i]));
    }
    return site;
}

static void render_texts(Buf *out, const Output *output, const void *view, Job *job)
{
    (void)output;
    const Site *site = view;
    Arena *arena = job->arena;
    EvalContext eval = {.arena = arena, .diags = job->diags};

    Json *texts = json_object(arena);
    for (size_t i = 0; i < site->library->pages.len; i++) {
        const Record *page = site->library->pages.items[i];
        json_set_str(arena, texts, str_terminated(arena, page->path), text_of_page(page, &eval));
    }
    for (size_t i = 0; i < site->volumes.len; i++) {
        const SiteVolume *volume = site->volumes.items[i];
        json_set_str(arena, texts, str_terminated(arena, id_of_volume(volume)),
                     text_of_volume(arena, volume));
    }

    buf_add(out, STR("Spellpress.search.receive(\"pages\",{\"texts\":"));
    json_write(out, texts);
    buf_add(out, STR("});\n"));
}

void index_pages_plan(Plan *plan, const Site *site)
{
    Output output = {
        .path = STR("assets/search-pages.js"),
        .kind = OUTPUT_INDEX,
        .context = site,
        .view = view_texts,
        .render = render_texts,
    };
    if (site->library->pages.len || site->volumes.len) {
        VEC_PUSH(site->arena, &plan->outputs, output);
    }
}
