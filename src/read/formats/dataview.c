/* Fields that stand on lines of their own in a note, as in "- **Range**:: touch". */
#include "read/formats/dataview.h"

#include "base/buf.h"

enum { LONGEST_KEY = 40 };

static bool split_line(Str line, Str *key, Str *value)
{
    size_t at = str_find(str_slice(line, 0, LONGEST_KEY), STR(":: "));
    if (at == STR_NOT_FOUND) {
        return false;
    }

    *key = str_slice(line, 0, at);
    *value = str_skip(line, at + strlen(":: "));
    while (key->len && strchr("->*_ \t", key->data[0])) {
        *key = str_skip(*key, 1);
    }
    while (key->len && strchr("*_", key->data[key->len - 1])) {
        key->len--;
    }
    return key->len && ascii_is_alpha(key->data[0]);
}

static bool has_telling_field(const Reader *reader, Str body)
{
    Str key;
    Str value;
    for (Str line; str_next_line(&body, &line);) {
        const Meaning *meaning =
            split_line(line, &key, &value) ? schema_find(reader->schema, key) : NULL;
        if (meaning && role_identifies_kind(meaning->role)) {
            return true;
        }
    }
    return false;
}

Str dataview_take(Reader *reader, Str body, size_t first_line, FieldList *fields)
{
    if (!has_telling_field(reader, body)) {
        return body;
    }

    Buf prose = buf_new(reader->arena);
    FieldList found = {0};
    Span span = span_of_line(reader->source, first_line);
    for (Str line; str_next_line(&body, &line); span.line++) {
        Str key;
        Str value;
        if (split_line(line, &key, &value) && reader_check_width(reader, found.len + 1, span)) {
            Field field = reader_field(reader, key, span);
            reader_set_text(reader, &field, value);
            field.markup = MARKUP_MARKDOWN;
            reader_push(reader, &found, field);
        } else {
            buf_add(&prose, line);
        }
        buf_add_char(&prose, '\n');
    }

    reader_check_repeats(reader, &found);
    reader_supply(reader, fields, &found);
    return buf_str(&prose);
}
