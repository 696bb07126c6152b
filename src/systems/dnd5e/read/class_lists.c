/* Reads a chapter of class lists: a heading such as "Bard Spells", a heading for each level, and
 * the names of spells. */
#include "base/limits.h"
#include "model/additions.h"
#include "systems/dnd5e/read/steps.h"

/* The class whose list this heading opens, or empty. */
static Str class_of_heading(DndSplitter *splitter, Str line)
{
    Match match;
    bool found = scan_find(&splitter->scanner, DND_FIND_CLASS_HEADING, line, 0, &match) &&
                 dnd_is_class(splitter->rules, match.group[1]);
    return found ? match.group[1] : (Str){0};
}

RowList dnd_take_class_lists(DndSplitter *splitter, StrList lines, Span start)
{
    Scanner *scanner = &splitter->scanner;
    RowList rows = {0};
    Str class = {0};

    for (size_t i = 0; i < lines.len && rows.len < LIMIT_ROWS; i++) {
        Str line = str_trim(lines.items[i]);
        Match name;

        if (str_starts_with(line, STR("#"))) {
            bool is_level = scan_has(scanner, DND_FIND_LEVEL_HEADING, line);
            class = is_level ? class : class_of_heading(splitter, line);
        } else if (class.len > 0 && scan_find(scanner, DND_FIND_LISTED_NAME, line, 0, &name)) {
            Row row = {.span = span_of_line(start.source, start.line + i)};
            row_add(splitter->arena, &row, ADDS_TO_KEY, name.group[1], row.span);
            row_add(splitter->arena, &row, "classes", class, row.span);
            VEC_PUSH(splitter->arena, &rows, row);
        }

        if (class.len > 0) {
            lines.items[i] = STR("");
        }
    }
    return rows;
}
