/* Fields that stand on lines of their own in a note, as in "- **Range**:: touch". */
#include "read/formats/dataview.h"

#include "base/buf.h"
#include "base/map.h"

enum { LONGEST_KEY = 40, LONGEST_INLINE = 2000 };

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

/* Takes "[key:: value]" or "(key:: value)" off the start of a line. */
static bool take_bracketed(Str *line, Pair *pair)
{
    Str text = str_strip(*line, "->*,;| \t");
    if (!text.len || text.len > LONGEST_INLINE || !ascii_is_one_of(text.data[0], "[(")) {
        return false;
    }

    char closer = text.data[0] == '[' ? ']' : ')';
    size_t end = 1;
    for (size_t depth = 1; end < text.len; end++) {
        depth += text.data[end] == text.data[0];
        depth -= text.data[end] == closer;
        if (!depth) {
            break;
        }
    }

    size_t at = str_find(str_slice(text, 0, end), STR("::"));
    if (end == text.len || at > LONGEST_KEY) {
        return false;
    }
    *pair = (Pair){str_strip(str_slice(text, 1, at), "*_ "),
                   str_trim(str_slice(text, at + strlen("::"), end))};
    *line = str_skip(text, end + 1);
    return pair->key.len && ascii_is_alpha(pair->key.data[0]);
}

static bool has_only_bracketed(Str line)
{
    for (Pair pair; take_bracketed(&line, &pair);) {
        if (!str_strip(line, ".*,;| \t").len) {
            return true;
        }
    }
    return false;
}

/* In "It has [range:: touch]", the words before the bracket are no part of a key. */
static bool has_open_bracket(Str key)
{
    return (str_contains(key, STR("[")) && !str_contains(key, STR("]"))) ||
           (str_contains(key, STR("(")) && !str_contains(key, STR(")")));
}

/* Takes "key:: value" off a line, which may have more after it. "std::sort" is none. */
static bool take_pair(const Reader *reader, Str *line, Pair *pair)
{
    if (has_only_bracketed(*line)) {
        return take_bracketed(line, pair);
    }

    size_t at = str_find(str_slice(*line, 0, LONGEST_KEY), STR("::"));
    if (at == STR_NOT_FOUND) {
        return false;
    }

    Str key = str_strip(str_slice(*line, 0, at), "->*_ \t");
    Str value = str_skip(*line, at + strlen("::"));
    bool is_spaced = !value.len || ascii_is_space(value.data[0]);
    if (!key.len || !ascii_is_alpha(key.data[0]) || str_ends_with(key, STR(":")) ||
        has_open_bracket(key) || (!is_spaced && !schema_find(reader->schema, key))) {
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

/* The first known key of a field in brackets among other words; or nothing. */
static Str key_within_text(const Reader *reader, Str line)
{
    if (!str_contains(line, STR("::")) || has_only_bracketed(line)) {
        return (Str){0};
    }
    for (size_t i = 0; i < line.len; i++) {
        Pair pair;
        Str rest = str_slice(line, i, i + LONGEST_INLINE);
        if (ascii_is_one_of(line.data[i], "[(") && take_bracketed(&rest, &pair) &&
            schema_find(reader->schema, pair.key)) {
            return pair.key;
        }
    }
    return (Str){0};
}

static void warn_of_unread(Reader *reader, Str body, size_t first_line)
{
    Span span = span_of_line(reader->source, first_line);
    for (Str line; str_next_line(&body, &line); span.line++) {
        Str key = key_within_text(reader, line);
        if (key.len) {
            Diag *diag = diag_warning(reader->diags, span,
                                      "Dataview's field '" STR_FMT
                                      "' stands among other words, so it is not read",
                                      STR_ARG(key));
            diag_hint(diag, "give it a line of its own, or put it in the front matter");
        }
        bool has_query = str_contains(line, STR("`=this.")) || str_contains(line, STR("`= this."));
        if (has_query && !(is_heading(line) && str_contains(line, STR("this.file.name")))) {
            Diag *diag = diag_warning(
                reader->diags, span,
                "only Obsidian can work out this Dataview query, so it stays as it is written");
            diag_hint(diag, "write the value in its place");
        }
    }
}

Str dataview_take(Reader *reader, Str body, size_t first_line, FieldList *fields)
{
    bool has_fields = str_contains(body, STR("::"));
    if (has_fields || str_contains(body, STR("`="))) {
        warn_of_unread(reader, body, first_line);
    }

    Survey seen = has_fields ? survey(reader, body) : (Survey){0};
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
