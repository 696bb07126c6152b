/* Writes the formatted records that My spellbook loads. They go into a fixed number of scripts,
 * which a page can load even from disk. A record's path picks its script, so one edit rewrites one
 * of them. */
#include "site/web/spellbook.h"

#include "base/unicode.h"
#include "text/html.h"

/* assets/spellbook/entries.js has the same count and the same hash. */
enum { CHUNK_COUNT = 64 };

typedef struct {
    const Record *record;
    const Formatter *formatter;
} Entry;

typedef VEC(Entry) Chunk;

/* 32-bit FNV-1a, which takes a script three lines. */
static size_t chunk_of(Str path)
{
    uint32_t hash = 2166136261U;
    for (size_t i = 0; i < path.len; i++) {
        hash = (hash ^ (unsigned char)path.data[i]) * 16777619U;
    }
    return hash % CHUNK_COUNT;
}

static Json *entry_json(Entry entry, EvalContext *eval)
{
    Arena *arena = eval->arena;
    const Record *record = entry.record;
    Node *document = formatter_run(entry.formatter, record, eval);

    Json *object = json_object(arena);
    json_set_str(arena, object, "id", record->path);
    json_set_str(arena, object, "name", record->name);
    json_set_str(arena, object, "kind", str_from(record->system->kind->name));
    json_set_str(arena, object, "category", unicode_slug(arena, record->category));
    json_set_str(arena, object, "subtitle", record->subtitle);
    json_set_str(arena, object, "summary", record->summary);
    json_set_str(arena, object, "html", html_of(arena, document, eval->root));
    json_set_nonempty(arena, object, "cardText", html_of(arena, record->card_text, eval->root));
    return object;
}

static const void *view_chunk(const Output *output, Job *job, Hasher *hasher)
{
    (void)job;
    const Chunk *chunk = output->subject;
    for (size_t i = 0; i < chunk->len; i++) {
        record_hash(hasher, chunk->items[i].record);
    }
    return chunk;
}

static void render_chunk(Buf *out, const Output *output, const void *view, Job *job)
{
    (void)output;
    const Chunk *chunk = view;
    EvalContext eval = {.arena = job->arena, .diags = job->diags};

    Json *entries = json_array(job->arena);
    for (size_t i = 0; i < chunk->len; i++) {
        json_push(entries, entry_json(chunk->items[i], &eval));
    }

    buf_add(out, STR("Spellpress.entries.add("));
    json_write(out, entries);
    buf_add(out, STR(");\n"));
}

static const Chunk *fill_chunks(const Web *web)
{
    Arena *arena = web->site->arena;
    RecordList published = web->site->library->published;
    Chunk *chunks = NEW_ARRAY(arena, Chunk, CHUNK_COUNT);
    Map formatters = {0};

    for (size_t i = 0; i < published.len; i++) {
        const Record *record = published.items[i];
        Str game = str_from(record->system->id);
        if (!map_has(&formatters, game)) {
            map_put(arena, &formatters, game,
                    site_system_formatter(web->site, record->system, "copy", "pdf", web->diags));
        }

        Entry entry = {record, map_get(&formatters, game)};
        Chunk *chunk = &chunks[chunk_of(record->path)];
        if (entry.formatter) {
            VEC_PUSH(arena, chunk, entry);
        }
    }
    return chunks;
}

void spellbook_plan(Web *web)
{
    Arena *arena = web->site->arena;
    const Chunk *chunks = fill_chunks(web);

    for (size_t i = 0; i < CHUNK_COUNT; i++) {
        Output output = {
            .path = str_format(arena, "entries/%zu.js", i),
            .kind = OUTPUT_HTML,
            .design = web->site->formatters_hash,
            .subject = &chunks[i],
            .view = view_chunk,
            .render = render_chunk,
        };
        if (chunks[i].len) {
            VEC_PUSH(arena, &web->plan->outputs, output);
        }
    }
    page_add(web,
             (Page){STR("spellbook.html"), "spellbook", STR("My spellbook"), .unlisted = true});
}
