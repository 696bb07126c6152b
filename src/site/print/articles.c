/* Makes articles, and parts of them, that no formatter gives. */
#include "site/print/articles.h"

#include "library/pages.h"
#include "library/secret_files.h"
#include "pdf/document/parts.h"
#include "text/markup.h"
#include "text/secret_marks.h"

const Image *record_picture(const PrintRun *run, const Record *record, Job *job)
{
    const Field *field = record->picture;
    if (!field) {
        return NULL;
    }

    /* Exports often hold a web address here, or words about the picture. */
    Str value = field_text(job->arena, field);
    if (!str_contains(value, STR(".")) || str_contains(value, STR("://"))) {
        return NULL;
    }
    const Image *picture =
        picture_of_content(job->arena, &run->printer->pictures, value, field->span, job->diags);
    const Site *site = run->printer->site;
    bool is_hidden = picture && !record->secret && site->options.passages == SECRETS_HIDDEN &&
                     secret_files_has(site->settings, picture->file->path);
    return is_hidden ? NULL : picture;
}

void article_add_picture(Article *article, const PrintRun *run, const Record *record, Job *job)
{
    Arena *arena = job->arena;
    const Image *picture = record_picture(run, record, job);
    if (!picture) {
        return;
    }

    Node *document = node_new(arena, NODE_DOCUMENT);
    const Node *node = article->document->first;
    for (; node && !node_is_region(node, "body"); node = node->next) {
        parts_append(arena, document, node);
    }

    Node *paragraph =
        node_add(arena, node_add_region(arena, document, STR("picture")), NODE_PARAGRAPH);
    *node_add(arena, paragraph, NODE_IMAGE)->target = (Target){
        .kind = TARGET_SITE,
        .address = picture->file->path,
        .span = record->row.span,
        .image = picture->file,
    };

    for (; node; node = node->next) {
        parts_append(arena, document, node);
    }
    article->document = document;
}

/* An article of no category, with its text in one region. */
static Article article_of_text(const PrintRun *run, Node *document, const char *region,
                               const Node *text, Arena *arena)
{
    node_add_copies(arena, node_add_region(arena, document, str_from(region)), text);
    return (Article){
        .document = document,
        .accent = stylesheet_colour(run->stylesheet, arena, STR("default")),
    };
}

static void hash_article(Hasher *hasher, const Article *article)
{
    if (hasher) {
        hasher_add(hasher, article->name);
        hasher_add(hasher, article->address);
        node_hash(hasher, article->document);
    }
}

static const Record *find_page(const Library *library, Str name, Span span, Job *job)
{
    const Record *page = library_find(job->arena, library, name, &pages_system);
    if (page && page->system == &pages_system) {
        return page;
    }

    StrList names = {0};
    for (size_t i = 0; i < library->pages.len; i++) {
        VEC_PUSH(job->arena, &names, library->pages.items[i]->name);
    }
    Diag *diag =
        diag_error(job->diags, span, "there is no campaign page '" STR_FMT "'", STR_ARG(name));
    if (!diag_suggest(diag, name, names)) {
        diag_hint(diag, "name pages in content/pages/, with ';' between them");
    }
    return NULL;
}

ArticleList articles_of_pages(const PrintRun *run, const ConfEntry *setting, Job *job,
                              Hasher *hasher)
{
    Arena *arena = job->arena;
    ArticleList articles = {0};
    StrList names = str_split(arena, setting->value, ';');
    for (size_t i = 0; i < names.len; i++) {
        Span span = span_within(setting->span, setting->value, names.items[i]);
        const Record *page = find_page(run->printer->site->library, names.items[i], span, job);
        if (page && page->published) {
            Node *text = node_new(arena, NODE_DOCUMENT);
            if (page->marked_secret) {
                secret_region_add(arena, text, STR(""));
            }
            node_add_copies(arena, text, page->text);
            Article article =
                article_of_text(run, node_new(arena, NODE_DOCUMENT), "page", text, arena);
            article.name = page->name;
            article.address = record_page(arena, page);
            article.span = page->row.span;
            hash_article(hasher, &article);
            VEC_PUSH(arena, &articles, article);
        }
    }
    return articles;
}

Article article_of_licence(const PrintRun *run, bool titled, Job *job, Hasher *hasher)
{
    Arena *arena = job->arena;
    const Site *site = run->printer->site;
    ConfEntry licence = site->settings->licence;
    if (!licence.value.len) {
        return (Article){0};
    }

    Str name = labels_text(site->labels, "print.licence");
    Node *document = node_new(arena, NODE_DOCUMENT);
    if (titled) {
        node_add_with_text(arena, node_add_region(arena, document, STR("title")), NODE_PARAGRAPH,
                           name);
        node_add_with_text(arena, node_add_region(arena, document, STR("footer")), NODE_PARAGRAPH,
                           site->settings->title);
    }

    Node *text = markup_parse(arena, MARKUP_MARKDOWN, licence.value, licence.span, job->diags);
    Article article = article_of_text(run, document, "licence", text, arena);
    article.name = name;
    article.span = licence.span;
    hash_article(hasher, &article);
    return article;
}
