/* Finds the line that names a stat block. */
#include "systems/inq/grid.h"

enum { LONGEST_LABEL = 80 };

/* How sure the text has to look, the further it is from the grid. */
typedef enum { ANY_SHORT_LINE, MARKED_ONLY } Strictness;

static bool read_title(Reader *reader, Str text, Strictness strictness, Title *title)
{
    Match match;
    if (!reader_find(reader, P_TITLE, text, &match)) {
        return false;
    }

    Str name = str_trim(reader_group(reader, P_TITLE, &match, "name"));
    Str tier = reader_group(reader, P_TITLE, &match, "tier");
    bool is_marked =
        tier.len || reader_group(reader, P_TITLE, &match, "profile").len || name.data != text.data;
    if (reader_has(reader, P_NO_TITLE, name) || reader_has(reader, P_NO_TITLE, text)) {
        return false;
    }
    if (!is_marked && (strictness == MARKED_ONLY || reads_as_prose(reader, name))) {
        return false;
    }

    *title = (Title){.text = text,
                     .name = tidy_name(reader, name),
                     .tier = tidy_name(reader, tier),
                     .wounds = reader_group(reader, P_TITLE, &match, "wounds")};
    return true;
}

static bool starts_with_label(Reader *reader, Str line)
{
    Match match;
    return reader_find(reader, P_KNOWN_LABEL, str_slice(line, 0, LONGEST_LABEL), &match) &&
           match.start == 0 &&
           (match.end == line.len || reader_group(reader, P_KNOWN_LABEL, &match, "colon").len);
}

/* Walks back from the grid, over any description, as far as the fields of another block. */
static bool find_above(Reader *reader, size_t grid_start, size_t floor, Title *title)
{
    Strictness strictness = ANY_SHORT_LINE;
    Str number = {0};

    for (size_t i = reader_line_at(reader, grid_start) + 1; i-- > 0;) {
        const Line *line = &reader->lines.items[i];
        Str text = reader_line(reader, i);
        size_t start = reader_offset(reader, text);
        text = str_trim(str_slice(text, 0, grid_start > start ? grid_start - start : 0));
        if (line->start < floor || starts_with_label(reader, text)) {
            return false;
        }

        if (reader_has(reader, P_PAGE_NUMBER, text)) {
            number = text;
        } else if (read_title(reader, text, line->is_heading ? ANY_SHORT_LINE : strictness,
                              title)) {
            if (title->tier.len && !title->wounds.len && number.len &&
                strictness == ANY_SHORT_LINE) {
                title->wounds = number;
                title->text.len = reader_offset(reader, number) + number.len - start;
            }
            return true;
        } else if (text.len && (text.data[text.len - 1] == '.' || reads_as_prose(reader, text))) {
            strictness = MARKED_ONLY;
        }
    }
    return false;
}

Title title_find(Reader *reader, const Grid *grid, size_t floor)
{
    Title title = {0};
    size_t start = reader_offset(reader, grid->text);
    if (find_above(reader, start, floor, &title)) {
        return title;
    }

    /* A PDF may give up a table's caption after the table. */
    for (size_t i = VEC_LAST(&grid->tokens).line + 1; i < reader->lines.len; i++) {
        Str text = reader_line(reader, i);
        if (text.len) {
            read_title(reader, text, MARKED_ONLY, &title);
            break;
        }
    }
    return title;
}
