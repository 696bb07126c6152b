/* Copies the fields that a reader has gathered in scratch memory into a row that lasts. */
#include "read/rows/reader.h"

static Field lasting_copy(Arena *arena, Field field)
{
    if (field.items.len) {
        Field *items = arena_take(arena, field.items.len * sizeof(Field));
        for (size_t i = 0; i < field.items.len; i++) {
            items[i] = lasting_copy(arena, field.items.items[i]);
        }
        field.items.items = items;
        field.items.cap = field.items.len;
    }
    return field;
}

static bool is_overruled(const Field *field, const FieldList *fields)
{
    for (size_t i = 0; i < fields->len && !field->mapped; i++) {
        if (fields->items[i].mapped && str_eq(fields->items[i].key, field->key)) {
            return true;
        }
    }
    return false;
}

bool reader_is_spare(const Field *field, const FieldList *fields)
{
    for (size_t i = 0; field->role == ROLE_SPARE && i < fields->len; i++) {
        if (fields->items[i].role != ROLE_SPARE && str_eq(fields->items[i].key, field->key)) {
            return true;
        }
    }
    return false;
}

/* With both "title" and "name", the one that is called so must be the one that is found. */
static void put_name_first(FieldList *fields)
{
    Field *first = (Field *)field_find(fields, "name");
    for (size_t i = 0; first && i < fields->len; i++) {
        Field *field = &fields->items[i];
        if (str_eq_nocase(field->name, first->key) && str_eq(field->key, first->key)) {
            Field other = *first;
            *first = *field;
            *field = other;
            return;
        }
    }
}

/* A sheet may have dozens of yes/no columns, nearly all of them no. */
static bool is_unset_flag(const Field *field)
{
    bool flag = true;
    return field->role == ROLE_FLAG && field_to_bool(field, &flag) && !flag;
}

FieldList reader_keep(Reader *reader, const FieldList *fields)
{
    bool has_mappings = schema_spec(reader->schema)->mappings.len > 0;
    bool amends = field_find(fields, "amends") != NULL;
    const Field *kept[LIMIT_COLUMNS];
    size_t count = 0;

    for (size_t i = 0; i < fields->len; i++) {
        const Field *field = &fields->items[i];
        if (field->role != ROLE_IGNORED && (amends || !is_unset_flag(field)) &&
            !reader_is_spare(field, fields) && !(has_mappings && is_overruled(field, fields))) {
            kept[count++] = field;
        }
    }

    FieldList copy = {
        .items = arena_take(reader->arena, count * sizeof(Field)), .len = count, .cap = count};
    for (size_t i = 0; i < count; i++) {
        copy.items[i] = lasting_copy(reader->arena, *kept[i]);
    }
    return copy;
}

static bool check_count(Reader *reader, Span span)
{
    if (reader->rows.len == LIMIT_ROWS && !reader->refused) {
        reader_refuse(reader, span, "the file is past the limit of %d records", LIMIT_ROWS);
    } else if (reader->kept > LIMIT_CELLS && !reader->refused) {
        reader_refuse(reader, span, "the file is past the limit of %d values", LIMIT_CELLS);
    }
    return !reader->refused;
}

/* Each tag or alias costs far more than its bytes. */
static bool check_labels(Reader *reader, const FieldList *fields, const char *key)
{
    const Field *field = field_find(fields, key);
    if (field_text(reader->scratch, field).len > LIMIT_LABELS_SIZE) {
        reader_refuse(reader, field->span, "'%s' is past the limit of %d bytes", key,
                      LIMIT_LABELS_SIZE);
    }
    return !reader->refused;
}

void reader_add_row(Reader *reader, const FieldList *fields, Span span)
{
    if (!check_count(reader, span) || !reader_check_width(reader, fields->len, span) ||
        !reader_check_game(reader, fields) || !check_labels(reader, fields, "tags") ||
        !check_labels(reader, fields, "aliases")) {
        return;
    }

    FieldList kept = reader_keep(reader, fields);
    reader->kept += kept.len;
    put_name_first(&kept);
    VEC_PUSH(reader->arena, &reader->rows, (Row){kept, span});
}
