/* A row of fields to a spell. */
#include "base/unicode.h"
#include "systems/dcc/table.h"
#include "text/plain.h"

enum { LONGEST_SUMMARY = 200 };

Str dcc_stat(const Record *record, const char *key, Reading *reading)
{
    return record_field_text(field_find(&record->row.fields, key), reading);
}

/* "2", "2nd" and "2 (wizard)" are all 2. */
static void read_level(Deriving *deriving, Spell *spell)
{
    const Field *field = field_find(&deriving->record->row.fields, "level");
    Str text = field_text(deriving->arena, field);
    size_t start = strcspn(str_terminated(deriving->arena, text), "0123456789");
    size_t end = start;
    while (end < text.len && ascii_is_digit(text.data[end])) {
        end++;
    }

    spell->has_level = end == start + 1 && str_to_int(str_slice(text, start, end), &spell->level);
    if (field && !spell->has_level) {
        diag_warning(deriving->diags, field->span, "'" STR_FMT "' is not a level from 0 to 9",
                     STR_ARG(unicode_truncate(text, 40)));
    }
}

static int by_range(const void *left, const void *right)
{
    const Result *a = left;
    const Result *b = right;
    if (a->range.from != b->range.from) {
        return a->range.from < b->range.from ? -1 : 1;
    }
    return a->range.to != b->range.to ? a->range.to - b->range.to : span_compare(a->span, b->span);
}

static void check_neighbours(Deriving *deriving, const Result *previous, const Result *row)
{
    Arena *arena = deriving->arena;
    if (previous->range.or_more || row->range.from <= previous->range.to) {
        diag_warning(
            deriving->diags, row->span, "the row for " STR_FMT " overlaps the one for " STR_FMT,
            STR_ARG(range_text(arena, row->range)), STR_ARG(range_text(arena, previous->range)));
    } else if (row->range.from > previous->range.to + 1) {
        Range gap = {.from = previous->range.to + 1, .to = row->range.from - 1};
        diag_warning(deriving->diags, row->span,
                     "there is a gap before this row: none covers " STR_FMT,
                     STR_ARG(range_text(arena, gap)));
    }
}

static void put_in_order(Deriving *deriving, Results *rows)
{
    VEC_SORT(rows, by_range);

    for (size_t i = 0; i < rows->len; i++) {
        const Result *row = &rows->items[i];
        if (row->range.to < row->range.from) {
            diag_warning(deriving->diags, row->span, "the range " STR_FMT " runs backwards",
                         STR_ARG(range_text(deriving->arena, row->range)));
        } else if (row->cells.len == 0) {
            diag_warning(deriving->diags, row->span, "the row for " STR_FMT " has no text",
                         STR_ARG(range_text(deriving->arena, row->range)));
        }
        if (i > 0) {
            check_neighbours(deriving, row - 1, row);
        }
    }
}

static void read_tables(Deriving *deriving, Spell *spell)
{
    const Record *record = deriving->record;
    for (size_t i = 0; i < SIDE_COUNT; i++) {
        const Field *field = field_find(&record->row.fields, dcc_side_keys[i]);
        if (field) {
            spell->sides[i] = dcc_read_side_table(deriving, field);
            put_in_order(deriving, &spell->sides[i].rows);
        }
    }

    const Field *results = field_find(&record->row.fields, "results");
    if (results) {
        spell->casting = dcc_read_casting_table(deriving, results);
        put_in_order(deriving, &spell->casting.rows);
    }
    if (spell->casting.rows.len == 0) {
        Diag *diag = diag_error(deriving->diags, results ? results->span : record->row.span,
                                "'" STR_FMT "' has no casting table", STR_ARG(record->name));
        diag_hint(diag, "start each row on a line of its own with its range, as in "
                        "'12-13 The caster...', or give 'results' in JSON");
    }
}

/* The spell check, the save from the Save field, and then what the rows add. */
static ActionList gather_actions(Deriving *deriving, Results rows)
{
    Arena *arena = deriving->arena;
    const Row *fields = &deriving->record->row;
    ActionList saves = actions_of_save_field(
        arena, deriving->grammar, row_text(arena, fields, "save"), fields->span, deriving->diags);
    ActionList actions = {0};
    VEC_PUSH(arena, &actions, (Action){.type = ACTION_CHECK});
    actions_append(arena, &actions, saves);

    for (size_t i = 0; i < rows.len; i++) {
        dcc_annotate(deriving, rows, i);
        for (size_t j = 0; j < rows.items[i].actions.len; j++) {
            Action action = rows.items[i].actions.items[j];
            if (action.type != ACTION_SAVE || saves.len == 0) {
                VEC_PUSH(arena, &actions, action);
            }
        }
    }
    return actions_distinct(arena, actions);
}

/* The first sentence, if it is short. */
static Str summary_of(Arena *arena, const Node *text)
{
    Str line = {0};
    Str plain = plain_of(arena, text);
    str_next_line(&plain, &line);

    size_t stop = str_find(line, STR(". "));
    Str sentence = stop == STR_NOT_FOUND ? line : str_slice(line, 0, stop + 1);
    return sentence.len <= LONGEST_SUMMARY ? sentence : (Str){0};
}

void dcc_derive(Arena *arena, Record *record, Diags *diags)
{
    const Rules *rules = record->rules;
    Deriving deriving = {
        arena, record, rules->grammar, {rules->shapes, diags, record->row.span, false}, diags};
    Spell *spell = NEW(arena, Spell);
    record->data = spell;
    record->text = record_prose(arena, record, "text", diags);

    read_level(&deriving, spell);
    read_tables(&deriving, spell);
    spell->notes = record_prose(arena, record, "notes", diags);
    spell->actions = gather_actions(&deriving, spell->casting.rows);

    Str summary = dcc_stat(record, "summary", &(Reading){.arena = arena, .diags = diags});
    record->summary = summary.len ? summary : summary_of(arena, record->text);
    record->subtitle =
        spell->has_level ? str_format(arena, "Level %d DCC spell", spell->level) : STR("DCC spell");
}
