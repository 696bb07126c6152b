/* The home page and the tables of contents, which share one list of sections. */
#include "site/web/contents.h"

#include "site/volumes.h"
#include "site/web/lists.h"
#include "text/html.h"
#include "text/markup.h"

#define BROWSE_PATH "browse/index.html"
#define LISTS_PATH "browse/lists.html"
#define CAMPAIGN_PATH "browse/campaign.html"

/* A bookcase with more shelves than this starts folded. */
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

    page_link(arena, links, STR("Browse"), STR(BROWSE_PATH));
    if (has_lists(site)) {
        page_link(arena, links, STR("Lists"), STR(LISTS_PATH));
    }
    if (site->library->pages.len) {
        page_link(arena, links, STR("Campaign"), STR(CAMPAIGN_PATH));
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
static Json *section_of(Arena *arena, const char *heading, Json *links)
{
    if (!links->child) {
        return NULL;
    }
    Json *section = json_object(arena);
    json_set_str(arena, section, "heading", str_from(heading));
    json_set(section, "links", links);
    return section;
}

static Json *bookcase_section(Arena *arena, const Bookcase *bookcase)
{
    Json *links = json_array(arena);
    for (size_t i = 0; i < bookcase->shelves.len; i++) {
        const Shelf *shelf = bookcase->shelves.items[i];
        Json *link = page_link(arena, links, shelf->selection.title, shelf->path);
        json_set_int(arena, link, "count", (long long)shelf->selection.records.len);
        if (bookcase->coloured) {
            json_set_str(arena, link, "category", shelf->selection.slug);
        }
    }

    Json *section = section_of(arena, bookcase->title, links);
    if (section) {
        json_set_str(arena, section, "name", str_from(bookcase->name));
        json_set_bool(arena, section, "folded", bookcase->shelves.len > MOST_UNFOLDED);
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
    return section_of(arena, "Lists", links);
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
    return section_of(arena, "Campaign", links);
}

static void set_section(Json *contents, const char *key, Json *section)
{
    if (section) {
        json_set(contents, key, section);
    }
}

static const Json *contents_new(const Site *site, const Shelves *shelves)
{
    Arena *arena = site->arena;
    Json *contents = json_object(arena);
    set_section(contents, "kinds", bookcase_section(arena, shelves->bookcases.items[0]));
    set_section(contents, "lists", lists_section(site));
    set_section(contents, "campaign", campaign_section(site));

    Json *bookcases = json_set(contents, "bookcases", json_array(arena));
    for (size_t i = 1; i < shelves->bookcases.len; i++) {
        Json *section = bookcase_section(arena, shelves->bookcases.items[i]);
        if (section) {
            json_push(bookcases, section);
        }
    }
    return contents;
}

static void describe_contents(Json *view, const Page *page, Reading *reading)
{
    json_set(view, "contents", json_share(reading->arena, page->context));
    if (page->record) {
        json_set(view, "record", record_json(page->record, reading));
    }
}

static void plan_contents(Web *web, const Json *contents, Page page)
{
    page.describe = describe_contents;
    page.context = contents;
    page_add(web, page);
}

void contents_plan(Web *web, const Shelves *shelves)
{
    const Site *site = web->site;
    const Json *contents = contents_new(site, shelves);

    Page home = {STR("index.html"), "home", site->settings->title, .record = site->library->home};
    plan_contents(web, contents, home);
    plan_contents(web, contents, (Page){STR(BROWSE_PATH), "browse", .title = STR("Browse")});
    if (has_lists(site)) {
        plan_contents(web, contents, (Page){STR(LISTS_PATH), "lists", .title = STR("Lists")});
    }
    if (site->library->pages.len) {
        Page campaign = {STR(CAMPAIGN_PATH), "campaign", .title = STR("Campaign")};
        plan_contents(web, contents, campaign);
    }
}
