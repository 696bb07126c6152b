/* Turns a row of fields into a DCC spell. */
#include "base/unicode.h"
#include "systems/dcc/table.h"
#include "text/plain.h"
#include "text/summary.h"

enum { LONGEST_SUMMARY = 200 };

Str dcc_stat(const Record *record, const char *key, EvalContext *eval)
{
    return record_field_text(field_find(&record->row.fields, key), eval);
}

/* "2", "2nd" and "2 (wizard)" are all 2. */
static void read_level(DccLoader *loader, DccSpell *spell)
{
    const Field *field = field_find(&loader->record->row.fields, "level");
    Str text = field_text(loader->arena, field);
    size_t start = strcspn(str_terminated(loader->arena, text), "0123456789");
    size_t end = start;
    while (end < text.len && ascii_is_digit(text.data[end])) {
        end++;
    }

    spell->has_level = end == start + 1 && str_to_int(str_slice(text, start, end), &spell->level);
    if (field && !spell->has_level) {
        diag_warning(loader->diags, field->span, "'" STR_FMT "' is not a level from 0 to 9",
                     STR_ARG(unicode_truncate(text, 40)));
    }
}

static int by_range(const void *left, const void *right)
{
    const DccResult *a = left;
    const DccResult *b = right;
    if (a->range.from != b->range.from) {
        return a->range.from < b->range.from ? -1 : 1;
    }
    return a->range.to != b->range.to ? a->range.to - b->range.to : span_compare(a->span, b->span);
}

static void check_neighbours(DccLoader *loader, const DccResult *previous, const DccResult *row)
{
    Arena *arena = loader->arena;
    if (previous->range.or_more || row->range.from <= previous->range.to) {
        diag_warning(loader->diags, row->span,
                     "the row for " STR_FMT " overlaps the one for " STR_FMT,
                     STR_ARG(dcc_range_text(arena, row->range)),
                     STR_ARG(dcc_range_text(arena, previous->range)));
    } else if (row->range.from > previous->range.to + 1) {
        DccRollRange gap = {.from = previous->range.to + 1, .to = row->range.from - 1};
        diag_warning(loader->diags, row->span,
                     "there is a gap before this row: none covers " STR_FMT,
                     STR_ARG(dcc_range_text(arena, gap)));
    }
}

static void put_in_order(DccLoader *loader, DccResults *rows)
{
    VEC_SORT(rows, by_range);

    for (size_t i = 0; i < rows->len; i++) {
        const DccResult *row = &rows->items[i];
        if (row->range.to < row->range.from) {
            diag_warning(loader->diags, row->span, "the range " STR_FMT " runs backwards",
                         STR_ARG(dcc_range_text(loader->arena, row->range)));
        } else if (row->cells.len == 0) {
            diag_warning(loader->diags, row->span, "the row for " STR_FMT " has no text",
                         STR_ARG(dcc_range_text(loader->arena, row->range)));
        }
        if (i > 0) {
            check_neighbours(loader, row - 1, row);
        }
    }
}

static void read_tables(DccLoader *loader, DccSpell *spell)
{
    const Record *record = loader->record;
    for (size_t i = 0; i < SIDE_COUNT; i++) {
        const Field *field = field_find(&record->row.fields, dcc_side_keys[i]);
        if (field) {
            spell->sides[i] = dcc_read_side_table(loader, field);
            put_in_order(loader, &spell->sides[i].rows);
        }
    }

    const Field *results = field_find(&record->row.fields, "results");
    if (results) {
        spell->casting = dcc_read_casting_table(loader, results);
        put_in_order(loader, &spell->casting.rows);
    }
    if (spell->casting.rows.len == 0) {
        Diag *diag = diag_error(loader->diags, results ? results->span : record->row.span,
                                "'" STR_FMT "' has no casting table", STR_ARG(record->name));
        diag_hint(diag, "start each row on a line of its own with its range, as in "
                        "'12-13 The caster...', or give 'results' in JSON");
    }
}

/* The spell check, the save from the Save field, and then what the rows add. */
static DccActionList gather_actions(DccLoader *loader, DccResults rows)
{
    Arena *arena = loader->arena;
    const Row *fields = &loader->record->row;
    DccActionList saves = dcc_actions_of_save_field(
        arena, loader->grammar, row_text(arena, fields, "save"), fields->span, loader->diags);
    DccActionList actions = {0};
    VEC_PUSH(arena, &actions, (DccAction){.type = ACTION_CHECK});
    dcc_actions_append(arena, &actions, saves);

    for (size_t i = 0; i < rows.len; i++) {
        dcc_annotate(loader, rows, i);
        for (size_t j = 0; j < rows.items[i].actions.len; j++) {
            DccAction action = rows.items[i].actions.items[j];
            if (action.type != ACTION_SAVE || saves.len == 0) {
                VEC_PUSH(arena, &actions, action);
            }
        }
    }
    return dcc_actions_distinct(arena, actions);
}

/* "Level 2 DCC spell", with any remark on the level, such as the name of a patron. */
static Str subtitle_of(DccLoader *loader, const DccSpell *spell)
{
    Arena *arena = loader->arena;
    if (!spell->has_level) {
        return labels_text(loader->record->labels, "dcc.spell");
    }

    EvalContext eval = {.arena = arena, .diags = loader->diags};
    Str level = dcc_stat(loader->record, "level", &eval);
    Str type = LABEL(arena, loader->record->labels, "dcc.spell_of_level",
                     WITH_NUMBER("level", spell->level));
    Match match = {0};
    if (!scan_find(&loader->scanner, SHAPE_LEVEL_REMARK, level, 0, &match)) {
        return type;
    }
    Str remark = scan_group(&loader->scanner, SHAPE_LEVEL_REMARK, &match, "remark");
    return str_format(arena, STR_FMT " (" STR_FMT ")", STR_ARG(type), STR_ARG(remark));
}

void dcc_derive(Arena *arena, Record *record, Diags *diags)
{
    const DccRules *rules = record->rules;
    DccLoader loader = {
        arena, record, rules->grammar, {rules->shapes, diags, record->row.span, false}, diags};
    DccSpell *spell = NEW(arena, DccSpell);
    record->data = spell;
    record->text = record_prose(arena, record, "text", diags);

    dcc_warn_misread(&loader);
    read_level(&loader, spell);
    read_tables(&loader, spell);
    spell->notes = record_prose(arena, record, "notes", diags);
    spell->actions = gather_actions(&loader, spell->casting.rows);

    Str summary = dcc_stat(record, "summary", &(EvalContext){.arena = arena, .diags = diags});
    Str opening = summary_opening(arena, record->text);
    record->summary = summary.len ? summary : summary_sentence(arena, opening, LONGEST_SUMMARY);
    record->subtitle = subtitle_of(&loader, spell);
}
