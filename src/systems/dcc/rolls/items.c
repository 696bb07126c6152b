/* Rows that are written as data, in JSON or front matter. */
#include "systems/dcc/rolls/rolls.h"
#include "text/word.h"

#define RANGE_KEYS "roll|range|check|spell_check|result|from|min|low|to|max|high"

static bool is_range_key(DccLoader *loader, const Field *item)
{
    DccRollRange range;
    return word_among(item->key, RANGE_KEYS) &&
           dcc_range_parse(&loader->scanner, item->text, &range);
}

/* Flags such as "lost": true only repeat the text. */
static void add_values(DccLoader *loader, DccResult *row, const Field *field, Str heading)
{
    if (word_among(field->key, "actions") && field->shape == FIELD_LIST) {
        row->declared = str_join(loader->arena, field_words(loader->arena, field, ';'), STR(";"));
        return;
    }
    if (word_among(field->key, "actions") || !word_among(field->text, "true|false")) {
        dcc_rolls_add_cell(loader, row, heading, field->markup, field->text);
    }

    for (size_t i = 0; i < field->items.len; i++) {
        const Field *item = &field->items.items[i];
        bool is_text = word_among(item->name, TEXT_HEADINGS) || (item->name.len == 0 && i == 0);
        DccRollRange range;
        if (dcc_range_parse(&loader->scanner, item->name, &range)) {
            add_values(loader, row, item, dcc_range_text(loader->arena, range));
        } else if (field->name.len || !is_range_key(loader, item)) {
            add_values(loader, row, item, is_text ? heading : item->name);
        }
    }
}

/* {"roll": "2-11", ...} or {"from": 2, "to": 11, ...}. The last row may leave out "to". */
static bool range_of_item(DccLoader *loader, const Field *item, bool is_last, DccRollRange *range)
{
    bool found = false;
    for (size_t i = 0; i < item->items.len; i++) {
        const Field *part = &item->items.items[i];
        if (is_range_key(loader, part) && !word_among(part->key, "to|max|high") && !found) {
            found = dcc_range_parse(&loader->scanner, part->text, range);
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

DccResults dcc_rolls_read_items(DccLoader *loader, const Field *field)
{
    DccResults rows = {0};
    for (size_t i = 0; i < field->items.len; i++) {
        Field item = field->items.items[i];
        DccResult row = {.span = item.span};
        Match match = {0};

        if (!item.name.len && scan_find(&loader->scanner, SHAPE_ROW, item.text, 0, &match)) {
            row.range = dcc_range_caught(&loader->scanner, SHAPE_ROW, &match);
            item.text = str_skip(item.text, match.end);
        } else if (!dcc_range_parse(&loader->scanner, item.name, &row.range) &&
                   !range_of_item(loader, &item, i + 1 == field->items.len, &row.range)) {
            dcc_rolls_warn_of_no_range(loader, item.span);
            continue;
        }
        add_values(loader, &row, &item, (Str){0});
        VEC_PUSH(loader->arena, &rows, row);
    }
    return rows;
}
