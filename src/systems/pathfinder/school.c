/* Reads a spell's school, subschools and descriptors, from their own fields or from one line
 * such as "Evocation (creation) [fire]". */
#include "base/map.h"
#include "base/similar.h"
#include "base/unicode.h"
#include "systems/pathfinder/patterns.h"
#include "systems/pathfinder/values.h"

/* The subschools or the descriptors, as they are gathered. */
typedef struct {
    const char *what;
    const Choice *terms;
    StrList keys;
    Map seen;
    Str wording; /* kept where a bare list would lose its sense: "fire or cold", "see text" */
} Gathering;

static bool refers_to_text(Str key)
{
    return str_starts_with(key, STR("see ")) || term_among(key, "varies|variable|special");
}

static bool gather_key(Loading *loading, Gathering *gathering, Str key)
{
    bool is_new = map_put(loading->scratch, &gathering->seen, key, NULL);
    if (is_new) {
        VEC_PUSH(loading->arena, &gathering->keys, key);
    }
    return is_new;
}

/* Books add new ones, so only what looks like a slip draws a warning. */
static void warn_if_misspelt(Loading *loading, const Gathering *gathering, const Field *field,
                             Str key)
{
    if (term_find_key(gathering->terms, key) == TERM_UNKNOWN &&
        similar_closest(key, term_keys(loading->arena, gathering->terms)).len > 0) {
        value_warn_unknown(loading, field, gathering->what, key, gathering->terms);
    }
}

static void gather_text(Loading *loading, Gathering *gathering, const Field *field, Str text)
{
    Match separator = {0};
    size_t start = 0;

    while (start < text.len &&
           scan_find(&loading->scanner, FIND_LIST_SEPARATOR, text, start, &separator)) {
        Str piece = str_slice(text, start, separator.start);
        Str key = term_key(loading->arena, gathering->terms, piece);
        start = separator.end;

        if (refers_to_text(key) || str_eq_nocase(separator.group[0], STR("or"))) {
            gathering->wording = text;
        }
        bool names_one = key.len > 0 && !refers_to_text(key) && !str_is(key, "none");
        if (names_one && gather_key(loading, gathering, key)) {
            warn_if_misspelt(loading, gathering, field, key);
        }
    }
}

/* The field may lie within the school's. */
static void gather_field(Loading *loading, Gathering *gathering, const char *key)
{
    const Field *field = value_field(loading, key);
    const Field *school = value_field(loading, "school");
    if (!field && school) {
        field = field_find(&school->items, key);
    }
    gather_text(loading, gathering, field, value_text(loading, field));
}

static void gather_flags(Loading *loading, Gathering *gathering)
{
    const FieldList *fields = &loading->record->row.fields;

    for (size_t i = 0; i < fields->len; i++) {
        const Field *field = &fields->items[i];
        int found =
            field->role == ROLE_FLAG ? term_find_key(gathering->terms, field->key) : TERM_UNKNOWN;
        if (found != TERM_UNKNOWN && field_flag(field, false, loading->diags)) {
            gather_key(loading, gathering, str_from(gathering->terms[found].key));
        }
    }
}

static size_t find_bracket(Str text, size_t from, const char *brackets)
{
    while (from < text.len && text.data[from] != brackets[0] && text.data[from] != brackets[1]) {
        from++;
    }
    return from;
}

static void name_school(Loading *loading, const Field *field, Str name)
{
    Str key = term_key(loading->arena, schools, name);
    loading->spell->school = key;

    if (term_find_key(schools, key) != TERM_UNKNOWN) {
        loading->record->category = key;
    } else if (key.len > 0 && !refers_to_text(key)) {
        value_warn_unknown(loading, field, "school", key, schools);
    }
}

static void read_school_line(Loading *loading, Gathering *in_round, Gathering *in_square)
{
    const Field *field = value_field(loading, "school");
    Str line = value_text(loading, field);
    size_t open = find_bracket(line, 0, "([");
    name_school(loading, field, str_slice(line, 0, open));

    while (open < line.len) {
        size_t close = find_bracket(line, open, ")]");
        Gathering *gathering = line.data[open] == '(' ? in_round : in_square;
        gather_text(loading, gathering, field, str_slice(line, open + 1, close));
        open = find_bracket(line, close, "([");
    }
}

static void add_bracketed(Buf *line, const Gathering *gathering, const char *brackets)
{
    Str text = gathering->wording;
    if (text.len == 0) {
        text = str_join(line->arena, gathering->keys, STR(", "));
    }
    if (text.len > 0) {
        buf_format(line, " %c" STR_FMT "%c", brackets[0], STR_ARG(text), brackets[1]);
    }
}

void school_read(Loading *loading)
{
    Gathering in_round = {.what = "subschool", .terms = subschools};
    Gathering in_square = {.what = "descriptor", .terms = descriptors};

    read_school_line(loading, &in_round, &in_square);
    gather_field(loading, &in_round, "subschool");
    gather_field(loading, &in_square, "descriptors");
    gather_flags(loading, &in_square);
    loading->spell->subschools = in_round.keys;
    loading->spell->descriptors = in_square.keys;

    Buf line = buf_new(loading->arena);
    buf_add(&line, unicode_capitalize(loading->arena, loading->spell->school));
    add_bracketed(&line, &in_round, "()");
    add_bracketed(&line, &in_square, "[]");
    loading->record->subtitle = str_trim(buf_str(&line));
}
