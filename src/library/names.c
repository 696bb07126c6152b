/* An index of records by name. Each way of writing a name is stored under its slug. */
#include "library/names.h"

#include "base/os/path.h"
#include "base/unicode.h"

/* Each suggestion compares against every name, and few are shown. */
enum { MOST_SUGGESTIONS = 200 };

/* Only one record of a name can win, and a long chain of them would slow every look-up. */
enum { MOST_RIVALS = 4 };

typedef enum { BY_NAME, BY_SLUG, BY_TURNED_NAME, BY_ALIAS, BY_FILE } MatchKind;

typedef struct NameMatch {
    Record *record;
    MatchKind closeness;
    struct NameMatch *next;
} NameMatch;

struct Names {
    Map by_slug;
    StrList all;
    size_t *suggestions_made;
};

static void file_under(Arena *arena, Names *names, Str name, Record *record, MatchKind closeness)
{
    Str key = unicode_slug(arena, name);
    NameMatch *first = map_get(&names->by_slug, key);
    if (key.len == 0 || (first && first->record == record)) {
        return;
    }

    size_t rivals = 0;
    for (const NameMatch *other = first; other; other = other->next) {
        rivals += other->record->system == record->system && other->closeness <= closeness;
    }
    if (rivals >= MOST_RIVALS) {
        return;
    }

    NameMatch *match = NEW(arena, NameMatch);
    *match = (NameMatch){.record = record, .closeness = closeness, .next = first};
    map_put(arena, &names->by_slug, key, match);
}

static void file_record(Arena *arena, Names *names, Record *record)
{
    file_under(arena, names, record->name, record, BY_NAME);
    file_under(arena, names, record->slug, record, BY_SLUG);

    Str noun;
    Str adjective;
    if (str_cut(record->name, ',', &noun, &adjective)) {
        Str turned = str_format(arena, STR_FMT " " STR_FMT, STR_ARG(adjective), STR_ARG(noun));
        file_under(arena, names, turned, record, BY_TURNED_NAME);
    }
    for (size_t i = 0; i < record->aliases.len; i++) {
        file_under(arena, names, record->aliases.items[i], record, BY_ALIAS);
    }

    Str path = record->row.span.source->path;
    if (str_eq_nocase(path_extension(path), STR("md"))) {
        file_under(arena, names, path_stem(path), record, BY_FILE);
    }
}

const Names *names_new(Arena *arena, MutableRecords records)
{
    Names *names = NEW(arena, Names);
    names->suggestions_made = NEW(arena, size_t);
    for (size_t i = 0; i < records.len; i++) {
        file_record(arena, names, records.items[i]);
        VEC_PUSH(arena, &names->all, records.items[i]->name);
    }
    return names;
}

static const NameMatch *matches_of(Arena *arena, const Names *names, Str name)
{
    return map_get(&names->by_slug, unicode_slug(arena, name));
}

/* Lower is better. Between records of one name, the published one is the one meant. */
static int cost_of(const NameMatch *match, const System *preferred)
{
    return (int)match->closeness * 4 + (match->record->system != preferred) * 2 +
           !match->record->published;
}

/* `kind` may also name a game, or be empty for any. */
static Record *best_of(const NameMatch *match, Str kind, const System *preferred)
{
    const NameMatch *best = NULL;
    for (; match; match = match->next) {
        const System *system = match->record->system;
        bool fits = kind.len == 0 || str_eq_nocase(kind, str_from(system->kind->name)) ||
                    str_eq_nocase(kind, str_from(system->kind->folder)) ||
                    str_eq_nocase(kind, str_from(system->id));
        if (fits && (!best || cost_of(match, preferred) <= cost_of(best, preferred))) {
            best = match;
        }
    }
    return best ? best->record : NULL;
}

/* A path such as "spells/fireball" tells apart records that share a name. */
static Record *with_path(Arena *arena, const Names *names, Str path)
{
    const NameMatch *match =
        str_contains(path, STR("/")) ? matches_of(arena, names, path_name(path)) : NULL;
    while (match && !str_eq(match->record->path, path)) {
        match = match->next;
    }
    return match ? match->record : NULL;
}

Record *names_find(Arena *arena, const Names *names, Str name, const System *preferred)
{
    Str kind;
    Str rest;
    Record *found = with_path(arena, names, name);
    if (!found && str_cut(name, ':', &kind, &rest)) {
        found = best_of(matches_of(arena, names, rest), str_trim(kind), preferred);
    }
    return found ? found : best_of(matches_of(arena, names, name), STR(""), preferred);
}

Record *names_mentioned(Arena *arena, const Names *names, Str words, const System *system)
{
    Record *found = NULL;
    for (const NameMatch *match = matches_of(arena, names, words); match; match = match->next) {
        bool fits = !system || match->record->system == system;
        if (fits &&
            (match->closeness == BY_NAME || (match->closeness == BY_TURNED_NAME && !found))) {
            found = match->record;
        }
    }
    return found;
}

const Record *names_rival(Arena *arena, const Names *names, Str name, const Record *found)
{
    for (const NameMatch *match = matches_of(arena, names, name); match; match = match->next) {
        const Record *other = match->record;
        if (other->system->kind != found->system->kind && match->closeness == BY_NAME &&
            other->published) {
            return other;
        }
    }
    return NULL;
}

const Record *names_equal_fit(Arena *arena, const Names *names, Str name, const Record *found)
{
    const NameMatch *first = matches_of(arena, names, name);
    const NameMatch *own = first;
    while (own && own->record != found) {
        own = own->next;
    }

    for (const NameMatch *match = first; own && match; match = match->next) {
        if (match->record != found && match->record->system == found->system &&
            match->closeness == own->closeness) {
            return match->record;
        }
    }
    return NULL;
}

void names_suggest(Diag *diag, const Names *names, Str name)
{
    if ((*names->suggestions_made)++ < MOST_SUGGESTIONS) {
        diag_suggest(diag, name, names->all);
    }
}
