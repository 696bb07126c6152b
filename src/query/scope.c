/* Saved queries: the built-in ones, and those of site.conf, which may use each other. */
#include "base/limits.h"
#include "base/unicode.h"
#include "query/tree.h"

typedef enum { SAVED_UNREAD, SAVED_READING, SAVED_READ } SavedState;

typedef struct {
    QueryDefinition definition;
    size_t number;
    SavedState state;
    const Query *query; /* NULL if it had an error */
} Saved;

struct QueryScope {
    const Vocabulary *vocabulary;
    Map saved; /* by loose name */
    StrList names;
};

/* The making of a scope. */
typedef struct {
    Arena *arena;
    QueryScope *scope;
    StrList chain; /* the definitions being read, outermost first */
    Diags *diags;
} Resolver;

static Saved *find(Arena *arena, const QueryScope *scope, Str name)
{
    return map_get(&scope->saved, vocabulary_loose(arena, name));
}

static Map set_of(Arena *arena, RecordList records)
{
    Map paths = {0};
    for (size_t i = 0; i < records.len; i++) {
        map_put(arena, &paths, records.items[i]->path, NULL);
    }
    return paths;
}

static void finish(Arena *arena, Saved *saved, const Query *where)
{
    saved->state = SAVED_READ;
    if (!where) {
        return;
    }

    QueryList parts = {0};
    VEC_PUSH(arena, &parts, where);
    Query *query = parser_combine(arena, QUERY_SAVED, parts);
    query->number = saved->number;
    query->include = set_of(arena, saved->definition.include);
    query->exclude = set_of(arena, saved->definition.exclude);
    query->focus = saved->definition.focus.len ? saved->definition.focus : query->focus;
    query->mixed_focus = false;
    query->caster = saved->definition.caster;

    query->depth++;
    query->phrases += query->phrases == 0;
    if (query->saved_bound <= saved->number) {
        query->saved_bound = saved->number + 1;
    }
    saved->query = query;
}

static Saved *add(Arena *arena, QueryScope *scope, QueryDefinition definition)
{
    Saved *saved = NEW(arena, Saved);
    *saved = (Saved){.definition = definition, .number = scope->names.len};
    map_put(arena, &scope->saved, vocabulary_loose(arena, definition.name), saved);
    VEC_PUSH(arena, &scope->names, definition.name);
    return saved;
}

BuiltIns query_built_ins(Arena *arena, const Vocabulary *vocabulary)
{
    BuiltIns built_ins = {0};
    Map taken = {0};
    VEC_PUSH(arena, &built_ins, (BuiltIn){.name = STR("sl_all")});
    map_put(arena, &taken, vocabulary_loose(arena, VEC_LAST(&built_ins).name), NULL);

    for (size_t i = 0; i < vocabulary->phrases.len; i++) {
        const Phrase *phrase = vocabulary->phrases.items[i];
        Str class = vocabulary_class(phrase);
        if (phrase->test != TEST_HAS || class.len == 0) {
            continue;
        }

        Str name = str_format(arena, "sl_" STR_FMT, STR_ARG(unicode_slug(arena, class)));
        if (map_put(arena, &taken, vocabulary_loose(arena, name), NULL)) {
            VEC_PUSH(arena, &built_ins, (BuiltIn){name, phrase});
        }
    }
    return built_ins;
}

static void add_built_in(Arena *arena, QueryScope *scope)
{
    BuiltIns built_ins = query_built_ins(arena, scope->vocabulary);
    for (size_t i = 0; i < built_ins.len; i++) {
        BuiltIn built_in = built_ins.items[i];
        Saved *saved = add(arena, scope, (QueryDefinition){.name = built_in.name});
        if (built_in.phrase) {
            finish(arena, saved, parser_ask(arena, (Question){.phrase = built_in.phrase}));
        }
    }
}

static void add_defined(Arena *arena, QueryScope *scope, QueryDefinition definition, Diags *diags)
{
    Str name = definition.name;
    const Saved *earlier = find(arena, scope, name);

    if (str_starts_with_nocase(name, STR("sl_"))) {
        Diag *diag = diag_error(diags, definition.name_span, "the name '" STR_FMT "' is reserved",
                                STR_ARG(name));
        diag_hint(diag, "only built-in queries start with sl_");
    } else if (earlier) {
        diag_error(diags, definition.name_span, "there is already a saved query '" STR_FMT "'",
                   STR_ARG(earlier->definition.name));
    } else {
        add(arena, scope, definition);
    }
}

/* "#a# -> #b# -> #name#" */
static Str describe_chain(Arena *arena, StrList chain, Str name)
{
    Buf text = buf_new(arena);
    for (size_t i = 0; i < chain.len; i++) {
        buf_format(&text, "#" STR_FMT "# -> ", STR_ARG(chain.items[i]));
    }
    buf_format(&text, "#" STR_FMT "#", STR_ARG(name));
    return buf_str(&text);
}

static void report_unknown(const QueryScope *scope, const QueryText *query, const Token *name,
                           StrList chain)
{
    Span span = lexer_span(query, name->text);
    Str path = describe_chain(query->arena, chain, name->value);
    Diag *diag = chain.len ? diag_error(query->diags, span,
                                        SYNTAX_ERROR "unknown saved query at the end of " STR_FMT,
                                        STR_ARG(path))
                           : diag_error(query->diags, span,
                                        SYNTAX_ERROR "unknown saved query " STR_FMT, STR_ARG(path));
    diag_suggest(diag, str_trim(name->value), scope->names);
}

static void resolve(Resolver *resolver, Saved *saved);

/* For a name inside a definition. One that had an error has been reported already. */
static const Query *find_resolving(void *context, const QueryText *query, const Token *name)
{
    Resolver *resolver = context;
    Saved *saved = find(query->arena, resolver->scope, name->value);

    if (!saved) {
        report_unknown(resolver->scope, query, name, resolver->chain);
        return NULL;
    }
    if (saved->state == SAVED_READING) {
        Str chain = describe_chain(query->arena, resolver->chain, saved->definition.name);
        diag_error(query->diags, lexer_span(query, name->text),
                   SYNTAX_ERROR "circular saved queries: " STR_FMT, STR_ARG(chain));
        return NULL;
    }
    if (resolver->chain.len > LIMIT_NESTING) {
        diag_error(query->diags, lexer_span(query, name->text),
                   SYNTAX_ERROR "saved queries are nested past the limit of %d levels",
                   LIMIT_NESTING);
        return NULL;
    }

    resolve(resolver, saved);
    return saved->query;
}

static void resolve(Resolver *resolver, Saved *saved)
{
    Arena *arena = resolver->arena;
    const QueryDefinition *definition = &saved->definition;
    if (saved->state != SAVED_UNREAD) {
        return;
    }
    if (str_trim(definition->where).len == 0) {
        /* Any of no parts is false, and all of none is true. */
        QueryKind kind = definition->hand_picked ? QUERY_ANY : QUERY_ALL;
        finish(arena, saved, parser_combine(arena, kind, (QueryList){0}));
        return;
    }

    saved->state = SAVED_READING;
    VEC_PUSH(arena, &resolver->chain, definition->name);
    QueryText text = {arena, definition->where, definition->span, resolver->diags};
    SavedFinder finder = {find_resolving, resolver};
    finish(arena, saved, parser_read(&text, resolver->scope->vocabulary, finder));
    resolver->chain.len--;
}

const QueryScope *query_scope_new(Arena *arena, const Vocabulary *vocabulary,
                                  QueryDefinitions definitions, Diags *diags)
{
    QueryScope *scope = NEW(arena, QueryScope);
    scope->vocabulary = vocabulary;
    add_built_in(arena, scope);
    for (size_t i = 0; i < definitions.len; i++) {
        add_defined(arena, scope, definitions.items[i], diags);
    }

    Resolver resolver = {.arena = arena, .scope = scope, .diags = diags};
    for (size_t i = 0; i < scope->saved.entries.len; i++) {
        resolve(&resolver, scope->saved.entries.items[i].value);
    }
    return scope;
}

const Query *query_saved(const QueryScope *scope, Str name)
{
    Arena *scratch = arena_new();
    const Saved *saved = find(scratch, scope, name);
    arena_free(scratch);
    return saved ? saved->query : NULL;
}

static const Query *find_resolved(void *context, const QueryText *query, const Token *name)
{
    const QueryScope *const *scope = context;
    const Saved *saved = find(query->arena, *scope, name->value);

    if (!saved) {
        report_unknown(*scope, query, name, (StrList){0});
    } else if (!saved->query) {
        diag_error(query->diags, lexer_span(query, name->text),
                   SYNTAX_ERROR "the saved query #" STR_FMT "# has an error",
                   STR_ARG(saved->definition.name));
    }
    return saved ? saved->query : NULL;
}

const Query *query_parse(Arena *arena, const QueryScope *scope, Str text, Span start, Diags *diags)
{
    QueryText query = {arena, text, start, diags};
    return parser_read(&query, scope->vocabulary, (SavedFinder){find_resolved, &scope});
}
