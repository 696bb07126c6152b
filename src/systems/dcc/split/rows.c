/* Finds the rows of a pasted table. Each line that looks like a row is a candidate. The table is
 * the chain of candidates that leads back from the highest one: a doubtful one joins only if its
 * range fits exactly. */
#include "systems/dcc/split/rows.h"

#include "base/limits.h"
#include "text/unwrap.h"
#include "text/word.h"

enum {
    LIKELY = 2,            /* the least likelihood of a row */
    REACH = 64,            /* how many candidates may lie between two rows */
    WIDEST_ROW = 5,        /* how many rolls a row near the top of a table may cover */
    HIGHEST_ROLL = 999999, /* a range has up to six digits */
    HIGHEST_FITTED = 2 * LIMIT_CASTING_ROWS, /* above this roll, only a certain row ends a table */
};

static bool starts_sentence(Str text)
{
    return text.len == 0 || !(ascii_is_lower(text.data[0]) || strchr("+(", text.data[0]));
}

static DccRowStart weigh(Scanner *scanner, const Match *match, Str line, bool after_break)
{
    Str lead = scan_group(scanner, SHAPE_ROW, match, "lead");
    Str mark = scan_group(scanner, SHAPE_ROW, match, "mark");
    DccRowStart row = {
        .range = dcc_range_caught(scanner, SHAPE_ROW, match),
        .line = line,
        .after = str_skip(line, match->end),
        .piped = str_ends_with(mark, STR("|")),
        .indent = scan_group(scanner, SHAPE_ROW, match, "indent").len,
    };
    row.listed =
        row.piped || (lead.len && lead.data[0] != '#' && (mark.len || starts_sentence(row.after)));
    row.failure = scan_has(scanner, SHAPE_FAILURE, row.after);

    /* A wrapped line may well start with "12.", "12)" or "- 12.". */
    bool is_stop = mark.len && strchr(".)", mark.data[mark.len - 1]);
    bool marked = lead.len || (mark.len && !is_stop);
    bool spans = row.range.from != row.range.to || row.range.or_more || row.range.or_less;
    bool opens = starts_sentence(row.after) && (!mark.len || marked || after_break);

    row.likelihood = 2 * after_break + 2 * opens + 2 * marked + 2 * row.failure + spans;
    row.certain =
        (row.listed && !is_stop) || (after_break && (marked || row.failure || (spans && opens)));
    return row;
}

static bool is_heading(Str line)
{
    Str marks;
    Str title;
    return str_cut(line, ' ', &marks, &title) && str_starts_with(STR("######"), marks) && marks.len;
}

bool dcc_rows_is_piped(Str line)
{
    return str_starts_with(str_trim(line), STR("|"));
}

static Str line_above(Str text, Str line)
{
    return dcc_rows_line_before(text, offset_in(text, line));
}

/* Empty if there is none. */
static Str filled_line_above(Str text, Str line)
{
    do {
        line = line_above(text, line);
    } while (line.data > text.data && str_trim(line).len == 0);
    return line;
}

/* A pipe table that directly follows another continues it, as after a page break. */
static bool starts_section(Scanner *scanner, Str text, Str line)
{
    if (str_contains(line, STR("|")) && scan_has(scanner, SHAPE_DIVIDER, line)) {
        return !dcc_rows_is_piped(filled_line_above(text, line_above(text, line)));
    }
    return is_heading(line) || scan_has(scanner, SHAPE_TABLE_TITLE, line);
}

static DccRowStarts find_candidates(Arena *arena, Scanner *scanner, Str text)
{
    DccRowStarts candidates = {0};
    size_t width = unwrap_width(text);
    size_t section = 0;
    Str previous = {0};
    Str rest = text;

    for (Str line; str_next_line(&rest, &line); previous = line) {
        Match match = {0};
        if (scan_find(scanner, SHAPE_ROW, line, 0, &match)) {
            bool after_break =
                unwrap_ends_sentence(previous) || unwrap_is_break(previous, line, width);
            DccRowStart row = weigh(scanner, &match, line, after_break);
            row.section = section;
            if (row.likelihood >= LIKELY) {
                VEC_PUSH(arena, &candidates, row);
            }
        } else if (starts_section(scanner, text, line)) {
            section++;
        }
    }
    return candidates;
}

/* The highest row that is certain or continues another. "32+" beats a percentile table's rows. */
static size_t find_anchor(DccRowStarts candidates)
{
    bool ends_at[HIGHEST_FITTED + 1] = {0};
    size_t anchor = STR_NOT_FOUND;
    int best = -1;

    for (size_t i = 0; i < candidates.len; i++) {
        const DccRowStart *row = &candidates.items[i];
        int height =
            row->range.from + (row->range.or_more && row->range.from > 9 ? HIGHEST_ROLL : 0);
        int score = height * 16 + row->likelihood;
        bool fits = row->range.from <= HIGHEST_FITTED && ends_at[row->range.from];
        if ((row->certain || fits) && score > best) {
            anchor = i;
            best = score;
        }
        if (row->range.to < HIGHEST_FITTED) {
            ends_at[row->range.to + 1] = true;
        }
    }
    return anchor;
}

static bool within_reach(DccRowStarts candidates, size_t earlier, size_t later)
{
    return later - earlier <= REACH &&
           candidates.items[earlier].section == candidates.items[later].section;
}

/* The likeliest earlier candidate that ends just below this one; the nearest of equals. */
static const DccRowStart *find_fitting(DccRowStarts candidates, size_t at)
{
    const DccRowStart *best = NULL;
    for (size_t i = at; i-- > 0 && within_reach(candidates, i, at);) {
        const DccRowStart *row = &candidates.items[i];
        if (row->range.to + 1 != candidates.items[at].range.from || row->range.or_more) {
            continue;
        }
        if (!best || row->likelihood > best->likelihood) {
            best = row;
        }
        if (row->certain && row->indent <= candidates.items[at].indent + 1) {
            break;
        }
    }
    return best;
}

/* Ranges may be aligned to the right, so a little more indentation means nothing. */
static bool is_nested(const DccRowStart *row, const DccRowStart *outer)
{
    return row->indent > outer->indent + (row->listed ? 1 : 4);
}

static const DccRowStart *find_previous(DccRowStarts candidates, size_t at)
{
    const DccRowStart *current = &candidates.items[at];
    bool is_lowest = current->range.from <= 1 || current->range.or_less;
    const DccRowStart *fitting = is_lowest ? NULL : find_fitting(candidates, at);

    for (size_t i = at; i-- > 0 && within_reach(candidates, i, at);) {
        const DccRowStart *row = &candidates.items[i];
        if (row == fitting) {
            break;
        }

        /* A row may hold a small table of its own, and the first may follow one. */
        bool is_other_table = is_nested(row, current) || (is_lowest && !row->failure) ||
                              (fitting && row->range.to < fitting->range.from);
        if (row->certain && !is_other_table) {
            return row;
        }
    }
    return fitting;
}

/* Rows typed out of order must not pass for part of the last one. */
static void add_strays(Arena *arena, DccRowStarts *rows, DccRowStarts candidates, size_t anchor)
{
    const DccRowStart *last = &candidates.items[anchor];
    for (size_t i = anchor + 1; i < candidates.len; i++) {
        const DccRowStart *row = &candidates.items[i];
        if (row->section != last->section || (row->range.from <= 1 && !row->failure)) {
            break;
        }

        bool spans = row->range.from != row->range.to;
        if (row->certain && (row->listed || row->failure || spans) && !is_nested(row, last)) {
            VEC_PUSH(arena, rows, *row);
        }
    }
}

/* Ranges far above "32+" belong to a percentile table in some row's text. */
static void doubt_higher(DccRowStarts candidates, DccRollRange top)
{
    for (size_t i = 0; top.or_more && i < candidates.len; i++) {
        DccRowStart *row = &candidates.items[i];
        if (!row->listed && row->range.from > top.from + WIDEST_ROW) {
            row->certain = false;
        }
    }
}

DccRowStarts dcc_rows_find(Arena *arena, Scanner *scanner, Str text)
{
    DccRowStarts candidates = find_candidates(arena, scanner, text);
    DccRowStarts rows = {0};
    size_t anchor = find_anchor(candidates);
    if (candidates.len == 0 || anchor == STR_NOT_FOUND) {
        return rows;
    }

    doubt_higher(candidates, candidates.items[anchor].range);

    DccRowStarts backwards = {0};
    for (const DccRowStart *row = &candidates.items[anchor]; row;
         row = find_previous(candidates, (size_t)(row - candidates.items))) {
        VEC_PUSH(arena, &backwards, *row);
    }
    while (backwards.len) {
        backwards.len--;
        VEC_PUSH(arena, &rows, backwards.items[backwards.len]);
    }

    add_strays(arena, &rows, candidates, anchor);
    return rows;
}

Str dcc_rows_line_before(Str text, size_t offset)
{
    size_t end = offset ? offset - 1 : 0;
    size_t start = end;
    while (start > 0 && text.data[start - 1] != '\n') {
        start--;
    }
    return str_slice(text, start, end);
}

/* The line that heads the table's columns, or else its first row's. */
static Str top_line(Scanner *scanner, Str text, const DccRowStart *first)
{
    Str top = first->line;
    if (first->piped) {
        while (top.data > text.data && str_contains(line_above(text, top), STR("|"))) {
            bool is_divider = scan_has(scanner, SHAPE_DIVIDER, top);
            top = line_above(text, top);
            if (is_divider) {
                break;
            }
        }
        return top;
    }

    Str above = line_above(text, top);
    bool is_header = str_contains(top, STR("\t")) && str_contains(above, STR("\t")) &&
                     !unwrap_ends_sentence(above) && !scan_has(scanner, SHAPE_SECTION, above) &&
                     !scan_has(scanner, SHAPE_STAT, above);
    return is_header ? above : top;
}

size_t dcc_rows_begin(Scanner *scanner, Str text, const DccRowStart *first)
{
    Str top = top_line(scanner, text, first);
    Str title = filled_line_above(text, top);
    return offset_in(text, scan_has(scanner, SHAPE_TABLE_TITLE, title) ? title : top);
}

size_t dcc_rows_end(Str text, const DccRowStart *last)
{
    Str rest = str_skip(text, offset_in(text, last->line) + last->line.len + 1);
    bool after_blank = false;

    for (Str line; str_next_line(&rest, &line); after_blank = str_trim(line).len == 0) {
        bool leaves_list = last->listed && after_blank && line.len && !ascii_is_space(line.data[0]);
        if (leaves_list || is_heading(line)) {
            return offset_in(text, line);
        }
    }
    return text.len;
}
