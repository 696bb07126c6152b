/* Turns a row as read into a row for each spell, with a plain name and a plain description. */
#include "base/os/path.h"
#include "model/additions.h"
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

/* Whether the line, such as "**Classes**: Bard" or "Source: Almanac", became a field. */
static bool take_label(DndSplitter *splitter, Row *row, Str line)
{
    Match label;
    if (!scan_find(&splitter->scanner, DND_FIND_TRAILING_LABEL, line, 0, &label)) {
        return false;
    }

    size_t which = label.group[1].data ? 1 : label.group[2].data ? 2 : 3;
    add_unless_given(splitter, row, trailing_keys[which], label.group[4]);
    return true;
}

static bool is_blank_or_rule(Str line)
{
    line = str_trim(line);
    return line.len == 0 || (strchr("-_", line.data[0]) && term_equals(line, STR("")));
}

/* Labelled lines may follow the description, which may be a list of paragraphs. */
static void take_trailing_labels(DndSplitter *splitter, Row *row)
{
    const Field *field = field_find(&row->fields, "text");
    if (!field || !row->fields.items || field->markup == MARKUP_HTML) {
        return;
    }

    size_t place = (size_t)(field - row->fields.items);
    Field text = *field;
    while (text.items.len > 1 && take_label(splitter, row, VEC_LAST(&text.items).text)) {
        text.items.len--;
    }
    while (text.text.len > 0) {
        Str line = last_line(text.text);
        if (!is_blank_or_rule(line) && !take_label(splitter, row, line)) {
            break;
        }
        text.text.len -= line.len + (line.len < text.text.len);
    }
    row->fields.items[place] = text;
}

/* Fight Club gives a spell to another class by repeating it with only a name and classes. */
static void mark_addition(DndSplitter *splitter, Row *row)
{
    if (row->fields.len == 2 && field_find(&row->fields, "classes") &&
        path_has_extension(row->span.source->path, "xml")) {
        add_unless_given(splitter, row, ADDS_TO_KEY, row_text(splitter->arena, row, "name"));
    }
}

/* MkDocs takes front matter with no fences, in which a list goes on in indented lines. The stat
 * block restates all of it but the classes. */
static StrList take_bare_front_matter(DndSplitter *splitter, StrList lines)
{
    StrList classes = {0};
    size_t count = 0;
    bool in_classes = false;

    for (Match line; count < lines.len && scan_find(&splitter->scanner, DND_FIND_META_LINE,
                                                    lines.items[count], 0, &line);
         count++) {
        in_classes = line.group[1].data ? str_is(line.group[1], "classes") : in_classes;
        if (in_classes) {
            VEC_PUSH(splitter->arena, &classes, line.group[2]);
        }
    }

    bool has_title = count > 0 && count + 1 < lines.len && lines.items[count].len == 0 &&
                     str_starts_with(lines.items[0], STR("name:")) &&
                     str_starts_with(lines.items[count + 1], STR("#"));
    for (size_t i = 0; has_title && i < count; i++) {
        lines.items[i] = STR("");
    }
    return has_title ? classes : (StrList){0};
}

static RowList split_body(DndSplitter *splitter, const Row *note, Diags *diags)
{
    Arena *arena = splitter->arena;
    Row prepared = copy_of_row(arena, note);
    Field *body = (Field *)row_body(&prepared);

    StrList lines = dnd_note_lines(splitter, body);
    RowList rows = dnd_take_class_lists(splitter, lines, body->span);
    StrList classes = take_bare_front_matter(splitter, lines);
    body->text = str_join(arena, lines, STR("\n"));
    if (rows.len > 0 && !str_contains(str_lower(arena, body->text), STR("duration"))) {
        return rows; /* it holds only the lists */
    }

    if (classes.len > 0) {
        add_unless_given(splitter, &prepared, "classes", str_join(arena, classes, STR(", ")));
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
        mark_addition(&splitter, &rows.items[i]);
        take_ritual_mark(&splitter, &rows.items[i]);
        take_trailing_labels(&splitter, &rows.items[i]);
    }
    return rows;
}
