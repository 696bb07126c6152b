/* JSON, or one JSON value on each line, through cJSON.
 * cJSON keeps no positions, so a cursor steps over the text's tokens beside its tree. */
#include "read/read.h"
#include "read/records.h"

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

/* In [["name", "school"], ["Ash", "evocation"]], the first list names the others' items. */
static bool is_header(const Reader *reader, const cJSON *json)
{
    bool has_name = false;
    bool has_telling = false;
    const cJSON *cell = NULL;

    cJSON_ArrayForEach(cell, json) {
        if (cell->string || !cJSON_IsString(cell)) {
            return false;
        }
        const Meaning *meaning = schema_find(reader->schema, str_from(cell->valuestring));
        has_name |= meaning && str_is(meaning->key, "name");
        has_telling |= meaning && meaning->role == ROLE_TELLING;
    }
    return has_name && has_telling;
}

/* With a `header`, a list becomes a map. */
static void convert(Reader *reader, Cursor *cursor, const cJSON *json, const cJSON *header,
                    Field *field)
{
    Str token = take_token(cursor, &field->span);
    if (!cJSON_IsArray(json) && !cJSON_IsObject(json)) {
        if (!cJSON_IsNull(json)) {
            reader_set_text(reader, field,
                            cJSON_IsString(json) ? str_from(json->valuestring) : token);
        }
        return;
    }

    Span unused;
    const cJSON *child = NULL;
    const cJSON *heading = header ? header->child : NULL;
    bool is_sheet = cJSON_IsArray(json) && is_header(reader, json->child);
    field->shape = cJSON_IsArray(json) && !header ? FIELD_LIST : FIELD_MAP;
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

        convert(reader, cursor, child, is_sheet && child != json->child ? json->child : NULL,
                &item);
        reader_push(reader, &field->items, item);
    }
    take_token(cursor, &unused);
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
    if (!read_text(reader->scratch, reader->source, STR(""), &cursor.rest, reader->diags) ||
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
            convert(reader, &inside, json, NULL, &value);
            reader_push(reader, &values.items, value);
            skip(&cursor, end);
        } else {
            report_syntax(reader, cursor, end);
        }
        cJSON_Delete(json);
    }
    records_find(reader, &values, TREE_JSON);
}
