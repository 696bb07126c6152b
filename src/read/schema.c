/* Looking up a field's name, however it is spaced and capitalised. */
#include "read/schema.h"

#include "base/map.h"
#include "base/unicode.h"

#include <utf8proc.h>

enum { LONGEST_NAME = 128, LONGEST_CHARACTER = 4 };

struct Schema {
    SchemaSpec spec;
    Map meanings; /* by squeezed name */
    StrList names;
};

static bool is_filler(int32_t character)
{
    switch (character) {
    case ' ':
    case '\t':
    case '\n':
    case 0xA0:
    case '-':
    case '_':
    case '.':
    case ':':
    case '*':
    case '?':
    case '(':
    case ')':
        return true;
    default:
        return false;
    }
}

/* "Casting Time:" becomes "castingtime". Empty if the text is too long to be a name. */
static Str squeeze(Str name, char room[static LONGEST_NAME + LONGEST_CHARACTER])
{
    if (name.len > LONGEST_NAME) {
        return STR("");
    }

    size_t len = 0;
    while (name.len && len < LONGEST_NAME) {
        int32_t character = unicode_next(&name);
        if (is_filler(character)) {
            continue;
        }
        if (character < 0x80) {
            room[len++] = ascii_lower((char)character);
        } else {
            len += (size_t)utf8proc_encode_char(utf8proc_tolower(character), (uint8_t *)room + len);
        }
    }
    return (Str){room, len};
}

static void define(Arena *arena, Schema *schema, Str name, Meaning meaning)
{
    char room[LONGEST_NAME + LONGEST_CHARACTER];
    Str squeezed = squeeze(name, room);
    if (!squeezed.len) {
        return;
    }

    Meaning *kept = NEW(arena, Meaning);
    *kept = meaning;
    map_put(arena, &schema->meanings, str_copy(arena, squeezed), kept);

    if (meaning.role != ROLE_IGNORED && meaning.role != ROLE_FOREIGN) {
        VEC_PUSH(arena, &schema->names, name);
    }
}

static void define_table(Arena *arena, Schema *schema, const FieldName *table)
{
    for (const FieldName *field = table; field && field->key; field++) {
        Meaning meaning = {.key = str_from(field->key), .role = field->role};
        bool owns_key = field->role != ROLE_FOREIGN && field->role != ROLE_ROW_PER_VALUE &&
                        field->role != ROLE_SPARE;
        if (owns_key) {
            define(arena, schema, meaning.key, meaning);
        }

        Str aliases = str_from(field->aliases);
        Str alias;
        while (str_next(&aliases, '|', &alias)) {
            define(arena, schema, alias, meaning);
        }
    }
}

const Schema *schema_new(Arena *arena, SchemaSpec spec)
{
    Schema *schema = NEW(arena, Schema);
    define_table(arena, schema, spec.common);
    define_table(arena, schema, spec.own);

    /* Keys are looked up in the tables alone, so that two mappings can swap their columns. */
    Meaning *targets = NEW_ARRAY(arena, Meaning, spec.mappings.len);
    for (size_t i = 0; i < spec.mappings.len; i++) {
        const Meaning *target = schema_find(schema, spec.mappings.items[i].key);
        if (target) {
            targets[i] = (Meaning){.key = target->key, .role = target->role, .mapped = true};
        }
    }
    for (size_t i = 0; i < spec.mappings.len; i++) {
        if (targets[i].mapped) {
            define(arena, schema, spec.mappings.items[i].name, targets[i]);
        }
    }

    schema->spec = spec;
    return schema;
}

const Schema *schema_with_encoding(Arena *arena, const Schema *schema, Str encoding)
{
    Schema *copy = NEW(arena, Schema);
    *copy = *schema;
    copy->spec.encoding = encoding;
    copy->spec.text_encoding = encoding;
    return copy;
}

StrList schema_names(const Schema *schema)
{
    return schema->names;
}

const SchemaSpec *schema_spec(const Schema *schema)
{
    return &schema->spec;
}

const Meaning *schema_find(const Schema *schema, Str name)
{
    char room[LONGEST_NAME + LONGEST_CHARACTER];
    Str squeezed = squeeze(name, room);
    return squeezed.len ? map_get(&schema->meanings, squeezed) : NULL;
}
