/* Puts a caster's spells in one table. */
#include "casting/sheet.h"

#include "base/unicode.h"
#include "casting/marks.h"

enum { MOST_AMOUNTS = 3, LONGEST_RULE = 40 };

static const char *const column_titles[] = {"sheet.spell", "sheet.save", "sheet.range",
                                            "sheet.duration", "sheet.effect"};

StrList cast_notes(const Record *record, EvalContext *eval)
{
    StrList notes = cast_feat_names(record, eval);
    CastLevel level = cast_level(record, eval);
    str_list_add_new(eval->arena, &notes, level.mark);
    return notes;
}

/* The numbers that have no column of their own. */
static void add_effects(StrList *list, const Cast *cast, const Record *record, EvalContext *eval)
{
    const CastLine lines[] = {CAST_TIME, CAST_TARGETS, CAST_AREA, CAST_EFFECT};
    CastAmounts amounts = cast_amounts(record, record->text, eval);

    size_t added = 0;
    for (size_t i = 0; i < amounts.len && added < MOST_AMOUNTS; i++) {
        const CastAmount *amount = &amounts.items[i];
        Str shown = cast_amount_shown(amount);
        int bare = 0;

        /* Away from its sentence, a number alone says nothing. */
        if (amount->noun.len || !str_to_int(shown, &bare) || shown.data[0] == '+') {
            Str noun = labels_value(record->labels, "amount", amount->noun);
            Str words = str_format(eval->arena, STR_FMT " " STR_FMT, STR_ARG(shown), STR_ARG(noun));
            str_list_add_new(eval->arena, list, str_trim(words));
            added++;
        }
    }
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        str_list_add_new(eval->arena, list, cast->lines[lines[i]]);
    }
}

static Str dc_text(Arena *arena, const Labels *labels, int dc)
{
    return dc ? LABEL(arena, labels, "casting.dc", WITH_NUMBER("dc", dc)) : STR("");
}

static Str attack_text(Arena *arena, const Labels *labels, const Cast *cast)
{
    return cast->attack.len
               ? LABEL(arena, labels, "casting.to_hit", WITH_TEXT("bonus", cast->attack))
               : STR("");
}

StrList cast_numbers(const Record *record, EvalContext *eval)
{
    Arena *arena = eval->arena;
    Cast cast = cast_work_out(record, eval);

    StrList numbers = {0};
    str_list_add_new(arena, &numbers, dc_text(arena, record->labels, cast.dc));
    str_list_add_new(arena, &numbers, attack_text(arena, record->labels, &cast));
    str_list_add_new(arena, &numbers, cast.lines[CAST_RANGE]);
    str_list_add_new(arena, &numbers, cast.lines[CAST_DURATION]);
    add_effects(&numbers, &cast, record, eval);
    return numbers;
}

static Node *add_cell(Arena *arena, Node *row)
{
    return node_add(arena, node_add(arena, row, NODE_CELL), NODE_PARAGRAPH);
}

/* A line of the stat block as it is written, or "see text" if that is long. */
static Str written_line(const Record *record, const char *fact_name, EvalContext *eval)
{
    FactValue value = fact_get(fact_find(record->system, str_from(fact_name)), record, eval);
    Str text = value.len ? value.items[0].text : STR("");
    return text.len > LONGEST_RULE ? labels_text(record->labels, "sheet.see_text") : text;
}

static void add_name_cell(Node *row, const ListEntry *entry, EvalContext *eval)
{
    Arena *arena = eval->arena;
    Node *cell = add_cell(arena, row);
    node_add_with_text(arena, cell, NODE_BOLD, entry->record->name);
    if (entry->count) {
        node_add_text(arena, cell, STR(" "));
        cast_add_boxes(arena, cell, entry->count);
    }

    StrList notes = cast_notes(entry->record, eval);
    if (notes.len) {
        node_add(arena, cell, NODE_BREAK);
        node_add_with_text(arena, cell, NODE_ITALIC, str_join(arena, notes, STR(", ")));
    }
}

/* "DC 17 Reflex half", without what the rule has in brackets or after a semicolon. */
static void add_save_cell(Node *row, const Cast *cast, const Record *record, EvalContext *eval)
{
    Arena *arena = eval->arena;
    Node *cell = add_cell(arena, row);
    cast_add_value(arena, cell, attack_text(arena, record->labels, cast));
    node_add_text(arena, cell, cast->attack.len && cast->dc ? STR(" ") : STR(""));
    cast_add_value(arena, cell, dc_text(arena, record->labels, cast->dc));

    Str rule = labels_words(arena, record->labels, "ability", written_line(record, "saves", eval));
    Str rest;
    str_cut(rule, '(', &rule, &rest);
    str_cut(rule, ';', &rule, &rest);
    if (cast->dc && rule.len) {
        node_add_text(arena, cell, str_format(arena, " " STR_FMT, STR_ARG(str_trim(rule))));
    }
}

static void add_spell_row(Node *table, const ListEntry *entry, EvalContext *eval)
{
    Arena *arena = eval->arena;
    const Record *record = entry->record;
    Cast cast = cast_work_out(record, eval);
    Node *row = node_add(arena, table, NODE_ROW);

    add_name_cell(row, entry, eval);
    add_save_cell(row, &cast, record, eval);

    const CastLine columns[] = {CAST_RANGE, CAST_DURATION};
    for (size_t i = 0; i < COUNT_OF(columns); i++) {
        Str value = cast.lines[columns[i]];
        node_add_text(arena, add_cell(arena, row),
                      value.len ? value : written_line(record, cast_line_keys[columns[i]], eval));
    }

    StrList effects = {0};
    add_effects(&effects, &cast, record, eval);
    Node *cell = add_cell(arena, row);
    if (effects.len) {
        node_add_with_text(arena, cell, NODE_BOLD, str_join(arena, effects, STR("; ")));
        node_add_text(arena, cell, STR(" · "));
    }
    node_add_text(arena, cell, record->summary);
}

static Node *add_wide_row(Arena *arena, Node *table, bool is_header)
{
    Node *row = node_add(arena, table, NODE_ROW);
    Node *line = add_cell(arena, row);
    row->first->cell.columns = (int)COUNT_OF(column_titles);
    row->first->cell.header = is_header;
    row->first->cell.align = ALIGN_LEFT;
    return line;
}

/* The boxes are below the heading, whose dark background would hide a tick. */
static void add_level_rows(Arena *arena, const Labels *labels, Node *table, int level,
                           CastSlots slots)
{
    StrList heading = {0};
    str_list_add_new(arena, &heading,
                     level == NO_LEVEL
                         ? labels_text(labels, "list.other")
                         : LABEL(arena, labels, "list.level", WITH_NUMBER("level", level)));
    str_list_add_new(arena, &heading, dc_text(arena, labels, slots.dc));
    str_list_add_new(arena, &heading,
                     slots.known
                         ? LABEL(arena, labels, "sheet.known", WITH_NUMBER("count", slots.known))
                         : STR(""));
    str_list_add_new(arena, &heading,
                     slots.at_will ? labels_text(labels, "sheet.at_will") : STR(""));
    node_add_text(arena, add_wide_row(arena, table, true), str_join(arena, heading, STR(" · ")));
    if (slots.at_will || slots.count == 0) {
        return;
    }

    Node *line = add_wide_row(arena, table, false);
    node_add_with_text(arena, line, NODE_ITALIC,
                       str_format(arena, STR_FMT " ", STR_ARG(labels_text(labels, "sheet.slots"))));
    cast_add_boxes(arena, line, slots.count);
    if (slots.extra.len) {
        Str extra = LABEL(arena, labels, "sheet.extra_slot",
                          WITH_TEXT("kind", labels_value(labels, "slot", slots.extra)));
        node_add_with_text(arena, line, NODE_ITALIC,
                           str_format(arena, " " STR_FMT " ", STR_ARG(extra)));
        cast_add_boxes(arena, line, 1);
    }
}

/* In a site with two games, the slots are those of the game whose spells the sheet has. */
static CastSlots slots_at(ListEntries entries, const Caster *caster, int level)
{
    if (!caster || !caster->class_level || level == NO_LEVEL) {
        return (CastSlots){0};
    }

    const System *system = entries.len ? entries.items[0].record->system : caster->system;
    for (size_t i = 0; i < entries.len; i++) {
        system = entries.items[i].record->system == system ? system : caster->system;
    }
    const CastingRules *rules = system->casting ? system->casting : caster->system->casting;
    return rules ? rules->slots(caster, level) : (CastSlots){0};
}

static void add_level(Node *table, ListEntries entries, int level, const Labels *labels,
                      EvalContext *eval)
{
    CastSlots slots = slots_at(entries, eval->caster, level);
    bool has_heading = slots.count > 0 || slots.extra.len;
    if (has_heading) {
        add_level_rows(eval->arena, labels, table, level, slots);
    }

    for (size_t i = 0; i < entries.len; i++) {
        eval->entry = &entries.items[i];
        int own = cast_slot_level(eval->entry->record, eval);
        if ((own < SPELL_LEVELS ? own : NO_LEVEL) != level) {
            continue;
        }
        if (!has_heading) {
            add_level_rows(eval->arena, labels, table, level, slots);
            has_heading = true;
        }
        add_spell_row(table, eval->entry, eval);
    }
}

static void add_text_region(Arena *arena, Node *document, Str name, Str text)
{
    node_add_with_text(arena, node_add_region(arena, document, name), NODE_PARAGRAPH, text);
}

/* The name of something that a caster has chosen, from the first group of values that has it. */
static Str choice_name(Arena *arena, const Labels *labels, Str word)
{
    Str name = word;
    for (size_t i = 0; caster_choice_groups[i] && name.data == word.data; i++) {
        name = labels_value(labels, caster_choice_groups[i], word);
    }
    return unicode_capitalize(arena, name);
}

/* "Cleric 7 · caster level 7 · ability score 16 (+3) · Fire, Healing" */
static Str describe_caster(ListEntries entries, const Labels *labels, EvalContext *eval)
{
    Arena *arena = eval->arena;
    const Caster *caster = eval->caster;
    StrList parts = {0};
    str_list_add_new(arena, &parts, caster_title(arena, labels, caster));

    int caster_level = entries.len ? cast_work_out(entries.items[0].record, eval).caster_level : 0;
    if (caster_level && caster_level != caster->class_level) {
        str_list_add_new(
            arena, &parts,
            LABEL(arena, labels, "sheet.caster_level", WITH_NUMBER("level", caster_level)));
    }
    if (caster->stat) {
        Str modifier = str_format(arena, "%+d", caster_modifier(caster));
        str_list_add_new(arena, &parts,
                         LABEL(arena, labels, "sheet.ability_score",
                               WITH_NUMBER("score", caster->stat),
                               WITH_TEXT("modifier", modifier)));
    }
    str_list_add_new(arena, &parts, choice_name(arena, labels, caster->speciality));
    for (size_t i = 0; i < caster->extra_lists.len; i++) {
        str_list_add_new(arena, &parts, choice_name(arena, labels, caster->extra_lists.items[i]));
    }
    return str_join(arena, parts, STR(" · "));
}

Node *cast_sheet(Str title, ListEntries entries, const Labels *labels, EvalContext *eval)
{
    Arena *arena = eval->arena;
    Node *document = node_new(arena, NODE_DOCUMENT);
    add_text_region(arena, document, STR("title"), title);
    if (eval->caster) {
        add_text_region(arena, document, STR("tagline"), describe_caster(entries, labels, eval));
    }

    Node *table = node_add(arena, document, NODE_TABLE);
    Node *titles = node_add(arena, table, NODE_ROW);
    for (size_t i = 0; i < COUNT_OF(column_titles); i++) {
        node_add_with_text(arena, add_cell(arena, titles), NODE_ITALIC,
                           labels_text(labels, column_titles[i]));
    }

    for (int level = 0; level < SPELL_LEVELS; level++) {
        add_level(table, entries, level, labels, eval);
    }
    add_level(table, entries, NO_LEVEL, labels, eval);
    return document;
}
