/* Plans what My spellbook loads: the games' rules, and the formatted records. These go into a fixed
 * number of scripts, which a page can load even from disk. A record's path picks its script, so one
 * edit rewrites one of them. */
#include "site/web/spellbook.h"

#include "base/os/path.h"
#include "base/unicode.h"
#include "casting/cast.h"
#include "site/spellbook/emblems.h"
#include "site/spellbook/entry.h"
#include "site/spellbook/rules.h"

/* assets/spellbook/entries.parts/store.js has the same count and the same hash. */
enum { CHUNK_COUNT = 64 };

typedef struct {
    size_t number;
    VEC(BookEntry) entries;
    Map renamed; /* from the hash of a path that a record once had, to the record */
} Chunk;

typedef struct {
    const Theme *theme;
    SystemList games; /* those with published spells, the site's own first */
} Rules;

/* 32-bit FNV-1a, which takes a script three lines. */
static uint32_t path_hash(Str path)
{
    uint32_t hash = 2166136261U;
    for (size_t i = 0; i < path.len; i++) {
        hash = (hash ^ (unsigned char)path.data[i]) * 16777619U;
    }
    return hash;
}

static const void *view_chunk(const Output *output, Job *job, Hasher *hasher)
{
    (void)job;
    const Chunk *chunk = output->subject;
    for (size_t i = 0; i < chunk->entries.len; i++) {
        record_hash(hasher, chunk->entries.items[i].record);
        hasher_add_int(hasher, chunk->entries.items[i].needs_path);
    }
    for (size_t i = 0; i < chunk->renamed.entries.len; i++) {
        MapEntry renamed = chunk->renamed.entries.items[i];
        hasher_add(hasher, renamed.key);
        hasher_add(hasher, ((const Record *)renamed.value)->path);
    }
    return chunk;
}

static void render_chunk(Buf *out, const Output *output, const void *view, Job *job)
{
    (void)output;
    const Chunk *chunk = view;
    Arena *arena = job->arena;
    EvalContext eval = {.arena = arena_child(arena), .diags = job->diags};

    buf_add(out, STR("Spellpress.entries.add(["));
    for (size_t i = 0; i < chunk->entries.len; i++) {
        buf_add(out, i ? STR(",") : STR(""));
        json_write(out, book_entry_json(&chunk->entries.items[i], &eval));
        arena_reset(eval.arena);
    }

    Json *renamed = json_object(arena);
    for (size_t i = 0; i < chunk->renamed.entries.len; i++) {
        MapEntry each = chunk->renamed.entries.items[i];
        json_set_str(arena, renamed, str_terminated(arena, each.key),
                     ((const Record *)each.value)->path);
    }

    buf_format(out, "], %zu, ", chunk->number);
    json_write(out, renamed);
    buf_add(out, STR(");\n"));
}

/* The paths that the names of records with a `slug` of their own would give, and the paths that
 * they have. Only so can two records of one game share a name. */
static Map shared_paths(Arena *arena, RecordList records)
{
    Map paths = {0};
    for (size_t i = 0; i < records.len; i++) {
        const Record *record = records.items[i];
        Str by_name = unicode_slug(arena, record->name);
        if (!str_eq(by_name, record->slug)) {
            map_put(arena, &paths, path_join(arena, record->folder, by_name), NULL);
            map_put(arena, &paths, record->path, NULL);
        }
    }
    return paths;
}

/* A house rule may rename a record to keep its old name from players, so that is not written. */
static void add_old_path(Arena *arena, Chunk *chunks, Str path, const Record *record)
{
    uint32_t hash = path_hash(path);
    map_put(arena, &chunks[hash % CHUNK_COUNT].renamed, str_format(arena, "%u", hash), record);
}

static void add_old_paths(Arena *arena, Chunk *chunks, const Record *record)
{
    if (record->former_path.len) {
        add_old_path(arena, chunks, record->former_path, record);
    }
    for (size_t i = 0; i < record->aliases.len; i++) {
        Str path = path_join(arena, record->folder, unicode_slug(arena, record->aliases.items[i]));
        add_old_path(arena, chunks, path, record);
    }
}

/* Also notes each system that has a published record in `formatters`, by its id. */
static Chunk *fill_chunks(const Web *web, Map *formatters)
{
    Arena *arena = web->site->arena;
    const Library *library = web->site->library;
    Chunk *chunks = NEW_ARRAY(arena, Chunk, CHUNK_COUNT);
    Map shared = shared_paths(arena, library->published);

    for (size_t i = 0; i < library->published.len; i++) {
        const Record *record = library->published.items[i];
        const System *system = record->system;
        Str game = str_from(system->id);
        if (!map_has(formatters, game)) {
            map_put(arena, formatters, game, book_formatters(web->site, system, web->diags));
        }

        bool is_second_game = system->kind == library->game->kind && system != library->game;
        BookEntry entry = {record, map_get(formatters, game),
                           .needs_path = is_second_game || map_has(&shared, record->path)};
        Chunk *chunk = &chunks[path_hash(record->path) % CHUNK_COUNT];
        if (entry.formatters) {
            VEC_PUSH(arena, &chunk->entries, entry);
            add_old_paths(arena, chunks, record);
        }
    }
    return chunks;
}

static const void *view_rules(const Output *output, Job *job, Hasher *hasher)
{
    (void)job;
    const Rules *rules = output->subject;
    for (size_t i = 0; i < rules->games.len; i++) {
        hasher_add(hasher, str_from(rules->games.items[i]->id));
    }
    return rules;
}

static void render_rules(Buf *out, const Output *output, const void *view, Job *job)
{
    (void)output;
    const Rules *rules = view;
    Arena *arena = job->arena;

    Json *object = json_object(arena);
    json_set_str(arena, object, "listsKey", str_from(caster_keys[CASTER_EXTRA_LISTS]));
    json_set(object, "emblems", book_emblems_json(arena, rules->theme));
    Json *games = json_set(object, "games", json_object(arena));
    for (size_t i = 0; i < rules->games.len; i++) {
        json_set(games, rules->games.items[i]->id, book_rules_json(arena, rules->games.items[i]));
    }

    buf_add(out, STR("Spellpress.bookRules = "));
    json_write(out, object);
    buf_add(out, STR(";\n"));
}

static void plan_rules(Web *web, const Map *published_systems)
{
    const Site *site = web->site;
    Rules *rules = NEW(site->arena, Rules);
    rules->theme = site->theme;

    for (size_t i = 0; i < site->library->systems.len; i++) {
        const System *system = site->library->systems.items[i];
        bool has_tables = system->casting && system->casting->classes_json;
        if (has_tables && map_has(published_systems, str_from(system->id))) {
            VEC_PUSH(site->arena, &rules->games, system);
        }
    }

    Output output = {
        .path = STR("entries/rules.js"),
        .kind = OUTPUT_HTML,
        .design = site->theme->conf_hash,
        .subject = rules,
        .view = view_rules,
        .render = render_rules,
    };
    VEC_PUSH(site->arena, &web->plan->outputs, output);
}

void spellbook_plan(Web *web)
{
    Arena *arena = web->site->arena;
    Map formatters = {0};
    Chunk *chunks = fill_chunks(web, &formatters);

    for (size_t i = 0; i < CHUNK_COUNT; i++) {
        chunks[i].number = i;
        Output output = {
            .path = str_format(arena, "entries/%zu.js", i),
            .kind = OUTPUT_HTML,
            .design = web->site->formatters_hash,
            .subject = &chunks[i],
            .view = view_chunk,
            .render = render_chunk,
        };
        if (chunks[i].entries.len || chunks[i].renamed.entries.len) {
            VEC_PUSH(arena, &web->plan->outputs, output);
        }
    }
    plan_rules(web, &formatters);

    Str title = labels_text(web->site->labels, "spellbook.title");
    page_add(web, (Page){STR("spellbook.html"), "spellbook", title, .unlisted = true});
}
