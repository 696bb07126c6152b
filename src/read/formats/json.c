/* JSON, or one JSON value on each line, through cJSON.
 * cJSON keeps no positions, so a cursor steps over the text's tokens beside its tree. */
#include "read/read.h"
#include "read/rows/find_records.h"
#include "read/rows/unescape.h"

#include <cjson/cJSON.h>
#include <pthread.h>

typedef struct {
    Str rest;
    Span span; /* of the start of `rest` */
} Cursor;

static void skip(Cursor *cursor, size_t count)
{
    cursor->span = span_within(cursor->span, cursor->rest, str_slice(cursor->rest, count, count));
    cursor->rest = str_skip(cursor->rest, count);
}

static bool is_separator(char c)
{
    return ascii_is_space(c) || c == ',' || c == ':';
}

static bool is_opening(char c)
{
    return c == '[' || c == '{';
}

static bool is_closing(char c)
{
    return c == ']' || c == '}';
}

static size_t token_length(Str text)
{
    size_t end = 1;
    if (text.data[0] == '"') {
        while (end < text.len && text.data[end] != '"') {
            end += text.data[end] == '\\' ? 2 : 1;
        }
        return end + 1;
    }
    if (!is_opening(text.data[0]) && !is_closing(text.data[0])) {
        while (end < text.len && !is_separator(text.data[end]) && !is_closing(text.data[end]) &&
               !is_opening(text.data[end]) && text.data[end] != '"') {
            end++;
        }
    }
    return end;
}

/* Takes the next bracket, string, number or word. Empty at the end of the text. */
static Str take_token(Cursor *cursor, Span *span)
{
    size_t start = 0;
    while (start < cursor->rest.len && is_separator(cursor->rest.data[start])) {
        start++;
    }
    skip(cursor, start);

    *span = cursor->span;
    Str token = str_slice(cursor->rest, 0, cursor->rest.len ? token_length(cursor->rest) : 0);
    skip(cursor, token.len);
    return token;
}

/* Before cJSON spends memory on the text. */
static bool check_limits(Reader *reader, Cursor cursor)
{
    size_t depth = 0;
    Span span;
    for (Str token = take_token(&cursor, &span); token.len; token = take_token(&cursor, &span)) {
        if (is_closing(token.data[0])) {
            depth -= depth > 0;
            continue;
        }

        depth += is_opening(token.data[0]);
        bool is_key = str_starts_with(cursor.rest, STR(":"));
        if (!reader_check_depth(reader, depth, span) ||
            (!is_key && !reader_count_value(reader, span))) {
            return false;
        }
    }
    return true;
}

/* Which fields a list of names, or an object's keys, would give. */
typedef struct {
    bool has_name;
    size_t telling;
} Headings;

static void count_heading(const Reader *reader, Headings *headings, const char *name)
{
    const Meaning *meaning = schema_find(reader->schema, str_from(name));
    headings->has_name |= meaning && str_is(meaning->key, "name");
    headings->telling += meaning && role_identifies_kind(meaning->role);
}

static bool is_header(const Reader *reader, const cJSON *json)
{
    Headings headings = {0};
    const cJSON *cell = NULL;

    cJSON_ArrayForEach(cell, json) {
        if (cell->string || !cJSON_IsString(cell)) {
            return false;
        }
        count_heading(reader, &headings, cell->valuestring);
    }
    return headings.has_name && headings.telling;
}

static bool is_list_of_lists(const cJSON *json)
{
    const cJSON *child = json->child;
    while (cJSON_IsArray(child)) {
        child = child->next;
    }
    return cJSON_IsArray(json) && !child;
}

/* The list that names the cells of the lists around it, or NULL. It comes first in
 * [["name", "school"], [...]], and beside them in {"columns": [...], "data": [[...]]}. */
static const cJSON *header_within(const Reader *reader, const cJSON *json)
{
    if (cJSON_IsArray(json)) {
        return is_header(reader, json->child) ? json->child : NULL;
    }

    const cJSON *child = json->child;
    while (child && !is_header(reader, child)) {
        child = child->next;
    }
    return child;
}

/* With a `header`, a list of cells becomes a map, and a list of such lists a list of maps. */
static void convert(Reader *reader, Cursor *cursor, const cJSON *json, const cJSON *header,
                    Field *field)
{
    Str token = take_token(cursor, &field->span);
    if (!cJSON_IsArray(json) && !cJSON_IsObject(json)) {
        Str text = cJSON_IsString(json) ? str_from(json->valuestring) : token;
        text = unescape_links(reader->scratch, text);
        reader_set_text(reader, field, unescape_references(reader->scratch, text));
        return;
    }

    Span unused;
    const cJSON *child = NULL;
    bool is_row = header && !is_list_of_lists(json);
    const cJSON *heading = is_row ? header->child : NULL;
    const cJSON *inner = is_row ? NULL : header ? header : header_within(reader, json);
    field->shape = cJSON_IsArray(json) && !is_row ? FIELD_LIST : FIELD_MAP;
    reader_reserve(reader, &field->items, (size_t)cJSON_GetArraySize(json));

    cJSON_ArrayForEach(child, json) {
        Field item = {0};
        if (cJSON_IsObject(json)) {
            take_token(cursor, &unused);
            item = reader_field(reader, str_from(child->string), unused);
        } else if (heading) {
            item = reader_field(reader, str_from(heading->valuestring), field->span);
            heading = heading->next;
        }

        bool has_cells = cJSON_IsArray(json) ? child != inner : is_list_of_lists(child);
        convert(reader, cursor, child, has_cells ? inner : NULL, &item);
        reader_push(reader, &field->items, item);
    }
    take_token(cursor, &unused);
}

static bool have_same_keys(const cJSON *a, const cJSON *b)
{
    for (a = a->child, b = b->child; a && b; a = a->next, b = b->next) {
        if (!str_eq(str_from(a->string), str_from(b->string))) {
            return false;
        }
    }
    return !a && !b;
}

/* {"name": {"0": "Ash", "1": "Brine"}, "school": {"0": ...}}, or the same with lists. Records that
 * are keyed by name look alike, but have their fields on the inside. */
static bool is_by_column(const Reader *reader, const cJSON *json)
{
    Headings across = {0};
    Headings down = {0};
    const cJSON *item = NULL;
    if (!cJSON_IsObject(json) || !json->child) {
        return false;
    }

    cJSON_ArrayForEach(item, json) {
        if (!item->child || !have_same_keys(item, json->child)) {
            return false;
        }
        count_heading(reader, &across, item->string);
    }
    cJSON_ArrayForEach(item, json->child) {
        count_heading(reader, &down, item->string);
    }
    return across.has_name + across.telling > 1 && across.has_name + across.telling > down.telling;
}

/* Makes a map of each row, under the row's key if it has one. */
static void convert_columns(Reader *reader, Cursor *cursor, const cJSON *json, Field *table)
{
    Span unused;
    const cJSON *column = NULL;
    const cJSON *cell = NULL;
    take_token(cursor, &table->span);
    table->shape = FIELD_LIST;

    cJSON_ArrayForEach(column, json) {
        take_token(cursor, &unused);
        take_token(cursor, &unused);
        Field heading = reader_field(reader, str_from(column->string), unused);
        size_t row = 0;

        cJSON_ArrayForEach(cell, column) {
            Field value = heading;
            if (cell->string) {
                take_token(cursor, &unused);
            }
            convert(reader, cursor, cell, NULL, &value);

            if (column == json->child) {
                Field map = {.shape = FIELD_MAP, .span = value.span};
                map.name = reader_field(reader, str_from(cell->string), value.span).name;
                VEC_PUSH(reader->scratch, &table->items, map);
            }
            reader_push(reader, &table->items.items[row++].items, value);
        }
        take_token(cursor, &unused);
    }
}

/* Parsing records its last error in a global of cJSON's, so threads must take turns. */
static cJSON *parse_value(Str text, size_t *end)
{
    static pthread_mutex_t turn = PTHREAD_MUTEX_INITIALIZER;
    const char *stop = text.data;

    pthread_mutex_lock(&turn);
    cJSON *json = cJSON_ParseWithLengthOpts(text.data, text.len, &stop, false);
    pthread_mutex_unlock(&turn);

    *end = (size_t)(stop - text.data);
    return json;
}

static void report_syntax(Reader *reader, Cursor cursor, size_t at)
{
    skip(&cursor, at);
    Diag *diag = reader_refuse(reader, cursor.span, "this is not valid JSON");
    diag_hint(diag, "look here or just before for a missing or extra comma, quote or bracket; "
                    "JSON has no comments, single quotes or NaN");
}

void read_json(Reader *reader)
{
    Cursor cursor = {.span = span_of_start(reader->source)};
    if (!read_text(reader->scratch, reader->source, schema_spec(reader->schema)->text_encoding,
                   &cursor.rest, reader->diags) ||
        !check_limits(reader, cursor)) {
        return;
    }

    Field values = {.shape = FIELD_LIST};
    while (cursor.rest.len && !reader->refused) {
        if (ascii_is_space(cursor.rest.data[0])) {
            skip(&cursor, 1);
            continue;
        }

        size_t end = 0;
        cJSON *json = parse_value(cursor.rest, &end);
        if (json) {
            Cursor inside = {str_slice(cursor.rest, 0, end), cursor.span};
            Field value = {0};
            if (is_by_column(reader, json)) {
                convert_columns(reader, &inside, json, &value);
            } else {
                convert(reader, &inside, json, NULL, &value);
            }
            reader_push(reader, &values.items, value);
            skip(&cursor, end);
        } else {
            report_syntax(reader, cursor, end);
        }
        cJSON_Delete(json);
    }
    records_find(reader, &values, TREE_JSON);
}
