/* Makes the Campaign page's tree of folders, and each long page's table of contents. */
#include "site/web/campaign.h"

#include "base/unicode.h"
#include "library/pages.h"
#include "text/html.h"
#include "text/plain.h"

/* A page is long if it has many headings, or a few and much text. */
enum { MANY_HEADINGS = 4, FEW_HEADINGS = 2, MUCH_TEXT = 2000 };

typedef struct Folder Folder;
struct Folder {
    Str title;
    Str sort_key;
    Json *links;
    Map by_title;
    VEC(Folder *) folders;
};

static Folder *inner_folder(Arena *arena, Folder *outer, Str title)
{
    Folder *folder = map_get(&outer->by_title, title);
    if (!folder) {
        folder = NEW(arena, Folder);
        *folder = (Folder){
            .title = title, .sort_key = unicode_sort_key(arena, title), .links = json_array(arena)};
        map_put(arena, &outer->by_title, title, folder);
        VEC_PUSH(arena, &outer->folders, folder);
    }
    return folder;
}

static int by_title(const void *left, const void *right)
{
    const Folder *a = *(Folder *const *)left;
    const Folder *b = *(Folder *const *)right;
    int order = str_compare(a->sort_key, b->sort_key);
    return order ? order : str_compare(a->title, b->title);
}

static Json *folder_json(Arena *arena, Folder *folder)
{
    Json *object = json_object(arena);
    json_set_str(arena, object, "title", unicode_capitalize(arena, folder->title));
    json_set_bool(arena, object, "has_links", folder->links->child != NULL);
    json_set(object, "links", folder->links);

    Json *folders = json_set(object, "folders", json_array(arena));
    VEC_SORT(&folder->folders, by_title);
    for (size_t i = 0; i < folder->folders.len; i++) {
        json_push(folders, folder_json(arena, folder->folders.items[i]));
    }
    return object;
}

Json *campaign_tree(Arena *arena, RecordList pages)
{
    Folder top = {.title = STR(""), .links = json_array(arena)};
    for (size_t i = 0; i < pages.len; i++) {
        const Record *page = pages.items[i];
        StrList titles = pages_folders(arena, page);
        Folder *folder = &top;
        for (size_t j = 0; j < titles.len; j++) {
            folder = inner_folder(arena, folder, titles.items[j]);
        }

        Json *link = page_link(arena, folder->links, page->name, record_page(arena, page));
        json_set_str(arena, link, "summary", page->summary);
    }
    return folder_json(arena, &top);
}

static void gather_headings(Arena *arena, NodeList *headings, const Node *parent)
{
    for (Node *node = parent->first; node; node = node->next) {
        if (node->kind == NODE_HEADING && node->first && node->first->kind == NODE_ANCHOR) {
            VEC_PUSH(arena, headings, node);
        } else if (node->kind == NODE_REGION) {
            gather_headings(arena, headings, node);
        }
    }
}

Json *campaign_headings(Arena *arena, const Record *page)
{
    Json *entries = json_array(arena);
    NodeList headings = {0};
    gather_headings(arena, &headings, page->text);
    if (headings.len < FEW_HEADINGS ||
        (headings.len < MANY_HEADINGS && plain_of(arena, page->text).len < MUCH_TEXT)) {
        return entries;
    }

    int top = DEEPEST_HEADING;
    for (size_t i = 0; i < headings.len; i++) {
        top = headings.items[i]->level < top ? headings.items[i]->level : top;
    }
    for (size_t i = 0; i < headings.len; i++) {
        const Node *heading = headings.items[i];
        if (heading->level <= top + 1) {
            Json *entry = json_push(entries, json_object(arena));
            json_set_str(arena, entry, "title", plain_of(arena, heading));
            json_set_str(arena, entry, "anchor", html_url(arena, STR(""), heading->first->name));
            json_set_bool(arena, entry, "inner", heading->level > top);
        }
    }
    return entries;
}
