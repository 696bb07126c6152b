/* Plans the search's outputs. A page opened from disk cannot fetch, so the data comes as scripts:
 * one that every search needs, and one for each long fact, which is loaded when it is wanted. */
#include "site/web/index.h"

#include "base/path.h"
#include "site/web/index_columns.h"
#include "site/web/index_language.h"
#include "text/html.h"

#define SCRIPT_FOLDER "templates/search"
#define FIRST_PART "data"

static const char *const long_facts[] = {"text", "field"};

/* Makes an output's bytes, which are their own view. */
typedef struct {
    void (*write)(Buf *out, const Site *site, Str part, Job *job);
    Str part;
} Writer;

/* Most slugs are left for the browser to work out: see slugOf in data.js. */
static FactValue get_slug(const Record *record, int which, Reading *reading)
{
    (void)which;
    Buf usual = buf_new(reading->arena);
    for (size_t i = 0; i < record->name.len; i++) {
        char c = record->name.data[i];
        if (ascii_is_alnum(c) || c == ' ' || c == '-') {
            buf_add_char(&usual, (char)(c == ' ' ? '-' : ascii_lower(c)));
        }
    }
    return fact_of_text(reading->arena,
                        str_eq(buf_str(&usual), record->slug) ? STR("") : record->slug);
}

static FactValue get_category(const Record *record, int which, Reading *reading)
{
    (void)which;
    return fact_of_text(reading->arena, record->category);
}

static FactValue get_aliases(const Record *record, int which, Reading *reading)
{
    (void)which;
    return fact_of_keys(reading->arena, record->aliases);
}

/* What lists show, though no phrase asks for it. */
static const Fact listing_facts[] = {
    {.name = "subtitle"},
    {.name = "summary"},
    {.name = "record slug", .type = FACT_TEXT, .get = get_slug},
    {.name = "record category", .type = FACT_TEXT, .get = get_category},
    {.name = "record aliases", .type = FACT_SET, .get = get_aliases},
};

/* The stamp lets the browser refuse parts whose rows are not of the same records, as when its
 * cache holds an old one. */
static void open_part(Buf *out, Str part, RecordList records)
{
    Hasher *hasher = hasher_new(out->arena);
    for (size_t i = 0; i < records.len; i++) {
        hasher_add(hasher, records.items[i]->path);
    }
    buf_format(out, "Spellpress.search.receive(\"" STR_FMT "\",{\"stamp\":\"" STR_FMT "\",\n",
               STR_ARG(part), STR_ARG(hash_hex(out->arena, hasher_result(hasher))));
}

/* What lists show, and every fact that a phrase asks for but the long ones. */
static ColumnNames first_columns(Arena *arena, const Vocabulary *vocabulary)
{
    ColumnNames names = {0};
    Map done = {0};
    for (size_t i = 0; i < COUNT_OF(long_facts); i++) {
        map_put(arena, &done, str_from(long_facts[i]), NULL);
    }
    for (size_t i = 0; i < COUNT_OF(listing_facts); i++) {
        Str name = str_from(listing_facts[i].name);
        map_put(arena, &done, name, NULL);
        VEC_PUSH(arena, &names, (ColumnName){name, &listing_facts[i]});
    }

    for (size_t i = 0; i < vocabulary->phrases.len; i++) {
        Senses senses = vocabulary->phrases.items[i]->senses;
        for (size_t j = 0; j < senses.len; j++) {
            Str name = str_from(senses.items[j].fact->name);
            if (map_put(arena, &done, name, NULL)) {
                VEC_PUSH(arena, &names, (ColumnName){.name = name});
            }
        }
    }
    return names;
}

static void write_first_part(Buf *out, const Site *site, Str part, Job *job)
{
    const Library *library = site->library;
    RecordList records = library->published;

    /* The library's vocabulary may have words that only unpublished records use. */
    const Vocabulary *vocabulary = records.len == library->records.len
                                       ? library->vocabulary
                                       : vocabulary_new(job->arena, library->systems, records);

    open_part(out, part, records);
    buf_add(out, STR("\"language\":"));
    json_write(out, index_language(job->arena, site, vocabulary));
    buf_add(out, STR(",\n"));
    index_write_columns(out, first_columns(job->arena, vocabulary), records, job->diags);
    buf_add(out, STR("});\n"));
}

static void write_long_part(Buf *out, const Site *site, Str part, Job *job)
{
    ColumnNames names = {0};
    VEC_PUSH(job->arena, &names, (ColumnName){.name = part});

    open_part(out, part, site->library->published);
    index_write_columns(out, names, site->library->published, job->diags);
    buf_add(out, STR("});\n"));
}

static Json *entry_json(Arena *arena, const Record *record)
{
    Json *entry = json_object(arena);
    Str page = str_format(arena, STR_FMT ".html", STR_ARG(record->path));

    json_set_str(arena, entry, "name", record->name);
    json_set_str(arena, entry, "kind", str_from(record->system->kind));
    json_set_str(arena, entry, "url", html_url(arena, STR(""), page));
    json_set_str(arena, entry, "slug", record->slug);
    json_set_str(arena, entry, "category", record->category);
    json_set_str(arena, entry, "subtitle", record->subtitle);
    json_set_str(arena, entry, "summary", record->summary);
    json_set(entry, "aliases", json_strings(arena, record->aliases));
    json_set(entry, "tags", json_strings(arena, record->tags));
    return entry;
}

/* For other programs: the browser's own search does not read it. */
static void write_plain_index(Buf *out, const Site *site, Str part, Job *job)
{
    (void)part;
    RecordList records = site->library->published;
    Arena *scratch = arena_child(job->arena);

    buf_add(out, STR("{\"version\":1,\"entries\":["));
    for (size_t i = 0; i < records.len; i++) {
        buf_add(out, i ? STR(",\n") : STR("\n"));
        json_write(out, entry_json(scratch, records.items[i]));
        arena_reset(scratch);
    }
    buf_add(out, STR("\n]}\n"));
}

static const void *view_bytes(const Output *output, Job *job, Hasher *hasher)
{
    const Writer *writer = output->subject;
    Buf *bytes = NEW(job->arena, Buf);
    *bytes = buf_new(job->arena);
    writer->write(bytes, output->context, writer->part, job);
    hasher_add(hasher, buf_str(bytes));
    return bytes;
}

static void render_bytes(Buf *out, const Output *output, const void *view, Job *job)
{
    (void)output;
    (void)job;
    *out = *(const Buf *)view;
}

static void plan_written(Plan *plan, const Site *site, Str path, Writer writer)
{
    Writer *kept = NEW(site->arena, Writer);
    *kept = writer;
    VEC_PUSH(site->arena, &plan->outputs,
             (Output){.path = path,
                      .kind = OUTPUT_INDEX,
                      .context = site,
                      .subject = kept,
                      .view = view_bytes,
                      .render = render_bytes});
}

static void plan_part(Plan *plan, const Site *site, Writer writer)
{
    plan_written(plan, site,
                 str_format(site->arena, "assets/search-" STR_FMT ".js", STR_ARG(writer.part)),
                 writer);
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
    plan_part(plan, site, (Writer){write_first_part, STR(FIRST_PART)});
    for (size_t i = 0; i < COUNT_OF(long_facts); i++) {
        plan_part(plan, site, (Writer){write_long_part, str_from(long_facts[i])});
    }
    plan_written(plan, site, STR("search-index.json"), (Writer){.write = write_plain_index});
    plan_add_bytes(site->arena, plan, STR("assets/search.js"), OUTPUT_HTML, joined_script(site));
}
