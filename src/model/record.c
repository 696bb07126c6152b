/* The part of a record that every system shares. */
#include "model/record.h"

#include "base/bytes.h"
#include "base/limits.h"
#include "base/os/path.h"
#include "base/unicode.h"
#include "model/system.h"
#include "text/html.h"
#include "text/plain.h"

const FieldName record_fields[] = {
    {.key = "name"},
    {.key = "slug"},
    {.key = "aliases", .aliases = "alias"},
    {.key = "tags", .aliases = "tag"},
    {.key = "secret"},
    {.key = "amends"},
    {.key = "card_text"},
    {.key = "text",
     .aliases = "description|description_formatted|description_formated|formatted_description|"
                "body|desc"},
    {0},
};

/* A link's address may name a secret record, so only its label is kept. */
static Str without_links(Arena *arena, Str text, Span span, Diags *diags)
{
    if (!str_contains(text, STR("[[")) && !str_contains(text, STR("]("))) {
        return text;
    }
    return plain_of(arena, markup_parse(arena, MARKUP_MARKDOWN, text, span, diags));
}

static StrList read_labels(Arena *arena, const Field *field, char separator, Diags *diags)
{
    if (!field) {
        return (StrList){0};
    }
    if (field->shape == FIELD_TEXT) {
        return str_split(arena, without_links(arena, field->text, field->span, diags), separator);
    }

    StrList labels = field_words(arena, field, separator);
    for (size_t i = 0; i < labels.len; i++) {
        labels.items[i] = without_links(arena, labels.items[i], field->span, diags);
    }
    return labels;
}

static Str read_slug(Arena *arena, const Record *record, Diags *diags)
{
    const Field *given = field_find(&record->row.fields, "slug");
    Str slug = unicode_slug(arena, given ? field_text(arena, given) : record->name);
    Span span = given ? given->span : record->row.span;

    if (slug.len == 0) {
        Diag *diag =
            diag_error(diags, span, "'" STR_FMT "' has no letter or digit to name a file by",
                       STR_ARG(record->name));
        diag_hint(diag, "give it a 'slug' of letters, digits and hyphens");
    } else if (slug.len > LIMIT_SLUG_SIZE) {
        Diag *diag = diag_error(
            diags, span, "the name is past the limit of %d bytes for a file name", LIMIT_SLUG_SIZE);
        diag_hint(diag, "give it a shorter 'slug'");
    }
    return slug;
}

/* The description, made ready to have more added to it. */
static Node *open_text(Arena *arena, Record *record)
{
    bool is_listed = false;
    for (size_t i = 0; i < record->passages.len; i++) {
        is_listed |= record->passages.items[i] == record->text;
    }
    if (!is_listed) {
        VEC_PUSH(arena, &record->passages, record->text);
    }
    return record->text;
}

/* What house rules append, and then the game master's notes. They become part of the description,
 * so that every template and formatter shows them. */
static void add_afterwords(Arena *arena, Record *record, Diags *diags)
{
    Node notes = {.kind = NODE_DOCUMENT};
    for (size_t i = 0; i < record->row.fields.len; i++) {
        Field *field = &record->row.fields.items[i];
        if (str_is(field->key, APPENDED_KEY)) {
            Row alone = {.fields = {.items = field, .len = 1}};
            Node *region = node_add_region(arena, &notes, STR("house-rule"));
            node_add_copies(arena, region, row_prose(arena, &alone, APPENDED_KEY, diags));
        }
    }
    secrets_add_notes(arena, &notes, &record->row, diags);
    if (notes.first) {
        node_add_copies(arena, open_text(arena, record), &notes);
    }
    if (record->card_text) {
        node_add_copies(arena, record->card_text, &notes);
    }
}

/* Markup is read with no knowledge of the site, so the words that it adds are English until now. */
static void translate_own_words(Arena *arena, const Labels *labels, Node *parent)
{
    for (Node *node = parent ? parent->first : NULL; node; node = node->next) {
        if (node->is_own_words) {
            node->text = labels_words(arena, labels, "note", node->text);
            node->is_own_words = false;
        }
        translate_own_words(arena, labels, node);
    }
}

Record *record_new(Arena *arena, const OpenSystem *open, Row row, Diags *diags)
{
    const System *system = open->system;
    Str name = str_copy(arena, str_collapse_spaces(arena, row_text(arena, &row, "name")));
    if (name.len == 0) {
        diag_error(diags, row.span, "this %s has no name", system->kind->name);
        return NULL;
    }

    Record *record = NEW(arena, Record);
    *record = (Record){.system = system,
                       .rules = open->rules,
                       .labels = open->labels,
                       .folder = open->folder,
                       .row = row,
                       .name = name};
    record->sort_key = unicode_sort_key(arena, name);
    record->slug = read_slug(arena, record, diags);
    record->path = path_join(arena, record->folder, record->slug);

    /* Names hold commas ("Sleep, Greater"), so a line of old names is split at semicolons. */
    record->aliases = read_labels(arena, field_find(&row.fields, "aliases"), ';', diags);
    record->tags = read_labels(arena, field_find(&row.fields, "tags"), ',', diags);
    record->secret = field_flag(field_find(&row.fields, "secret"), false, diags);
    record->picture = field_find(&row.fields, "image");
    record->card_text = record_prose(arena, record, "card_text", diags);
    record->category = str_from(system->kind->name);

    system->derive(arena, record, diags);
    if (!record->text) {
        record->text = node_new(arena, NODE_DOCUMENT);
    }
    add_afterwords(arena, record, diags);
    for (size_t i = 0; !open->labels->is_plain && i < record->passages.len; i++) {
        translate_own_words(arena, open->labels, record->passages.items[i]);
    }
    record_set_row_digest(record);
    return record;
}

Str record_page(Arena *arena, const Record *record)
{
    return STR_CONCAT(arena, record->path, STR(".html"));
}

Node *record_prose(Arena *arena, Record *record, const char *key, Diags *diags)
{
    Node *document = row_prose(arena, &record->row, key, diags);
    if (document) {
        VEC_PUSH(arena, &record->passages, document);
    }
    return document;
}

Str record_field_text(const Field *field, EvalContext *eval)
{
    Arena *arena = eval->arena;
    Str text = field_text(arena, field);
    if (!bytes_has_any(text, STR("<[]"))) {
        return text;
    }

    if (markup_is_html(text)) {
        text = plain_of(arena, markup_parse(arena, MARKUP_HTML, text, field->span, eval->diags));
    } else {
        text = without_links(arena, text, field->span, eval->diags);
    }
    return str_contains(text, STR("\n")) ? str_collapse_spaces(arena, text) : text;
}

Str record_key_text(Arena *arena, const Record *record, Str key)
{
    Str words = str_is(key, "text") ? STR("description")
                                    : str_join(arena, str_split(arena, key, '_'), STR(" "));
    return labels_value(record->labels, "field", words);
}

Str record_amended_text(Arena *arena, const Record *record)
{
    StrList names = {0};
    for (size_t i = 0; i < record->amended.len; i++) {
        VEC_PUSH(arena, &names, record_key_text(arena, record, record->amended.items[i]));
    }
    return str_join(arena, names, STR(", "));
}

Str record_html(const Record *record, const Node *document, EvalContext *eval)
{
    HtmlWords words = html_english;
    if (!record->labels->is_plain) {
        words.table = labels_value(record->labels, "note", words.table);
        words.done = labels_value(record->labels, "note", words.done);
        words.to_do = labels_value(record->labels, "note", words.to_do);
    }
    return html_with_words(eval->arena, document, eval->root, &words);
}

static Json *own_fields_json(const Record *record, EvalContext *eval)
{
    Arena *arena = eval->arena;
    Json *object = json_object(arena);

    for (size_t i = 0; i < record->row.fields.len; i++) {
        const Field *field = &record->row.fields.items[i];
        if (!field->known && field->key.len && !json_get(object, field->key)) {
            json_set_str(arena, object, str_terminated(arena, field->key),
                         record_field_text(field, eval));
        }
    }
    return object;
}

Json *record_json(const Record *record, EvalContext *eval)
{
    Arena *arena = eval->arena;
    Json *object = json_object(arena);

    json_set_str(arena, object, "name", record->name);
    json_set_str(arena, object, "kind", str_from(record->system->kind->name));
    json_set_str(arena, object, "game", str_from(record->system->id));
    json_set_str(arena, object, "slug", record->slug);
    if (record->system->describe) {
        record->system->describe(object, record, eval);
    }

    /* The system's own word on any of these stands. */
    const struct {
        const char *key;
        Json *value;
    } common[] = {
        {"subtitle", json_str(arena, record->subtitle)},
        {"summary", json_str(arena, record->summary)},
        {"aliases", json_strings(arena, record->aliases)},
        {"tags", json_strings(arena, record->tags)},
        {"secret", json_bool(arena, record->secret)},
        {"fields", own_fields_json(record, eval)},
        {"text", json_built_str(arena, plain_of(arena, record->text))},
        {"html", json_built_str(arena, record_html(record, record->text, eval))},
    };
    for (size_t i = 0; i < COUNT_OF(common); i++) {
        if (!json_get(object, str_from(common[i].key))) {
            json_set(object, common[i].key, common[i].value);
        }
    }
    return object;
}
