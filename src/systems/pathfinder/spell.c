/* Derives a spell from its row: the order of the steps, and the prose. */
#include "base/limits.h"
#include "base/unicode.h"
#include "systems/pathfinder/patterns.h"
#include "systems/pathfinder/values.h"
#include "text/plain.h"

enum { LONGEST_SUMMARY = 300, SENTENCE_SIZE = 140 };

const Heading section_headings[SECTION_COUNT] = {
    [SECTION_MYTHIC] = {"mythic_text", "Mythic"},
    [SECTION_AUGMENTED] = {"augmented", "Augmented"},
    [SECTION_HAUNT] = {"haunt", "Haunt Statistics"},
};

static const char *const override_keys[GUESS_COUNT] = {
    [GUESS_HP_DAMAGE] = "hp_damage",
    [GUESS_SINGLE_TARGET] = "single_target",
    [GUESS_TARGETS_PER_LEVEL] = "targets_per_level",
};

/* The fields that are cut into items, each of which costs far more than its bytes. */
static const char *const list_keys[] = {
    "level", "school", "subschool", "descriptors", "domains", "bloodlines", "patrons", "metamagic",
};

Scanner spell_scanner(const Record *record, Diags *diags)
{
    const SpellRules *rules = record->rules;
    return (Scanner){.patterns = rules->patterns, .diags = diags, .span = record->row.span};
}

/* Some files keep a description's tables and later paragraphs apart, as [{body: ...}]. */
static void append_sections(Loading *loading, const Field *list)
{
    for (size_t i = 0; list && i < list->items.len; i++) {
        const Field *section = &list->items.items[i];
        const Field *body = value_member(section, "body|text");

        if (body) {
            node_add_copies(
                loading->arena, loading->record->text,
                markup_parse(loading->arena, body->markup, body->text, body->span, loading->diags));
        }
        append_sections(loading, value_member(section, "sections"));
    }
}

/* Paragraphs of HTML are a description, whatever their field is called. */
static bool text_is_summary(const Loading *loading)
{
    const Field *summary = value_field(loading, "summary");
    return summary && str_starts_with(summary->text, STR("<p>")) && !value_field(loading, "text");
}

static void read_prose(Loading *loading)
{
    Record *record = loading->record;
    Spell *spell = loading->spell;

    Node *text = record_prose(loading->arena, record, text_is_summary(loading) ? "summary" : "text",
                              loading->diags);
    if (text) {
        record->text = text;
        append_sections(loading, value_field(loading, "sections"));
    }

    for (Section section = 0; section < SECTION_COUNT; section++) {
        spell->sections[section] =
            record_prose(loading->arena, record, section_headings[section].key, loading->diags);
    }

    /* `mythic` is a flag in sheets, but the natural name for the text in a file of one's own. */
    const Field *mythic = value_field(loading, "mythic");
    if (mythic && !field_to_bool(mythic, &spell->flags[FLAG_MYTHIC]) &&
        !spell->sections[SECTION_MYTHIC]) {
        spell->sections[SECTION_MYTHIC] =
            record_prose(loading->arena, record, "mythic", loading->diags);
    }
    spell->flags[FLAG_MYTHIC] |= spell->sections[SECTION_MYTHIC] != NULL;
}

static Str opening_paragraph(Arena *arena, const Node *text)
{
    const Node *block = text->first;
    while (block && block->kind != NODE_PARAGRAPH) {
        block = block->next;
    }
    return plain_of(arena, block);
}

/* On one line, and cut between words if it is long. */
static Str first_sentence(Loading *loading, Str paragraph)
{
    Str sentence = unicode_truncate(paragraph, SENTENCE_SIZE);
    Match end;
    if (scan_find(&loading->scanner, FIND_SENTENCE_END, sentence, 0, &end)) {
        return value_tidy(loading->scratch, str_slice(sentence, 0, end.end));
    }
    if (sentence.len == paragraph.len) {
        return value_tidy(loading->scratch, sentence);
    }

    size_t cut = sentence.len;
    while (cut > 0 && paragraph.data[cut] != ' ') {
        cut--;
    }
    while (cut > 0 && strchr(",;:(", paragraph.data[cut - 1])) {
        cut--;
    }
    sentence = value_tidy(loading->scratch, cut > 0 ? str_slice(sentence, 0, cut) : sentence);
    return str_format(loading->scratch, STR_FMT "…", STR_ARG(sentence));
}

/* Beside a `body`, a short `description` is the summary. */
static Str read_summary(Loading *loading, Str opening)
{
    const Field *summary = text_is_summary(loading) ? NULL : value_field(loading, "summary");
    Field whole = {.shape = FIELD_MAP, .items = loading->record->row.fields};

    if (!summary && value_member(&whole, "body")) {
        summary = value_member(&whole, "description");
        summary = summary && summary->text.len <= LONGEST_SUMMARY ? summary : NULL;
    }
    return summary ? value_text(loading, summary)
                   : str_copy(loading->arena, first_sentence(loading, opening));
}

static Str read_base_name(Loading *loading, Str opening)
{
    Match match;
    bool found = scan_find(&loading->scanner, FIND_BASE_SPELL, opening, 0, &match);
    return found ? str_copy(loading->arena, match.group[1]) : (Str){0};
}

static void read_overrides(Loading *loading)
{
    for (Guess guess = 0; guess < GUESS_COUNT; guess++) {
        const Field *field = value_field(loading, override_keys[guess]);
        if (field) {
            bool holds = field_flag(field, false, loading->diags);
            loading->spell->overrides[guess] = holds ? OVERRIDE_YES : OVERRIDE_NO;
        }
    }
    feats_read_overrides(loading);
}

static bool refuse_long_lists(Loading *loading)
{
    const FieldList *fields = &loading->record->row.fields;

    for (size_t i = 0; i < fields->len; i++) {
        const Field *field = &fields->items[i];
        bool may_be_long = field->shape != FIELD_TEXT || field->text.len > LIMIT_SPELL_LIST_SIZE;

        for (size_t key = 0; may_be_long && key < COUNT_OF(list_keys); key++) {
            if (str_is(field->key, list_keys[key]) &&
                field_text(loading->arena, field).len > LIMIT_SPELL_LIST_SIZE) {
                diag_error(loading->diags, field->span, "'%s' is past the limit of %d bytes",
                           list_keys[key], LIMIT_SPELL_LIST_SIZE);
                return true;
            }
        }
    }
    return false;
}

static void read_spell(Loading *loading)
{
    school_read(loading);
    levels_read(loading);
    lines_read(loading);
    marks_read(loading);
    grants_read(loading);
    read_overrides(loading);

    read_prose(loading);
    gaps_check(loading);

    Str opening = opening_paragraph(loading->scratch, loading->record->text);
    loading->record->summary = read_summary(loading, opening);
    loading->record->base_name = read_base_name(loading, opening);
}

void spell_derive(Arena *arena, Record *record, Diags *diags)
{
    Loading loading = {
        .arena = arena,
        .scratch = arena_new(),
        .diags = diags,
        .record = record,
        .spell = NEW(arena, Spell),
        .scanner = spell_scanner(record, diags),
    };
    record->data = loading.spell;
    record->category = STR("spell");
    record->text = node_new(arena, NODE_DOCUMENT);

    if (!refuse_long_lists(&loading) && !games_refuse_other(&loading)) {
        read_spell(&loading);
    }
    arena_free(loading.scratch);
}
