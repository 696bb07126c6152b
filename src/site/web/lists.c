/* Gathers the data of each list's page. It never holds a query's text, which may name secrets. */
#include "site/web/lists.h"

#include "base/unicode.h"
#include "casting/sheet.h"
#include "site/paths.h"
#include "site/web/rows.h"
#include "text/html.h"

typedef struct {
    const Selection *selection;
    const Formatter *format; /* shapes each row; or NULL */
    const Facet *facet;      /* NULL for a saved query */
    const Labels *labels;
    const Settings *settings;
} Listing;

void lists_add_files(Arena *arena, Json *object, const Selection *selection)
{
    static const struct {
        Wants wanted;
        const char *key;
    } files[] = {
        {WANTS_PAGE, "page"}, {WANTS_CARDS, "cards"}, {WANTS_BOOK, "book"}, {WANTS_SHEET, "sheet"}};

    for (size_t i = 0; i < COUNT_OF(files); i++) {
        if (selection->wants & files[i].wanted) {
            Str path = selection_path(arena, selection, files[i].wanted);
            json_set_str(arena, object, files[i].key, html_url(arena, STR(""), path));
        }
    }
}

void lists_add_cast(Json *row, const Record *record, EvalContext *eval)
{
    Arena *arena = eval->arena;
    const ListEntry *entry = eval->entry;
    Json *cast = json_set(row, "cast", json_object(arena));
    json_set(cast, "notes", json_strings(arena, cast_notes(record, eval)));
    json_set(cast, "numbers", json_strings(arena, cast_numbers(record, eval)));

    int level = cast_level(record, eval).level;
    json_set_int(arena, cast, "level", level);
    json_set_bool(arena, cast, "is_lower", entry->count && level < entry->slot_level);
    json_set_int(arena, cast, "copies", entry->count);
    json_set_bool(arena, cast, "several", entry->count > 1);
}

/* Whether its rows show more than the plain ones, which all lists share. */
static bool has_own_rows(const Listing *listing)
{
    return listing->format || caster_is_character(listing->selection->caster);
}

/* Cuts a text node in three, of which the middle links to the record. */
static void link_name_at(Arena *arena, Node *parent, Node *text, size_t at, const Record *record)
{
    Node *link = node_new(arena, NODE_LINK);
    *link->target = (Target){.kind = TARGET_SITE, .address = record_page(arena, record)};
    node_add_text(arena, link, record->name);

    link->next = node_split_text(arena, parent, text, at + record->name.len);
    text->text.len = at;
    text->next = link;
}

/* Links the first mention of the record's name, and returns whether there was one. */
static bool link_name(Arena *arena, Node *parent, const Record *record)
{
    for (Node *node = parent->first; node; node = node->next) {
        size_t at = node->kind == NODE_TEXT ? str_find(node->text, record->name) : STR_NOT_FOUND;
        if (at != STR_NOT_FOUND) {
            link_name_at(arena, parent, node, at, record);
            return true;
        }
        if (node->kind != NODE_LINK && node->kind != NODE_IMAGE && link_name(arena, node, record)) {
            return true;
        }
    }
    return false;
}

static Json *formatted_row_of(const Formatter *format, const Record *record, EvalContext *eval)
{
    Arena *arena = eval->arena;
    Node *document = formatter_run(format, record, eval);

    Json *row = rows_data(arena, record);
    json_set_bool(arena, row, "named", link_name(arena, document, record));
    json_set_str(arena, row, "html", record_html(record, document, eval));
    return row;
}

static Json *own_row_of(const Listing *listing, const ListEntry *entry, EvalContext *eval)
{
    eval->entry = entry;
    if (listing->format) {
        return formatted_row_of(listing->format, entry->record, eval);
    }

    Json *row = rows_data(eval->arena, entry->record);
    lists_add_cast(row, entry->record, eval);
    return row;
}

static Json *group_of(const Page *page, const Group *group, EvalContext *eval)
{
    Arena *arena = eval->arena;
    const Listing *listing = page->subject;
    const Rows *rows = page->context;
    size_t count = has_own_rows(listing) ? group->entries.len : group->records.len;

    Json *object = json_object(arena);
    json_set_str(arena, object, "heading", group->title);
    json_set_int(arena, object, "count", (long long)count);

    Buf html = buf_new(arena);
    for (size_t i = 0; i < count; i++) {
        if (has_own_rows(listing)) {
            Json *row = own_row_of(listing, &group->entries.items[i], eval);
            mustache_render(&html, rows_template(rows), row, eval->diags);
        } else {
            buf_add(&html, rows_html(rows, group->records.items[i], eval->diags));
        }
    }
    json_set(object, "rows", json_built_str(arena, buf_str(&html)));
    return object;
}

/* The slug of the group's name, or the group's number if that is empty or in use. */
static Str anchor_of(Arena *arena, Map *used, Str name)
{
    Str anchor = unicode_slug(arena, name);
    if (anchor.len == 0 || map_has(used, anchor)) {
        anchor = str_format(arena, "group_%zu", used->entries.len + 1);
    }
    map_put(arena, used, anchor, NULL);
    return anchor;
}

static void add_groups(Json *view, const Page *page, EvalContext *eval)
{
    Arena *arena = eval->arena;
    const Selection *selection = ((const Listing *)page->subject)->selection;

    Map anchors = {0};
    Json *groups = json_set(view, "groups", json_array(arena));
    for (size_t i = 0; i < selection->groups.len; i++) {
        const Group *group = &selection->groups.items[i];
        Json *object = json_push(groups, group_of(page, group, eval));
        json_set_str(arena, object, "anchor", anchor_of(arena, &anchors, group->name));
    }
}

static void describe_list(Json *view, const Page *page, EvalContext *eval)
{
    Arena *arena = eval->arena;
    const Listing *listing = page->subject;
    const Selection *selection = listing->selection;
    eval->caster = selection->caster;

    json_set_str(arena, view, "description", selection->description);
    if (caster_is_character(selection->caster)) {
        json_set_str(arena, view, "caster",
                     caster_title(arena, listing->labels, selection->caster));
    }

    size_t count = has_own_rows(listing) ? selection->entries.len : selection->records.len;
    json_set_int(arena, view, "count", (long long)count);
    json_set_bool(arena, view, "single", count == 1);
    json_set_bool(arena, view, "grouped", selection->groups.len > 1);
    json_set_bool(arena, view, "formatted", listing->format != NULL);
    if (listing->facet) {
        json_set_str(arena, view, "bookcase", listing->facet->heading);
    } else {
        lists_add_files(arena, view, selection);
        Str booklet = selection_booklet_path(arena, selection, listing->settings);
        json_set_nonempty(arena, view, "booklet", html_url(arena, STR(""), booklet));
    }

    /* Plain rows are hashed already, and are left until the page is rendered. */
    if (has_own_rows(listing)) {
        add_groups(view, page, eval);
    }
}

static void hash_groups(Hasher *hasher, const Page *page)
{
    const Rows *rows = page->context;
    const Selection *selection = ((const Listing *)page->subject)->selection;
    for (size_t g = 0; g < selection->groups.len; g++) {
        const Group *group = &selection->groups.items[g];
        hasher_add(hasher, group->title);
        hasher_add(hasher, group->name);
        hasher_add_int(hasher, (long long)group->records.len);
        for (size_t i = 0; i < group->records.len; i++) {
            hasher_add_hash(hasher, rows_hash(rows, group->records.items[i]));
        }
    }
}

static void plan_list(Web *web, const Rows *rows, Str path, Listing listing)
{
    Listing *kept = NEW(web->site->arena, Listing);
    *kept = listing;
    kept->labels = web->site->labels;
    kept->settings = web->site->settings;
    page_add(web, (Page){
                      .path = path,
                      .template = "list",
                      .title = listing.selection->title,
                      .describe = describe_list,
                      .detail = has_own_rows(&listing) ? NULL : add_groups,
                      .hash_detail = hash_groups,
                      .subject = kept,
                      .context = rows,
                  });
}

static void plan_saved(Web *web, const Rows *rows, const Selection *selection)
{
    const Site *site = web->site;
    Listing listing = {.selection = selection};

    ConfEntry format = selection->saved->format;
    if (format.value.len) {
        listing.format = formatter_parse(site->arena, site->library->vocabulary, format.value,
                                         format.span, web->diags);
    }
    if (selection->wants & WANTS_PAGE) {
        plan_list(web, rows, selection_path(site->arena, selection, WANTS_PAGE), listing);
    }
}

void lists_plan(Web *web, const Facets *facets)
{
    const Site *site = web->site;
    const Template *template = page_template(web, "partials/row");
    if (!template) {
        return;
    }

    const Rows *rows = rows_new(site->arena, template, site->library);
    for (size_t i = 0; i < site->lists.len; i++) {
        plan_saved(web, rows, &site->lists.items[i]);
    }

    for (size_t b = 0; b < facets->all.len; b++) {
        const Facet *facet = facets->all.items[b];
        for (size_t i = 0; i < facet->values.len; i++) {
            const FacetValue *facet_value = facet->values.items[i];
            Listing listing = {.selection = &facet_value->selection, .facet = facet};
            plan_list(web, rows, facet_value->path, listing);
        }
    }
}
