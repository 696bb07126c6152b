/* Hashes every row at the start, and renders each under a lock when it is first asked for. */
#include "site/web/rows.h"

#include "base/unicode.h"
#include "text/html.h"

#include <pthread.h>

/* The part that changes while threads share it. */
typedef struct {
    pthread_mutex_t lock;
    Arena *arena;
    Arena *scratch;
    Str *by_index; /* with no data until it is rendered */
    bool has_failed;
} Rendered;

struct Rows {
    const Template *template;
    Hash *hashes;
    Rendered *rendered;
};

Json *rows_data(Arena *arena, const Record *record)
{
    Json *row = json_object(arena);
    json_set_str(arena, row, "root", STR("../")); /* every list is one folder down */
    json_set_str(arena, row, "name", record->name);
    json_set_str(arena, row, "url", html_url(arena, STR(""), record_page(arena, record)));
    json_set_str(arena, row, "category", unicode_slug(arena, record->category));
    json_set_str(arena, row, "subtitle", record->subtitle);
    json_set_str(arena, row, "summary", record->summary);
    return row;
}

/* Of all that rows_data shows. */
static Hash hash_row(Arena *scratch, Hash design, const Record *record)
{
    Hasher *hasher = hasher_new(scratch);
    hasher_add_hash(hasher, design);
    hasher_add(hasher, record->name);
    hasher_add(hasher, record->path);
    hasher_add(hasher, record->category);
    hasher_add(hasher, record->subtitle);
    hasher_add(hasher, record->summary);
    return hasher_result(hasher);
}

static void destroy_lock(void *lock)
{
    pthread_mutex_destroy(lock);
}

const Rows *rows_new(Arena *arena, const Template *template, const Library *library)
{
    Rendered *rendered = NEW(arena, Rendered);
    rendered->arena = arena_child(arena);
    rendered->scratch = arena_child(arena);
    rendered->by_index = NEW_ARRAY(arena, Str, library->records.len);
    pthread_mutex_init(&rendered->lock, NULL);
    arena_defer(arena, destroy_lock, &rendered->lock);

    Rows *rows = NEW(arena, Rows);
    *rows = (Rows){template, NEW_ARRAY(arena, Hash, library->records.len), rendered};
    for (size_t i = 0; i < library->published.len; i++) {
        const Record *record = library->published.items[i];
        rows->hashes[record->index] = hash_row(rendered->scratch, mustache_hash(template), record);
        arena_reset(rendered->scratch);
    }
    return rows;
}

const Template *rows_template(const Rows *rows)
{
    return rows->template;
}

Hash rows_hash(const Rows *rows, const Record *record)
{
    return rows->hashes[record->index];
}

Str rows_html(const Rows *rows, const Record *record, Diags *diags)
{
    Rendered *rendered = rows->rendered;
    pthread_mutex_lock(&rendered->lock);

    /* A template that has passed a limit would be slow to pass it again for every row. */
    Str *row = &rendered->by_index[record->index];
    if (!row->data && !rendered->has_failed) {
        Buf html = buf_new(rendered->scratch);
        Json *data = rows_data(rendered->scratch, record);
        rendered->has_failed = !mustache_render(&html, rows->template, data, diags);
        *row = str_copy(rendered->arena, buf_str(&html));
        arena_reset(rendered->scratch);
    }

    Str html = *row;
    pthread_mutex_unlock(&rendered->lock);
    return html;
}
