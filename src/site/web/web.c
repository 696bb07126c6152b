/* Plans the whole website, part by part. */
#include "site/web/web.h"

#include "site/volumes/page.h"
#include "site/web/assets.h"
#include "site/web/contents.h"
#include "site/web/lists.h"
#include "site/web/offline.h"
#include "site/web/records.h"
#include "site/web/search/index.h"
#include "site/web/spellbook.h"
#include "site/web/versions.h"
#include "text/html.h"
#include "text/url.h"

static void describe_not_found(Json *view, const Page *page, EvalContext *eval)
{
    json_set_bool(eval->arena, view, "unanchored", page->root.len == 0);
}

/* A server shows this page at any address, so its links are absolute where that is possible. */
static void plan_not_found(Web *web)
{
    page_add(web, (Page){
                      .path = STR("404.html"),
                      .template = "404",
                      .title = labels_text(web->site->labels, "not_found.title"),
                      .root = page_base_url(web->site),
                      .unlisted = true,
                      .describe = describe_not_found,
                  });
}

static void plan_sitemap(Web *web)
{
    Arena *arena = web->site->arena;
    Str base_url = page_base_url(web->site);
    if (base_url.len == 0) {
        return;
    }

    str_list_sort(&web->listed);
    Buf encoded_base = buf_new(arena);
    url_add_external(&encoded_base, base_url);

    Buf xml = buf_new(arena);
    buf_add(&xml, STR("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                      "<urlset xmlns=\"http://www.sitemaps.org/schemas/sitemap/0.9\">\n"));
    for (size_t i = 0; i < web->listed.len; i++) {
        buf_add(&xml, STR("<url><loc>"));
        html_escape(&xml, buf_str(&encoded_base));
        html_escape(&xml, html_url(arena, STR(""), web->listed.items[i]));
        buf_add(&xml, STR("</loc></url>\n"));
    }
    buf_add(&xml, STR("</urlset>\n"));

    plan_add_bytes(arena, web->plan, STR("sitemap.xml"), OUTPUT_HTML, buf_str(&xml));
}

void web_plan(Plan *plan, const Site *site, Diags *diags)
{
    Web *web = web_new(plan, site, contents_of_site(site, diags), diags);
    const Facets *facets = facets_new(site, diags);

    index_plan(plan, site);
    lists_plan(web, facets);
    spellbook_plan(web);
    records_plan(web, facets);
    volume_pages_plan(web);
    contents_plan(web, facets);
    assets_plan(web);
    offline_plan(web);
    plan_not_found(web);
    plan_sitemap(web);
    versions_plan(plan, site);
}
