/* Gathers the changes that house rules make to each record, and derives the record again. */
#include "library/loading/house_rules.h"

#include "library/loading/ambiguous_names.h"
#include "library/merge.h"
#include "library/names.h"
#include "read/secret_names.h"

enum { LONGEST_OLD_VALUE = 400 };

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

/* Makes a record from the row, by the same system and rules as the original. */
static Record *derive_like(Arena *arena, const Record *original, Row row, Diags *diags)
{
    OpenSystem open = {.system = original->system,
                       .rules = original->rules,
                       .labels = original->labels,
                       .folder = original->folder};
    return record_new(arena, &open, row, diags);
}

/* Takes back the messages about a record, since the amended one repeats any that still hold. They
 * are found by deriving it again, so that no other record pays for keeping them. */
static void withdraw_messages(const Record *original, Diags *diags)
{
    if (!diags->list.len) {
        return;
    }

    Arena *scratch = arena_new();
    Diags *own = diags_new(scratch);
    derive_like(scratch, original, original->row, own);
    for (size_t i = 0; i < own->list.len; i++) {
        diags_withdraw(diags, own->list.items[i]);
    }
    arena_free(scratch);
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

    withdraw_messages(original, diags);
    Record *record = derive_like(arena, original, row, diags);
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

void house_rules_apply(Arena *arena, MutableRecords *records, SystemRows amendments, Diags *diags)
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
