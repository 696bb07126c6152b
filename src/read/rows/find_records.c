/* Finds the records in a JSON or XML tree: any object with a name and a field that identifies the
 * kind, such as `school`. Whatever encloses them is passed over. */
#include "read/rows/find_records.h"

#include "base/limits.h"
#include "base/map.h"
#include "read/rows/importing.h"
#include "read/rows/secrecy.h"
#include "read/secret_names.h"

/* It takes this many identifying fields to recognise a record that lacks a name. */
enum { NAMELESS_WEIGHT = 2 };

/* What an importer claims outweighs anything around it. */
enum { IMPORTED_WEIGHT = LIMIT_VALUES };

typedef struct {
    FieldList fields;
    Span span;
    size_t weight;            /* 0 for a map that lies among records but has no identifying field */
    FieldList secrecy;        /* the flags by which the maps around it hide it */
    const Importer *importer; /* that claims it; or NULL */
    const Field *claimed;
} Candidate;

typedef struct {
    Reader *reader;
    TreeKind kind;
    VEC(Candidate) found;
    FieldList secrecy; /* of the maps around the one that is being searched */
    bool in_group;     /* of front matter */
} Finder;

/* Keys that hold a record, or part of one, without being its name. */
static const char *const wrappers[] = {
    "attributes", "data",   "details", "fields", "item",  "node",
    "properties", "record", "result",  "system", "value",
};

static bool is_wrapper(const Finder *finder, const Field *field)
{
    for (size_t i = 0; i < COUNT_OF(wrappers); i++) {
        if (str_is(field->key, wrappers[i])) {
            return true;
        }
    }
    return str_eq_nocase(field->name, str_from(finder->reader->noun));
}

static const Field *name_of(const FieldList *fields)
{
    for (size_t i = 0; i < fields->len; i++) {
        const Field *field = &fields->items[i];
        if (field->shape == FIELD_TEXT &&
            (str_is(field->key, "name") || str_is(field->key, "amends"))) {
            return field;
        }
    }
    return NULL;
}

/* How surely the fields are those of a record. A description counts, but not alone. */
static size_t weight_of(const FieldList *fields)
{
    size_t weight = 0;
    for (size_t i = 0; i < fields->len; i++) {
        const Field *field = &fields->items[i];
        weight += role_identifies_kind(field->role) || field->role == ROLE_FOREIGN ||
                  str_is(field->key, "amends");
    }
    return weight && field_find(fields, "text") ? weight + 1 : weight;
}

/* Whether a known name heads other fields, as in "effect": {"range": …, "saving throw": …},
 * and not its own parts, as in "level": {"class": …, "level": …}. */
static bool is_heading(const Field *field)
{
    size_t known = 0;
    size_t plain = 0;
    bool has_other = false;
    for (size_t i = 0; i < field->items.len; i++) {
        const Field *item = &field->items.items[i];
        known += item->known;
        plain += item->known && item->role == ROLE_PLAIN && !str_is(item->key, "text");
        has_other |= role_identifies_kind(item->role) && !str_eq(item->key, field->key);
    }
    return (known > 1 && has_other) || (plain > 1 && field->role == ROLE_PLAIN);
}

/* Whether a field groups some of its record's own, as in {"name": …, "system": {"school": …}}. */
static bool is_group(const Finder *finder, const Field *field)
{
    if (field->shape != FIELD_MAP || secret_word_may_be_marker(field->name) ||
        secrecy_is_note(finder->reader, field)) {
        return false;
    }
    if (finder->kind == TREE_NOTE) {
        return (is_wrapper(finder, field) || !field->known) &&
               (weight_of(&field->items) >= NAMELESS_WEIGHT ||
                (finder->in_group && is_heading(field)));
    }
    if (name_of(&field->items)) {
        return false;
    }
    if (is_wrapper(finder, field)) {
        return weight_of(&field->items) > 0;
    }
    return field->known ? is_heading(field) : weight_of(&field->items) >= NAMELESS_WEIGHT;
}

/* A `title` beside a group that has a `name` is that of the note, and not of the record. */
static void prefer_name(FieldList *outer, const FieldList *group)
{
    Field *title = (Field *)field_find(outer, "name");
    const Field *name = field_find(group, "name");
    if (title && name && !title->mapped && !str_eq_nocase(title->name, title->key) &&
        str_eq_nocase(name->name, name->key)) {
        *title = *name;
    }
}

/* The fields, followed by those in their groups that they do not have themselves. */
static FieldList ungrouped(const Finder *finder, const FieldList *fields)
{
    Reader *reader = finder->reader;
    bool has_groups = false;
    for (size_t i = 0; i < fields->len && !has_groups; i++) {
        has_groups = is_group(finder, &fields->items[i]);
    }
    if (!has_groups || fields->len > LIMIT_COLUMNS) {
        return *fields;
    }

    FieldList flat = {0};
    for (size_t i = 0; i < fields->len; i++) {
        if (!is_group(finder, &fields->items[i])) {
            reader_push(reader, &flat, fields->items[i]);
        }
    }
    for (size_t i = 0; i < fields->len; i++) {
        if (is_group(finder, &fields->items[i])) {
            Finder inner = {.reader = reader, .kind = finder->kind, .in_group = true};
            const FieldList *own = &fields->items[i].items;
            FieldList group = finder->kind == TREE_NOTE ? ungrouped(&inner, own) : *own;
            prefer_name(&flat, &group);
            reader_supply(reader, &flat, &group);
        }
    }
    return flat;
}

FieldList records_ungroup(Reader *reader, const FieldList *fields)
{
    Finder finder = {.reader = reader, .kind = TREE_NOTE};
    return ungrouped(&finder, fields);
}

static bool has_letter(Str text)
{
    for (size_t i = 0; i < text.len; i++) {
        if (ascii_is_alpha(text.data[i]) || (unsigned char)text.data[i] >= 0x80) {
            return true;
        }
    }
    return false;
}

/* In {"Fireball": {"school": …}}, the key is the name. */
static FieldList named_by_key(const Finder *finder, const Field *map)
{
    if (finder->kind != TREE_JSON || !has_letter(map->name) || is_wrapper(finder, map)) {
        return map->items;
    }

    Reader *reader = finder->reader;
    Field name = {.key = STR("name"), .span = map->span, .known = true};
    reader_set_text(reader, &name, map->name);

    FieldList fields = {0};
    reader_push(reader, &fields, name);
    for (size_t i = 0; i < map->items.len; i++) {
        reader_push(reader, &fields, map->items.items[i]);
    }
    return fields;
}

static void add_candidate(Finder *finder, FieldList fields, Span span, size_t weight)
{
    Candidate candidate = {
        .fields = fields, .span = span, .weight = weight, .secrecy = finder->secrecy};
    VEC_PUSH(finder->reader->scratch, &finder->found, candidate);
}

/* What a search of part of the tree found. */
typedef struct {
    size_t weight;     /* the greatest of any record in it */
    bool is_record;    /* it is one, perhaps in wrappers */
    const Field *lean; /* else the map that would be one if it had more fields; or NULL */
} SearchResult;

static SearchResult search(Finder *finder, const Field *field);

static bool has_known(const FieldList *fields)
{
    for (size_t i = 0; i < fields->len; i++) {
        if (fields->items[i].known) {
            return true;
        }
    }
    return false;
}

/* Searches the items, or only those of the user's own. A lean map beside records is noted, so
 * that it is never dropped in silence. */
static SearchResult search_items(Finder *finder, const Field *parent, bool unknown_only)
{
    SearchResult whole = {0};
    bool holds_records = false;
    VEC(const Field *) lean = {0};

    for (size_t i = 0; i < parent->items.len; i++) {
        const Field *item = &parent->items.items[i];
        if (item->shape == FIELD_TEXT ||
            (unknown_only && (item->known || secrecy_is_note(finder->reader, item)))) {
            continue;
        }

        SearchResult part = search(finder, item);
        whole.weight = part.weight > whole.weight ? part.weight : whole.weight;
        if (is_wrapper(finder, item)) {
            whole.is_record |= part.is_record;
            whole.lean = part.lean ? part.lean : whole.lean;
        } else if (part.lean) {
            VEC_PUSH(finder->reader->scratch, &lean, part.lean);
        } else {
            holds_records |= part.is_record;
        }
    }

    for (size_t i = 0; holds_records && i < lean.len; i++) {
        const Field *map = lean.items[i];
        FieldList fields = name_of(&map->items) ? map->items : named_by_key(finder, map);
        add_candidate(finder, fields, map->span, 0);
    }
    return whole;
}

/* Where records are keyed by name, one may be called "Light" or "Resistance", as a field is. */
static void search_namesakes(Finder *finder, const FieldList *fields)
{
    for (size_t i = 0; i < fields->len; i++) {
        if (fields->items[i].known && fields->items[i].shape == FIELD_MAP) {
            search(finder, &fields->items[i]);
        }
    }
}

static SearchResult take_claimed(Finder *finder, const Field *map, const Importer *importer)
{
    add_candidate(finder, map->items, map->span, IMPORTED_WEIGHT);
    VEC_LAST(&finder->found).importer = importer;
    VEC_LAST(&finder->found).claimed = map;

    const Field *inner = importer->search_in ? field_at(map, importer->search_in) : NULL;
    if (inner) {
        search(finder, inner);
    }
    return (SearchResult){.weight = IMPORTED_WEIGHT, .is_record = true};
}

static SearchResult search_map(Finder *finder, const Field *field)
{
    bool has_name = name_of(&field->items) != NULL;
    FieldList fields = has_name ? ungrouped(finder, &field->items) : field->items;
    size_t weight = weight_of(&fields);
    if (weight < (has_name ? 1 : NAMELESS_WEIGHT)) {
        SearchResult inner = search_items(finder, field, false);
        if (inner.weight) {
            inner.lean = NULL;
        } else if (has_name || (!inner.lean && has_known(&fields))) {
            inner.lean = field;
        }
        return inner;
    }

    /* {"name": "Cantrips", "level": 0, "spells": […]} only looks like a record. */
    size_t before = finder->found.len;
    Field flat = {.shape = FIELD_MAP, .items = fields};
    size_t inner = search_items(finder, &flat, true).weight;
    if (inner > weight || (inner == weight && finder->found.len > before + 1)) {
        if (!has_name) {
            search_namesakes(finder, &fields);
        }
        return (SearchResult){.weight = inner};
    }

    finder->found.len = before;
    add_candidate(finder, has_name ? fields : named_by_key(finder, field), field->span, weight);
    return (SearchResult){.weight = weight, .is_record = true};
}

static SearchResult search(Finder *finder, const Field *field)
{
    FieldList outer = finder->secrecy;
    finder->secrecy = secrecy_add(finder->reader, outer, field);
    bool is_map = field->shape == FIELD_MAP;
    const Importer *importer = is_map ? importing_find(finder->reader, field) : NULL;
    SearchResult result = importer ? take_claimed(finder, field, importer)
                          : is_map ? search_map(finder, field)
                                   : search_items(finder, field, false);
    finder->secrecy = outer;
    return result;
}

/* The keys that the sure records use. */
static Map usual_keys(const Finder *finder)
{
    Map keys = {0};
    for (size_t i = 0; i < finder->found.len; i++) {
        const Candidate *candidate = &finder->found.items[i];
        for (size_t j = 0; candidate->weight && j < candidate->fields.len; j++) {
            map_put(finder->reader->scratch, &keys, candidate->fields.items[j].key, NULL);
        }
    }
    return keys;
}

/* A lean map is one of the records around it, unless its own fields show it to be another thing. */
static bool is_alike(const FieldList *fields, const Map *usual)
{
    for (size_t i = 0; i < fields->len; i++) {
        if (!fields->items[i].known && !map_has(usual, fields->items[i].key)) {
            return false;
        }
    }
    return fields->len > 1;
}

static void take(Reader *reader, const Candidate *candidate, const Map *usual)
{
    const FieldList *fields = &candidate->fields;
    const Field *name = name_of(fields);
    if (!reader_check_width(reader, fields->len, candidate->span) ||
        !reader_check_game(reader, fields)) {
        return;
    }

    if (!candidate->weight && !is_alike(fields, usual)) {
        diag_warning(reader->diags, candidate->span,
                     "'" STR_FMT "' does not look like a %s, so it is passed over",
                     STR_ARG(name ? name->text : fields->items[0].name), reader->noun);
    } else if (name) {
        reader_check_repeats(reader, fields);
        FieldList marked = secrecy_apply(reader, candidate->secrecy, *fields);
        reader_add_row(reader, &marked, candidate->span);
    } else {
        Diag *diag =
            diag_error(reader->diags, candidate->span, "this %s has no name", reader->noun);
        reader_hint_name(diag, fields);
    }
}

void records_find(Reader *reader, const Field *root, TreeKind kind)
{
    if (reader->refused) {
        return;
    }

    Finder finder = {.reader = reader, .kind = kind};
    search(&finder, root);

    Map usual = usual_keys(&finder);
    for (size_t i = 0; i < finder.found.len; i++) {
        const Candidate *candidate = &finder.found.items[i];
        if (candidate->importer) {
            importing_run(reader, candidate->importer, candidate->claimed, candidate->secrecy);
        } else {
            take(reader, candidate, &usual);
        }
    }
}
