/* Finds places in a stat block's cleaned text, and matches patterns on it. */
#include "systems/inq/reader.h"

#include "base/unicode.h"

enum { EXCERPT_SIZE = 48, LONGEST_BRACKET = 600 };

size_t inq_reader_offset(const InqReader *reader, Str slice)
{
    return (uintptr_t)slice.data - (uintptr_t)reader->text.data;
}

size_t inq_reader_line_at(const InqReader *reader, size_t offset)
{
    size_t low = 0;
    size_t high = reader->lines.len;
    while (high - low > 1) {
        size_t middle = low + (high - low) / 2;
        if (reader->lines.items[middle].start <= offset) {
            low = middle;
        } else {
            high = middle;
        }
    }
    return low;
}

Str inq_reader_line(const InqReader *reader, size_t index)
{
    bool is_last = index + 1 == reader->lines.len;
    size_t end = is_last ? reader->text.len : reader->lines.items[index + 1].start;
    return str_trim(str_slice(reader->text, reader->lines.items[index].start, end));
}

Str inq_reader_line_after(const InqReader *reader, size_t index)
{
    Str line = STR("");
    while (line.len == 0 && ++index < reader->lines.len) {
        line = inq_reader_line(reader, index);
    }
    return line;
}

Str inq_reader_line_label(InqReader *reader, size_t index)
{
    Str line = inq_reader_line(reader, index);
    Match match;
    if (!inq_reader_find(reader, P_KNOWN_LABEL, str_slice(line, 0, LONGEST_LABEL), &match) ||
        match.start || reader->lines.items[index].label.len) {
        return reader->lines.items[index].label;
    }
    bool is_label =
        match.end == line.len || inq_reader_group(reader, P_KNOWN_LABEL, &match, "colon").len;
    return is_label ? match.group[1] : STR("");
}

void inq_reader_erase(InqReader *reader, Str slice)
{
    size_t start = inq_reader_offset(reader, slice);
    size_t line = inq_reader_line_at(reader, start);
    for (size_t i = start; i < start + slice.len; i++) {
        reader->lines.items[line].is_erased = true;
        if (reader->bytes[i] == '\n') {
            line++;
        } else {
            reader->bytes[i] = ' ';
        }
    }
}

Span inq_reader_span(const InqReader *reader, Str slice)
{
    size_t offset = inq_reader_offset(reader, str_trim(slice));
    if (offset >= reader->text.len) {
        return reader->elsewhere;
    }

    size_t number = reader->lines.items[inq_reader_line_at(reader, offset)].number;
    return span_of_line(reader->start.source, reader->start.line + number);
}

Str inq_reader_excerpt(InqReader *reader, Str text)
{
    Str whole = str_trim(text);
    Str start = unicode_truncate(whole, EXCERPT_SIZE);
    return str_format(reader->arena, STR_FMT "%s", STR_ARG(inq_tidy_prose(reader, start)),
                      start.len < whole.len ? "…" : "");
}

void inq_reader_drop(InqReader *reader, Str slice)
{
    if (inq_tidy_value(reader, slice).len) {
        Diag *diag = diag_warning(reader->diags, inq_reader_span(reader, slice),
                                  "left out '" STR_FMT "', which belongs to no field",
                                  STR_ARG(inq_reader_excerpt(reader, slice)));
        diag_hint(diag, "delete it, or put a label and a colon before it");
    }
}

void inq_reader_note_mark(InqReader *reader, Str entry, Str name)
{
    Match match;
    if (inq_reader_find(reader, P_MARK, entry, &match)) {
        StrList *names = map_get(&reader->marked, match.group[0]);
        if (!names) {
            names = NEW(reader->arena, StrList);
            map_put(reader->arena, &reader->marked, match.group[0], names);
        }
        VEC_PUSH(reader->arena, names, name);
    }
}

bool inq_reader_find(InqReader *reader, InqPattern pattern, Str text, Match *match)
{
    return scan_find(&reader->scanner, pattern, text, 0, match);
}

bool inq_reader_has(InqReader *reader, InqPattern pattern, Str text)
{
    return scan_has(&reader->scanner, pattern, text);
}

Str inq_reader_group(const InqReader *reader, InqPattern pattern, const Match *match,
                     const char *name)
{
    return scan_group(&reader->scanner, pattern, match, name);
}

Str inq_reader_replace(InqReader *reader, InqPattern pattern, Str text, const char *with)
{
    Buf out = buf_new(reader->arena);
    Match match = {0};
    size_t done = 0;

    while (scan_next(&reader->scanner, pattern, text, &match)) {
        buf_add(&out, str_slice(text, done, match.start));
        buf_add(&out, match.group[1]);
        buf_add(&out, str_from(with));
        done = match.end;
    }
    if (done == 0) {
        return text;
    }
    buf_add(&out, str_skip(text, done));
    return buf_str(&out);
}

bool inq_line_has_room(Str line, Str word, size_t width)
{
    return 3 * (line.len + word.len) < 2 * width;
}

Str inq_text_ending(Str text)
{
    return str_skip(text, text.len > LONGEST_LABEL ? text.len - LONGEST_LABEL : 0);
}

size_t inq_bracket_end(Str text, size_t open)
{
    size_t depth = 0;
    for (size_t i = open; i < text.len && i < open + LONGEST_BRACKET; i++) {
        if (is_opening_bracket(text.data[i])) {
            depth++;
        } else if (is_closing_bracket(text.data[i]) && --depth == 0) {
            return i + 1;
        }
    }
    return STR_NOT_FOUND;
}

size_t inq_match_choice(const Match *match, size_t count)
{
    size_t choice = 0;
    while (choice < count && !match->group[choice + 1].data) {
        choice++;
    }
    return choice;
}

int inq_number_of(Str digits)
{
    int number = 0;
    return str_to_int(digits, &number) ? number : 0;
}
