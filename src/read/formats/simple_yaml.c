/* Scans the simplest YAML. It gives up at whatever it is unsure of, and reports nothing. */
#include "read/formats/simple_yaml.h"

#include "base/bytes.h"
#include "base/unicode.h"

enum { LONGEST_KEY = 100, LONGEST_TEXT = 8192, USUAL_EVENTS = 64 };

typedef struct {
    Arena *arena;
    YamlEvents events;
    Str rest; /* of the line */
    yaml_mark_t mark;
    bool is_ascii;
} LineScanner;

static void skip(LineScanner *scanner, size_t length)
{
    Str passed = str_slice(scanner->rest, 0, length);
    scanner->mark.column += scanner->is_ascii ? passed.len : unicode_length(passed);
    scanner->rest = str_skip(scanner->rest, length);
}

static bool take_sign(LineScanner *scanner, char sign)
{
    bool is_there = scanner->rest.len && scanner->rest.data[0] == sign;
    if (is_there) {
        skip(scanner, 1);
    }
    return is_there;
}

static void skip_spaces(LineScanner *scanner)
{
    while (take_sign(scanner, ' ')) {
    }
}

static void add_event(LineScanner *scanner, yaml_event_type_t type)
{
    VEC_PUSH(scanner->arena, &scanner->events,
             (yaml_event_t){.type = type, .start_mark = scanner->mark});
}

static void add_scalar(LineScanner *scanner, Str text, yaml_scalar_style_t style)
{
    add_event(scanner, YAML_SCALAR_EVENT);
    yaml_event_t *event = &VEC_LAST(&scanner->events);
    event->data.scalar.value = (yaml_char_t *)str_terminated(scanner->arena, text);
    event->data.scalar.length = text.len;
    event->data.scalar.style = style;
}

/* Takes words that end at `length`. */
static bool take_plain(LineScanner *scanner, size_t length)
{
    if (length == 0 || !ascii_is_alnum(scanner->rest.data[0])) {
        return false;
    }
    add_scalar(scanner, str_trim(str_slice(scanner->rest, 0, length)), YAML_PLAIN_SCALAR_STYLE);
    skip(scanner, length);
    return true;
}

static bool take_scalar(LineScanner *scanner, bool in_list)
{
    Str rest = scanner->rest;
    if (!str_starts_with(rest, STR("\""))) {
        return take_plain(scanner, in_list ? bytes_find(rest, 0, STR(":#?,[]{}"), 0)
                                           : bytes_find(rest, 0, STR(":#"), 0));
    }

    size_t end = bytes_find(rest, 1, STR("\"\\"), 0);
    add_scalar(scanner, str_slice(rest, 1, end), YAML_DOUBLE_QUOTED_SCALAR_STYLE);
    skip(scanner, end);
    return take_sign(scanner, '"');
}

static bool take_list(LineScanner *scanner)
{
    add_event(scanner, YAML_SEQUENCE_START_EVENT);
    skip(scanner, 1);
    do {
        skip_spaces(scanner);
        if (!take_scalar(scanner, true)) {
            return false;
        }
    } while (take_sign(scanner, ','));

    add_event(scanner, YAML_SEQUENCE_END_EVENT);
    return take_sign(scanner, ']');
}

static bool take_line(LineScanner *scanner)
{
    size_t key = bytes_find(scanner->rest, 0, STR(":#"), 0);
    if (key > LONGEST_KEY || !take_plain(scanner, key) || !take_sign(scanner, ':')) {
        return false;
    }
    if (str_trim(scanner->rest).len == 0) {
        add_scalar(scanner, STR(""), YAML_PLAIN_SCALAR_STYLE);
        return true;
    }
    if (!take_sign(scanner, ' ')) {
        return false;
    }

    skip_spaces(scanner);
    bool is_taken = scanner->rest.data[0] == '[' ? take_list(scanner) : take_scalar(scanner, false);
    return is_taken && str_trim(scanner->rest).len == 0;
}

/* Control characters, byte order marks and Unicode's own line ends, or their first bytes. */
static bool has_special_character(Str line, bool is_ascii)
{
    return bytes_find(line, 0, STR("\x7F\xC2\xEF"), ' ') < line.len ||
           (!is_ascii && (str_contains(line, STR("\u2028")) || str_contains(line, STR("\u2029"))));
}

YamlEvents simple_yaml_events(Arena *arena, Str text)
{
    if (text.len == 0 || text.len > LONGEST_TEXT) {
        return (YamlEvents){0};
    }

    LineScanner scanner = {.arena = arena, .is_ascii = unicode_is_ascii(text)};
    scanner.events.items = arena_grow(arena, NULL, 0, USUAL_EVENTS * sizeof(yaml_event_t));
    scanner.events.cap = USUAL_EVENTS;
    add_event(&scanner, YAML_STREAM_START_EVENT);
    add_event(&scanner, YAML_DOCUMENT_START_EVENT);
    add_event(&scanner, YAML_MAPPING_START_EVENT);

    while (str_next(&text, '\n', &scanner.rest)) {
        if (has_special_character(scanner.rest, scanner.is_ascii) || !take_line(&scanner)) {
            return (YamlEvents){0};
        }
        scanner.mark = (yaml_mark_t){.line = scanner.mark.line + 1};
    }

    add_event(&scanner, YAML_MAPPING_END_EVENT);
    add_event(&scanner, YAML_DOCUMENT_END_EVENT);
    add_event(&scanner, YAML_STREAM_END_EVENT);
    return scanner.events;
}
