/* Gives each campaign page an address of its own, and finds a page by the path of its file. */
#include "library/links/page_addresses.h"

#include "base/limits.h"
#include "base/os/path.h"
#include "base/unicode.h"
#include "library/pages.h"

static Str file_of(const Record *page)
{
    return page->row.span.source->path;
}

static size_t depth_of(const Record *page)
{
    size_t depth = 0;
    for (Str step, rest = file_of(page); str_next(&rest, '/', &step);) {
        depth++;
    }
    return depth;
}

static int by_claim(const void *left, const void *right)
{
    const Record *a = *(Record *const *)left;
    const Record *b = *(Record *const *)right;
    if (depth_of(a) != depth_of(b)) {
        return depth_of(a) < depth_of(b) ? -1 : 1;
    }
    return span_compare(a->row.span, b->row.span);
}

static void move_to_own_folder(Arena *arena, Map *taken, Record *page)
{
    StrList folders = pages_folders(arena, page);
    VEC_PUSH(arena, &folders, path_stem(file_of(page)));

    Str path = page->folder;
    for (size_t i = 0; i < folders.len; i++) {
        Str step = unicode_truncate(unicode_slug(arena, folders.items[i]), LIMIT_SLUG_SIZE);
        path = path_join(arena, path, step.len ? step : STR("_"));
    }

    page->path = path;
    for (size_t number = 2; map_has(taken, page->path); number++) {
        page->path = str_format(arena, STR_FMT "-%zu", STR_ARG(path), number);
    }
    map_put(arena, taken, page->path, page);
}

/* Two that ask for one `slug`, or that are copies, are left for merge_repeats. */
static bool needs_own_address(const Record *page, const Record *owner)
{
    bool both_ask = field_find(&page->row.fields, "slug") && field_find(&owner->row.fields, "slug");
    return !both_ask && !row_equals(&page->row, &owner->row);
}

static void settle(Arena *arena, Map *taken, MutableRecords pages)
{
    VEC_SORT(&pages, by_claim);
    MutableRecords displaced = {0};
    for (size_t i = 0; i < pages.len; i++) {
        const Record *owner = map_get(taken, pages.items[i]->path);
        if (!owner) {
            map_put(arena, taken, pages.items[i]->path, pages.items[i]);
        } else if (needs_own_address(pages.items[i], owner)) {
            VEC_PUSH(arena, &displaced, pages.items[i]);
        }
    }
    for (size_t i = 0; i < displaced.len; i++) {
        move_to_own_folder(arena, taken, displaced.items[i]);
    }
}

/* Public pages choose first, so that no address tells of a secret one. */
void page_addresses_settle(Arena *arena, MutableRecords records)
{
    MutableRecords public = {0};
    MutableRecords secret = {0};
    for (size_t i = 0; i < records.len; i++) {
        Record *record = records.items[i];
        if (record->system == &pages_system && record->slug.len && !pages_is_home(record)) {
            MutableRecords *list = record->secret ? &secret : &public;
            VEC_PUSH(arena, list, record);
        }
    }

    Map taken = {0};
    settle(arena, &taken, public);
    settle(arena, &taken, secret);
}

static Str key_of(Arena *arena, Str path)
{
    if (path_has_extension(path, "md|markdown|html")) {
        path.len -= path_extension(path).len + 1;
    }
    return unicode_fold(arena, unicode_compose(arena, path));
}

/* A vault's top may be any folder, so each ending of a path that has a folder is a key too. */
Map page_addresses_index(Arena *arena, MutableRecords records)
{
    Map index = {0};
    for (size_t i = 0; i < records.len; i++) {
        Record *page = records.items[i];
        Str key = page->system == &pages_system ? key_of(arena, file_of(page)) : STR("");
        for (Str step, rest; str_cut(key, '/', &step, &rest); key = rest) {
            const Record *other = map_get(&index, key);
            if (!other || (page->published && !other->published)) {
                map_put(arena, &index, key, page);
            }
        }
    }
    return index;
}

Record *page_addresses_find(Arena *arena, const Map *index, Str address, const Record *from)
{
    if (index->entries.len == 0 || address.len == 0) {
        return NULL;
    }

    const Str folders[] = {path_folder(file_of(from)), STR("content/pages"), STR("")};
    address = str_skip(address, str_starts_with(address, STR("/")));
    Record *found = NULL;
    for (size_t i = 0; !found && i < COUNT_OF(folders); i++) {
        Str path;
        if (path_normalize(arena, path_join(arena, folders[i], address), &path)) {
            found = map_get(index, key_of(arena, path));
        }
    }
    return found;
}
