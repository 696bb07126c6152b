/* Prepares a Markdown note for the shared reader: drops Homebrewery's and Obsidian's layout, and
 * gives a label to the line with the level and school. */
#include "spells/plain_line.h"
#include "systems/dnd5e/read/steps.h"

enum { LONGEST_TITLE = 60, FEWEST_PAIRS = 4 };

#define TYPE_LABEL "Level and school"
#define MARKED "(?=[*_:])"

static const NoteLabel labels[] = {
    {"level_and_school", TYPE_LABEL},
    {"level", "(?:spell )?level" MARKED},
    {"school", "school(?: of magic)?" MARKED},
    {"casting_time", "cast(?:ing)? time|time" MARKED},
    {"range", "range(?:/area)?"},
    {"components", "components?"},
    {"material", "materials?(?: components?)?" MARKED},
    {"duration", "duration"},
    {"ritual", "ritual" MARKED},
    {"concentration", "concentration(?=[*_]{0,3}:)"},
    {"classes", "(?:class(?:es)?|spell lists?|available (?:for|to))" MARKED},
    {"subclasses", "subclass(?:es)?" MARKED},
    {"attack_or_save", "attack/save"},
    {"save", "(?:saving throw|save)" MARKED},
    {"attack", "attack" MARKED},
    {"damage_type", "damage(?:/effect| types?)?" MARKED},
    {"area", "area(?: of effect)?" MARKED},
    {"target", "targets?" MARKED},
    {"source", "source" MARKED},
    {0},
};

const NoteLayout dnd_note_layout = {
    .labels = labels,
    .opening = {"stat blocks",
                "^[*_ >|-]{0,7}(?:" TYPE_LABEL "|casting time|(level|school|components)|(source))"
                "(?:[*_:]{1,4} | {1,40}\\|)",
                "**Casting Time:** 1 action"},
};

static bool is_underline(Str line)
{
    return str_starts_with(line, STR("===")) ||
           (str_starts_with(line, STR("---")) && term_equals(line, STR("")) &&
            !str_contains(line, STR("|")));
}

/* A short line above the level and school is the spell's name, even if it is only in bold. */
static void make_heading(DndSplitter *splitter, Str *line)
{
    Str title = str_trim(*line);
    bool is_name = title.len <= LONGEST_TITLE && !term_equals(title, STR("")) &&
                   !strchr("#>-|!<", title.data[0]) && !str_contains(title, STR(":")) &&
                   !str_ends_with(title, STR("."));
    if (is_name) {
        *line = str_format(splitter->arena, "## " STR_FMT, STR_ARG(title));
    }
}

static Str labelled_type(DndSplitter *splitter, StrList before, Str type)
{
    while (before.len > 0 && str_trim(VEC_LAST(&before)).len == 0) {
        before.len--;
    }
    if (before.len > 0) {
        make_heading(splitter, &VEC_LAST(&before));
    }
    return str_format(splitter->arena, "**" TYPE_LABEL ":** " STR_FMT, STR_ARG(type));
}

/* Obsidian's notes may have a picture inside the stat block. It moves to the blank line after. */
static void move_pictures(StrList lines)
{
    for (size_t i = 1; i < lines.len; i++) {
        if (!str_starts_with(lines.items[i], STR("![")) ||
            !str_starts_with(lines.items[i - 1], STR("**" TYPE_LABEL))) {
            continue;
        }

        size_t end = i + 2;
        while (end < lines.len && str_trim(lines.items[end]).len > 0) {
            end++;
        }
        if (end < lines.len) {
            lines.items[end] = lines.items[i];
            lines.items[i] = STR("");
        }
        i = end;
    }
}

static bool is_bare_label(Str text)
{
    return text.len <= LONGEST_TITLE &&
           term_among(text, "level|school|casting time|range|range area|components|duration|"
                            "classes|ritual|concentration|source|attack save|damage effect");
}

static bool are_labels(StrList cells)
{
    for (size_t i = 0; i < cells.len; i++) {
        if (!is_bare_label(cells.items[i])) {
            return false;
        }
    }
    return cells.len > 1;
}

static Str labelled(Arena *arena, Str label, Str value)
{
    return str_format(arena, "**" STR_FMT ":** " STR_FMT, STR_ARG(line_without_marks(arena, label)),
                      STR_ARG(value));
}

/* A table with the labels in its header and one row of values becomes a line of labelled values. */
static void label_table_cells(Arena *arena, StrList lines)
{
    for (size_t i = 0; i + 2 < lines.len; i++) {
        if (!str_starts_with(lines.items[i], STR("|")) ||
            !term_equals(lines.items[i + 1], STR("")) ||
            (i + 3 < lines.len && str_starts_with(lines.items[i + 3], STR("|")))) {
            continue;
        }

        StrList names = str_split(arena, lines.items[i], '|');
        StrList values = str_split(arena, lines.items[i + 2], '|');
        if (names.len != values.len || !are_labels(names)) {
            continue;
        }
        for (size_t j = 0; j < names.len; j++) {
            values.items[j] = labelled(arena, names.items[j], values.items[j]);
        }
        lines.items[i] = str_join(arena, values, STR("; "));
        lines.items[i + 1] = lines.items[i + 2] = STR("");
    }
}

/* A web page, when pasted, may have each label on a line and its value on the next. */
static void join_labels_to_values(Arena *arena, StrList lines)
{
    for (size_t start = 0; start < lines.len; start++) {
        size_t end = start;
        while (end + 1 < lines.len && is_bare_label(lines.items[end]) && lines.items[end + 1].len) {
            end += 2;
        }
        if ((end - start) / 2 < FEWEST_PAIRS) {
            continue;
        }

        for (; start < end; start += 2) {
            lines.items[start] = labelled(arena, lines.items[start], lines.items[start + 1]);
            lines.items[start + 1] = STR("");
        }
    }
}

static bool find_type(DndSplitter *splitter, Str line, Match *type)
{
    if (line.len <= LONGEST_TITLE && str_contains(line, STR("<"))) {
        line =
            dnd_replace(splitter->arena, &splitter->scanner, DND_FIND_TYPE_MARKUP, line, STR(""));
    }
    return scan_find(&splitter->scanner, DND_FIND_TYPE_LINE, line, 0, type);
}

StrList dnd_note_lines(DndSplitter *splitter, const Field *body)
{
    Scanner *scanner = &splitter->scanner;
    StrList lines = {0};

    for (Str line, rest = body->text; str_next_line(&rest, &line);) {
        Str trimmed = str_trim(line);
        size_t count = lines.len;
        Match type;

        if (scan_has(scanner, DND_FIND_LAYOUT_LINE, trimmed)) {
            line = STR("");
        } else if (find_type(splitter, trimmed, &type)) {
            line = labelled_type(splitter, lines, type.group[1]);
        } else if (is_underline(trimmed) && count > 0 && lines.items[count - 1].len > 0 &&
                   (count == 1 || lines.items[count - 2].len == 0)) {
            make_heading(splitter, &VEC_LAST(&lines));
            line = VEC_LAST(&lines).data[0] == '#' ? STR("") : line;
        } else if (str_starts_with(trimmed, STR("<td")) || str_starts_with(trimmed, STR("<th"))) {
            /* Markdown means nothing inside HTML, so its marks would be printed. */
            line = dnd_replace(splitter->arena, scanner, DND_FIND_CELL_EMPHASIS, line, STR(""));
        } else {
            line = dnd_replace(splitter->arena, scanner, DND_FIND_INLINE_LAYOUT, line, STR(""));
        }
        VEC_PUSH(splitter->arena, &lines, line);
    }

    label_table_cells(splitter->arena, lines);
    join_labels_to_values(splitter->arena, lines);
    move_pictures(lines);
    return lines;
}
