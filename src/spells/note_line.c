/* Classifies the lines of a note, and finds the labels in them. */
#include "spells/note_line.h"

#include "base/limits.h"
#include "spells/plain_line.h"
#include "spells/terms.h"

enum { LONGEST_FRAME = 40, LONGEST_SHORT_LINE = 60, MOST_LINES_AHEAD = 8 };

static const char frame_words[] = "casting|effect|effects|stats|statistics|stat block|details|"
                                  "property value|field value|stat value";

bool note_label_is_marked(const Match *label)
{
    Str whole = label->group[0];
    return whole.data[whole.len - 1] != ' ';
}

/* In "**Duration** 1 hour; effect ends", the last words are no label. */
static bool stands_out(Str text, const Match *label)
{
    return label->start == 0 || note_label_is_marked(label) ||
           !ascii_is_lower(label->group[1].data[0]) || ascii_is_lower(text.data[0]);
}

bool note_label_find(NoteScan *scan, Str text, size_t from, Match *label)
{
    for (; scan_find(&scan->scanner, NOTE_ANY_LABEL, text, from, label); from = label->end) {
        if (stands_out(text, label)) {
            return true;
        }
    }
    return false;
}

size_t note_label_number(NoteScan *scan, Str text, const Match *label)
{
    size_t at = (size_t)(label->group[1].data - text.data);
    size_t which = 0;
    while (scan->layout->labels[which + 1].key &&
           !scan_find(&scan->scanner, NOTE_FIRST_LABEL + which, text, at, NULL)) {
        which++;
    }
    return which;
}

/* A line of "=" or "-" makes a heading of the one above it. */
static bool is_underlined(Str rest)
{
    Str next = STR("");
    str_next_line(&rest, &next);
    return (str_starts_with(next, STR("===")) || str_starts_with(next, STR("---"))) &&
           term_equals(next, STR(""));
}

static Str next_text(NoteScan *scan, Str rest)
{
    Str next = STR("");
    for (int i = 0; i < MOST_LINES_AHEAD && !str_trim(next).len; i++) {
        str_next_line(&rest, &next);
    }
    return line_without_links(scan->scratch, str_slice(next, 0, LIMIT_SPELL_LIST_SIZE));
}

/* Whether a few words with no number in them are underlined, or stand right above the school. */
static bool heads_block(NoteScan *scan, Str text, Str rest)
{
    for (size_t i = 0; i < text.len; i++) {
        if (ascii_is_digit(text.data[i]) || i > LONGEST_FRAME) {
            return false;
        }
    }

    Str next = next_text(scan, rest);
    Match opening;
    return is_underlined(rest) || scan_has(&scan->scanner, NOTE_TYPE_LINE, next) ||
           (scan_find(&scan->scanner, NOTE_OPENING, next, 0, &opening) && !opening.group[1].data &&
            !opening.group[2].data);
}

/* A spell may have the name of a school. */
static bool is_type_line(NoteScan *scan, Str text, Str rest)
{
    Scanner *scanner = &scan->scanner;
    if (!scan->layout->type_line || !scan_has(scanner, NOTE_TYPE_LINE, text)) {
        return false;
    }

    return !heads_block(scan, text, rest);
}

/* A label that nothing marks may only be the first word of a sentence. */
static bool opens_with_label(NoteScan *scan, NoteLine *line, Str rest)
{
    Scanner *scanner = &scan->scanner;
    if (!scan_find(scanner, NOTE_OPENING_LABEL, line->text, 0, &line->label)) {
        return false;
    }
    if (note_label_is_marked(&line->label) || !scan_has(scanner, NOTE_FULL_STOP, line->text)) {
        return true;
    }

    Str next = next_text(scan, rest);
    return scan_has(scanner, NOTE_OPENING_LABEL, next) && !str_ends_with(next, STR("."));
}

static NoteLineKind kind_of_unlabelled(NoteScan *scan, Str text, Str rest)
{
    Scanner *scanner = &scan->scanner;
    Match match;
    bool has_shape = scan_find(scanner, NOTE_SHAPE, text, 0, &match);
    if (has_shape && match.group[1].data) {
        return NOTE_LINE_HEADING;
    }
    if (is_type_line(scan, text, rest)) {
        return NOTE_LINE_TYPE;
    }
    if (has_shape) {
        return match.group[2].data ? NOTE_LINE_BOLD : NOTE_LINE_ASIDE;
    }
    if (text.len > LONGEST_SHORT_LINE || scan_has(scanner, NOTE_SENTENCE, text)) {
        return NOTE_LINE_PROSE;
    }
    return is_underlined(rest) ? NOTE_LINE_HEADING : NOTE_LINE_SHORT;
}

static NoteLineKind kind_of(NoteScan *scan, NoteLine *line, Str rest)
{
    Str text = line->text;
    if (term_equals(text, STR(""))) {
        bool is_blank = text.len == 0 || str_is(text, ">");
        return is_blank ? NOTE_LINE_BLANK : NOTE_LINE_RULE;
    }
    if (text.len <= LONGEST_FRAME || text.data[0] == '|') {
        if (term_among(text, "description")) {
            return NOTE_LINE_DESCRIPTION;
        }
        if (term_among(text, frame_words)) {
            return NOTE_LINE_FRAME;
        }
    }
    if (str_starts_with(text, STR("> [!")) || str_starts_with(text, STR("```ad-")) ||
        str_starts_with(text, STR("title: "))) {
        return NOTE_LINE_FRAME;
    }
    if (text.data[0] == '#' && scan_has(&scan->scanner, NOTE_TAG_LINE, text)) {
        return NOTE_LINE_TAGS;
    }

    NoteLineKind kind = kind_of_unlabelled(scan, text, rest);
    bool is_labelled = opens_with_label(scan, line, rest);

    /* A spell may be called "Spell Resistance" or "Range Finder". */
    bool is_title =
        (kind == NOTE_LINE_BOLD && !str_contains(text, STR(":"))) ||
        (is_labelled && !note_label_is_marked(&line->label) && heads_block(scan, text, rest));
    return is_labelled && !is_title ? NOTE_LINE_LABELLED : kind;
}

bool note_line_next(NoteScan *scan, Str *rest, NoteLine *line)
{
    Str text = *rest;
    if (!str_next_line(rest, &line->written)) {
        return false;
    }
    if (text.data == scan->first_text.data && text.len == scan->first_text.len) {
        *line = scan->first_line;
        return true;
    }

    if (line->written.len > LIMIT_SPELL_LIST_SIZE) {
        line->text = STR("");
        line->kind = NOTE_LINE_PROSE;
    } else {
        line->text = line_without_links(scan->scratch, line->written);
        line->kind = kind_of(scan, line, *rest);
    }

    if (!scan->first_text.data) {
        scan->first_text = text;
        scan->first_line = *line;
    }
    return true;
}

NoteLine note_line_ahead(NoteScan *scan, Str rest)
{
    NoteLine line;
    for (int i = 0; i < MOST_LINES_AHEAD && note_line_next(scan, &rest, &line); i++) {
        if (line.kind > NOTE_LINE_FRAME) {
            return line;
        }
    }
    return (NoteLine){.kind = NOTE_LINE_BLANK};
}
