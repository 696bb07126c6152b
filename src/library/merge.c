/* Merges a record that two files repeat, and applies house rules to the records that they amend. */
#include "library/merge.h"

#include "library/loading/ambiguous_names.h"
#include "library/loading/duplicates.h"
#include "library/loading/mended.h"
#include "library/names.h"
#include "read/secret_names.h"

enum { LONGEST_OLD_VALUE = 400 };

/* The first member of the JSON in which two records differ, or NULL. Rows from different formats
 * can differ and still make the same record. */
static const char *first_difference(Arena *arena, const Record *a, const Record *b)
{
    if (row_equals(&a->row, &b->row)) {
        return NULL;
    }

    EvalContext eval = {.arena = arena, .diags = diags_new(arena)};
    const Json *sides[] = {record_json(a, &eval), record_json(b, &eval)};
    for (size_t side = 0; side < 2; side++) {
        for (const Json *member = sides[side]->child; member; member = member->next) {
            if (!cJSON_Compare(member, json_get(sides[1 - side], str_from(member->string)), true)) {
                return member->string;
            }
        }
    }

    Hasher *first = hasher_new(arena);
    Hasher *second = hasher_new(arena);
    for (size_t i = 0; i < a->passages.len; i++) {
        node_hash(first, a->passages.items[i]);
    }
    for (size_t i = 0; i < b->passages.len; i++) {
        node_hash(second, b->passages.items[i]);
    }
    return hash_eq(hasher_result(first), hasher_result(second)) ? NULL : "text";
}

static void check_repeat(const Record *first, const Record *repeat, Diags *diags)
{
    Arena *scratch = arena_new();
    const char *difference = first_difference(scratch, first, repeat);

    if (difference) {
        Str other = span_describe(scratch, first->row.span);
        Diag *diag = diag_error(diags, repeat->row.span,
                                "'" STR_FMT "' has the same slug, '" STR_FMT "', as '" STR_FMT
                                "' at " STR_FMT ", but differs in %s",
                                STR_ARG(repeat->name), STR_ARG(repeat->slug), STR_ARG(first->name),
                                STR_ARG(other), difference);
        duplicates_hint(diag, first, repeat);
    }
    arena_free(scratch);
}

void merge_repeats(Arena *arena, MutableRecords *records, Diags *diags)
{
    Map by_path = {0};
    size_t kept = 0;

    for (size_t i = 0; i < records->len; i++) {
        Record *record = records->items[i];
        const Record *first = map_get(&by_path, record->path);
        if (!first) {
            map_put(arena, &by_path, record->path, record);
            records->items[kept++] = record;
        } else if (record->slug.len) {
            check_repeat(first, record, diags);
        }
    }
    records->len = kept;
}

static const Field *with_key(const FieldList *fields, Str key)
{
    for (size_t i = 0; i < fields->len; i++) {
        if (str_eq(fields->items[i].key, key)) {
            return &fields->items[i];
        }
    }
    return NULL;
}

/* Whether fields with this key stand beside those of the record and of other rules. */
static bool is_added(const Field *change)
{
    return str_is(change->key, APPENDED_KEY) || secrets_is_passage(change);
}

static bool is_replaced(const System *system, const FieldList *changes, Str key)
{
    for (size_t i = 0; i < changes->len; i++) {
        Str changed = changes->items[i].key;
        if (is_added(&changes->items[i])) {
            continue;
        }
        if (str_eq(changed, key) || (system->superseded && system->superseded(changed, key))) {
            return true;
        }
    }
    return false;
}

/* A rule that replaces a name or a description may be there to keep the old one from the players,
 * and a field of the user's own is not on the page. */
static Str old_value(Arena *arena, const Field *old, Diags *diags)
{
    static const char *const unshown[] = {"name", "tags",      "slug",   "aliases",
                                          "text", "card_text", "summary"};
    if (!old || !old->known || old->shape == FIELD_MAP || str_contains(old->text, STR("\n"))) {
        return STR("");
    }
    for (size_t i = 0; i < COUNT_OF(unshown); i++) {
        if (str_is(old->key, unshown[i])) {
            return STR("");
        }
    }

    Str value = record_field_text(old, &(EvalContext){.arena = arena, .diags = diags});
    return value.len <= LONGEST_OLD_VALUE ? value : STR("");
}

static void note_change(Arena *arena, Record *record, const Record *original, const Field *change,
                        Diags *diags)
{
    Str key = str_is(change->key, APPENDED_KEY) ? STR("text") : change->key;
    const Field *old = with_key(&original->row.fields, change->key);
    bool is_same = str_eq(field_text(arena, old), field_text(arena, change));

    if (!is_same && !secrets_is_note(change) && !str_is(key, "secret") &&
        !str_list_has(record->amended, key)) {
        VEC_PUSH(arena, &record->amended, key);
        VEC_PUSH(arena, &record->replaced, old_value(arena, old, diags));
    }
}

static Record *amend(Arena *arena, const Record *original, const FieldList *changes, Diags *diags)
{
    Row row = {.span = original->row.span};
    for (size_t i = 0; i < original->row.fields.len; i++) {
        const Field *field = &original->row.fields.items[i];
        if (!is_replaced(original->system, changes, field->key)) {
            VEC_PUSH(arena, &row.fields, *field);
        }
    }
    for (size_t i = 0; i < changes->len; i++) {
        VEC_PUSH(arena, &row.fields, changes->items[i]);
    }

    OpenSystem open = {.system = original->system,
                       .rules = original->rules,
                       .labels = original->labels,
                       .folder = original->folder};
    mended_withdraw_messages(original, diags);
    Record *record = record_new(arena, &open, row, diags);
    if (record && !str_eq(record->path, original->path)) {
        record->former_path = original->path;
    }
    for (size_t i = 0; record && i < changes->len; i++) {
        note_change(arena, record, original, &changes->items[i], diags);
    }
    return record;
}

/* A field about the rule itself, such as `draft: false`, changes nothing in the record. */
static bool is_bookkeeping(const Field *field)
{
    bool answer = false;
    return str_is(field->key, "amends") ||
           (!field->known && secret_flag_named(field->key) != FLAG_NONE &&
            field_to_bool(field, &answer));
}

/* Adds an amendment's fields to those that earlier ones gave for the same record. */
static void gather_changes(Arena *arena, FieldList *changes, const Row *row, Diags *diags)
{
    const Field *append = field_find(&row->fields, "append");
    bool appends = false;
    append = append && field_to_bool(append, &appends) ? append : NULL;

    size_t earlier_count = changes->len;
    for (size_t i = 0; i < row->fields.len; i++) {
        Field field = row->fields.items[i];
        if (&row->fields.items[i] == append || is_bookkeeping(&field)) {
            continue;
        }
        field.key = appends && str_is(field.key, "text") ? STR(APPENDED_KEY) : field.key;

        FieldList earlier = {.items = changes->items, .len = earlier_count};
        const Field *rival = is_added(&field) ? NULL : with_key(&earlier, field.key);

        if (rival && !str_eq(field_text(arena, rival), field_text(arena, &field))) {
            diag_error(diags, field.span, "'" STR_FMT "' is amended differently at " STR_FMT,
                       STR_ARG(field.key), STR_ARG(span_describe(arena, rival->span)));
        } else if (!rival) {
            VEC_PUSH(arena, changes, field);
        }
    }
}

static const Record *find_amended(Arena *arena, const Names *names, const SystemRow *amendment,
                                  Diags *diags)
{
    const Field *field = field_find(&amendment->row.fields, "amends");
    Str name = field_text(arena, field);
    const Record *target = names_find(arena, names, name, amendment->open.system);
    if (target && target->system == amendment->open.system) {
        return ambiguous_name_settle(names, name, target, field->span, diags);
    }

    Diag *diag = diag_error(diags, field->span, "there is no %s '" STR_FMT "' to amend",
                            amendment->open.system->kind->name, STR_ARG(name));
    names_suggest(diag, names, name);
    return NULL;
}

void merge_amendments(Arena *arena, MutableRecords *records, SystemRows amendments, Diags *diags)
{
    if (amendments.len == 0) {
        return;
    }

    const Names *names = names_new(arena, *records);
    Map changes_by_path = {0};
    for (size_t i = 0; i < amendments.len; i++) {
        const Record *target = find_amended(arena, names, &amendments.items[i], diags);
        if (!target) {
            continue;
        }
        if (!map_has(&changes_by_path, target->path)) {
            map_put(arena, &changes_by_path, target->path, NEW(arena, FieldList));
        }
        gather_changes(arena, map_get(&changes_by_path, target->path), &amendments.items[i].row,
                       diags);
    }

    for (size_t i = 0; i < records->len; i++) {
        const FieldList *changes = map_get(&changes_by_path, records->items[i]->path);
        Record *amended = changes ? amend(arena, records->items[i], changes, diags) : NULL;
        if (amended) {
            records->items[i] = amended;
        }
    }

    /* A house rule may have renamed one record onto another. */
    merge_repeats(arena, records, diags);
}
