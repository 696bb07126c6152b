/* Joining the rows that each give a part of one record. */
#include "read/rows/join.h"

#include "base/map.h"

/* A row, cut in two by the key of its ROLE_ROW_PER_VALUE field. */
typedef struct {
    const Field *parting;
    FieldList own;    /* under that key */
    FieldList shared; /* all the rest */
} Part;

typedef struct {
    size_t place; /* among the rows that are kept */
    Part first;
    FieldList parts; /* a map of each row's own fields */
    Map by_value;    /* their fingerprints, by the text of the ROLE_ROW_PER_VALUE one */
} JoinedRecord;

static const Field *parting_field(const Row *row)
{
    for (size_t i = 0; i < row->fields.len; i++) {
        if (row->fields.items[i].role == ROLE_ROW_PER_VALUE) {
            return &row->fields.items[i];
        }
    }
    return NULL;
}

static Str fingerprint(Arena *arena, const FieldList *fields)
{
    return hash_hex(arena, fields_hash(fields));
}

static Part cut_row(Reader *reader, const Row *row, const Field *parting)
{
    Part part = {.parting = parting};
    reader_reserve(reader, &part.shared, row->fields.len);
    for (size_t i = 0; i < row->fields.len; i++) {
        const Field *field = &row->fields.items[i];
        reader_push(reader, str_eq(field->key, parting->key) ? &part.own : &part.shared, *field);
    }
    return part;
}

/* False if the whole has this part with other values, which makes the row a rival of it. */
static bool add_part(Reader *reader, JoinedRecord *whole, const Part *part)
{
    Str value = field_text(reader->scratch, part->parting);
    Str own = fingerprint(reader->scratch, &part->own);
    const char *earlier = map_get(&whole->by_value, value);
    if (earlier) {
        return str_is(own, earlier);
    }

    Field map = {
        .shape = FIELD_MAP,
        .items = part->own,
        .span = part->parting->span,
        .role = ROLE_ROW_PER_VALUE,
    };
    map_put(reader->scratch, &whole->by_value, value, str_terminated(reader->scratch, own));
    reader_push(reader, &whole->parts, map);
    return true;
}

/* Whether an earlier row takes this one in. If none is like it, it starts a whole at `place`. */
static bool join_row(Reader *reader, Map *wholes, Part part, size_t place)
{
    Str shared = fingerprint(reader->scratch, &part.shared);
    JoinedRecord *whole = map_get(wholes, shared);
    if (whole) {
        return add_part(reader, whole, &part);
    }

    whole = NEW(reader->scratch, JoinedRecord);
    *whole = (JoinedRecord){.place = place, .first = part};
    map_put(reader->scratch, wholes, shared, whole);
    add_part(reader, whole, &part);
    return false;
}

static void rewrite_row(Reader *reader, const JoinedRecord *whole)
{
    Field list = *whole->first.parting;
    list.shape = FIELD_LIST;
    list.text = STR("");
    list.items = whole->parts;

    FieldList fields = whole->first.shared;
    reader_push(reader, &fields, list);
    reader->rows.items[whole->place].fields = reader_keep(reader, &fields);
}

void join_rows(Reader *reader)
{
    Map wholes = {0};
    size_t kept = 0;

    for (size_t i = 0; i < reader->rows.len; i++) {
        Row row = reader->rows.items[i];
        const Field *parting = parting_field(&row);
        if (!parting || !join_row(reader, &wholes, cut_row(reader, &row, parting), kept)) {
            reader->rows.items[kept++] = row;
        }
    }
    reader->rows.len = kept;

    for (size_t i = 0; i < wholes.entries.len; i++) {
        const JoinedRecord *whole = wholes.entries.items[i].value;
        if (whole->parts.len > 1) {
            rewrite_row(reader, whole);
        }
    }
}
