/* Making fields, and the checks that hold for every format. */
#include "read/rows/reader.h"

#include "base/limits.h"
#include "base/unicode.h"
#include "read/read.h"
#include "read/rows/decode.h"
#include "text/word.h"

#define NO_BREAK_SPACE STR("\xC2\xA0")

Diag *reader_refuse(Reader *reader, Span span, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    Str message = str_vformat(reader->scratch, format, args);
    va_end(args);

    reader->refused = true;
    Diag *diag = diag_error(reader->diags, span, STR_FMT, STR_ARG(message));
    diag->pattern = str_from(format);
    return diag;
}

static bool count_up_to(Reader *reader, size_t limit, const char *things, Span span)
{
    if (++reader->values > limit && !reader->refused) {
        Diag *diag =
            reader_refuse(reader, span, "the file is past the limit of %zu %s", limit, things);
        diag_hint(diag, "split it into several files");
    }
    return !reader->refused;
}

bool reader_count_cell(Reader *reader, Span span)
{
    return count_up_to(reader, LIMIT_CELLS, "cells", span);
}

bool reader_count_value(Reader *reader, Span span)
{
    return count_up_to(reader, LIMIT_VALUES, "values", span);
}

bool reader_check_depth(Reader *reader, size_t depth, Span span)
{
    if (depth > LIMIT_NESTING && !reader->refused) {
        reader_refuse(reader, span, "the data is nested past the limit of %d levels",
                      LIMIT_NESTING);
    }
    return !reader->refused;
}

bool reader_check_width(Reader *reader, size_t fields, Span span)
{
    if (fields > LIMIT_COLUMNS && !reader->refused) {
        reader_refuse(reader, span, "this is past the limit of %d fields or columns",
                      LIMIT_COLUMNS);
    }
    return !reader->refused;
}

bool reader_check_length(Reader *reader, Str text, Span span)
{
    if (text.len > LIMIT_TEXT_SIZE && !reader->refused) {
        reader_refuse(reader, span, "this text is past the limit of %d MiB",
                      LIMIT_TEXT_SIZE / MEBIBYTE);
    }
    return !reader->refused;
}

bool reader_check_game(Reader *reader, const FieldList *fields)
{
    for (size_t i = 0; i < fields->len && !reader->refused; i++) {
        const Field *field = &fields->items[i];
        if (field->role == ROLE_FOREIGN) {
            Str game;
            Str id;
            bool is_known = str_cut(schema_find(reader->schema, field->name)->key, '|', &game, &id);
            Diag *diag = reader_refuse(reader, field->span,
                                       "this file seems to be for another game (" STR_FMT
                                       "): it has the field '" STR_FMT "'",
                                       STR_ARG(game), STR_ARG(field->name));
            if (is_known) {
                read_hint_setting(diag, "rename the field if it is one of your own, or", "game",
                                  id);
            } else {
                diag_hint(diag, "take the file out, or rename the field if it is one of your own");
            }
        }
    }
    return !reader->refused;
}

void reader_check_repeats(Reader *reader, const FieldList *fields)
{
    for (size_t i = 1; i < fields->len; i++) {
        const Field *field = &fields->items[i];
        if (!field->name.len || field->role == ROLE_IGNORED) {
            continue;
        }

        const Field *first = fields->items;
        while (first->name.len != field->name.len || !str_eq_nocase(first->name, field->name)) {
            first++;
        }
        if (first != field) {
            Diag *diag = diag_error(reader->diags, field->span,
                                    "'" STR_FMT "' is given twice, first on line %u",
                                    STR_ARG(field->name), first->span.line);
            diag_hint(diag, "remove or rename one of them");
        }
    }
}

/* The field of the user's own that most likely holds the name; or NULL. */
static const Field *likely_name(const FieldList *fields)
{
    const Field *first = NULL;
    for (size_t i = 0; i < fields->len; i++) {
        const Field *field = &fields->items[i];
        if (field->known || !field->name.len || field->shape != FIELD_TEXT) {
            continue;
        }
        if (str_contains(field->key, STR("name")) || str_contains(field->key, STR("title"))) {
            return field;
        }
        first = first ? first : field;
    }
    return first;
}

void reader_hint_name(Diag *diag, const FieldList *fields)
{
    const Field *likely = likely_name(fields);
    if (likely) {
        diag_hint(diag,
                  "if '" STR_FMT "' holds the name, put 'name = " STR_FMT
                  "' under [fields] in site.conf",
                  STR_ARG(likely->name), STR_ARG(likely->name));
    } else {
        diag_hint(diag, "add one called 'name'");
    }
}

/* "Spell Rating" and "spellRating" become "spell_rating". */
static Str snake_case(Reader *reader, Str name)
{
    Str slug = unicode_slug(reader->scratch, word_split_camel_case(reader->scratch, name));
    Buf key = buf_new(reader->scratch);
    for (size_t i = 0; i < slug.len; i++) {
        buf_add_char(&key, (char)(slug.data[i] == '-' ? '_' : slug.data[i]));
    }
    return !key.len || str_eq(buf_str(&key), name) ? name : str_copy(reader->arena, buf_str(&key));
}

Field reader_field(Reader *reader, Str name, Span span)
{
    name = decode_normalize(reader->scratch, str_trim(name));
    const Meaning *meaning = schema_find(reader->schema, name);
    Field field = {.span = span};

    bool is_key = meaning && str_eq(name, meaning->key);
    field.name = is_key ? meaning->key : str_copy(reader->arena, name);
    if (meaning) {
        field.role = meaning->role;
        field.mapped = meaning->mapped;
    }

    /* Inside another value, a name that a record ignores is an ordinary one. */
    field.known = meaning && field.role != ROLE_IGNORED && field.role != ROLE_FOREIGN;
    field.key = field.known ? meaning->key : snake_case(reader, field.name);
    return field;
}

/* Spreadsheets write 2 as "2.0" or "2,00". Three zeros would be a thousand. */
static Str without_zero_decimals(Str text)
{
    size_t digits = 0;
    while (digits < text.len && ascii_is_digit(text.data[digits])) {
        digits++;
    }
    if (!digits || digits == text.len || (text.data[digits] != '.' && text.data[digits] != ',')) {
        return text;
    }

    Str decimals = str_skip(text, digits + 1);
    return str_is(decimals, "0") || str_is(decimals, "00") ? str_slice(text, 0, digits) : text;
}

/* How databases, pandas and R write a missing value. */
static bool is_null(Str text)
{
    static const char *const words[] = {"NULL", "null", "\\N", "NaN", "nan", "NA"};
    for (size_t i = 0; text.len <= strlen("NULL") && i < COUNT_OF(words); i++) {
        if (str_is(text, words[i])) {
            return true;
        }
    }
    return false;
}

Str reader_trim(Str text)
{
    text = str_trim(text);
    while (str_starts_with(text, NO_BREAK_SPACE)) {
        text = str_trim(str_skip(text, NO_BREAK_SPACE.len));
    }
    while (str_ends_with(text, NO_BREAK_SPACE)) {
        text = str_trim(str_slice(text, 0, text.len - NO_BREAK_SPACE.len));
    }
    return is_null(text) ? STR("") : without_zero_decimals(text);
}

void reader_set_text(Reader *reader, Field *field, Str text)
{
    text = reader_trim(text);
    if (text.len && reader_check_length(reader, text, field->span)) {
        field->text = str_copy(reader->arena, decode_normalize(reader->scratch, text));
        field->markup = markup_is_html(field->text) ? MARKUP_HTML : MARKUP_PLAIN;
    }
}

void reader_reserve(Reader *reader, FieldList *fields, size_t count)
{
    VEC_RESERVE(reader->scratch, fields, fields->len + count);
}

void reader_push(Reader *reader, FieldList *fields, Field field)
{
    if (field.text.len || field.items.len) {
        VEC_PUSH(reader->scratch, fields, field);
    }
}

void reader_supply(Reader *reader, FieldList *fields, const FieldList *from)
{
    size_t own = fields->len;
    for (size_t i = 0; i < from->len; i++) {
        size_t at = 0;
        while (at < own && !str_eq(fields->items[at].key, from->items[i].key)) {
            at++;
        }
        if (at == own && reader_check_width(reader, fields->len + 1, from->items[i].span)) {
            reader_push(reader, fields, from->items[i]);
        }
    }
}
