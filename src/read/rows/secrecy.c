/* Finds the flags that hide a map's records, and gives them to each record. */
#include "read/rows/secrecy.h"

#include "read/secret_names.h"

bool secrecy_is_flag(const Field *field)
{
    SecretFlag flag = field->shape == FIELD_TEXT ? secret_flag_named(field->key) : FLAG_NONE;
    bool answer = false;
    return flag != FLAG_NONE &&
           (field_to_bool(field, &answer) ? secret_flag_hides(flag, answer) : flag == FLAG_OWN);
}

/* As in {"gm only": [...]} or <secret>...</secret>, but not for a record that is called so. */
static bool has_secret_name(const Field *field)
{
    for (size_t i = 0; i < field->items.len; i++) {
        if (field->items.items[i].known) {
            return false;
        }
    }
    return field->shape != FIELD_TEXT && secret_word_may_be_marker(field->name);
}

FieldList secrecy_hide(Reader *reader, FieldList flags, Span span)
{
    Field yes = reader_field(reader, STR("secret"), span);
    yes.text = STR("yes");
    return secrecy_apply(reader, (FieldList){.items = &yes, .len = 1}, flags);
}

FieldList secrecy_add(Reader *reader, FieldList flags, const Field *map)
{
    if (has_secret_name(map) || secrecy_is_note(reader, map)) {
        flags = secrecy_hide(reader, flags, map->span);
    }

    for (size_t i = 0; map->shape == FIELD_MAP && i < map->items.len; i++) {
        const Field *field = &map->items.items[i];
        if (secrecy_is_flag(field)) {
            FieldList one = {.items = (Field *)field, .len = 1};
            flags = secrecy_apply(reader, one, flags);
        } else if (str_is(field->key, "system") || str_is(field->key, "data") ||
                   str_is(field->key, "meta") || str_is(field->key, "metadata")) {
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

bool secrecy_is_note(const Reader *reader, const Field *field)
{
    return secret_field_named(field->name, schema_spec(reader->schema)->secret_fields);
}
