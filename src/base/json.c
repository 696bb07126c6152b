/* Building, printing and hashing JSON. */
#include "base/json.h"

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

Json *json_str(Arena *arena, Str text)
{
    Json *node = node_of(arena, cJSON_String);
    node->valuestring = (char *)str_terminated(arena, text);
    return node;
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

Json *json_push(Json *array, Json *value)
{
    cJSON_AddItemToArray(array, value);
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
    if (!cJSON_IsObject(object) || key.len == 0) {
        return NULL;
    }
    for (Json *member = object->child; member; member = member->next) {
        if (str_is(key, member->string)) {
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

void json_write(Buf *out, const Json *value)
{
    /* Most values are strings or small objects, which can be printed in place. */
    enum { SPARE_ROOM = 1024 };
    size_t room = SPARE_ROOM + str_from(value->valuestring).len;
    char *end = buf_reserve(out, room);

    if (cJSON_PrintPreallocated((Json *)value, end, (int)room, false)) {
        out->len += strlen(end);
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
