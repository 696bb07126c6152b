/* Manifestation, corruption and misfire: a text, or a small table that is rolled with one die. */
#include "base/unicode.h"
#include "systems/dcc/rolls/rolls.h"
#include "systems/dcc/unwrap.h"
#include "text/word.h"

typedef struct {
    DccRollRange range;
    size_t start;
    size_t text;
} Entry;

typedef VEC(Entry) Entries;

/* "(1) ...; (2-3) ...". An entry may hold a list that counts from 1 again, between commas. */
static Entries find_entries(DccLoader *loader, DccSplitPattern shape, Str text)
{
    Entries entries = {0};
    int nested_next = 0;

    for (Match match = {0}; scan_next(&loader->scanner, shape, text, &match);) {
        DccRollRange range = dcc_range_caught(&loader->scanner, shape, &match);
        Str before = str_trim(str_slice(text, 0, match.start));
        bool after_stop = str_ends_with(before, STR(";")) || unwrap_ends_sentence(before);
        bool fits = entries.len ? range.from == VEC_LAST(&entries).range.to + 1 : range.from <= 1;

        if (fits && (after_stop || range.from != nested_next)) {
            VEC_PUSH(loader->arena, &entries, (Entry){range, match.start, match.end});
            nested_next = 0;
        } else if (range.from == 1 || range.from == nested_next) {
            nested_next = range.to + 1;
        }
    }
    return entries;
}

static Str entry_text(Arena *arena, Str text)
{
    text = str_trim(text);
    if (str_ends_with(text, STR("; or")) || str_ends_with(text, STR(", or"))) {
        text.len -= 3;
    }
    if (str_ends_with(text, STR(";")) || str_ends_with(text, STR(","))) {
        text.len--;
    }
    return str_format(arena, STR_FMT "%s", STR_ARG(unicode_capitalize(arena, text)),
                      text.len == 0 || unwrap_ends_sentence(text) ? "" : ".");
}

static DccResults read_entries(DccLoader *loader, const Field *field, Str text, Entries entries)
{
    DccResults rows = {0};
    for (size_t i = 0; i < entries.len; i++) {
        size_t end = i + 1 < entries.len ? entries.items[i + 1].start : text.len;
        DccResult row = {.range = entries.items[i].range, .span = field->span};
        dcc_rolls_add_cell(loader, &row, (Str){0}, field->markup,
                           entry_text(loader->arena, str_slice(text, entries.items[i].text, end)));
        VEC_PUSH(loader->arena, &rows, row);
    }
    return rows;
}

/* "Roll 1d4:" gives the die, and is shown only if it says more. */
static void read_lead(DccLoader *loader, DccRollTable *table, const Field *field, Str lead)
{
    lead = field->markup == MARKUP_PLAIN ? dcc_unwrap(loader->arena, lead) : str_trim(lead);

    Match match = {0};
    if (table->rows.len && scan_find(&loader->scanner, SHAPE_DIE, lead, 0, &match)) {
        table->die = scan_group(&loader->scanner, SHAPE_DIE, &match, "die");
        if (scan_group(&loader->scanner, SHAPE_DIE, &match, "alone").data) {
            return;
        }
    }
    if (unicode_slug(loader->arena, lead).len) {
        table->lead = dcc_rolls_add_passage(loader, field->markup, lead, field->span);
    }
}

static DccRollTable read_text(DccLoader *loader, const Field *field)
{
    DccRollTable table = {0};
    Str text = field->markup == MARKUP_PLAIN ? dcc_unwrap(loader->arena, field->text) : field->text;
    Entries entries = find_entries(loader, SHAPE_ENTRY, text);
    if (entries.len < 2) {
        entries = find_entries(loader, SHAPE_BARE_ENTRY, text);
    }
    DccRowStarts starts = dcc_rows_find(loader->arena, &loader->scanner, field->text);

    if (starts.len > 1 && starts.items[0].range.from <= 1) {
        table.rows = dcc_rolls_read_lines(loader, field, starts);
        text = str_slice(field->text, 0,
                         dcc_rows_begin(&loader->scanner, field->text, &starts.items[0]));
    } else if (entries.len > 1) {
        table.rows = read_entries(loader, field, text, entries);
        text = str_slice(text, 0, entries.items[0].start);
    }
    read_lead(loader, &table, field, text);
    return table;
}

/* A table that an entry refers to, such as one of colours, as a sentence. */
static void add_as_sentence(Buf *out, const Field *field)
{
    if (field->name.len && ascii_is_digit(field->name.data[0])) {
        buf_format(out, "(" STR_FMT ") " STR_FMT "; ", STR_ARG(field->name), STR_ARG(field->text));
    } else if (field->text.len) {
        buf_format(out, STR_FMT " ", STR_ARG(field->text));
    }

    for (size_t i = 0; i < field->items.len; i++) {
        add_as_sentence(out, &field->items.items[i]);
    }
}

static void add_other_member(Buf *out, const Field *member)
{
    if (!word_among(member->name, TEXT_HEADINGS)) {
        Str name = unicode_capitalize(out->arena, member->name);
        for (size_t i = 0; i < name.len; i++) {
            buf_add_char(out, (char)(name.data[i] == '_' ? ' ' : name.data[i]));
        }
        buf_add(out, STR(": "));
    }
    add_as_sentence(out, member);

    if (str_ends_with(buf_str(out), STR("; "))) {
        out->data[out->len - 2] = '.';
    }
}

/* {"die": "1d4", "table": {...}}, or {"text": ...}. */
static DccRollTable read_map(DccLoader *loader, const Field *field)
{
    DccRollTable table = {0};
    Buf others = buf_new(loader->arena);
    Str die = {0};

    for (size_t i = 0; i < field->items.len; i++) {
        const Field *member = &field->items.items[i];
        if (word_among(member->name, "table|results|rows") && member->shape != FIELD_TEXT) {
            table.rows = dcc_rolls_read_items(loader, member);
        } else if (word_among(member->name, "die|dice|roll")) {
            die = member->text;
        } else {
            add_other_member(&others, member);
        }
    }

    Field text = {.text = buf_str(&others), .markup = MARKUP_PLAIN, .span = field->span};
    if (table.rows.len) {
        read_lead(loader, &table, &text, text.text);
    } else {
        table = read_text(loader, &text);
    }
    table.die = die.len ? die : table.die;
    return table;
}

/* A list of texts has one for each face of the die. */
static DccResults read_faces(DccLoader *loader, const Field *field)
{
    DccResults rows = {0};
    for (size_t i = 0; i < field->items.len; i++) {
        const Field *item = &field->items.items[i];
        DccResult row = {.range = {.from = (int)i + 1, .to = (int)i + 1}, .span = item->span};
        dcc_rolls_add_cell(loader, &row, (Str){0}, item->markup, item->text);
        VEC_PUSH(loader->arena, &rows, row);
    }
    return rows;
}

static DccRollTable read_any(DccLoader *loader, const Field *field)
{
    if (field->shape == FIELD_TEXT || field->items.len == 0) {
        return read_text(loader, field);
    }

    const Field *first = &field->items.items[0];
    DccRollRange range;
    if (field->shape == FIELD_MAP && !dcc_range_parse(&loader->scanner, first->name, &range)) {
        return read_map(loader, field);
    }
    if (field->shape == FIELD_LIST && first->shape == FIELD_TEXT &&
        !scan_has(&loader->scanner, SHAPE_ROW, first->text)) {
        return field->items.len == 1 ? read_text(loader, first)
                                     : (DccRollTable){.rows = read_faces(loader, field)};
    }
    return (DccRollTable){.rows = dcc_rolls_read_items(loader, field)};
}

DccRollTable dcc_read_side_table(DccLoader *loader, const Field *field)
{
    DccRollTable table = read_any(loader, field);
    if (table.rows.len && table.die.len == 0) {
        table.die = str_format(loader->arena, "1d%d", VEC_LAST(&table.rows).range.to);
    }
    return table;
}
