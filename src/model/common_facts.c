/* The facts, phrases and tags that every kind of record has. */
#include "base/unicode.h"
#include "model/system.h"
#include "text/plain.h"

enum { NAME_OF_KIND, NAME_OF_GAME };
enum { LINE_NAME, LINE_SUBTITLE, LINE_SUMMARY };

static FactValue get_line(const Record *record, int which, EvalContext *eval)
{
    const Str lines[] = {record->name, record->subtitle, record->summary};
    return fact_of_text(eval->arena, lines[which]);
}

static FactValue get_system_name(const Record *record, int which, EvalContext *eval)
{
    const System *system = record->system;
    Str name = str_from(which == NAME_OF_GAME ? system->id : system->kind->name);
    return fact_of_keys(eval->arena, (StrList){.items = &name, .len = 1});
}

static FactValue get_text(const Record *record, int which, EvalContext *eval)
{
    (void)which;
    StrList texts = {0};
    for (size_t i = 0; i < record->passages.len; i++) {
        if (record->passages.items[i] != record->card_text) {
            VEC_PUSH(eval->arena, &texts, plain_of(eval->arena, record->passages.items[i]));
        }
    }
    Str text = texts.len == 1 ? texts.items[0] : str_join(eval->arena, texts, STR("\n\n"));
    return fact_of_text(eval->arena, text);
}

static FactValue get_tags(const Record *record, int which, EvalContext *eval)
{
    (void)which;
    FactValue value = {0};
    for (size_t i = 0; i < record->tags.len; i++) {
        Str tag = record->tags.items[i];
        VEC_PUSH(eval->arena, &value,
                 (FactEntry){.key = unicode_fold(eval->arena, tag), .text = tag});
    }
    return value;
}

static FactValue get_secret(const Record *record, int which, EvalContext *eval)
{
    (void)which;
    return fact_of_flag(eval->arena, record->secret);
}

/* All but the description, which `text` covers. */
static FactValue get_fields(const Record *record, int which, EvalContext *eval)
{
    (void)which;
    FactValue value = {0};
    for (size_t i = 0; i < record->row.fields.len; i++) {
        const Field *field = &record->row.fields.items[i];
        if (!str_is(field->key, "text") && !str_is(field->key, APPENDED_KEY) &&
            !secrets_is_note(field)) {
            VEC_PUSH(eval->arena, &value,
                     (FactEntry){.key = field->key, .text = record_field_text(field, eval)});
        }
    }
    return value;
}

static void print_text(Node *document, const Record *record, Str argument, EvalContext *eval)
{
    bool for_card = argument.len && record->card_text;
    node_add_copies(eval->arena, document, for_card ? record->card_text : record->text);
}

static void print_house_rule(Node *document, const Record *record, Str argument, EvalContext *eval)
{
    (void)argument;
    if (record->amended.len) {
        node_add_with_text(eval->arena, document, NODE_PARAGRAPH,
                           record_amended_text(eval->arena, record));
    }
}

static void print_gm_only(Node *document, const Record *record, Str argument, EvalContext *eval)
{
    (void)argument;
    if (record->marked_secret) {
        node_add_with_text(eval->arena, document, NODE_PARAGRAPH, STR("secret"));
    }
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
     .get = get_system_name,
     .which = NAME_OF_KIND,
     .same_for_system = true,
     .filter = FILTER(.name = "kind", .order = 10, .pinned = true, .initialisms = "npc"),
     .phrases = PHRASES({.yes = "kind is {choice}", .no = "kind is not {choice}"}),
     .tags = TAGS({.name = "kind"})},
    {.name = "game",
     .type = FACT_SET,
     .get = get_system_name,
     .which = NAME_OF_GAME,
     .same_for_system = true,
     .filter = FILTER(.name = "game", .order = 5, .pinned = true),
     .phrases = PHRASES({.yes = "game is {choice}", .no = "game is not {choice}"}),
     .tags = TAGS({.name = "game"})},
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
    {.name = "notices",
     .tags = TAGS({.name = "house-rule", .print = print_house_rule},
                  {.name = "gm-only", .print = print_gm_only})},
    {.name = "field",
     .type = FACT_TEXT,
     .get = get_fields,
     .costly = true,
     .phrases = PHRASES({.yes = "field {string} {text}"}),
     .tags = TAGS({.name = "field-{name}"})},
    {0},
};
