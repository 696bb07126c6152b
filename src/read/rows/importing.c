/* Gathers the fields that an importer makes into rows. */
#include "read/rows/importing.h"

#include "read/rows/secrecy.h"
#include "read/secret_names.h"
#include "text/word.h"

struct Import {
    Reader *reader;
    const Importer *importer;
    FieldList secrecy;
    FieldList fields; /* of the row that is being made */
};

const Importer *importing_find(const Reader *reader, const Field *value)
{
    const Importer *const *importers = schema_spec(reader->schema)->importers;
    for (; importers && *importers; importers++) {
        if ((*importers)->takes_lines == (value->shape == FIELD_LIST) &&
            (*importers)->claims(value)) {
            return *importers;
        }
    }
    return NULL;
}

void importing_run(Reader *reader, const Importer *importer, const Field *value, FieldList secrecy)
{
    reader->is_empty = true;
    if (importer->read) {
        Import import = {reader, importer, .secrecy = secrecy_add(reader, secrecy, value)};
        importer->read(&import, value);
    }
}

Arena *import_arena(const Import *import)
{
    return import->reader->arena;
}

Diags *import_diags(const Import *import)
{
    return import->reader->diags;
}

/* [fields] names the columns of the user's files, and not those that an importer makes. */
static Field new_field(Import *import, const char *name, Span span)
{
    Field field = reader_field(import->reader, str_from(name), span);
    if (field.mapped) {
        field = (Field){.name = field.name, .key = field.name, .span = span, .known = true};
    }
    return field;
}

void import_text(Import *import, const char *name, Str text, Span span)
{
    Field field = new_field(import, name, span);
    reader_set_text(import->reader, &field, text);
    reader_push(import->reader, &import->fields, field);
}

void import_prose(Import *import, const char *name, Str text, Markup markup, Span span)
{
    Field field = new_field(import, name, span);
    reader_set_text(import->reader, &field, text);
    field.markup = markup;
    reader_push(import->reader, &import->fields, field);
}

void import_value(Import *import, const char *name, const Field *value)
{
    if (value) {
        Field field = new_field(import, name, value->span);
        field.shape = value->shape;
        field.markup = value->markup;
        field.text = value->text;
        field.items = value->items;
        reader_push(import->reader, &import->fields, field);
    }
}

static bool is_common(const Reader *reader, const Field *field)
{
    const FieldName *common = schema_spec(reader->schema)->common;
    for (; common && common->key; common++) {
        if (str_is(field->key, common->key)) {
            return !str_is(field->key, "text");
        }
    }
    return false;
}

/* In `"secret": {"dc": 15}`, the flag is unclear, so it hides. */
static bool is_flag(const Field *member)
{
    return member->shape == FIELD_TEXT ? secrecy_is_flag(member)
                                       : secret_flag_named(member->key) == FLAG_OWN;
}

bool import_is_secret(const Field *map)
{
    for (size_t i = 0; map && map->shape == FIELD_MAP && i < map->items.len; i++) {
        if (is_flag(&map->items.items[i])) {
            return true;
        }
    }
    return false;
}

/* A flag at any depth, outside the members that mark their own secrets; or NULL. */
static const Field *inner_flag(const Import *import, const Field *value)
{
    if (is_flag(value) && secret_flag_counts_anywhere(value->key)) {
        return value;
    }

    const Field *flag = NULL;
    for (size_t i = 0; !flag && i < value->items.len; i++) {
        const Field *item = &value->items.items[i];
        if (!word_among(item->name, import->importer->marks_secrets_in) &&
            !secrecy_is_note(import->reader, item)) {
            flag = inner_flag(import, item);
        }
    }
    return flag;
}

/* An importer takes a part's words and leaves its flag behind, so the part cannot be hidden alone.
 */
static FieldList secrecy_of(const Import *import, const Field *record)
{
    FieldList secrecy = secrecy_add(import->reader, import->secrecy, record);
    const Field *flag = secrecy.len ? NULL : inner_flag(import, record);
    if (!flag) {
        return secrecy;
    }

    Diag *diag =
        diag_warning(import_diags(import), flag->span,
                     "'" STR_FMT "' looks like a secret flag, so the whole record is hidden",
                     STR_ARG(flag->name));
    diag->about_secrets = true;
    diag_hint(diag, "write 'secret: true' among the record's own fields");
    return secrecy_hide(import->reader, secrecy, flag->span);
}

void import_row(Import *import, const Field *record)
{
    Reader *reader = import->reader;
    FieldList carried = {0};
    for (size_t i = 0; i < record->items.len; i++) {
        const Field *field = &record->items.items[i];
        if (field->mapped || is_common(reader, field) || secrecy_is_note(reader, field)) {
            reader_push(reader, &carried, *field);
        }
    }
    reader_supply(reader, &import->fields, &carried);

    FieldList fields = secrecy_apply(reader, secrecy_of(import, record), import->fields);
    if (field_find(&fields, "name") || field_find(&fields, "amends")) {
        reader_add_row(reader, &fields, record->span);
    } else {
        diag_error(reader->diags, record->span, "this %s has no name", reader->noun);
    }
    import->fields = (FieldList){0};
}
