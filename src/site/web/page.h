/* Pages: each is a Mustache template and a JSON view.
 *
 * Every view has `site`, `title`, and `root`, which leads from the page to the output's
 * root. A `url` in a view starts from that root, so templates write {{root}}{{url}}. */
#pragma once

#include "engine/plan.h"
#include "format/mustache.h"
#include "site/site.h"

/* The website while it is being planned. It lives in the site's arena. */
typedef struct {
    const Site *site;
    Plan *plan;
    Diags *diags;
    const Json *shared; /* the `site` of every view */
    Hash shared_hash;
    Map designs;    /* compiled templates, by name */
    StrList listed; /* the paths that belong in the sitemap */
} Web;

typedef struct Page Page;
struct Page {
    Str path;             /* "lists/fire.html" */
    const char *template; /* "list" is templates/list.html */
    Str title;
    Str root;             /* replaces the relative way to the root; or empty */
    bool unlisted;        /* left out of the sitemap */
    const Record *record; /* what {{{format.NAME}}} formats; or NULL */

    /* Adds the page's own members to its view, on any thread. May be NULL. */
    void (*describe)(Json *view, const Page *page, EvalContext *eval);

    /* Adds those that are slow to make, and only if the page is rendered. They must follow from
     * `record`, its bases and what `hash_detail` feeds in. Both may be NULL. */
    void (*detail)(Json *view, const Page *page, EvalContext *eval);
    void (*hash_detail)(Hasher *hasher, const Page *page);

    const void *subject;
    const void *context;
};

Web *web_new(Plan *plan, const Site *site, const Json *shared, Diags *diags);

/* Plans a page. Its template is compiled, and any fault in it reported, on first use. */
void page_add(Web *web, Page page);

/* A template for part of a page, which its caller renders into a view. NULL after an error. */
const Template *page_template(Web *web, const char *name);

/* Appends {title, url} to an array and returns it. `path` starts from the output's root. */
Json *page_link(Arena *arena, Json *links, Str title, Str path);

/* The `base_url` setting, ending in a slash; or empty. */
Str page_base_url(const Site *site);
