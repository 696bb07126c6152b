/* Walks a note's lines, keeping track of the line that is likeliest to be the next block's title.
 */
#include "spells/note_entries.h"

#include "base/limits.h"
#include "base/os/path.h"
#include "spells/plain_line.h"
#include "spells/terms.h"

enum { MOST_LINES_BEFORE_BLOCK = 8, MOST_PROSE_UNDER_TITLE = 3, LABEL_BITS = 63 };

typedef struct {
    NoteLine line; /* blank if there is none */
    Span span;
    size_t prose; /* lines of it since */
} Title;

typedef struct {
    NoteScan *scan;
    const Field *body;
    NoteEntries entries;
    Title title;
    Span span;       /* of the current line */
    bool has_prose;  /* since the last block began, or else the note */
    uint64_t labels; /* a bit for each that has opened a line of the last block */
} Finder;

static bool names_file(const Finder *finder, const NoteLine *line)
{
    return term_equals(line->text, path_stem(finder->span.source->path));
}

/* "B" and "Druid spells" head a group of spells, and not one. */
static bool heads_group(Arena *arena, const NoteLine *line)
{
    Str words = str_lower(arena, line_without_marks(arena, line->text));
    return words.len == 1 || str_contains(words, STR("spells"));
}

/* The nearest title wins, but a subtitle does not take the place of the title above it. */
static bool takes_over(const Finder *finder, const NoteLine *line)
{
    const Title *old = &finder->title;
    if (old->line.kind == NOTE_LINE_BLANK || heads_group(finder->scan->scratch, &old->line)) {
        return true;
    }
    if (line->kind == NOTE_LINE_SHORT) {
        bool is_italic = strchr("*_", line->text.data[0]) != NULL;
        return old->prose ? !is_italic : old->line.kind == NOTE_LINE_SHORT && finder->entries.len;
    }
    return old->prose || finder->entries.len || !names_file(finder, &old->line);
}

static void note_unlabelled(Finder *finder, const NoteLine *line)
{
    if (line->kind >= NOTE_LINE_SHORT && takes_over(finder, line)) {
        finder->title = (Title){.line = *line, .span = finder->span};
    } else if (line->kind == NOTE_LINE_PROSE) {
        finder->has_prose = true;
        size_t most = finder->title.line.kind > NOTE_LINE_SHORT ? MOST_PROSE_UNDER_TITLE : 0;
        if (++finder->title.prose > most) {
            finder->title = (Title){0};
        }
    }
}

static bool has_second_label(NoteScan *scan, const NoteLine *line, Str rest)
{
    Match label;
    return (line->kind == NOTE_LINE_LABELLED &&
            note_label_find(scan, line->text, line->label.end, &label)) ||
           note_line_ahead(scan, rest).kind == NOTE_LINE_LABELLED;
}

static uint64_t bit_of_label(NoteScan *scan, const NoteLine *line)
{
    size_t number = line->kind == NOTE_LINE_LABELLED
                        ? note_label_number(scan, line->text, &line->label)
                        : LABEL_BITS;
    return BIT(number < LABEL_BITS ? number : LABEL_BITS);
}

/* `is_sure` of a line that only a stat block has, such as the school's. */
static bool starts_block(Finder *finder, const NoteLine *line, Str rest, bool is_sure)
{
    const Title *title = &finder->title;
    bool is_headed = title->line.kind > NOTE_LINE_SHORT && !title->prose;
    bool needs_no_more =
        line->kind != NOTE_LINE_TYPE && (!finder->has_prose || (is_sure && is_headed));
    if (!needs_no_more && !has_second_label(finder->scan, line, rest)) {
        return false;
    }

    if (!finder->entries.len) {
        return is_sure || is_headed || (!finder->has_prose && title->line.kind == NOTE_LINE_BLANK);
    }
    bool repeats = (finder->labels & bit_of_label(finder->scan, line)) != 0;
    return is_sure ? title->line.kind != NOTE_LINE_BLANK && (repeats || finder->has_prose)
                   : is_headed && repeats;
}

static void add_entry(Finder *finder, const NoteLine *line)
{
    NoteEntry entry = {.text = finder->body->text,
                       .span = finder->body->span,
                       .block = line->written,
                       .is_under_prose = finder->has_prose};
    if (finder->title.line.kind != NOTE_LINE_BLANK) {
        entry.title = finder->title.line.written;
        entry.text = str_skip(entry.text, (size_t)(entry.title.data - entry.text.data));
        entry.span = finder->title.span;
    }
    VEC_PUSH(finder->scan->scratch, &finder->entries, entry);
    finder->title = (Title){0};
    finder->has_prose = false;
    finder->labels = 0;
}

static void take_line(Finder *finder, const NoteLine *line, Str rest)
{
    Match opening = {0};
    bool opens = line->kind == NOTE_LINE_TYPE ||
                 (line->kind >= NOTE_LINE_LABELLED && line->kind != NOTE_LINE_HEADING &&
                  scan_find(&finder->scan->scanner, NOTE_OPENING, line->text, 0, &opening));
    if (!opens) {
        note_unlabelled(finder, line);
    } else if (!opening.group[2].data) {
        if (starts_block(finder, line, rest, !opening.group[1].data)) {
            add_entry(finder, line);
        }
        finder->labels |= bit_of_label(finder->scan, line);
    }
}

static bool only_divides(Str line)
{
    line = str_trim(line);
    bool is_heading = str_starts_with(line, STR("#")) && str_contains(line, STR("# "));
    bool is_rule = term_equals(line, STR("")) && (!line.len || strchr("-*_", line.data[0]));
    return is_heading || is_rule;
}

/* An entry ends before any headings and rules that only lead to the next. */
static Str up_to(Str text, Str next)
{
    Str rest = str_slice(text, 0, (size_t)(next.data - text.data));
    size_t end = 0;
    for (Str line; str_next_line(&rest, &line);) {
        end = only_divides(line) ? end : (size_t)(line.data - text.data) + line.len;
    }
    return str_slice(text, 0, end);
}

NoteEntries note_entries_find(NoteScan *scan, const Field *body, bool only_first)
{
    Finder finder = {.scan = scan, .body = body, .span = body->span};
    size_t most_entries = only_first ? 1 : LIMIT_ROWS + 1;
    size_t passed = 0;
    Str rest = body->text;

    for (NoteLine line; finder.entries.len < most_entries && note_line_next(scan, &rest, &line);
         finder.span.line++) {
        take_line(&finder, &line, rest);
        passed += line.kind != NOTE_LINE_BLANK;
        if (only_first && passed > MOST_LINES_BEFORE_BLOCK) {
            break;
        }
    }

    NoteEntry *entries = finder.entries.items;
    for (size_t i = 0; i + 1 < finder.entries.len; i++) {
        entries[i].text = up_to(entries[i].text, entries[i + 1].text);
    }
    return finder.entries;
}
