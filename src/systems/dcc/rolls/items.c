/* Rows that are written as data, in JSON or front matter. */
#include "systems/dcc/rolls/rolls.h"
#include "systems/dcc/word.h"

#define RANGE_KEYS "roll|range|check|spell_check|result|from|min|low|to|max|high"

static bool is_range_key(Deriving *deriving, const Field *item)
{
    Range range;
    return word_among(item->key, RANGE_KEYS) && range_parse(&deriving->scanner, item->text, &range);
}

/* Flags such as "lost": true only repeat the text. */
static void add_values(Deriving *deriving, Result *row, const Field *field, Str heading)
{
    if (word_among(field->key, "actions") && field->shape == FIELD_LIST) {
        row->declared =
            str_join(deriving->arena, field_words(deriving->arena, field, ';'), STR(";"));
        return;
    }
    if (word_among(field->key, "actions") || !word_among(field->text, "true|false")) {
        rolls_add_cell(deriving, row, heading, field->markup, field->text);
    }

    for (size_t i = 0; i < field->items.len; i++) {
        const Field *item = &field->items.items[i];
        bool is_text = word_among(item->name, TEXT_HEADINGS) || (item->name.len == 0 && i == 0);
        Range range;
        if (range_parse(&deriving->scanner, item->name, &range)) {
            add_values(deriving, row, item, range_text(deriving->arena, range));
        } else if (field->name.len || !is_range_key(deriving, item)) {
            add_values(deriving, row, item, is_text ? heading : item->name);
        }
    }
}

/* {"roll": "2-11", ...} or {"from": 2, "to": 11, ...}. The last row may leave out "to". */
static bool range_of_item(Deriving *deriving, const Field *item, bool is_last, Range *range)
{
    bool found = false;
    for (size_t i = 0; i < item->items.len; i++) {
        const Field *part = &item->items.items[i];
        if (is_range_key(deriving, part) && !word_among(part->key, "to|max|high") && !found) {
            found = range_parse(&deriving->scanner, part->text, range);
            range->or_more |= is_last && word_among(part->key, "from|min|low");
        }
    }
    for (size_t i = 0; found && i < item->items.len; i++) {
        const Field *part = &item->items.items[i];
        if (word_among(part->key, "to|max|high") && str_to_int(part->text, &range->to)) {
            range->or_more = false;
        }
    }
    return found;
}

Results rolls_read_items(Deriving *deriving, const Field *field)
{
    Results rows = {0};
    for (size_t i = 0; i < field->items.len; i++) {
        Field item = field->items.items[i];
        Result row = {.span = item.span};
        Match match = {0};

        if (!item.name.len && scan_find(&deriving->scanner, SHAPE_ROW, item.text, 0, &match)) {
            row.range = range_caught(&deriving->scanner, SHAPE_ROW, &match);
            item.text = str_skip(item.text, match.end);
        } else if (!range_parse(&deriving->scanner, item.name, &row.range) &&
                   !range_of_item(deriving, &item, i + 1 == field->items.len, &row.range)) {
            rolls_warn_of_no_range(deriving, item.span);
            continue;
        }
        add_values(deriving, &row, &item, (Str){0});
        VEC_PUSH(deriving->arena, &rows, row);
    }
    return rows;
}
