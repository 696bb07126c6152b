/* Gathers the rows that add to records, and appends their fields to those records' rows. */
#include "model/additions.h"

#include "base/limits.h"
#include "base/unicode.h"
#include "text/word.h"

static Str key_of(Arena *arena, const System *system, Str name)
{
    return str_format(arena, "%s " STR_FMT, system->id, STR_ARG(unicode_slug(arena, name)));
}

bool additions_take(Arena *arena, Additions *additions, const System *system, const Row *row)
{
    const Field *name = field_find(&row->fields, ADDS_TO_KEY);
    if (!name) {
        return false;
    }

    Str key = key_of(arena, system, name->text);
    RowList *rows = map_get(&additions->rows, key);
    if (!rows) {
        rows = NEW(arena, RowList);
        map_put(arena, &additions->rows, key, rows);
    }
    if (rows->len < LIMIT_COLUMNS) {
        VEC_PUSH(arena, rows, *row);
    }
    return true;
}

static void add_fields(Arena *arena, FieldList *fields, const FieldList *added)
{
    for (size_t i = 0; i < added->len; i++) {
        Str key = added->items[i].key;
        if (!word_among(key, ADDS_TO_KEY "|name|source|secret")) {
            VEC_PUSH(arena, fields, added->items[i]);
        }
    }
}

Row additions_apply(Arena *arena, const Additions *additions, const System *system, Row row)
{
    const RowList *rows =
        additions->rows.entries.len > 0
            ? map_get(&additions->rows, key_of(arena, system, row_text(arena, &row, "name")))
            : NULL;

    for (size_t i = 0; rows && i < rows->len; i++) {
        Str own = row_text(arena, &row, "source");
        Str wanted = row_text(arena, &rows->items[i], "source");
        if (own.len == 0 || wanted.len == 0 || str_eq_nocase(own, wanted)) {
            add_fields(arena, &row.fields, &rows->items[i].fields);
        }
    }
    return row;
}
