/* Writing one fact of every record, with each distinct entry once. */
#include "site/web/search/index_columns.h"

#include "base/map.h"

/* A text longer than this hardly ever repeats, so it is not worth remembering. */
enum { LONGEST_SHARED = 200 };

/* Enough bytes for a column's name and brackets. */
enum { COLUMN_OVERHEAD = 100 };

typedef struct {
    Str name;
    bool plain;
    Arena *arena;
    Map places; /* by an entry's bytes, to its place from 1 */
    size_t count;
    Buf bytes;
    Buf entries;
    Buf rows;
} Column;

static void write_entry(Column *column, const FactEntry *entry)
{
    Buf *out = &column->entries;
    buf_add(out, out->len ? STR(",") : STR(""));
    if (entry->key.len == 0 && entry->number == 0) {
        json_write_str(out, entry->text);
        return;
    }

    buf_add_char(out, '[');
    json_write_str(out, entry->key);
    buf_add_char(out, ',');
    json_write_str(out, entry->text);
    buf_add_char(out, ',');
    buf_add_int(out, entry->number);
    buf_add_char(out, ']');
}

/* The entry's place, or 0 if it is new. */
static size_t intern(Column *column, const FactEntry *entry)
{
    if (entry->text.len > LONGEST_SHARED) {
        column->count++;
        write_entry(column, entry);
        return 0;
    }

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
    *place = ++column->count;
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

/* The fact of each column, for the records of one system. */
typedef struct {
    ColumnNames names;
    const System *system;
    const Fact **facts;
} ColumnFacts;

static ColumnFacts column_facts_new(Arena *arena, ColumnNames names)
{
    return (ColumnFacts){names, .facts = NEW_ARRAY(arena, const Fact *, names.len)};
}

static const Fact *const *facts_for(ColumnFacts *known, const System *system)
{
    for (size_t c = 0; known->system != system && c < known->names.len; c++) {
        const Fact *fact = fact_find(system, known->names.items[c].name);
        known->facts[c] = fact ? fact : known->names.items[c].fallback;
    }
    known->system = system;
    return known->facts;
}

static void write_column(Buf *out, Column *column)
{
    json_write_str(out, column->name);
    buf_format(out, ":{\"plain\":%s,\"entries\":[", column->plain ? "true" : "false");
    buf_add(out, buf_str(&column->entries));
    buf_add(out, STR("],\"rows\":["));
    buf_add(out, buf_str(&column->rows));
    buf_add(out, STR("]}"));
}

void index_write_columns(Buf *out, ColumnNames names, RecordList records, Diags *diags)
{
    Arena *arena = arena_new();
    EvalContext eval = {.arena = arena_child(arena), .diags = diags};
    Column *columns = NEW_ARRAY(arena, Column, names.len);
    for (size_t c = 0; c < names.len; c++) {
        columns[c] = (Column){.name = names.items[c].name,
                              .plain = true,
                              .arena = arena,
                              .bytes = buf_new(arena),
                              .entries = buf_new(arena),
                              .rows = buf_new(arena)};
    }

    /* Record by record, since fetching a record from memory costs more than most of its facts. */
    ColumnFacts known = column_facts_new(arena, names);
    for (size_t i = 0; i < records.len; i++) {
        const Record *record = records.items[i];
        const Fact *const *facts = facts_for(&known, record->system);
        for (size_t c = 0; c < names.len; c++) {
            columns[c].plain = columns[c].plain && (!facts[c] || facts[c]->type == FACT_TEXT);
            add_row(&columns[c], fact_get(facts[c], record, &eval));
        }
        arena_reset(eval.arena);
    }

    size_t size = 0;
    for (size_t c = 0; c < names.len; c++) {
        size += columns[c].entries.len + columns[c].rows.len + COLUMN_OVERHEAD;
    }
    buf_reserve(out, size);

    buf_add(out, STR("\"columns\":{"));
    for (size_t c = 0; c < names.len; c++) {
        buf_add(out, c ? STR(",\n") : STR("\n"));
        write_column(out, &columns[c]);
    }
    buf_add_char(out, '}');
    arena_free(arena);
}

static Hash hash_facts(ColumnFacts *known, const Record *record, EvalContext *eval)
{
    Hasher *hasher = hasher_new(eval->arena);
    hasher_add(hasher, str_from(record->system->id));
    const Fact *const *facts = facts_for(known, record->system);
    for (size_t c = 0; c < known->names.len; c++) {
        FactValue value = fact_get(facts[c], record, eval);
        hasher_add_int(hasher, (long long)value.len);
        for (size_t i = 0; i < value.len; i++) {
            hasher_add(hasher, value.items[i].key);
            hasher_add(hasher, value.items[i].text);
            hasher_add_int(hasher, value.items[i].number);
        }
    }
    return hasher_result(hasher);
}

void index_hash_columns(Hasher *hasher, ColumnNames names, RecordList records)
{
    Arena *arena = arena_new();
    Arena *scratch = arena_child(arena);
    ColumnFacts known = column_facts_new(arena, names);
    Hasher *of_names = hasher_new(scratch);
    for (size_t c = 0; c < names.len; c++) {
        hasher_add(of_names, names.items[c].name);
    }
    Hash columns = hasher_result(of_names);
    hasher_add_hash(hasher, columns);

    for (size_t i = 0; i < records.len; i++) {
        arena_reset(scratch);
        const Record *record = records.items[i];
        Hasher *of_source = hasher_new(scratch);
        hasher_add_hash(of_source, columns);
        record_hash(of_source, record);
        Hash source = hasher_result(of_source);

        FactsMemo *memo = record->memo ? record->memo : NEW(scratch, FactsMemo);
        if (!hash_eq(memo->source, source)) {
            EvalContext eval = {.arena = scratch, .diags = diags_new(scratch)};
            *memo = (FactsMemo){source, hash_facts(&known, record, &eval)};
        }
        hasher_add_hash(hasher, memo->facts);
    }
    arena_free(arena);
}
