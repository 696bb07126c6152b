/* Gathers the data of each record's page. It shows the record and what links to it, and nothing of
 * any other record, so that an edit rewrites few pages. */
#include "site/web/records.h"

#include "base/limits.h"
#include "base/os/path.h"
#include "base/unicode.h"
#include "site/web/campaign.h"
#include "text/html.h"

static Str url_of(Arena *arena, const Record *record, const char *extension)
{
    Buf url = buf_new(arena);
    buf_add(&url, html_url(arena, STR(""), record->path));
    buf_add(&url, str_from(extension));
    return buf_str(&url);
}

/* Both are always set, or the panel of a base would find those of the page around it. */
static void add_house_rules(Arena *arena, Json *view, const Record *record)
{
    Str fields = record_amended_text(arena, record);
    json_set(view, "amended_fields",
             fields.len ? json_str(arena, fields) : json_bool(arena, false));

    Json *changes = json_set(view, "old_values", json_array(arena));
    for (size_t i = 0; i < record->replaced.len; i++) {
        if (record->replaced.items[i].len) {
            Json *change = json_push(changes, json_object(arena));
            Str label = record_key_text(arena, record, record->amended.items[i]);
            json_set_str(arena, change, "label", unicode_capitalize(arena, label));
            json_set_str(arena, change, "value", record->replaced.items[i]);
        }
    }
}

/* What a record's page has of the record itself, and of its base. */
static void add_record(Json *view, const Record *record, EvalContext *eval)
{
    Arena *arena = eval->arena;
    Json *members = json_set(view, "record", record_json(record, eval));
    if (record->system->present) {
        record->system->present(members, record, eval);
    }

    json_set_str(arena, view, "url", url_of(arena, record, ".html"));
    json_set_str(arena, view, "category", unicode_slug(arena, record->category));
    add_house_rules(arena, view, record);
}

static Json *links_to(Arena *arena, RecordList records)
{
    Json *links = json_array(arena);
    for (size_t i = 0; i < records.len; i++) {
        page_link(arena, links, records.items[i]->name, record_page(arena, records.items[i]));
    }
    return links;
}

static Json *link_to_list(Arena *arena, FacetEntry facet_entry)
{
    if (facet_entry.level == UNLEVELLED) {
        return json_share(arena, facet_entry.value->link);
    }

    Json *link = json_object(arena);
    json_set_int(arena, link, "level", facet_entry.level);
    for (const Json *member = facet_entry.value->link->child; member; member = member->next) {
        json_set(link, member->string, json_share(arena, member));
    }
    return link;
}

/* The first entry is the record's kind; the rest are listed under their facets' labels. */
static void add_facet_links(Arena *arena, Json *view, FacetEntries facet_entries)
{
    json_set(view, "section", link_to_list(arena, facet_entries.items[0]));

    Json *lists = json_set(view, "lists", json_array(arena));
    Json *links = NULL;
    for (size_t i = 1; i < facet_entries.len; i++) {
        FacetEntry facet_entry = facet_entries.items[i];
        if (facet_entry.facet != facet_entries.items[i - 1].facet) {
            Json *list = json_push(lists, json_object(arena));
            json_set_str(arena, list, "label", facet_entry.facet->label);
            links = json_set(list, "links", json_array(arena));
        }
        json_push(links, link_to_list(arena, facet_entry));
    }
}

static void describe_prose(Json *view, const Page *page, EvalContext *eval)
{
    Arena *arena = eval->arena;
    const Record *record = page->record;

    json_set_str(arena, view, "description", record->summary);
    json_set_bool(arena, view, "secret", record->secret);
    json_set_bool(arena, view, "has_tags", record->tags.len > 0);
    json_set_bool(arena, view, "has_references", record->referenced_by.len > 0);
    json_set(view, "referenced_by", links_to(arena, record->referenced_by));
}

static void describe_page(Json *view, const Page *page, EvalContext *eval)
{
    describe_prose(view, page, eval);
    Json *headings = json_set(view, "headings", campaign_headings(eval->arena, page->record));
    json_set_bool(eval->arena, view, "has_headings", headings->child != NULL);
}

static void detail_page(Json *view, const Page *page, EvalContext *eval)
{
    const Record *base = page->record->base;
    add_record(view, page->record, eval);
    if (base && base->published) {
        add_record(json_set(view, "base", json_object(eval->arena)), base, eval);
    }
}

static void detail_record(Json *view, const Page *page, EvalContext *eval)
{
    Arena *arena = eval->arena;
    const Record *record = page->record;
    const Facets *facets = page->context;

    describe_prose(view, page, eval);
    json_set_str(arena, view, "id", record->path);
    json_set_str(arena, view, "pdf", url_of(arena, record, ".pdf"));
    add_facet_links(arena, view, facets->by_record[record->index]);
    detail_page(view, page, eval);
}

/* What detail_record shows besides the record and its base. */
static void hash_connections(Hasher *hasher, const Page *page)
{
    RecordList referrers = page->record->referenced_by;
    hasher_add_int(hasher, (long long)referrers.len);
    for (size_t i = 0; i < referrers.len; i++) {
        hasher_add(hasher, referrers.items[i]->name);
        hasher_add(hasher, referrers.items[i]->path);
    }

    FacetEntries entries = ((const Facets *)page->context)->by_record[page->record->index];
    for (size_t i = 0; i < entries.len; i++) {
        hasher_add_hash(hasher, entries.items[i].value->link_hash);
        hasher_add_int(hasher, entries.items[i].level);
    }
}

static void describe_redirect(Json *view, const Page *page, EvalContext *eval)
{
    json_set_str(eval->arena, view, "url", url_of(eval->arena, page->subject, ".html"));
}

/* The library has dropped every alias whose path is taken. */
static void plan_redirects(Web *web, RecordList records)
{
    Arena *arena = web->site->arena;

    for (size_t i = 0; i < records.len; i++) {
        const Record *record = records.items[i];
        for (size_t a = 0; a < record->aliases.len; a++) {
            Str slug = unicode_slug(arena, record->aliases.items[a]);
            Str path = path_join(arena, record->folder, slug);
            if (slug.len == 0 || slug.len > LIMIT_SLUG_SIZE) {
                continue;
            }
            page_add(web, (Page){
                              .path = str_format(arena, "%s.html", path.data),
                              .template = "redirect",
                              .title = record->name,
                              .unlisted = true,
                              .describe = describe_redirect,
                              .subject = record,
                          });
        }
    }
}

/* Plans a page like `model` for each record. */
static void plan_pages(Web *web, RecordList records, Page model)
{
    Arena *arena = web->site->arena;
    Map templates = {0}; /* by the system's id */

    for (size_t i = 0; i < records.len; i++) {
        const System *system = records.items[i]->system;
        Str game = str_from(system->id);
        if (!map_has(&templates, game)) {
            map_put(arena, &templates, game, site_template_name(web->site, system, "html"));
        }

        Page page = model;
        page.record = records.items[i];
        page.path = record_page(arena, page.record);
        page.template = map_get(&templates, game);
        page.title = page.record->name;
        page_add(web, page);
    }
    plan_redirects(web, records);
}

void records_plan(Web *web, const Facets *facets)
{
    const Library *library = web->site->library;
    plan_pages(web, library->published,
               (Page){.detail = detail_record, .hash_detail = hash_connections, .context = facets});
    plan_pages(web, library->pages, (Page){.describe = describe_page, .detail = detail_page});
}
