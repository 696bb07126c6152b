/* Loads a site's records: the steps, in order. */
#include "library/library.h"

#include "base/os/path.h"
#include "base/unicode.h"
#include "library/base_spells.h"
#include "library/casters/casters.h"
#include "library/games.h"
#include "library/links/links.h"
#include "library/links/page_addresses.h"
#include "library/loading/ambiguous_names.h"
#include "library/loading/house_rules.h"
#include "library/loading/language.h"
#include "library/merge.h"
#include "library/pages.h"
#include "library/secret_files.h"

static int by_name(const void *left, const void *right)
{
    const Record *a = *(Record *const *)left;
    const Record *b = *(Record *const *)right;
    int order = str_compare(a->sort_key, b->sort_key);
    return order ? order : str_compare(a->path, b->path);
}

/* An alias redirects from its slug, so that must be free. */
static void drop_taken_aliases(Arena *arena, MutableRecords loaded, Diags *diags)
{
    Map owners = {0};
    for (size_t i = 0; i < loaded.len; i++) {
        map_put(arena, &owners, loaded.items[i]->path, loaded.items[i]);
    }

    for (size_t i = 0; i < loaded.len; i++) {
        Record *record = loaded.items[i];
        StrList free_aliases = {0};
        for (size_t j = 0; j < record->aliases.len; j++) {
            Str alias = record->aliases.items[j];
            Str path = path_join(arena, record->folder, unicode_slug(arena, alias));
            const Record *owner = map_get(&owners, path);

            if (!owner) {
                map_put(arena, &owners, path, record);
                VEC_PUSH(arena, &free_aliases, alias);
            } else if (owner != record) {
                diag_warning(diags, field_find(&record->row.fields, "aliases")->span,
                             "the alias '" STR_FMT "' is taken by '" STR_FMT "' at " STR_FMT,
                             STR_ARG(alias), STR_ARG(owner->name),
                             STR_ARG(span_describe(arena, owner->row.span)));
            }
        }
        record->aliases = free_aliases;
    }
}

/* The records that an `include` or `exclude` list names. */
static RecordList find_listed(Arena *arena, const Library *library, const ConfEntry *list,
                              const SavedQuery *saved, Diags *diags)
{
    const System *game = system_with_id(library->systems, saved->caster.of[CASTER_GAME].value);
    RecordList found = {0};
    Str lines = list->value;
    Str line;

    while (str_next_line(&lines, &line)) {
        StrList names = str_split(arena, line, ';');
        for (size_t i = 0; i < names.len; i++) {
            Str name = names.items[i];
            const Record *record = library_find(arena, library, name, game ? game : library->game);
            if (record && record->system != &pages_system) {
                Span span = span_within(list->span, list->value, name);
                record = ambiguous_name_settle(library->names, name, record, span, diags);
                VEC_PUSH(arena, &found, record);
                continue;
            }

            Diag *diag = diag_warning(diags, span_within(list->span, list->value, name),
                                      "no record is called '" STR_FMT "'", STR_ARG(name));
            diag_hint(diag, "names are separated by ';'");
            library_suggest(diag, library, name);
        }
    }
    return found;
}

static const QueryScope *define_queries(Arena *arena, const Library *library,
                                        const Settings *settings, Diags *diags)
{
    QueryDefinitions definitions = {0};
    const QueryScope *built_in = query_scope_new(arena, library->vocabulary, definitions, diags);

    for (size_t i = 0; i < settings->queries.len; i++) {
        const SavedQuery *saved = &settings->queries.items[i];
        QueryDefinition definition = {
            .name = saved->name,
            .name_span = saved->span,
            .where = saved->where.value,
            .span = saved->where.span,
            .hand_picked = saved->include.value.len > 0,
            .include = find_listed(arena, library, &saved->include, saved, diags),
            .exclude = find_listed(arena, library, &saved->exclude, saved, diags),
        };
        casters_define(&(CasterReader){arena, diags, library, built_in}, saved, &definition);
        VEC_PUSH(arena, &definitions, definition);
    }
    return query_scope_new(arena, library->vocabulary, definitions, diags);
}

/* The records that `publish` allows, secret or not. None if the query is bad. */
static RecordList select_allowed(Arena *arena, const Library *library, const Settings *settings,
                                 LibraryOptions options, Diags *diags)
{
    ConfEntry publish = settings->publish;
    if (options.publish.len) {
        publish.value = options.publish;
        publish.span = span_of_start(source_new(arena, STR("--publish"), options.publish));
    }
    if (options.reveal || publish.value.len == 0) {
        return library->records;
    }

    const Query *query = query_parse(arena, library->scope, publish.value, publish.span, diags);
    EvalContext eval = {.arena = arena, .diags = diags};
    RecordList allowed = query ? query_select(query, library->records, &eval) : (RecordList){0};
    if (query && library->records.len && allowed.len == 0) {
        diag_warning(diags, publish.span, "this query matches no record, so none is published");
    }
    return allowed;
}

static void publish(Arena *arena, Library *library, MutableRecords loaded, RecordList allowed,
                    LibraryOptions options)
{
    size_t next_allowed = 0;
    for (size_t i = 0; i < loaded.len; i++) {
        Record *record = loaded.items[i];
        bool is_page = record->system == &pages_system;
        bool is_allowed = next_allowed < allowed.len && allowed.items[next_allowed] == record;
        next_allowed += is_allowed;

        record->published = (is_page || is_allowed) && (options.secrets || !record->secret);
        record->marked_secret = record->secret && options.passages == SECRETS_MARKED;
        if (record->published && pages_is_home(record)) {
            library->home = record;
        } else if (record->published) {
            RecordList *list = is_page ? &library->pages : &library->published;
            VEC_PUSH(arena, list, record);
        } else {
            VEC_PUSH(arena, &library->unpublished, record);
        }
    }
}

static MutableRecords load_records(Arena *arena, const Inputs *inputs, const Settings *settings,
                                   Library *library, LibraryOptions options, Diags *diags)
{
    SystemList systems = library->systems;
    SystemList readers = {0};
    for (size_t i = 0; i < systems.len; i++) {
        VEC_PUSH(arena, &readers, systems.items[i]);
    }
    VEC_PUSH(arena, &readers, &pages_system);

    LoadOptions loading = {.inputs = inputs,
                           .settings = settings,
                           .labels = library->labels,
                           .systems = readers,
                           .passages = options.passages,
                           .threads = options.threads,
                           .cache = options.cache};
    secret_files_check(settings, inputs, diags);
    Content content = load_content(arena, &loading, diags);
    library->hidden_checksum = content.hidden_checksum;

    page_addresses_settle(arena, content.records);
    merge_repeats(arena, &content.records, diags);
    house_rules_apply(arena, &content.records, content.amendments, diags);
    VEC_SORT(&content.records, by_name);
    drop_taken_aliases(arena, content.records, diags);
    return content.records;
}

static void set_digests(MutableRecords loaded, const Settings *settings, const Labels *labels)
{
    Arena *scratch = arena_new();
    Hasher *hasher = hasher_new(scratch);
    hasher_add_int(hasher, settings->caster_level);
    hasher_add_all(hasher, settings->classes);
    hasher_add_hash(hasher, labels->hash);
    Hash rules = hasher_result(hasher);

    for (size_t i = 0; i < loaded.len; i++) {
        record_set_digest(scratch, loaded.items[i], rules);
        arena_reset(scratch);
    }
    arena_free(scratch);
}

const Library *library_load(Arena *arena, SystemList systems, const Inputs *inputs,
                            const Settings *settings, LibraryOptions options, Diags *diags)
{
    Library *library = NEW(arena, Library);
    library->labels = language_labels(arena, inputs, settings->language.value, diags);
    library->systems = games_in_use(arena, systems, settings, diags);
    library->game = system_of_kind(library->systems, &spell_kind);

    MutableRecords loaded = load_records(arena, inputs, settings, library, options, diags);
    for (size_t i = 0; i < loaded.len; i++) {
        if (loaded.items[i]->system != &pages_system) {
            loaded.items[i]->index = library->records.len;
            VEC_PUSH(arena, &library->records, loaded.items[i]);
        }
    }
    library->names = names_new(arena, loaded);
    bases_resolve(loaded, library->names);

    Vocabulary *vocabulary = vocabulary_new(arena, library->systems, library->records);
    vocabulary->labels = library->labels;
    library->vocabulary = vocabulary;
    library->scope = define_queries(arena, library, settings, diags);
    RecordList allowed = select_allowed(arena, library, settings, options, diags);
    publish(arena, library, loaded, allowed, options);
    bases_inherit(arena, loaded);

    LinkSources sources = {library->names, inputs, settings, options.secrets, options.passages};
    library->images = links_resolve(arena, loaded, &sources, diags);
    set_digests(loaded, settings, library->labels);
    return library;
}

const Record *library_find(Arena *arena, const Library *library, Str name, const System *preferred)
{
    return names_find(arena, library->names, name, preferred);
}

void library_suggest(Diag *diag, const Library *library, Str name)
{
    names_suggest(diag, library->names, name);
}
