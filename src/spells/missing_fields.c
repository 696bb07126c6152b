/* Checks a spell against its game's table of expected fields, and suggests the user's own field
 * that may hold a missing one. */
#include "spells/missing_fields.h"

#include "model/fact.h"
#include "spells/audit.h"
#include "spells/values.h"

/* A field of the user's own that is this long reads like a description. */
enum { PROSE_SIZE = 200 };

static const char text_words[] = "description|desc|descr|text|html|content|details|entries|rules";

/* The first field of the user's own with one of the words in its name, or NULL. */
static const Field *own_field_with(const SpellLoader *loader, const char *words)
{
    const FieldList *fields = &loader->record->row.fields;
    for (size_t i = 0; i < fields->len; i++) {
        Str key = fields->items[i].key;
        for (Str word; !fields->items[i].known && str_next(&key, '_', &word);) {
            if (term_among(word, words)) {
                return &fields->items[i];
            }
        }
    }
    return NULL;
}

static const Field *own_prose(const SpellLoader *loader)
{
    const FieldList *fields = &loader->record->row.fields;
    for (size_t i = 0; i < fields->len; i++) {
        if (!fields->items[i].known && fields->items[i].text.len >= PROSE_SIZE) {
            return &fields->items[i];
        }
    }
    return own_field_with(loader, text_words);
}

static void suggest(SpellLoader *loader, const char *key, const Field *own)
{
    if (own) {
        Diag *diag = diag_warning(loader->diags, own->span,
                                  "a spell has no '%s', and '" STR_FMT "' is not a known field",
                                  key, STR_ARG(own->name));
        diag->once = true;
        diag_hint(diag, "if they are the same, put '%s = " STR_FMT "' under [fields] in site.conf",
                  key, STR_ARG(own->name));
    }
}

static void require(SpellLoader *loader, const char *key, const char *words)
{
    const Field *own = value_field(loader, key) ? NULL : own_field_with(loader, words);
    suggest(loader, key, own);
    if (!own) {
        Diag *diag = diag_warning(loader->diags, loader->record->row.span,
                                  "'" STR_FMT "' has no %s", STR_ARG(loader->record->name), key);
        diag_hint(diag,
                  "add one; or if a field holds it, put '%s = ITS NAME' under [fields] in "
                  "site.conf",
                  key);
    }
}

/* Whether the spell has any of the field's facts. Adds those that are text to `values`. */
static bool gather_values(const SpellLoader *loader, const ExpectedField *expected,
                          AuditedValues *values)
{
    EvalContext eval = {.arena = loader->scratch, .diags = loader->diags};
    bool has_any = false;
    Str names = str_from(expected->facts);

    for (Str name; str_next(&names, '|', &name);) {
        const Fact *fact = fact_find(loader->record->system, name);
        FactValue value = fact_get(fact, loader->record, &eval);
        has_any = has_any || value.len > 0;

        for (size_t i = 0; i < value.len && fact->type == FACT_TEXT; i++) {
            const char *key = strchr(expected->facts, '|') ? fact->name : expected->key;
            VEC_PUSH(loader->scratch, values, (AuditedValue){key, value.items[i].text});
        }
    }
    return has_any;
}

void missing_fields_warn(SpellLoader *loader, const ExpectedField *all)
{
    AuditedValues values = {0};
    for (const ExpectedField *expected = all; expected->key; expected++) {
        if (gather_values(loader, expected, &values)) {
            continue;
        }
        if (expected->required) {
            require(loader, expected->key, expected->words);
        } else {
            suggest(loader, expected->key, own_field_with(loader, expected->words));
        }
    }

    if (!loader->record->text->first) {
        suggest(loader, "text", own_prose(loader));
    }
    audit_spell(loader, values);
}
