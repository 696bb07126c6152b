/* Turns a row into a Pathfinder spell: runs the steps in order, and reads the prose. */
#include "base/limits.h"
#include "spells/missing_fields.h"
#include "systems/pathfinder/facts/metamagic.h"
#include "systems/pathfinder/import/import.h"
#include "systems/pathfinder/parts.h"
#include "systems/pathfinder/patterns.h"
#include "systems/pathfinder/read/steps.h"
#include "text/summary.h"

enum { SHORT_OPENING = 120, LONGEST_SUMMARY = 300, SENTENCE_SIZE = 140 };

static const char *const override_keys[INFERRED_COUNT] = {
    [INFERRED_HP_DAMAGE] = "hp_damage",
    [INFERRED_SINGLE_TARGET] = "single_target",
    [INFERRED_TARGETS_PER_LEVEL] = "targets_per_level",
};

static const ExpectedField expected_fields[] = {
    {"school", "school", "school", true},
    {"level", "level", "level|levels|lvl|lv|class|classes", true},
    {"descriptors", "descriptors", "descriptor|descriptors", false},
    {"casting_time", "casting_time", "casting|cast|action", false},
    {"components", "components_text", "components|component|comp|vsm", false},
    {"range", "range", "range|rng", false},
    {"targets", "targets|area|effect", "target|targets|area|aoe", false},
    {"duration", "duration", "duration|dur", false},
    {"saving_throw", "saves", "save|saving", false},
    {"spell_resistance", "spell_resistance", "resistance|resist|sr", false},
    {0},
};

/* The fields that are cut into items, each of which costs far more than its bytes. */
static const char *const list_keys[] = {
    "level", "school", "subschool", "descriptors", "domains", "bloodlines", "patrons", "metamagic",
};

/* Paragraphs of HTML are a description, whatever their field is called. */
static bool text_is_summary(const SpellLoader *loader)
{
    const Field *summary = value_field(loader, "summary");
    return summary && str_starts_with(summary->text, STR("<p>")) && !value_field(loader, "text");
}

static void read_prose(SpellLoader *loader)
{
    Record *record = loader->record;
    PfSpell *spell = pf_loading(loader);

    Node *text = record_prose(loader->arena, record, text_is_summary(loader) ? "summary" : "text",
                              loader->diags);
    if (text) {
        record->text = text;
        pf_psrd_append_sections(loader, value_field(loader, "sections"));
    }

    for (PfSection section = 0; section < SECTION_COUNT; section++) {
        spell->sections[section] =
            record_prose(loader->arena, record, pf_section_keys[section], loader->diags);
    }

    /* `mythic` is a flag in sheets, but the natural name for the text in a file of one's own. */
    const Field *mythic = value_field(loader, "mythic");
    if (mythic && !field_to_bool(mythic, &spell->flags[FLAG_MYTHIC]) &&
        !spell->sections[SECTION_MYTHIC]) {
        spell->sections[SECTION_MYTHIC] =
            record_prose(loader->arena, record, "mythic", loader->diags);
    }
    spell->flags[FLAG_MYTHIC] |= spell->sections[SECTION_MYTHIC] != NULL;
}

/* Beside a `body`, a short `description` is the summary. */
static Str read_summary(SpellLoader *loader, Str opening)
{
    const Field *summary = text_is_summary(loader) ? NULL : value_field(loader, "summary");
    Field whole = {.shape = FIELD_MAP, .items = loader->record->row.fields};

    if (!summary && value_member(&whole, "body")) {
        summary = value_member(&whole, "description");
        summary = summary && summary->text.len <= LONGEST_SUMMARY ? summary : NULL;
    }
    return summary
               ? value_text(loader, summary)
               : str_copy(loader->arena, summary_sentence(loader->scratch, opening, SENTENCE_SIZE));
}

static bool names_base(SpellLoader *loader, Str paragraph, Match *match)
{
    return phrases_occur(paragraph, "functions |works ") &&
           scan_find(&loader->scanner, FIND_LATER_BASE, paragraph, 0, match);
}

/* After a short opening, the rules start in the next paragraph. */
static bool find_later_base(SpellLoader *loader, Str opening, Match *match)
{
    if (names_base(loader, opening, match)) {
        return true;
    }

    const Node *text = loader->record->text;
    if (opening.len > SHORT_OPENING || !text || !text->first) {
        return false;
    }
    Str second = summary_opening(loader->scratch, &(Node){.first = text->first->next});
    return names_base(loader, second, match);
}

static Str read_base_name(SpellLoader *loader, Str opening)
{
    Match match;
    bool found = scan_find(&loader->scanner, FIND_BASE_SPELL, opening, 0, &match);
    bool names_a_part = found && (str_contains(match.group[1], STR(" version of ")) ||
                                  str_contains(match.group[1], STR(" function of ")) ||
                                  str_contains(match.group[1], STR(" option of ")));
    if (!found || names_a_part) {
        Match later;
        loader->record->base_is_loose = find_later_base(loader, opening, &later);
        if (loader->record->base_is_loose) {
            return str_copy(loader->arena, later.group[1]);
        }
    }
    return found ? str_copy(loader->arena, match.group[1]) : (Str){0};
}

static void read_overrides(SpellLoader *loader)
{
    for (PfInferred guess = 0; guess < INFERRED_COUNT; guess++) {
        const Field *field = value_field(loader, override_keys[guess]);
        if (field) {
            bool holds = field_flag(field, false, loader->diags);
            pf_loading(loader)->overrides[guess] = holds ? OVERRIDE_YES : OVERRIDE_NO;
        }
    }
    pf_feats_read_overrides(loader);
}

static bool refuse_long_lists(SpellLoader *loader)
{
    const FieldList *fields = &loader->record->row.fields;

    for (size_t i = 0; i < fields->len; i++) {
        const Field *field = &fields->items[i];
        bool may_be_long = field->shape != FIELD_TEXT || field->text.len > LIMIT_SPELL_LIST_SIZE;

        for (size_t key = 0; may_be_long && key < COUNT_OF(list_keys); key++) {
            if (str_is(field->key, list_keys[key]) &&
                field_text(loader->arena, field).len > LIMIT_SPELL_LIST_SIZE) {
                diag_error(loader->diags, field->span, "'%s' is past the limit of %d bytes",
                           list_keys[key], LIMIT_SPELL_LIST_SIZE);
                return true;
            }
        }
    }
    return false;
}

static void read_spell(SpellLoader *loader)
{
    pf_school_read(loader);
    pf_levels_read(loader);
    pf_lines_read(loader);
    pf_keywords_read(loader);
    pf_grants_read(loader);
    read_overrides(loader);

    read_prose(loader);
    missing_fields_warn(loader, expected_fields);

    Str opening = summary_opening(loader->scratch, loader->record->text);
    loader->record->summary = read_summary(loader, opening);
    loader->record->base_name = read_base_name(loader, opening);
}

void pf_derive(Arena *arena, Record *record, Diags *diags)
{
    SpellLoader loader = {
        .arena = arena,
        .scratch = arena_new(),
        .diags = diags,
        .record = record,
        .scanner = pf_scanner(record, diags),
        .notes = ((const PfRules *)record->rules)->notes,
    };
    record->data = NEW(arena, PfSpell);
    record->category = STR("spell");
    record->text = node_new(arena, NODE_DOCUMENT);

    if (!refuse_long_lists(&loader) && !pf_refuse_other_game(&loader)) {
        read_spell(&loader);
    }
    arena_free(loader.scratch);
}
