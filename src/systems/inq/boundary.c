/* Decides which of two NPCs the text between their stat blocks belongs to. Text goes with the
 * heading above it, and a heading goes with the NPC that it names or stands over. */
#include "systems/inq/boundary.h"

#include "base/unicode.h"

enum { SHORTEST_WORD = 4 };

typedef enum { NAMES_NOT, NAMES_PARTLY, NAMES_WHOLLY } Likeness;

static StrList name_words(InqReader *reader, Str name)
{
    Str bare = inq_reader_replace(reader, P_NAME_FILLER, name, "");
    return str_split(reader->arena, unicode_slug(reader->arena, bare), '-');
}

Str inq_name_key(InqReader *reader, Str name)
{
    return str_join(reader->arena, name_words(reader, name), STR(""));
}

static Likeness likeness(InqReader *reader, Str heading, Str name)
{
    if (name.len && str_eq(inq_name_key(reader, heading), inq_name_key(reader, name))) {
        return NAMES_WHOLLY;
    }

    StrList heading_words = name_words(reader, heading);
    StrList words = name_words(reader, name);
    for (size_t i = 0; i < words.len; i++) {
        if (words.items[i].len >= SHORTEST_WORD && str_list_has(heading_words, words.items[i])) {
            return NAMES_PARTLY;
        }
    }
    return NAMES_NOT;
}

static bool is_short_line(InqReader *reader, Str line)
{
    return line.len && line.len <= LONGEST_LABEL && !str_contains(line, STR(":")) &&
           !inq_reader_has(reader, P_LIST_REMAINDER, line);
}

static bool is_heading(InqReader *reader, size_t index)
{
    const InqLine *line = &reader->lines.items[index];
    return (line->is_heading || inq_reader_has(reader, P_BOLD_LINE, line->raw)) &&
           is_short_line(reader, inq_reader_line(reader, index));
}

/* The line after the earlier NPC's last label. Nothing above it can be the later NPC's. */
static size_t first_free_line(InqReader *reader, InqGap gap)
{
    size_t index = gap.title;
    while (index > 0 && reader->lines.items[index - 1].start >= gap.floor &&
           inq_reader_line_label(reader, index - 1).len == 0) {
        index--;
    }
    return index;
}

/* The first line that is the later NPC's name, or else the last heading that is more like that
 * name than like the earlier one. Plain text has no marked headings, so there any line counts. */
static size_t find_named_heading(InqReader *reader, InqGap gap, size_t from)
{
    size_t found = gap.title;
    for (size_t i = from; i < gap.title; i++) {
        Str line = inq_reader_line(reader, i);
        if (!is_short_line(reader, line)) {
            continue;
        }

        Likeness later = likeness(reader, line, gap.later_name);
        if (later <= likeness(reader, line, gap.earlier_name)) {
            continue;
        }
        if (later == NAMES_WHOLLY &&
            (is_heading(reader, i) || ascii_is_upper(inq_reader_line_after(reader, i).data[0]))) {
            return i;
        }
        found = is_heading(reader, i) ? i : found;
    }
    return found;
}

/* Whether a heading that names neither NPC opens a part of the earlier one's text. */
static bool is_subheading(InqReader *reader, InqGap gap, size_t index)
{
    Str line = inq_reader_line(reader, index);
    return (gap.earlier_depth && reader->lines.items[index].depth > gap.earlier_depth) ||
           inq_reader_has(reader, P_SUBHEADING, line) ||
           likeness(reader, line, gap.earlier_name) > likeness(reader, line, gap.later_name);
}

/* The outermost heading that the line `first` stands under, of those from the line `from` on. */
static size_t find_outer_heading(InqReader *reader, InqGap gap, size_t from, size_t first)
{
    for (size_t i = first; i-- > from;) {
        const InqLine *heading = &reader->lines.items[i];
        const InqLine *inner = &reader->lines.items[first];
        if (heading->is_heading && is_heading(reader, i) && !is_subheading(reader, gap, i) &&
            (!inner->is_heading || heading->depth < inner->depth)) {
            first = i;
        }
    }
    return first;
}

/* Whether the line `index` starts something new after `above`; only blank lines are between. */
static bool starts_passage(InqReader *reader, size_t above, size_t index)
{
    Str before = inq_reader_line(reader, above);
    Str line = inq_reader_line(reader, index);
    bool is_open = inq_reader_has(reader, P_UNFINISHED, inq_text_ending(before)) ||
                   (inq_reads_as_prose(reader, before) && !str_ends_with(before, STR(".")));
    if (is_open) {
        return false;
    }
    return inq_reader_has(reader, P_BARE_HEADING, line) ||
           (index > above + 1 && ascii_is_upper(line.data[0]) && inq_reads_as_prose(reader, line));
}

/* The first line of the paragraphs that stand, under no label or heading, between the offset
 * `floor` and the line `title`; or `title`, if there are none. */
static size_t find_preamble(InqReader *reader, size_t floor, size_t title)
{
    size_t first = title;
    size_t below = title; /* the nearest line further down that is not blank */
    bool has_sentence = false;

    for (size_t i = title; i-- > 0 && reader->lines.items[i].start >= floor;) {
        Str line = inq_reader_line(reader, i);
        if (line.len == 0) {
            continue;
        }
        if (reader->lines.items[i].is_heading) {
            return title;
        }

        if (has_sentence && starts_passage(reader, i, below)) {
            first = below;
        }
        if (reader->lines.items[i].label.len || str_contains(line, STR(":")) ||
            str_starts_with(line, STR("•")) || inq_reader_has(reader, P_FOOTNOTE, line)) {
            break;
        }
        has_sentence |= inq_reads_as_prose(reader, line);
        below = i;
    }
    return first;
}

/* Converters give every heading one depth. Then the last passage before the title is the later
 * NPC's if it speaks of that NPC, or if the earlier NPC has its description above it too. */
static size_t find_passage_about(InqReader *reader, InqGap gap, size_t from)
{
    size_t heading = gap.title;
    while (heading > from && !is_heading(reader, heading - 1)) {
        heading--;
    }
    if (heading-- == from || is_subheading(reader, gap, heading)) {
        return gap.title;
    }

    const InqLine *lines = reader->lines.items;
    Str passage = str_slice(reader->text, lines[heading].start, lines[gap.title].start);
    Likeness later = likeness(reader, passage, gap.later_name);
    Likeness earlier = likeness(reader, passage, gap.earlier_name);
    return later > earlier || (later == earlier && gap.is_described_above) ? heading : gap.title;
}

/* Whether the line `first` is within a quote, or between markers that may hide it. A cut there
 * would give the later NPC a secret passage without the marker that opens it. */
static bool is_within_markers(InqReader *reader, size_t first, size_t title)
{
    const InqLine *lines = reader->lines.items;
    size_t markers = 0;
    for (size_t i = first; i < title; i++) {
        for (Match match = {0};
             scan_next(&reader->scanner, P_PAIRED_MARKER, lines[i].raw, &match);) {
            markers++;
        }
    }
    return markers % 2 == 1 || str_starts_with(str_trim(lines[first].raw), STR(">"));
}

static void warn_of_guess(InqReader *reader, size_t index)
{
    Str line = inq_reader_line(reader, index);
    Diag *diag = diag_warning(reader->diags, inq_reader_span(reader, line),
                              "guessed that '" STR_FMT "' describes the next stat block",
                              STR_ARG(inq_reader_excerpt(reader, line)));
    diag_hint(diag, "put it under a heading with its NPC's name, or give each NPC a file");
}

size_t inq_boundary_find(InqReader *reader, InqGap gap)
{
    size_t from = first_free_line(reader, gap);
    size_t named = find_named_heading(reader, gap, from);
    size_t first = find_outer_heading(reader, gap, from, named);
    bool is_settled =
        named != gap.title || (first != gap.title && reader->lines.items[gap.title].is_heading);

    first = first == gap.title ? find_passage_about(reader, gap, from) : first;
    first = first == gap.title ? find_preamble(reader, gap.floor, gap.title) : first;
    if (is_within_markers(reader, first, gap.title)) {
        return gap.title;
    }
    if (first != gap.title && !is_settled) {
        warn_of_guess(reader, first);
    }
    return first;
}

/* Whether the heading has every NPC under it, and is not about the first. */
static bool is_chapter_heading(InqReader *reader, size_t index, Str name, size_t last_title)
{
    const InqLine *lines = reader->lines.items;
    for (size_t i = index + 1; i <= last_title; i++) {
        if (lines[i].is_heading && lines[i].depth <= lines[index].depth) {
            return false;
        }
    }

    Str heading = inq_reader_line(reader, index);
    return likeness(reader, heading, name) == NAMES_NOT &&
           !inq_reader_has(reader, P_SUBHEADING, heading);
}

size_t inq_boundary_find_first(InqReader *reader, Str name, size_t title, size_t last_title)
{
    const InqLine *lines = reader->lines.items;
    size_t chapter = 0;
    while (chapter < title && !lines[chapter].is_heading) {
        chapter++;
    }
    if (chapter == title || !is_chapter_heading(reader, chapter, name, last_title)) {
        return 0;
    }

    size_t first = chapter + 1;
    bool has_prose = false;
    for (; first <= title && !lines[first].is_heading; first++) {
        has_prose |= inq_reads_as_prose(reader, inq_reader_line(reader, first));
    }
    if (first > title || !has_prose || is_within_markers(reader, 0, first)) {
        return 0;
    }

    Str heading = inq_reader_line(reader, chapter);
    Diag *diag =
        diag_warning(reader->diags, inq_reader_span(reader, heading),
                     "the text under '" STR_FMT "' belongs to no one NPC, so it is left out",
                     STR_ARG(inq_reader_excerpt(reader, heading)));
    diag_hint(diag, "move it to a page of its own, or under an NPC's heading");
    return first;
}
