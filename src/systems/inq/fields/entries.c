/* Where one entry of a list ends and the next begins, and where the list itself ends. */
#include "systems/inq/fields/glossary.h"
#include "systems/inq/fields/parse.h"

enum { LOOK_AHEAD = 200, MOST_LOST_BRACKETS = 4 };

typedef struct {
    InqReader *reader;
    Str text;
    bool by_lines;
    size_t lost_brackets;
} Splitter;

/* One entry a line, as forum posts have it, and not a single entry that wraps. */
static bool is_one_per_line(Str text)
{
    size_t depth = 0;
    size_t lines = 1;
    bool is_wrapped = false;
    Str trimmed = str_trim(text);

    for (size_t i = 0; i < trimmed.len; i++) {
        char c = trimmed.data[i];
        depth += is_opening_bracket(c);
        depth -= depth && is_closing_bracket(c);
        if (depth == 0 && (c == ',' || c == ';')) {
            return false;
        }
        is_wrapped |= depth && c == '\n';
        lines += c == '\n' && trimmed.data[i - 1] != '\n';
    }
    return (lines > 2 && !is_wrapped) || str_starts_with(text, STR("\n"));
}

static Str line_after(Str text, size_t at)
{
    Str rest = str_trim(str_slice(text, at, at + LOOK_AHEAD));
    Str line = {0};
    str_next_line(&rest, &line);
    return line;
}

static bool starts_sentence(InqReader *reader, Str line)
{
    Str words;
    Str rest;
    str_cut(line, '(', &words, &rest);
    return words.len && ascii_is_upper(words.data[0]) && inq_reads_as_prose(reader, words);
}

/* Not the stop in "Mk. IV", "St. Drusus", "e.g." or ".45". */
static bool is_full_stop(Str text, size_t at)
{
    if (text.data[at] != '.' || (at + 1 < text.len && !ascii_is_space(text.data[at + 1]))) {
        return false;
    }
    Str before = str_slice(text, 0, at);
    if (str_ends_with(before, STR("i.e")) || str_ends_with(before, STR("e.g"))) {
        return false;
    }

    size_t start = at;
    while (start && at - start < 3 && ascii_is_alpha(text.data[start - 1])) {
        start--;
    }
    bool is_short =
        at - start == 2 && ascii_is_upper(text.data[start]) && !ascii_is_upper(text.data[at - 1]);
    return !is_short || (at + 1 < text.len && text.data[at + 1] == '\n');
}

static bool ends_list(const Splitter *splitter, size_t at)
{
    Str text = splitter->text;
    Str next = line_after(text, at + 1);
    if (starts_sentence(splitter->reader, next)) {
        Str before = str_trim(str_slice(text, at > LOOK_AHEAD ? at - LOOK_AHEAD : 0, at));
        return text.data[at] == '.' || (at && !str_ends_with(before, STR(",")));
    }

    /* After a full stop, a new line has to look like more of a list. */
    bool is_new_line = at + 1 < text.len && text.data[at + 1] == '\n';
    return text.data[at] == '.' && is_new_line && !splitter->by_lines &&
           !str_contains(next, STR(",")) && !str_contains(next, STR("(")) &&
           !str_starts_with(next, STR("•"));
}

static void warn_of_bracket(Splitter *splitter, size_t at, const char *fault)
{
    InqReader *reader = splitter->reader;
    Str rest = str_skip(splitter->text, at);
    splitter->lost_brackets++;
    diag_warning(reader->diags, inq_reader_span(reader, rest), "the bracket at '" STR_FMT "' is %s",
                 STR_ARG(inq_reader_excerpt(reader, rest)), fault);
}

/* A bracket that is never closed runs to the last comma before the next one opens. */
static size_t skip_bracket(Splitter *splitter, size_t open)
{
    Str text = splitter->text;
    size_t end = inq_bracket_end(text, open);
    if (end != STR_NOT_FOUND) {
        return end;
    }

    warn_of_bracket(splitter, open, "never closed");
    size_t comma = STR_NOT_FOUND;
    for (size_t i = open + 1; i < text.len; i++) {
        if (text.data[i] == '(' && comma != STR_NOT_FOUND) {
            return comma;
        }
        comma = text.data[i] == ',' ? i : comma;
    }
    return text.len;
}

/* Whether the line that ends at `at` had room to spare for `word`, going by the lines above. */
static bool had_room(const Splitter *splitter, size_t at, Str word)
{
    enum { LINES_ABOVE = 6 };
    const InqReader *reader = splitter->reader;
    size_t offset = inq_reader_offset(reader, splitter->text) + at;
    if (offset >= reader->text.len) {
        return false;
    }

    size_t index = inq_reader_line_at(reader, offset);
    size_t width = 0;
    for (size_t above = 1; above <= LINES_ABOVE && above <= index; above++) {
        size_t length = inq_reader_line(reader, index - above).len;
        width = length > width ? length : width;
    }
    Str line = inq_reader_line(reader, index);
    return line.len && inq_line_has_room(line, word, width);
}

/* Only a full line wraps, so a last line of a few words after a short one is something else. */
static bool breaks_entry(const Splitter *splitter, size_t start, size_t at)
{
    InqReader *reader = splitter->reader;
    Str before = str_trim(inq_text_ending(str_slice(splitter->text, start, at)));
    Str last = str_trim(str_slice(splitter->text, at, at + LOOK_AHEAD));
    Str word;
    Str rest;
    str_cut(last, ' ', &word, &rest);
    if (!before.len || !inq_reader_has(reader, P_LONE_WORDS, last) ||
        !had_room(splitter, at, word) ||
        inq_reader_has(reader, P_UNFINISHED, inq_text_ending(before))) {
        return false;
    }

    Str both = inq_tidy_value(reader, str_slice(splitter->text, start, at + LOOK_AHEAD));
    if (inq_glossary_find(both).length > before.len || inq_glossary_find(last).length) {
        return false;
    }
    Diag *diag = diag_warning(reader->diags, inq_reader_span(reader, last),
                              "guessed that '" STR_FMT "' is one more entry of the field above",
                              STR_ARG(inq_reader_excerpt(reader, last)));
    diag_hint(diag, "put a comma before it, or a label and a colon");
    return true;
}

/* The length of a bar, slash or bullet that stands between two spaces; else 0. */
static size_t divider_length(Str text, size_t at)
{
    static const char *const dividers[] = {" | ", " / ", " • ", " · "};
    for (size_t i = 0; i < COUNT_OF(dividers) && text.data[at] == ' '; i++) {
        if (str_starts_with(str_skip(text, at), str_from(dividers[i]))) {
            return strlen(dividers[i]);
        }
    }
    return 0;
}

static bool is_separator(const Splitter *splitter, size_t at)
{
    Str text = splitter->text;
    char c = text.data[at];
    bool in_number = at && ascii_is_digit(text.data[at - 1]) && at + 1 < text.len &&
                     ascii_is_digit(text.data[at + 1]);

    if (c == '\n') {
        return splitter->by_lines || str_starts_with(str_skip(text, at + 1), STR("•"));
    }
    return (c == ',' && !in_number) || c == ';' || is_full_stop(text, at);
}

static void add_entry(InqReader *reader, StrList *entries, Str entry)
{
    entry = str_trim(entry);
    if (entry.len) {
        VEC_PUSH(reader->arena, entries, entry);
    }
}

/* The length of the "2." that starts a line of a numbered list; else 0. */
static size_t number_length(Str text, size_t at)
{
    bool is_number = at + 3 < text.len && text.data[at] == '\n' &&
                     ascii_is_digit(text.data[at + 1]) &&
                     str_starts_with(str_skip(text, at + 2), STR(". "));
    return is_number && str_starts_with(str_trim(text), STR("1. ")) ? STR("\n1.").len : 0;
}

Str inq_entries_split(InqReader *reader, Str text, StrList *entries)
{
    Splitter splitter = {.reader = reader, .text = text, .by_lines = is_one_per_line(text)};
    size_t start = 0;
    size_t at = 0;
    const char *first = str_trim(text).data;

    while (at < text.len && splitter.lost_brackets < MOST_LOST_BRACKETS) {
        char c = text.data[at];
        if (is_opening_bracket(c)) {
            at = skip_bracket(&splitter, at);
            continue;
        }
        if (number_length(text, at)) {
            add_entry(reader, entries, str_slice(text, start, at));
            at += number_length(text, at);
            start = at;
            continue;
        }
        if (is_closing_bracket(c)) {
            warn_of_bracket(&splitter, at, "never opened");
        }

        bool has_begun = text.data + at > first;
        if (((c == '\n' && has_begun) || is_full_stop(text, at)) && ends_list(&splitter, at)) {
            break;
        }
        bool is_end =
            is_separator(&splitter, at) || (c == '\n' && breaks_entry(&splitter, start, at));
        size_t length = is_end ? 1 : divider_length(text, at);
        if (length) {
            add_entry(reader, entries, str_slice(text, start, at));
            start = at + length;
        }
        at += length ? length : 1;
    }
    add_entry(reader, entries, str_slice(text, start, at));
    return str_skip(text, at + 1);
}

Str inq_entry_without_conjunction(InqReader *reader, Str entry)
{
    Match match;
    return inq_reader_find(reader, P_CONJUNCTION, entry, &match) ? str_skip(entry, match.end)
                                                                 : entry;
}
