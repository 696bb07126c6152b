/* A spell as JSON: for `parse` and `query --json`, and for its page. */
#include "systems/dcc/table.h"
#include "text/plain.h"

static const char *const stats[] = {"range", "duration", "casting_time", "save", "source"};

static void add_bounds(Arena *arena, Json *object, DccRollRange range)
{
    json_set_int(arena, object, "from", range.from);
    json_set(object, "to", range.or_more ? json_null(arena) : json_int(arena, range.to));
}

static Json *columns_json(Arena *arena, const DccResult *row)
{
    Json *columns = json_array(arena);
    for (size_t i = 0; i < row->cells.len; i++) {
        if (row->cells.items[i].heading.len) {
            Json *column = json_push(columns, json_object(arena));
            json_set_str(arena, column, "name", row->cells.items[i].heading);
            json_set_str(arena, column, "text", plain_of(arena, row->cells.items[i].text));
        }
    }
    return columns;
}

static Json *rows_json(Arena *arena, DccResults rows, bool with_actions)
{
    Json *array = json_array(arena);
    for (size_t i = 0; i < rows.len; i++) {
        const DccResult *row = &rows.items[i];
        Json *object = json_push(array, json_object(arena));
        add_bounds(arena, object, row->range);
        json_set_str(arena, object, "text", plain_of(arena, dcc_row_document(arena, row)));

        Json *columns = columns_json(arena, row);
        if (columns->child) {
            json_set(object, "columns", columns);
        }
        if (with_actions) {
            json_set(object, "actions", dcc_actions_json(arena, row->actions));
        }
    }
    return array;
}

void dcc_describe(Json *object, const Record *record, EvalContext *eval)
{
    Arena *arena = eval->arena;
    const DccSpell *spell = record->data;

    json_set(object, "level", spell->has_level ? json_int(arena, spell->level) : json_null(arena));
    for (size_t i = 0; i < COUNT_OF(stats); i++) {
        json_set_str(arena, object, stats[i], dcc_stat(record, stats[i], eval));
    }

    for (size_t i = 0; i < SIDE_COUNT; i++) {
        const DccRollTable *side = &spell->sides[i];
        if (side->lead || side->rows.len) {
            Json *table = json_set(object, dcc_side_keys[i], json_object(arena));
            json_set_nonempty(arena, table, "text", plain_of(arena, side->lead));
            json_set_nonempty(arena, table, "die", side->die);
            json_set(table, "table", rows_json(arena, side->rows, false));
        }
    }

    json_set(object, "actions", dcc_actions_json(arena, spell->actions));
    json_set(object, "results", rows_json(arena, spell->casting.rows, true));
    json_set_nonempty(arena, object, "notes", plain_of(arena, spell->notes));
}

static Json *shown_actions(Arena *arena, const Labels *labels, DccActionList actions)
{
    Json *array = json_array(arena);
    for (size_t i = 0; i < actions.len; i++) {
        Json *object = json_push(array, json_object(arena));
        json_set_str(arena, object, "type", str_from(dcc_action_type_name(actions.items[i].type)));
        json_set_str(arena, object, "text", dcc_action_shown(arena, labels, &actions.items[i]));
    }
    return array;
}

static Json *shown_rows(const Record *record, DccResults rows, EvalContext *eval)
{
    Arena *arena = eval->arena;
    Json *array = json_array(arena);

    for (size_t i = 0; i < rows.len; i++) {
        const DccResult *row = &rows.items[i];
        Json *object = json_push(array, json_object(arena));
        add_bounds(arena, object, row->range);
        json_set_str(arena, object, "id", dcc_row_id(arena, row));
        json_set_str(arena, object, "rolls", dcc_range_text(arena, row->range));
        json_set_str(arena, object, "html",
                     record_html(record, dcc_row_document(arena, row), eval));
        json_set_bool(arena, object, "has_actions", row->actions.len > 0);
        json_set(object, "actions", shown_actions(arena, record->labels, row->actions));
    }
    return array;
}

static Json *shown_sides(const Record *record, EvalContext *eval)
{
    const DccSpell *spell = record->data;
    Arena *arena = eval->arena;
    Json *array = json_array(arena);

    for (size_t i = 0; i < SIDE_COUNT; i++) {
        const DccRollTable *side = &spell->sides[i];
        if (side->lead || side->rows.len) {
            Json *object = json_push(array, json_object(arena));
            json_set_str(arena, object, "heading",
                         labels_in(record->labels, "dcc", str_from(dcc_side_keys[i])));
            json_set_str(arena, object, "lead", record_html(record, side->lead, eval));
            json_set_str(arena, object, "die", side->die);
            json_set(object, "rows", shown_rows(record, side->rows, eval));
        }
    }
    return array;
}

void dcc_present(Json *object, const Record *record, EvalContext *eval)
{
    Arena *arena = eval->arena;
    const DccSpell *spell = record->data;

    Json *lines = json_set(object, "stats", json_array(arena));
    for (size_t i = 0; i < COUNT_OF(stats); i++) {
        Str value = dcc_stat(record, stats[i], eval);
        if (value.len) {
            Json *line = json_push(lines, json_object(arena));
            json_set_str(arena, line, "label",
                         labels_in(record->labels, "dcc", str_from(stats[i])));
            json_set_str(arena, line, "value", value);
            json_set_bool(arena, line, "amended",
                          str_list_has(record->amended, str_from(stats[i])));
        }
    }

    json_set_bool(arena, object, "has_stats", lines->child != NULL);
    json_set(object, "sides", shown_sides(record, eval));
    json_set(object, "rows", shown_rows(record, spell->casting.rows, eval));
    json_set(object, "all_actions", shown_actions(arena, record->labels, spell->actions));
    json_set_str(arena, object, "notes_html", record_html(record, spell->notes, eval));
}
