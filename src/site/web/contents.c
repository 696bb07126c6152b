/* The home page and the tables of contents, which share one list of sections. */
#include "site/web/contents.h"

#include "site/volumes/load.h"
#include "site/web/campaign.h"
#include "site/web/filters.h"
#include "site/web/lists.h"
#include "text/html.h"
#include "text/markup.h"

#define BROWSE_PATH "browse/index.html"
#define LISTS_PATH "browse/lists.html"
#define CAMPAIGN_PATH "browse/campaign.html"

/* A facet with more values than this starts folded. */
enum { MOST_UNFOLDED = 40 };

static bool has_lists(const Site *site)
{
    for (size_t i = 0; i < site->lists.len; i++) {
        if (site->lists.items[i].wants) {
            return true;
        }
    }
    return false;
}

static Json *navigation_of(const Site *site)
{
    Arena *arena = site->arena;
    Json *links = json_array(arena);

    page_link(arena, links, labels_text(site->labels, "navigation.browse"), STR(BROWSE_PATH));
    if (has_lists(site)) {
        page_link(arena, links, labels_text(site->labels, "navigation.lists"), STR(LISTS_PATH));
    }
    if (site->library->pages.len) {
        page_link(arena, links, labels_text(site->labels, "navigation.campaign"),
                  STR(CAMPAIGN_PATH));
    }
    return links;
}

static Json *volumes_of(const Site *site)
{
    Json *links = json_array(site->arena);
    for (size_t i = 0; i < site->volumes.len; i++) {
        page_link(site->arena, links, site->volumes.items[i]->selection.title,
                  site->volumes.items[i]->path);
    }
    return links;
}

const Json *contents_of_site(const Site *site, Diags *diags)
{
    Arena *arena = site->arena;
    const Settings *settings = site->settings;
    ConfEntry licence = settings->licence;
    Node *notice = markup_parse(arena, MARKUP_MARKDOWN, licence.value, licence.span, diags);

    Json *object = json_object(arena);
    json_set_str(arena, object, "title", settings->title);
    json_set_str(arena, object, "description", settings->description.value);
    json_set_str(arena, object, "language", settings->language.value);
    json_set_str(arena, object, "base_url", page_base_url(site));
    json_set_str(arena, object, "licence", html_of(arena, notice, STR("")));
    json_set_bool(arena, object, "secrets", site->options.secrets);
    json_set(object, "navigation", navigation_of(site));
    json_set_bool(arena, object, "has_volumes", site->volumes.len > 0);
    json_set(object, "volumes", volumes_of(site));
    return object;
}

/* {heading, links}, or NULL if there are no links. */
static Json *section_of(Arena *arena, Str heading, Json *links)
{
    if (!links->child) {
        return NULL;
    }
    Json *section = json_object(arena);
    json_set_str(arena, section, "heading", heading);
    json_set(section, "links", links);
    return section;
}

static Json *facet_section(Arena *arena, const Facet *facet)
{
    Json *links = json_array(arena);
    for (size_t i = 0; i < facet->values.len; i++) {
        const FacetValue *facet_value = facet->values.items[i];
        Json *link = page_link(arena, links, facet_value->selection.title, facet_value->path);
        json_set_int(arena, link, "count", (long long)facet_value->selection.records.len);
        if (facet->browsing->coloured) {
            json_set_str(arena, link, "category", facet_value->selection.slug);
        }
    }

    Json *section = section_of(arena, facet->heading, links);
    if (section) {
        json_set_str(arena, section, "name", str_from(facet->browsing->name));
        json_set_bool(arena, section, "folded", facet->values.len > MOST_UNFOLDED);
    }
    return section;
}

static Json *lists_section(const Site *site)
{
    Arena *arena = site->arena;
    Json *links = json_array(arena);

    for (size_t i = 0; i < site->lists.len; i++) {
        const Selection *selection = &site->lists.items[i];
        if (selection->wants) {
            Json *link = json_push(links, json_object(arena));
            json_set_str(arena, link, "title", selection->title);
            json_set_str(arena, link, "summary", selection->description);
            json_set_int(arena, link, "count", (long long)selection->records.len);
            lists_add_files(arena, link, selection);
        }
    }
    return section_of(arena, labels_text(site->labels, "navigation.lists"), links);
}

static Json *campaign_section(const Site *site)
{
    Arena *arena = site->arena;
    Json *links = json_array(arena);

    for (size_t i = 0; i < site->library->pages.len; i++) {
        const Record *page = site->library->pages.items[i];
        Json *link = page_link(arena, links, page->name, record_page(arena, page));
        json_set_str(arena, link, "summary", page->summary);
    }

    Json *section = section_of(arena, labels_text(site->labels, "navigation.campaign"), links);
    if (section) {
        json_set(section, "tree", campaign_tree(arena, site->library->pages));
    }
    return section;
}

static void set_section(Json *contents, const char *key, Json *section)
{
    if (section) {
        json_set(contents, key, section);
    }
}

static const Json *contents_new(const Site *site, const Facets *facets)
{
    Arena *arena = site->arena;
    Json *contents = json_object(arena);
    set_section(contents, "kinds", facet_section(arena, facets->all.items[0]));
    json_set(contents, "filters", filters_pinned_json(arena, site->library));
    set_section(contents, "lists", lists_section(site));
    set_section(contents, "campaign", campaign_section(site));

    Json *bookcases = json_set(contents, "bookcases", json_array(arena));
    for (size_t i = 1; i < facets->all.len; i++) {
        Json *section = facet_section(arena, facets->all.items[i]);
        if (section) {
            json_push(bookcases, section);
        }
    }
    return contents;
}

static void describe_contents(Json *view, const Page *page, EvalContext *eval)
{
    json_set(view, "contents", json_share(eval->arena, page->context));
    if (page->record) {
        json_set(view, "record", record_json(page->record, eval));
    }
}

static void plan_contents(Web *web, const Json *contents, Page page)
{
    page.describe = describe_contents;
    page.context = contents;
    page_add(web, page);
}

void contents_plan(Web *web, const Facets *facets)
{
    const Site *site = web->site;
    const Json *contents = contents_new(site, facets);

    Page home = {STR("index.html"), "home", site->settings->title, .record = site->library->home};
    plan_contents(web, contents, home);
    plan_contents(web, contents,
                  (Page){STR(BROWSE_PATH), "browse",
                         .title = labels_text(site->labels, "navigation.browse")});
    if (has_lists(site)) {
        plan_contents(web, contents,
                      (Page){STR(LISTS_PATH), "lists",
                             .title = labels_text(site->labels, "navigation.lists")});
    }
    if (site->library->pages.len) {
        Page campaign = {STR(CAMPAIGN_PATH), "campaign",
                         .title = labels_text(site->labels, "navigation.campaign")};
        plan_contents(web, contents, campaign);
    }
}
