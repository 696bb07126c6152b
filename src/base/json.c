/* Building, printing and hashing JSON. */
#include "base/json.h"

#include "base/bytes.h"

static Json *node_of(Arena *arena, int type)
{
    Json *node = NEW(arena, Json);
    node->type = type;
    return node;
}

Json *json_object(Arena *arena)
{
    return node_of(arena, cJSON_Object);
}

Json *json_array(Arena *arena)
{
    return node_of(arena, cJSON_Array);
}

Json *json_null(Arena *arena)
{
    return node_of(arena, cJSON_NULL);
}

Json *json_bool(Arena *arena, bool flag)
{
    return node_of(arena, flag ? cJSON_True : cJSON_False);
}

Json *json_int(Arena *arena, long long number)
{
    Json *node = node_of(arena, cJSON_Number);
    cJSON_SetNumberHelper(node, (double)number);
    return node;
}

Json *json_built_str(Arena *arena, Str text)
{
    Json *node = node_of(arena, cJSON_String);
    node->valuestring = (char *)text.data;
    return node;
}

Json *json_str(Arena *arena, Str text)
{
    return json_built_str(arena, str_copy(arena, text));
}

Json *json_strings(Arena *arena, StrList texts)
{
    Json *array = json_array(arena);
    for (size_t i = 0; i < texts.len; i++) {
        json_push(array, json_str(arena, texts.items[i]));
    }
    return array;
}

Json *json_share(Arena *arena, const Json *node)
{
    Json *copy = node_of(arena, node->type);
    copy->child = node->child;
    copy->valuestring = node->valuestring;
    cJSON_SetNumberHelper(copy, node->valuedouble);
    return copy;
}

/* cJSON keeps a list's last item in `prev` of its first. */
Json *json_push(Json *array, Json *value)
{
    if (array->child) {
        value->prev = array->child->prev;
        value->prev->next = value;
    } else {
        array->child = value;
    }
    array->child->prev = value;
    return value;
}

Json *json_set(Json *object, const char *key, Json *value)
{
    value->string = (char *)key;
    return json_push(object, value);
}

void json_set_str(Arena *arena, Json *object, const char *key, Str text)
{
    json_set(object, key, json_str(arena, text));
}

void json_set_int(Arena *arena, Json *object, const char *key, long long number)
{
    json_set(object, key, json_int(arena, number));
}

void json_set_bool(Arena *arena, Json *object, const char *key, bool flag)
{
    json_set(object, key, json_bool(arena, flag));
}

void json_set_nonempty(Arena *arena, Json *object, const char *key, Str text)
{
    if (text.len) {
        json_set_str(arena, object, key, text);
    }
}

Json *json_get(const Json *object, Str key)
{
    if (json_type(object) != cJSON_Object || key.len == 0) {
        return NULL;
    }
    for (Json *member = object->child; member; member = member->next) {
        if (member->string[0] == key.data[0] && str_is(key, member->string)) {
            return member;
        }
    }
    return NULL;
}

static void add_printed(Buf *out, char *printed)
{
    buf_add(out, str_from(must_allocate(printed)));
    cJSON_free(printed);
}

void json_write_str(Buf *out, Str text)
{
    static const char letters[] = {
        ['"'] = '"',  ['\\'] = '\\', ['\b'] = 'b', ['\f'] = 'f',
        ['\n'] = 'n', ['\r'] = 'r',  ['\t'] = 't',
    };

    buf_add_char(out, '"');
    for (size_t at = 0; at < text.len; at++) {
        at = bytes_copy_until(out, text, at, STR("\"\\"), ' ');
        if (at < text.len && letters[(unsigned char)text.data[at]]) {
            buf_add(out, (Str){(char[]){'\\', letters[(unsigned char)text.data[at]]}, 2});
        } else if (at < text.len) {
            buf_format(out, "\\u%04x", (unsigned)text.data[at]);
        }
    }
    buf_add_char(out, '"');
}

static void write_members(Buf *out, const Json *parent, bool named)
{
    buf_add_char(out, named ? '{' : '[');
    for (const Json *member = parent->child; member; member = member->next) {
        if (member != parent->child) {
            buf_add_char(out, ',');
        }
        if (named) {
            json_write_str(out, str_from(member->string));
            buf_add_char(out, ':');
        }
        json_write(out, member);
    }
    buf_add_char(out, named ? '}' : ']');
}

/* It writes what cJSON would, which is several times slower at strings and whole numbers. */
void json_write(Buf *out, const Json *value)
{
    int type = json_type(value);
    if (type == cJSON_String) {
        json_write_str(out, str_from(value->valuestring));
    } else if (type == cJSON_Object || type == cJSON_Array) {
        write_members(out, value, type == cJSON_Object);
    } else if (type == cJSON_Number && value->valuedouble == value->valueint) {
        buf_add_int(out, value->valueint);
    } else if (type == cJSON_True || type == cJSON_False) {
        buf_add(out, type == cJSON_True ? STR("true") : STR("false"));
    } else {
        add_printed(out, cJSON_PrintUnformatted(value));
    }
}

void json_write_indented(Buf *out, const Json *value)
{
    add_printed(out, cJSON_Print(value));
}

void json_hash(Hasher *hasher, const Json *value)
{
    hasher_add_int(hasher, value->type);
    if (value->valuestring) {
        hasher_add(hasher, str_from(value->valuestring));
    } else if (cJSON_IsNumber(value)) {
        hasher_add(hasher, (Str){(const char *)&value->valuedouble, sizeof value->valuedouble});
    } else {
        for (const Json *child = value->child; child; child = child->next) {
            hasher_add(hasher, str_from(child->string));
            json_hash(hasher, child);
        }
        hasher_add_int(hasher, -1);
    }
}
