/* Turns a page into an output: finds its template, and gathers and hashes its view. */
#include "site/web/page.h"

#include "text/html.h"
#include "text/typography.h"

#define FORMAT_PREFIX "format."

enum { USUAL_PAGE_SIZE = 12000 };

typedef struct {
    const char *name;
    const Formatter *formatter;
} NamedFormatter;

/* A template, and the formatters whose output it asks for. */
typedef struct {
    const Web *web;
    const Template *template;
    VEC(NamedFormatter) formatters;
    Hash hash;
} CompiledPage;

Web *web_new(Plan *plan, const Site *site, const Json *shared, Diags *diags)
{
    Hasher *hasher = hasher_new(site->arena);
    json_hash(hasher, shared);
    hasher_add_hash(hasher, site->labels->hash);

    Web *web = NEW(site->arena, Web);
    *web = (Web){.site = site, .plan = plan, .diags = diags, .shared = shared};
    web->shared_hash = hasher_result(hasher);
    return web;
}

static Str template_path(const Site *site, Str name)
{
    return str_format(site->arena, "templates/" STR_FMT ".html", STR_ARG(name));
}

static const Source *find_template(const void *context, Str name)
{
    const Site *site = context;
    return inputs_find(site->inputs, template_path(site, name));
}

static void add_formatters(CompiledPage *design)
{
    const Site *site = design->web->site;
    StrList names = mustache_names(site->arena, design->template, STR(FORMAT_PREFIX));

    for (size_t i = 0; i < names.len; i++) {
        Str name = str_copy(site->arena, str_skip(names.items[i], STR(FORMAT_PREFIX).len));
        Str file = str_format(site->arena, "%s.fmt", name.data);
        const Formatter *formatter = site_formatter(site, file, design->web->diags);
        if (formatter) {
            VEC_PUSH(site->arena, &design->formatters, (NamedFormatter){name.data, formatter});
        }
    }
}

/* NULL after an error. */
static CompiledPage *compile_design(const Web *web, Str name)
{
    const Site *site = web->site;
    const Source *source = find_template(site, name);
    if (!source) {
        Str path = template_path(site, name);
        diag_error(web->diags, (Span){0}, "there is no template " STR_FMT, STR_ARG(path));
        return NULL;
    }

    TemplateFinder finder = {find_template, site, site->labels};
    const Template *template = mustache_compile(site->arena, source, finder, web->diags);
    if (!template) {
        return NULL;
    }

    CompiledPage *design = NEW(site->arena, CompiledPage);
    *design = (CompiledPage){.web = web, .template = template};
    add_formatters(design);

    Hasher *hasher = hasher_new(site->arena);
    hasher_add_hash(hasher, mustache_hash(template));
    if (design->formatters.len) {
        hasher_add_hash(hasher, site->formatters_hash);
    }
    design->hash = hasher_result(hasher);
    return design;
}

static const CompiledPage *find_design(Web *web, Str name)
{
    if (!map_has(&web->designs, name)) {
        map_put(web->site->arena, &web->designs, name, compile_design(web, name));
    }
    return map_get(&web->designs, name);
}

const Template *page_template(Web *web, const char *name)
{
    const CompiledPage *design = find_design(web, str_from(name));
    return design ? design->template : NULL;
}

static Str root_from(Arena *arena, Str path)
{
    Buf root = buf_new(arena);
    for (size_t i = 0; i < path.len; i++) {
        if (path.data[i] == '/') {
            buf_add(&root, STR("../"));
        }
    }
    return buf_str(&root);
}

static Json *formats_of(const CompiledPage *design, const Record *record, EvalContext *eval)
{
    Arena *arena = eval->arena;
    Json *formats = json_object(arena);

    for (size_t i = 0; i < design->formatters.len; i++) {
        NamedFormatter named = design->formatters.items[i];
        Node *document = formatter_run(named.formatter, record, eval);
        json_set_str(arena, formats, named.name, record_html(record, document, eval));
    }
    return formats;
}

static EvalContext reading_for(const Page *page, const Job *job)
{
    Str root = page->root.len ? page->root : root_from(job->arena, page->path);
    return (EvalContext){.arena = job->arena, .diags = job->diags, .root = root};
}

static const void *view_page(const Output *output, Job *job, Hasher *hasher)
{
    const CompiledPage *design = output->context;
    const Page *page = output->subject;
    EvalContext eval = reading_for(page, job);

    Json *view = json_object(job->arena);
    json_set_str(job->arena, view, "root", eval.root);
    json_set_str(job->arena, view, "title", page->title);
    if (page->describe) {
        page->describe(view, page, &eval);
    }
    json_hash(hasher, view);

    /* These stand for what render_page adds. */
    record_hash(hasher, page->record);
    if (page->hash_detail) {
        page->hash_detail(hasher, page);
    }
    hasher_add_hash(hasher, design->web->shared_hash);
    return view;
}

static void render_page(Buf *out, const Output *output, const void *view, Job *job)
{
    const CompiledPage *design = output->context;
    const Page *page = output->subject;
    EvalContext eval = reading_for(page, job);

    Json *data = (Json *)view;
    json_set(data, "site", json_share(job->arena, design->web->shared));
    if (page->detail) {
        page->detail(data, page, &eval);
    }
    if (page->record && design->formatters.len) {
        json_set(data, "format", formats_of(design, page->record, &eval));
    }

    Buf html = buf_new(job->arena);
    buf_reserve(&html, USUAL_PAGE_SIZE);
    mustache_render(&html, design->template, data, job->diags);
    typography_add_html(out, buf_str(&html),
                        typography_quotes(design->web->site->settings->language.value));
}

void page_add(Web *web, Page page)
{
    Arena *arena = web->site->arena;
    const CompiledPage *design = find_design(web, str_from(page.template));
    if (!design) {
        return;
    }

    Page *kept = NEW(arena, Page);
    *kept = page;
    Output output = {
        .path = page.path,
        .kind = OUTPUT_HTML,
        .design = design->hash,
        .context = design,
        .subject = kept,
        .view = view_page,
        .render = render_page,
    };
    VEC_PUSH(arena, &web->plan->outputs, output);

    if (!page.unlisted) {
        VEC_PUSH(arena, &web->listed, page.path);
    }
}

Json *page_link(Arena *arena, Json *links, Str title, Str path)
{
    Json *link = json_push(links, json_object(arena));
    json_set_str(arena, link, "title", title);
    json_set_str(arena, link, "url", html_url(arena, STR(""), path));
    return link;
}

Str page_base_url(const Site *site)
{
    Str url = site->settings->base_url.value;
    if (url.len == 0 || str_ends_with(url, STR("/"))) {
        return url;
    }
    return str_format(site->arena, STR_FMT "/", STR_ARG(url));
}
