/* Gets the values of a row's fields as text, lists, flags or prose. */
#include "read/row.h"

#include "base/buf.h"

const Field *field_find(const FieldList *fields, const char *key)
{
    Str wanted = str_from(key);
    for (size_t i = 0; i < fields->len; i++) {
        if (str_eq(fields->items[i].key, wanted)) {
            return &fields->items[i];
        }
    }
    return NULL;
}

static const Field *member_named(const Field *map, Str name)
{
    for (size_t i = 0; i < map->items.len; i++) {
        if (str_eq(map->items.items[i].name, name)) {
            return &map->items.items[i];
        }
    }
    return NULL;
}

const Field *field_at(const Field *map, const char *path)
{
    Str rest = str_from(path);
    for (Str name; map && str_next(&rest, '.', &name);) {
        map = member_named(map, name);
    }
    return map;
}

Str field_text_at(const Field *map, const char *path)
{
    const Field *member = field_at(map, path);
    return member && member->text.len ? member->text : STR("");
}

static void add_on_one_line(Buf *out, Str text)
{
    Str line;
    for (bool first = true; str_next_line(&text, &line); first = false) {
        line = str_trim(line);
        if (line.len && !first) {
            buf_add_char(out, ' ');
        }
        buf_add(out, line);
    }
}

static void add_values(Buf *out, const Field *field)
{
    if (out->len && field->text.len) {
        buf_add(out, STR(", "));
    }
    add_on_one_line(out, field->text);

    for (size_t i = 0; i < field->items.len; i++) {
        add_values(out, &field->items.items[i]);
    }
}

Str field_text(Arena *arena, const Field *field)
{
    if (!field) {
        return STR("");
    }
    if (field->shape == FIELD_TEXT && !str_contains(field->text, STR("\n"))) {
        return field->text;
    }

    Buf out = buf_new(arena);
    add_values(&out, field);
    return buf_str(&out);
}

StrList field_words(Arena *arena, const Field *field, char separator)
{
    if (!field || field->shape == FIELD_TEXT) {
        return str_split(arena, field_text(arena, field), separator);
    }

    StrList words = {0};
    for (size_t i = 0; i < field->items.len; i++) {
        VEC_PUSH(arena, &words, field_text(arena, &field->items.items[i]));
    }
    return words;
}

bool field_to_bool(const Field *field, bool *flag)
{
    static const struct {
        const char *mark;
        bool flag;
    } marks[] = {
        {"x", true},  {"X", true},  {"✓", true},  {"✔", true},
        {"-", false}, {"–", false}, {"—", false},
    };

    if (str_to_bool(field->text, flag)) {
        return true;
    }
    for (size_t i = 0; i < COUNT_OF(marks); i++) {
        if (str_is(field->text, marks[i].mark)) {
            *flag = marks[i].flag;
            return true;
        }
    }
    return false;
}

bool field_flag(const Field *field, bool absent, Diags *diags)
{
    bool flag = absent;
    if (field && !field_to_bool(field, &flag)) {
        diag_error(diags, field->span, "'" STR_FMT "' must be yes or no, not '" STR_FMT "'",
                   STR_ARG(field->key), STR_ARG(field_text(diags->arena, field)));
        return absent;
    }
    return flag;
}

const Field *row_body(const Row *row)
{
    for (size_t i = 0; i < row->fields.len; i++) {
        const Field *field = &row->fields.items[i];
        if (str_is(field->key, "text") && !field->name.len) {
            return field;
        }
    }
    return NULL;
}

Str row_text(Arena *arena, const Row *row, const char *key)
{
    return field_text(arena, field_find(&row->fields, key));
}

/* Marked-up text beats a plain copy of itself, but not a plain text that says much more. */
static size_t richness(const Field *field)
{
    size_t total = field->text.len * (field->markup == MARKUP_PLAIN ? 1 : 2);
    for (size_t i = 0; i < field->items.len; i++) {
        total += richness(&field->items.items[i]);
    }
    return total;
}

/* In {"short": …, "full": …} or {"text": …, "html": …}, one member is all of the prose. */
static const Field *whole_prose(const Field *field)
{
    static const char *const keys[] = {"html", "full", "long", "value"};
    const Field *whole = NULL;
    for (size_t i = 0; !whole && i < COUNT_OF(keys); i++) {
        whole = field_find(&field->items, keys[i]);
    }
    return whole;
}

/* A cell or a JSON string does not say that it is Markdown, but words in **bold** show it. */
static Markup markup_of(const Field *field)
{
    if (field->markup == MARKUP_MARKDOWN || (!field->name.len && field->key.len) ||
        str_starts_with(field->text, STR("<"))) {
        return field->markup;
    }

    size_t open = str_find(field->text, STR("**"));
    Str words = open == STR_NOT_FOUND ? STR("") : str_skip(field->text, open + strlen("**"));
    size_t close = str_find(words, STR("**"));
    bool has_bold =
        close != STR_NOT_FOUND && close > 0 && !ascii_is_space(words.data[0]) &&
        !ascii_is_space(words.data[close - 1]) &&
        (!open || ascii_is_space(field->text.data[open - 1]) || field->text.data[open - 1] == '>');
    return has_bold ? MARKUP_MARKDOWN : field->markup;
}

/* Each item of a list is a passage of its own. */
static Node *parse_prose(Arena *arena, const Field *field, Diags *diags)
{
    if (field->shape == FIELD_TEXT) {
        return markup_parse(arena, markup_of(field), field->text, field->span, diags);
    }

    const Field *whole = whole_prose(field);
    if (whole) {
        return parse_prose(arena, whole, diags);
    }

    Node *document = node_new(arena, NODE_DOCUMENT);
    for (size_t i = 0; i < field->items.len; i++) {
        node_add_copies(arena, document, parse_prose(arena, &field->items.items[i], diags));
    }
    return document;
}

const Field *row_richest(const Row *row, const char *key)
{
    Str wanted = str_from(key);
    const Field *richest = NULL;
    size_t most = 0;

    for (size_t i = 0; i < row->fields.len; i++) {
        const Field *field = &row->fields.items[i];
        size_t amount = str_eq(field->key, wanted) ? richness(field) : 0;
        if (amount > most) {
            richest = field;
            most = amount;
        }
    }
    return richest;
}

Node *row_prose(Arena *arena, const Row *row, const char *key, Diags *diags)
{
    const Field *richest = row_richest(row, key);
    return richest ? parse_prose(arena, richest, diags) : NULL;
}

Field *row_add(Arena *arena, Row *row, const char *key, Str text, Span span)
{
    Str name = str_from(key);
    Field field = {.name = name, .key = name, .text = str_trim(text), .span = span, .known = true};
    VEC_PUSH(arena, &row->fields, field);
    return &VEC_LAST(&row->fields);
}

/* A sum of the items' hashes, so their order counts only where it is hashed with them. */
static Hash hash_items(const FieldList *items, bool ordered)
{
    Hash sum = {0};
    for (size_t i = 0; i < items->len; i++) {
        const Field *item = &items->items[i];
        Hash parts[] = {
            ordered ? (Hash){.low = i} : hash_of(item->key),
            hash_of(item->text),
            hash_items(&item->items, item->shape == FIELD_LIST),
        };
        Hash hash = hash_of((Str){(const char *)parts, sizeof parts});
        sum.low += hash.low;
        sum.high += hash.high;
    }
    return sum;
}

Hash fields_hash(const FieldList *fields)
{
    return hash_items(fields, false);
}

bool row_equals(const Row *a, const Row *b)
{
    return hash_eq(fields_hash(&a->fields), fields_hash(&b->fields));
}
