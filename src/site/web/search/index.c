/* Plans the search's outputs. A page opened from disk cannot fetch, so the data comes as scripts:
 * one that every search needs, and some for each costly fact, loaded when it is wanted. */
#include "site/web/search/index.h"

#include "base/os/path.h"
#include "site/web/search/index_columns.h"
#include "site/web/search/index_language.h"
#include "site/web/search/index_pages.h"
#include "text/html.h"

#define SCRIPT_FOLDER "templates/search"
#define FIRST_PART "data"

/* A costly fact is spread over several scripts, so that an edit works out only one again. */
enum { SHARD_SIZE = 250 };

/* One script of data. */
typedef struct {
    Str name; /* "data", "text-3" */
    Str fact; /* of a shard */
    RecordList records;

    /* Lets the browser refuse parts whose rows are not of the same records, as when its cache
     * holds an old one. */
    Hash stamp;
} Part;

/* Most slugs are left for the browser to work out: see slugOf in data.js. */
static FactValue get_slug(const Record *record, int which, EvalContext *eval)
{
    (void)which;
    Buf usual = buf_new(eval->arena);
    for (size_t i = 0; i < record->name.len; i++) {
        char c = record->name.data[i];
        if (ascii_is_alnum(c) || c == ' ' || c == '-') {
            buf_add_char(&usual, (char)(c == ' ' ? '-' : ascii_lower(c)));
        }
    }
    return fact_of_text(eval->arena,
                        str_eq(buf_str(&usual), record->slug) ? STR("") : record->slug);
}

static FactValue get_category(const Record *record, int which, EvalContext *eval)
{
    (void)which;
    return fact_of_text(eval->arena, record->category);
}

static FactValue get_aliases(const Record *record, int which, EvalContext *eval)
{
    (void)which;
    return fact_of_keys(eval->arena, record->aliases);
}

/* What lists show, though no phrase asks for it. */
static const Fact listing_facts[] = {
    {.name = "subtitle"},
    {.name = "summary"},
    {.name = "record slug", .type = FACT_TEXT, .get = get_slug},
    {.name = "record category", .type = FACT_TEXT, .get = get_category},
    {.name = "record aliases", .type = FACT_SET, .get = get_aliases},
};

static void open_part(Buf *out, const Part *part)
{
    buf_format(out, "Spellpress.search.receive(\"" STR_FMT "\",{\"stamp\":\"" STR_FMT "\",\n",
               STR_ARG(part->name), STR_ARG(hash_hex(out->arena, part->stamp)));
}

/* Appends each fact that a phrase asks for, of the costly ones or of the others. */
static void add_asked_facts(Arena *arena, ColumnNames *names, const Vocabulary *vocabulary,
                            bool costly)
{
    Map done = {0};
    for (size_t i = 0; i < names->len; i++) {
        map_put(arena, &done, names->items[i].name, NULL);
    }

    for (size_t i = 0; i < vocabulary->phrases.len; i++) {
        Senses senses = vocabulary->phrases.items[i]->senses;
        for (size_t j = 0; j < senses.len; j++) {
            const Fact *fact = senses.items[j].fact;
            Str name = str_from(fact->name);
            if (fact->costly == costly && map_put(arena, &done, name, NULL)) {
                VEC_PUSH(arena, names, (ColumnName){.name = name});
            }
        }
    }
}

static ColumnNames first_columns(Arena *arena, const Vocabulary *vocabulary)
{
    ColumnNames names = {0};
    for (size_t i = 0; i < COUNT_OF(listing_facts); i++) {
        VEC_PUSH(arena, &names, (ColumnName){str_from(listing_facts[i].name), &listing_facts[i]});
    }
    add_asked_facts(arena, &names, vocabulary, false);
    return names;
}

typedef struct {
    Buf opening;
    ColumnNames columns;
} FirstPart;

/* Its opening shows saved queries and pages, so those bytes are the simplest view of it. */
static const void *view_first_part(const Output *output, Job *job, Hasher *hasher)
{
    const Site *site = output->context;
    const Library *library = site->library;
    RecordList records = library->published;

    /* The library's vocabulary may have words that only unpublished records use. */
    const Vocabulary *vocabulary = records.len == library->records.len
                                       ? library->vocabulary
                                       : vocabulary_new(job->arena, library->systems, records);

    FirstPart *part = NEW(job->arena, FirstPart);
    Buf *out = &part->opening;
    *out = buf_new(job->arena);
    open_part(out, output->subject);
    buf_format(out, "\"shardSize\":%d,\"language\":", SHARD_SIZE);
    json_write(out, index_language(job->arena, site, vocabulary));
    buf_add(out, STR(",\n\"pages\":"));
    json_write(out, index_pages_json(job->arena, site));
    buf_add(out, STR(",\n"));

    part->columns = first_columns(job->arena, vocabulary);
    index_hash_columns(hasher, part->columns, records);
    hasher_add(hasher, buf_str(out));
    return part;
}

static void render_first_part(Buf *out, const Output *output, const void *view, Job *job)
{
    const FirstPart *part = view;
    *out = part->opening;
    index_write_columns(out, part->columns, ((const Part *)output->subject)->records, job->diags);
    buf_add(out, STR("});\n"));
}

static const void *view_records(const Output *output, Job *job, Hasher *hasher)
{
    (void)job;
    const Part *part = output->subject;
    hasher_add_hash(hasher, part->stamp);
    for (size_t i = 0; i < part->records.len; i++) {
        record_hash(hasher, part->records.items[i]);
    }
    return part;
}

static void render_shard(Buf *out, const Output *output, const void *view, Job *job)
{
    (void)output;
    const Part *part = view;
    ColumnNames names = {0};
    VEC_PUSH(job->arena, &names, (ColumnName){.name = part->fact});

    open_part(out, part);
    index_write_columns(out, names, part->records, job->diags);
    buf_add(out, STR("});\n"));
}

static Json *entry_json(Arena *arena, const Record *record)
{
    Json *entry = json_object(arena);
    Str page = record_page(arena, record);

    json_set_str(arena, entry, "name", record->name);
    json_set_str(arena, entry, "kind", str_from(record->system->kind->name));
    json_set_str(arena, entry, "game", str_from(record->system->id));
    json_set_str(arena, entry, "url", html_url(arena, STR(""), page));
    json_set_str(arena, entry, "slug", record->slug);
    json_set_str(arena, entry, "category", record->category);
    json_set_str(arena, entry, "subtitle", record->subtitle);
    json_set_str(arena, entry, "summary", record->summary);
    json_set(entry, "aliases", json_strings(arena, record->aliases));
    json_set(entry, "tags", json_strings(arena, record->tags));
    return entry;
}

/* What entry_json shows, which an edit to a description seldom changes. */
static const void *view_plain_index(const Output *output, Job *job, Hasher *hasher)
{
    (void)job;
    const Part *part = output->subject;
    for (size_t i = 0; i < part->records.len; i++) {
        const Record *record = part->records.items[i];
        const Str texts[] = {record->name,     str_from(record->system->id),
                             record->path,     record->slug,
                             record->category, record->subtitle,
                             record->summary};
        for (size_t j = 0; j < COUNT_OF(texts); j++) {
            hasher_add(hasher, texts[j]);
        }
        hasher_add_all(hasher, record->aliases);
        hasher_add_all(hasher, record->tags);
    }
    return part;
}

/* For other programs: the browser's own search does not read it. */
static void render_plain_index(Buf *out, const Output *output, const void *view, Job *job)
{
    (void)output;
    RecordList records = ((const Part *)view)->records;
    Arena *scratch = arena_child(job->arena);

    buf_add(out, STR("{\"version\":1,\"entries\":["));
    for (size_t i = 0; i < records.len; i++) {
        buf_add(out, i ? STR(",\n") : STR("\n"));
        json_write(out, entry_json(scratch, records.items[i]));
        arena_reset(scratch);
    }
    buf_add(out, STR("\n]}\n"));
}

static void plan_part(Plan *plan, const Site *site, Output output, Part part)
{
    Part *kept = NEW(site->arena, Part);
    *kept = part;

    if (output.path.len == 0) {
        output.path = str_format(site->arena, "assets/search-" STR_FMT ".js", STR_ARG(part.name));
    }
    output.kind = OUTPUT_INDEX;
    output.context = site;
    output.subject = kept;
    VEC_PUSH(site->arena, &plan->outputs, output);
}

static void plan_shards(Plan *plan, const Site *site, Part whole, Str fact)
{
    for (size_t from = 0; from < whole.records.len; from += SHARD_SIZE) {
        size_t left = whole.records.len - from;
        Part shard = {.fact = fact, .stamp = whole.stamp};
        shard.name = str_format(site->arena, STR_FMT "-%zu", STR_ARG(fact), from / SHARD_SIZE);
        shard.records.items = whole.records.items + from;
        shard.records.len = left < SHARD_SIZE ? left : SHARD_SIZE;
        plan_part(plan, site, (Output){.view = view_records, .render = render_shard}, shard);
    }
}

/* The engine's files share one function's scope, and run in the order of their names. */
static Str joined_script(const Site *site)
{
    SourceList sources = inputs_under(site->arena, site->inputs, STR(SCRIPT_FOLDER));
    Buf script = buf_new(site->arena);

    buf_add(&script, STR("\"use strict\";\n(() => {\n"));
    for (size_t i = 0; i < sources.len; i++) {
        if (str_is(path_extension(sources.items[i]->path), "js")) {
            buf_add(&script, sources.items[i]->text);
            buf_add_char(&script, '\n');
        }
    }
    buf_add(&script, STR("})();\n"));
    return buf_str(&script);
}

void index_plan(Plan *plan, const Site *site)
{
    Part whole = {.name = STR(FIRST_PART), .records = site->library->published};
    Hasher *hasher = hasher_new(site->arena);
    for (size_t i = 0; i < whole.records.len; i++) {
        hasher_add(hasher, whole.records.items[i]->path);
    }
    whole.stamp = hasher_result(hasher);

    plan_part(plan, site, (Output){.view = view_first_part, .render = render_first_part}, whole);

    ColumnNames costly = {0};
    add_asked_facts(site->arena, &costly, site->library->vocabulary, true);
    for (size_t i = 0; i < costly.len; i++) {
        plan_shards(plan, site, whole, costly.items[i].name);
    }

    index_pages_plan(plan, site);

    Output plain = {
        .path = STR("search-index.json"), .view = view_plain_index, .render = render_plain_index};
    plan_part(plan, site, plain, whole);
    plan_add_bytes(site->arena, plan, STR("assets/search.js"), OUTPUT_HTML, joined_script(site));
}
