/* Writing one fact of every record, with each distinct entry once. */
#include "site/web/index_columns.h"

#include "base/map.h"

typedef struct {
    Arena *arena;
    Arena *scratch; /* emptied after each record */
    Map places;     /* by an entry's bytes, to its place from 1 */
    Buf bytes;
    Buf entries;
    Buf rows;
} Column;

static void write_string(Buf *out, Arena *scratch, Str text)
{
    json_write(out, json_str(scratch, text));
}

static void write_entry(Column *column, const FactEntry *entry)
{
    Buf *out = &column->entries;
    buf_add(out, out->len ? STR(",") : STR(""));
    if (entry->key.len == 0 && entry->number == 0) {
        write_string(out, column->scratch, entry->text);
        return;
    }

    buf_add_char(out, '[');
    write_string(out, column->scratch, entry->key);
    buf_add_char(out, ',');
    write_string(out, column->scratch, entry->text);
    buf_add_char(out, ',');
    buf_add_int(out, entry->number);
    buf_add_char(out, ']');
}

/* The entry's place, or 0 if it is new. */
static size_t intern(Column *column, const FactEntry *entry)
{
    Buf *bytes = &column->bytes;
    bytes->len = 0;
    buf_add(bytes, (Str){(const char *)&entry->number, sizeof entry->number});
    buf_add(bytes, entry->key);
    buf_add_char(bytes, '\0');
    buf_add(bytes, entry->text);

    const size_t *known = map_get(&column->places, buf_str(bytes));
    if (known) {
        return *known;
    }

    size_t *place = NEW(column->arena, size_t);
    *place = column->places.entries.len + 1;
    map_put(column->arena, &column->places, str_copy(column->arena, buf_str(bytes)), place);
    write_entry(column, entry);
    return 0;
}

static void add_row(Column *column, FactValue value)
{
    buf_add(&column->rows, column->rows.len ? STR(",[") : STR("["));
    for (size_t i = 0; i < value.len; i++) {
        if (i) {
            buf_add_char(&column->rows, ',');
        }
        buf_add_int(&column->rows, (long long)intern(column, &value.items[i]));
    }
    buf_add_char(&column->rows, ']');
}

void index_write_column(Buf *out, Str name, const Fact *fallback, RecordList records, Diags *diags)
{
    Arena *arena = arena_new();
    Column column = {arena, arena_child(arena), .bytes = buf_new(arena), buf_new(arena),
                     buf_new(arena)};
    Reading reading = {.arena = column.scratch, .diags = diags};
    const System *system = NULL;
    const Fact *fact = NULL;
    bool plain = true;

    for (size_t i = 0; i < records.len; i++) {
        const Record *record = records.items[i];
        if (record->system != system) {
            system = record->system;
            fact = fact_find(system, name);
            fact = fact ? fact : fallback;
            plain = plain && (!fact || fact->type == FACT_TEXT);
        }
        add_row(&column, fact_get(fact, record, &reading));
        arena_reset(column.scratch);
    }

    write_string(out, arena, name);
    buf_format(out, ":{\"plain\":%s,\"entries\":[", plain ? "true" : "false");
    buf_add(out, buf_str(&column.entries));
    buf_add(out, STR("],\"rows\":["));
    buf_add(out, buf_str(&column.rows));
    buf_add(out, STR("]}"));
    arena_free(arena);
}
