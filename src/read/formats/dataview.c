/* Fields that stand on lines of their own in a note, as in "- **Range**:: touch". */
#include "read/formats/dataview.h"

#include "base/buf.h"
#include "base/map.h"

enum { LONGEST_KEY = 40 };

typedef struct {
    Str key;
    Str value;
} Pair;

/* Where the key before the "::" at `at` starts, if it follows a semicolon or is bold; else 0. */
static size_t start_of_later_key(Str text, size_t at)
{
    for (size_t start = at; start > 0 && at - start < LONGEST_KEY; start--) {
        bool opens_bold = start + 2 < at &&
                          str_starts_with(str_skip(text, start - 1), STR(" **")) && start > 1 &&
                          (unsigned char)text.data[start - 2] < 0x80;
        if (text.data[start - 1] == ';' || opens_bold) {
            return start;
        }
    }
    return 0;
}

/* Takes "key:: value" off a line, which may have more after it. "std::sort" is none. */
static bool take_pair(const Reader *reader, Str *line, Pair *pair)
{
    size_t at = str_find(str_slice(*line, 0, LONGEST_KEY), STR("::"));
    if (at == STR_NOT_FOUND) {
        return false;
    }

    Str key = str_strip(str_slice(*line, 0, at), "->*_ \t");
    Str value = str_skip(*line, at + strlen("::"));
    bool is_spaced = !value.len || ascii_is_space(value.data[0]);
    if (!key.len || !ascii_is_alpha(key.data[0]) || str_ends_with(key, STR(":")) ||
        (!is_spaced && !schema_find(reader->schema, key))) {
        return false;
    }

    size_t next = str_find(value, STR("::"));
    size_t end = next == STR_NOT_FOUND ? 0 : start_of_later_key(value, next);
    end = schema_find(reader->schema, str_slice(value, end, next)) ? end : 0;
    *line = end ? str_skip(value, end) : STR("");
    size_t start = str_starts_with(value, STR("** ")) ? strlen("** ") : 0;
    *pair = (Pair){key, str_strip(str_slice(value, start, end ? end : value.len), ";/ \t")};
    return true;
}

static bool is_heading(Str line)
{
    return str_starts_with(line, STR("#")) && str_contains(line, STR("# "));
}

/* What a first look at the note shows. */
typedef struct {
    size_t telling;  /* fields that mark the note as a record */
    size_t own_size; /* of the text before the first section that repeats a field from another */
} Survey;

static Survey survey(Reader *reader, Str body)
{
    Survey found = {.own_size = body.len};
    Map sections = {0}; /* the start of each name's first */
    const char *section = body.data;

    for (Str line, rest = body; str_next_line(&rest, &line);) {
        section = is_heading(line) ? line.data : section;
        for (Pair pair; take_pair(reader, &line, &pair);) {
            const Meaning *meaning = schema_find(reader->schema, pair.key);
            const char *first = map_get(&sections, pair.key);
            if (!first) {
                map_put(reader->scratch, &sections, pair.key, section);
                found.telling += meaning && role_identifies_kind(meaning->role);
            } else if (first != section) {
                size_t offset = (size_t)(section - body.data);
                found.own_size = offset < found.own_size ? offset : found.own_size;
            }
        }
    }
    return found;
}

static const Field *with_name(const FieldList *fields, Str name)
{
    for (size_t i = 0; i < fields->len; i++) {
        if (str_eq_nocase(fields->items[i].name, name)) {
            return &fields->items[i];
        }
    }
    return NULL;
}

/* False if the line gives no field, or gives one a second value. */
static bool take_line(Reader *reader, Str line, Span span, FieldList *found)
{
    bool is_taken = false;
    for (Pair pair;
         take_pair(reader, &line, &pair) && reader_check_width(reader, found->len + 1, span);) {
        Field field = reader_field(reader, pair.key, span);
        reader_set_text(reader, &field, pair.value);
        field.markup = MARKUP_MARKDOWN;

        const Field *first = with_name(found, field.name);
        if (!first) {
            reader_push(reader, found, field);
        } else if (field.text.len && !str_eq(first->text, field.text)) {
            Diag *diag = diag_warning(reader->diags, span,
                                      "'" STR_FMT "' is given twice, first on line %u, so this "
                                      "line is left in the description",
                                      STR_ARG(field.name), first->span.line);
            diag_hint(diag, "remove or rename one of them");
            return false;
        }
        is_taken = true;
    }
    return is_taken;
}

/* Obsidian shows a field's line with one colon. */
static void add_as_prose(const Reader *reader, Buf *prose, Str line)
{
    Pair pair;
    Str rest = line;
    size_t colons = take_pair(reader, &rest, &pair) ? str_find(line, STR("::")) : line.len;
    buf_add(prose, str_slice(line, 0, colons));
    buf_add(prose, str_skip(line, colons + 1));
}

Str dataview_take(Reader *reader, Str body, size_t first_line, FieldList *fields)
{
    Survey seen = str_contains(body, STR("::")) ? survey(reader, body) : (Survey){0};
    if (!seen.telling) {
        return body;
    }

    Buf prose = buf_new(reader->arena);
    FieldList found = {0};
    Span span = span_of_line(reader->source, first_line);
    for (Str line, rest = body; str_next_line(&rest, &line); span.line++) {
        bool is_own = (size_t)(line.data - body.data) < seen.own_size;
        if (!is_own || !take_line(reader, line, span, &found)) {
            add_as_prose(reader, &prose, line);
        }
        buf_add_char(&prose, '\n');
    }

    reader_supply(reader, fields, &found);
    return buf_str(&prose);
}
