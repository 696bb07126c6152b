/* cJSON trees built in an arena: the data of JSON output and of page templates.
 * Read them with cJSON's own functions, and never pass one to cJSON_Delete. */
#pragma once

#include "base/buf.h"
#include "base/hash.h"

#include <cjson/cJSON.h>

typedef cJSON Json;

Json *json_object(Arena *arena);
Json *json_array(Arena *arena);
Json *json_null(Arena *arena);
Json *json_bool(Arena *arena, bool flag);
Json *json_int(Arena *arena, long long number);
Json *json_str(Arena *arena, Str text);       /* copies the text */
Json *json_built_str(Arena *arena, Str text); /* of a text with a NUL after it; not copied */
Json *json_strings(Arena *arena, StrList texts);

/* A node has one parent. This stands in for a finished `node` under another, sharing its parts. */
Json *json_share(Arena *arena, const Json *node);

/* Both append and return `value`. The key is not copied, and must not be there yet. */
Json *json_push(Json *array, Json *value);
Json *json_set(Json *object, const char *key, Json *value);

void json_set_str(Arena *arena, Json *object, const char *key, Str text);
void json_set_int(Arena *arena, Json *object, const char *key, long long number);
void json_set_bool(Arena *arena, Json *object, const char *key, bool flag);

/* Leaves the key out if the text is empty. */
void json_set_nonempty(Arena *arena, Json *object, const char *key, Str text);

/* cJSON_String and so on; cJSON_Invalid for NULL. */
static inline int json_type(const Json *node)
{
    return node ? node->type & 0xFF : cJSON_Invalid;
}

/* The member of an object, or NULL. */
Json *json_get(const Json *object, Str key);

void json_write(Buf *out, const Json *value);
void json_write_str(Buf *out, Str text);
void json_write_indented(Buf *out, const Json *value);
void json_hash(Hasher *hasher, const Json *value);
