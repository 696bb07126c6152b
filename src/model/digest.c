/* Hashes a record. It is a function of its row, its links and a few settings, so those are what is
 * hashed. */
#include "model/system.h"

static void hash_fields(Hasher *hasher, const FieldList *fields)
{
    hasher_add_int(hasher, (long long)fields->len);
    for (size_t i = 0; i < fields->len; i++) {
        const Field *field = &fields->items[i];
        hasher_add(hasher, field->name);
        hasher_add(hasher, field->key);
        hasher_add(hasher, field->text);
        hasher_add_int(hasher, field->shape);
        hasher_add_int(hasher, field->markup);
        hash_fields(hasher, &field->items);
    }
}

void record_set_row_digest(Record *record)
{
    Arena *scratch = arena_new();
    Hasher *hasher = hasher_new(scratch);
    hash_fields(hasher, &record->row.fields);
    record->row_digest = hasher_result(hasher);
    arena_free(scratch);
}

void record_set_digest(Arena *scratch, Record *record, Hash rules)
{
    Hasher *hasher = hasher_new(scratch);
    hasher_add_hash(hasher, rules);
    hasher_add(hasher, str_from(record->system->id));
    hasher_add(hasher, record->path);
    hasher_add_int(hasher, record->published);
    hasher_add_all(hasher, record->aliases);
    hasher_add_all(hasher, record->amended);
    hasher_add_all(hasher, record->replaced);
    hasher_add_int(hasher, record->marked_secret);
    hasher_add_hash(hasher, record->row_digest);

    for (size_t i = 0; i < record->passages.len; i++) {
        node_hash(hasher, record->passages.items[i]);
    }
    record->digest = hasher_result(hasher);
}

void record_hash(Hasher *hasher, const Record *record)
{
    for (; record; record = record->base) {
        hasher_add_hash(hasher, record->digest);
        hasher_add_int(hasher, record->base != NULL);
    }
}
