/* The facts, phrases and tags that every kind of record has. */
#include "base/unicode.h"
#include "model/system.h"
#include "text/plain.h"

enum { LINE_NAME, LINE_SUBTITLE, LINE_SUMMARY };

static FactValue get_line(const Record *record, int which, Reading *reading)
{
    const Str lines[] = {record->name, record->subtitle, record->summary};
    return fact_of_text(reading->arena, lines[which]);
}

static FactValue get_kind(const Record *record, int which, Reading *reading)
{
    (void)which;
    FactValue value = {0};
    VEC_PUSH(reading->arena, &value, (FactEntry){.key = str_from(record->system->kind)});
    return value;
}

static FactValue get_text(const Record *record, int which, Reading *reading)
{
    (void)which;
    StrList texts = {0};
    for (size_t i = 0; i < record->passages.len; i++) {
        if (record->passages.items[i] != record->card_text) {
            VEC_PUSH(reading->arena, &texts, plain_of(reading->arena, record->passages.items[i]));
        }
    }
    Str text = texts.len == 1 ? texts.items[0] : str_join(reading->arena, texts, STR("\n\n"));
    return fact_of_text(reading->arena, text);
}

static FactValue get_tags(const Record *record, int which, Reading *reading)
{
    (void)which;
    FactValue value = {0};
    for (size_t i = 0; i < record->tags.len; i++) {
        Str tag = record->tags.items[i];
        VEC_PUSH(reading->arena, &value,
                 (FactEntry){.key = unicode_fold(reading->arena, tag), .text = tag});
    }
    return value;
}

static FactValue get_secret(const Record *record, int which, Reading *reading)
{
    (void)which;
    return fact_of_flag(reading->arena, record->secret);
}

/* All but the description, which `text` covers. */
static FactValue get_fields(const Record *record, int which, Reading *reading)
{
    (void)which;
    FactValue value = {0};
    for (size_t i = 0; i < record->row.fields.len; i++) {
        const Field *field = &record->row.fields.items[i];
        if (!str_is(field->key, "text")) {
            VEC_PUSH(reading->arena, &value,
                     (FactEntry){.key = field->key, .text = record_field_text(field, reading)});
        }
    }
    return value;
}

static void print_text(Node *document, const Record *record, Str argument, Reading *reading)
{
    bool for_card = argument.len && record->card_text;
    node_add_copies(reading->arena, document, for_card ? record->card_text : record->text);
}

const Fact common_facts[] = {
    {.name = "name",
     .type = FACT_TEXT,
     .get = get_line,
     .which = LINE_NAME,
     .phrases = PHRASES({.yes = "name {text}"}),
     .tags = TAGS({.name = "name"})},
    {.name = "kind",
     .type = FACT_SET,
     .get = get_kind,
     .open = true,
     .phrases = PHRASES({.yes = "kind is {choice}", .no = "kind is not {choice}"}),
     .tags = TAGS({.name = "kind"})},
    {.name = "text",
     .type = FACT_TEXT,
     .get = get_text,
     .costly = true,
     .phrases = PHRASES({.yes = "text {text}"}),
     .tags = TAGS({.name = "text", .print = print_text},
                  {.name = "card-text", .key = "card", .print = print_text})},
    {.name = "subtitle",
     .type = FACT_TEXT,
     .get = get_line,
     .which = LINE_SUBTITLE,
     .tags = TAGS({.name = "subtitle"})},
    {.name = "summary",
     .type = FACT_TEXT,
     .get = get_line,
     .which = LINE_SUMMARY,
     .tags = TAGS({.name = "summary"})},
    {.name = "tags",
     .type = FACT_SET,
     .get = get_tags,
     .phrases = PHRASES({.yes = "tag is {string}", .no = "tag is not {string}"}),
     .tags = TAGS({.name = "tags"})},
    {.name = "secret",
     .type = FACT_FLAG,
     .get = get_secret,
     .phrases = PHRASES({.yes = "is secret", .no = "is not secret"}),
     .tags = TAGS({.name = "secret", .literal = "secret"})},
    {.name = "field",
     .type = FACT_TEXT,
     .get = get_fields,
     .costly = true,
     .phrases = PHRASES({.yes = "field {string} {text}"}),
     .tags = TAGS({.name = "field-{name}"})},
    {0},
};
