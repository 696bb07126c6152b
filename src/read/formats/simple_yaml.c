/* Reads the simplest YAML. It gives up at whatever it is unsure of, and then reports nothing. */
#include "read/formats/simple_yaml.h"

#include "base/bytes.h"
#include "base/limits.h"
#include "base/unicode.h"

enum { LONGEST_KEY = 100, LONGEST_TEXT = 8192, USUAL_FIELDS = 24 };

typedef struct {
    Reader *reader;
    Str line;
    size_t number; /* of the line */
    size_t at;
    bool is_ascii;
} LineScanner;

static char next_byte(const LineScanner *scanner)
{
    return (char)(scanner->at < scanner->line.len ? scanner->line.data[scanner->at] : '\0');
}

static bool take_sign(LineScanner *scanner, char sign)
{
    bool is_there = next_byte(scanner) == sign;
    scanner->at += is_there;
    return is_there;
}

static void skip_spaces(LineScanner *scanner)
{
    while (take_sign(scanner, ' ')) {
    }
}

static Span next_span(const LineScanner *scanner)
{
    Str passed = str_slice(scanner->line, 0, scanner->at);
    Span span = span_of_line(scanner->reader->source, scanner->number);
    span.column = 1 + (uint32_t)(scanner->is_ascii ? passed.len : unicode_length(passed));
    return span;
}

/* Takes words that end at `end`. */
static bool take_plain(LineScanner *scanner, size_t end, Str *words)
{
    bool starts_well = ascii_is_alnum(next_byte(scanner));
    *words = str_slice(scanner->line, scanner->at, end);
    scanner->at = end;
    return starts_well;
}

static bool take_words(LineScanner *scanner, bool in_list, Str *words)
{
    Str line = scanner->line;
    if (!take_sign(scanner, '"')) {
        size_t end = in_list ? bytes_find(line, scanner->at, STR(":#?,[]{}"), 0)
                             : bytes_find(line, scanner->at, STR(":#"), 0);
        return take_plain(scanner, end, words);
    }

    size_t end = bytes_find(line, scanner->at, STR("\"\\"), 0);
    *words = str_slice(line, scanner->at, end);
    scanner->at = end;
    return take_sign(scanner, '"');
}

static bool take_scalar(LineScanner *scanner, bool in_list, Field *field)
{
    Str words;
    field->span = next_span(scanner);
    if (!take_words(scanner, in_list, &words)) {
        return false;
    }
    field->text = str_copy(scanner->reader->arena, reader_trim(words));
    field->markup = MARKUP_MARKDOWN;
    return true;
}

static bool take_list(LineScanner *scanner, Field *field)
{
    field->shape = FIELD_LIST;
    field->span = next_span(scanner);
    scanner->at++;
    do {
        Field item = {0};
        skip_spaces(scanner);
        if (!take_scalar(scanner, true, &item)) {
            return false;
        }
        reader_push(scanner->reader, &field->items, item);
    } while (take_sign(scanner, ','));

    return take_sign(scanner, ']');
}

static bool take_line(LineScanner *scanner, FieldList *fields)
{
    Str key;
    size_t end = bytes_find(scanner->line, 0, STR(":#"), 0);
    if (end > LONGEST_KEY || !take_plain(scanner, end, &key) || !take_sign(scanner, ':')) {
        return false;
    }
    if (next_byte(scanner) && !take_sign(scanner, ' ')) {
        return false;
    }
    skip_spaces(scanner);
    if (!next_byte(scanner) || str_is(str_skip(scanner->line, scanner->at), "\"\"")) {
        return true;
    }

    Field field = reader_field(scanner->reader, key, (Span){0});
    bool is_taken = next_byte(scanner) == '[' ? take_list(scanner, &field)
                                              : take_scalar(scanner, false, &field);
    reader_push(scanner->reader, fields, field);
    skip_spaces(scanner);
    return is_taken && !next_byte(scanner);
}

/* Control characters, byte order marks and Unicode's own line ends, or their first bytes. */
static bool has_special_character(Str line, bool is_ascii)
{
    return bytes_find(line, 0, STR("\x7F\xC2\xEF"), ' ') < line.len ||
           (!is_ascii && (str_contains(line, STR("\u2028")) || str_contains(line, STR("\u2029"))));
}

bool simple_yaml_read(Reader *reader, Str text, size_t first_line, FieldList *fields)
{
    if (text.len == 0 || text.len > LONGEST_TEXT) {
        return false;
    }

    FieldList found = {0};
    reader_reserve(reader, &found, USUAL_FIELDS);
    LineScanner scanner = {reader, .number = first_line, .is_ascii = unicode_is_ascii(text)};
    for (; str_next(&text, '\n', &scanner.line); scanner.number++) {
        scanner.at = 0;
        if (has_special_character(scanner.line, scanner.is_ascii) || !take_line(&scanner, &found) ||
            found.len > LIMIT_COLUMNS) {
            return false;
        }
    }

    reader_check_repeats(reader, &found);
    *fields = found;
    return true;
}
