/* Finds the line that names a stat block. */
#include "systems/inq/grid/grid.h"

/* A title is marked by "Profile", a tier or "Name:". */
typedef enum { ANY_SHORT_LINE, MARKED_ONLY } Strictness;

static bool read_title(InqReader *reader, Str text, Strictness strictness, InqTitle *title)
{
    Match match;
    if (!inq_reader_find(reader, P_TITLE, text, &match)) {
        return false;
    }

    Str name = str_trim(inq_reader_group(reader, P_TITLE, &match, "name"));
    Str tier = inq_reader_group(reader, P_TITLE, &match, "tier");
    bool is_marked = tier.len || inq_reader_group(reader, P_TITLE, &match, "profile").len ||
                     !str_starts_with(text, name);
    if (inq_reader_has(reader, P_NO_TITLE, name) || inq_reader_has(reader, P_NO_TITLE, text)) {
        return false;
    }
    if (!is_marked && (strictness == MARKED_ONLY || inq_reads_as_prose(reader, name))) {
        return false;
    }

    /* "Rot Vine Profile - Seedling" */
    Str variant = inq_reader_group(reader, P_TITLE, &match, "variant");
    name = str_format(reader->arena, STR_FMT STR_FMT, STR_ARG(name), STR_ARG(variant));

    *title = (InqTitle){.text = text,
                        .name = inq_tidy_name(reader, name),
                        .tier = inq_tidy_name(reader, tier),
                        .wounds = inq_reader_group(reader, P_TITLE, &match, "wounds")};
    return true;
}

/* The bare number on the line after "Warden (Elite)" is its Wounds. */
static void take_wounds(InqReader *reader, size_t index, size_t grid_start, InqTitle *title)
{
    Str next = index + 1 < reader->lines.len ? inq_reader_line(reader, index + 1) : STR("");
    if (title->tier.len && !title->wounds.len && inq_reader_has(reader, P_PAGE_NUMBER, next) &&
        inq_reader_offset(reader, next) < grid_start) {
        title->wounds = next;
        title->text.len = (size_t)(next.data - title->text.data) + next.len;
    }
}

/* Walks back from the grid, over any description, as far as the fields of another block. A line
 * that is marked as a title wins over the nearest short line. */
static InqTitle find_above(InqReader *reader, size_t grid_start, size_t floor)
{
    InqTitle nearest = {0};
    Str top = {0}; /* the furthest line that is not blank */
    bool is_adjacent = true;
    bool is_italic = false;

    for (size_t i = inq_reader_line_at(reader, grid_start) + 1; i-- > 0;) {
        const InqLine *line = &reader->lines.items[i];
        Str text = inq_reader_line(reader, i);
        size_t start = inq_reader_offset(reader, text);
        text = str_trim(str_slice(text, 0, grid_start > start ? grid_start - start : 0));
        if (line->start < floor || inq_reader_line_label(reader, i).len) {
            break;
        }
        top = text.len ? text : top;

        InqTitle marked;
        if (read_title(reader, text, MARKED_ONLY, &marked)) {
            take_wounds(reader, i, grid_start, &marked);
            return marked;
        }

        /* A line in italics under a name is its subtitle. */
        if ((!nearest.text.len || is_italic) && (is_adjacent || line->is_heading) &&
            read_title(reader, text, ANY_SHORT_LINE, &nearest)) {
            is_italic = inq_reader_has(reader, P_ITALIC_LINE, line->raw);
        }
        if (line->is_heading && nearest.text.len) {
            break;
        }
        is_adjacent &= !str_ends_with(text, STR(".")) && !inq_reads_as_prose(reader, text);
    }

    /* A name may stand above the description, at the very top. */
    if (!nearest.text.len && inq_reader_has(reader, P_BARE_HEADING, top) &&
        str_trim(str_slice(reader->text, floor, inq_reader_offset(reader, top))).len == 0) {
        read_title(reader, top, ANY_SHORT_LINE, &nearest);
    }
    return nearest;
}

InqTitle inq_title_find(InqReader *reader, const InqGrid *grid, size_t floor)
{
    InqTitle title = find_above(reader, inq_reader_offset(reader, grid->text), floor);
    if (title.text.len) {
        return title;
    }

    /* A PDF may give up a table's caption after the table. */
    read_title(reader, inq_reader_line_after(reader, VEC_LAST(&grid->tokens).line), MARKED_ONLY,
               &title);
    return title;
}
