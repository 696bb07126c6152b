/* Finds the flags that hide a map's records, and gives them to each record. */
#include "read/rows/secrecy.h"

static const struct {
    const char *key;
    bool hiding_value;
} flag_keys[] = {
    {"secret", true}, {"is_secret", true}, {"draft", true},      {"private", true},
    {"hidden", true}, {"publish", false},  {"published", false}, {"dg_publish", false},
};

/* A `secret` that is neither yes nor no is passed on too, so that it is reported. */
static bool hides(const Field *field)
{
    for (size_t i = 0; field->shape == FIELD_TEXT && i < COUNT_OF(flag_keys); i++) {
        if (str_is(field->key, flag_keys[i].key)) {
            bool flag = false;
            return field_to_bool(field, &flag) ? flag == flag_keys[i].hiding_value
                                               : str_is(field->key, "secret");
        }
    }
    return false;
}

FieldList secrecy_add(Reader *reader, FieldList flags, const Field *map)
{
    for (size_t i = 0; map->shape == FIELD_MAP && i < map->items.len; i++) {
        const Field *field = &map->items.items[i];
        if (hides(field)) {
            FieldList one = {.items = (Field *)field, .len = 1};
            flags = secrecy_apply(reader, one, flags);
        } else if (str_is(field->key, "system") || str_is(field->key, "data")) {
            flags = secrecy_add(reader, flags, field);
        }
    }
    return flags;
}

FieldList secrecy_apply(Reader *reader, FieldList flags, FieldList fields)
{
    if (!flags.len) {
        return fields;
    }

    FieldList all = {0};
    for (size_t i = 0; i < fields.len; i++) {
        const Field *flag =
            field_find(&flags, str_terminated(reader->scratch, fields.items[i].key));
        reader_push(reader, &all, flag ? *flag : fields.items[i]);
    }
    reader_supply(reader, &all, &flags);
    return all;
}

bool secrecy_is_note(const Field *field)
{
    return str_is(field->key, "gm_notes") || str_is(field->key, "dm_notes") ||
           str_is(field->key, "secret_notes");
}
