/* Turns a row as read into a row for each spell, with a plain name and a plain description. */
#include "spells/split_note.h"
#include "systems/dnd5e/parts.h"
#include "systems/dnd5e/read/steps.h"

/* By the groups of DND_FIND_TRAILING_LABEL. */
static const char *const trailing_keys[] = {NULL, "classes", "source", "subclasses"};

static Row copy_of_row(Arena *arena, const Row *row)
{
    Row copy = *row;
    copy.fields = (FieldList){0};
    for (size_t i = 0; i < row->fields.len; i++) {
        VEC_PUSH(arena, &copy.fields, row->fields.items[i]);
    }
    return copy;
}

static void add_unless_given(DndSplitter *splitter, Row *row, const char *key, Str text)
{
    if (!field_find(&row->fields, key)) {
        row_add(splitter->arena, row, key, text, row->span);
    }
}

/* "Kettle Call (ritual)" */
static void take_ritual_mark(DndSplitter *splitter, Row *row)
{
    Field *name = (Field *)field_find(&row->fields, "name");
    Match mark;
    if (name && scan_find(&splitter->scanner, DND_FIND_NAME_MARK, name->text, 0, &mark)) {
        name->text.len = mark.start;
        add_unless_given(splitter, row, "ritual", STR("yes"));
    }
}

static Str last_line(Str text)
{
    size_t start = text.len;
    while (start > 0 && text.data[start - 1] != '\n') {
        start--;
    }
    return str_skip(text, start);
}

/* Lines such as "**Classes**: Bard" and "Source: Almanac" may follow the description. */
static void take_trailing_labels(DndSplitter *splitter, Row *row)
{
    const Field *field = field_find(&row->fields, "text");
    if (!field || field->markup == MARKUP_HTML) {
        return;
    }

    size_t place = (size_t)(field - row->fields.items);
    Str text = field->text;
    while (text.len > 0) {
        Str line = last_line(text);
        Match label;
        if (scan_find(&splitter->scanner, DND_FIND_TRAILING_LABEL, line, 0, &label)) {
            size_t which = label.group[1].data ? 1 : label.group[2].data ? 2 : 3;
            add_unless_given(splitter, row, trailing_keys[which], label.group[4]);
        } else if (str_trim(line).len > 0 && !term_equals(line, STR(""))) {
            break;
        } else if (str_trim(line).len > 0 && !strchr("-_", line.data[0])) {
            break;
        }
        text.len -= line.len + (line.len < text.len);
    }
    row->fields.items[place].text = text;
}

static RowList split_body(DndSplitter *splitter, const Row *note, Diags *diags)
{
    Arena *arena = splitter->arena;
    Row prepared = copy_of_row(arena, note);
    Field *body = (Field *)row_body(&prepared);

    StrList lines = dnd_note_lines(splitter, body);
    RowList rows = dnd_take_class_lists(splitter, lines, body->span);
    body->text = str_join(arena, lines, STR("\n"));
    if (rows.len > 0 && !str_contains(str_lower(arena, body->text), STR("duration"))) {
        return rows; /* it holds only the lists */
    }

    RowList spells = split_note(arena, splitter->rules->notes, splitter->rules, &prepared, diags);
    for (size_t i = 0; i < spells.len; i++) {
        VEC_PUSH(arena, &rows, spells.items[i]);
    }
    return rows;
}

RowList dnd_split(Arena *arena, const void *rules, const Row *row, Diags *diags)
{
    DndSplitter splitter = {.arena = arena, .rules = rules};
    splitter.scanner =
        (Scanner){.patterns = splitter.rules->patterns, .diags = diags, .span = row->span};

    RowList rows = row_body(row) ? split_body(&splitter, row, diags)
                                 : split_note(arena, splitter.rules->notes, rules, row, diags);
    for (size_t i = 0; i < rows.len; i++) {
        rows.items[i] = copy_of_row(arena, &rows.items[i]);
        take_ritual_mark(&splitter, &rows.items[i]);
        take_trailing_labels(&splitter, &rows.items[i]);
    }
    return rows;
}
