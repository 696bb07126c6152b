/* Reads a spell's school, subschools and descriptors, from their own fields or from one line
 * such as "Evocation (creation) [fire]". */
#include "base/map.h"
#include "base/similar.h"
#include "base/unicode.h"
#include "systems/pathfinder/patterns.h"
#include "systems/pathfinder/read/steps.h"

/* The subschools or the descriptors, as they are gathered. */
typedef struct {
    const char *what;
    const Choice *terms;
    StrList keys;
    Map seen;
    Str wording; /* kept where a bare list would lose its sense: "fire or cold", "see text" */
} SchoolReader;

static bool refers_to_text(Str key)
{
    return str_starts_with(key, STR("see ")) || term_among(key, "varies|variable|special");
}

static bool gather_key(SpellLoader *loader, SchoolReader *reader, Str key)
{
    bool is_new = map_put(loader->scratch, &reader->seen, key, NULL);
    if (is_new) {
        VEC_PUSH(loader->arena, &reader->keys, key);
    }
    return is_new;
}

/* Books add new ones, so only what looks like a slip draws a warning. */
static void warn_if_misspelt(SpellLoader *loader, const SchoolReader *reader, const Field *field,
                             Str key)
{
    if (term_find_key(reader->terms, key) == TERM_UNKNOWN &&
        similar_closest(key, term_keys(loader->arena, reader->terms)).len > 0) {
        value_warn_unknown(loader, field, reader->what, key, reader->terms);
    }
}

static void gather_text(SpellLoader *loader, SchoolReader *reader, const Field *field, Str text)
{
    Match separator = {0};
    size_t start = 0;

    while (start < text.len &&
           scan_find(&loader->scanner, FIND_LIST_SEPARATOR, text, start, &separator)) {
        Str piece = str_slice(text, start, separator.start);
        Str key = term_key(loader->arena, reader->terms, piece);
        start = separator.end;

        if (refers_to_text(key) || str_eq_nocase(separator.group[0], STR("or"))) {
            reader->wording = text;
        }
        bool names_one = key.len > 0 && !refers_to_text(key) && !str_is(key, "none");
        if (names_one && gather_key(loader, reader, key)) {
            warn_if_misspelt(loader, reader, field, key);
        }
    }
}

/* The field may lie within the school's. */
static void gather_field(SpellLoader *loader, SchoolReader *reader, const char *key)
{
    const Field *field = value_field(loader, key);
    const Field *school = value_field(loader, "school");
    if (!field && school) {
        field = field_find(&school->items, key);
    }
    gather_text(loader, reader, field, value_text(loader, field));
}

static void gather_flags(SpellLoader *loader, SchoolReader *reader)
{
    const FieldList *fields = &loader->record->row.fields;

    for (size_t i = 0; i < fields->len; i++) {
        const Field *field = &fields->items[i];
        int found =
            field->role == ROLE_FLAG ? term_find_key(reader->terms, field->key) : TERM_UNKNOWN;
        if (found != TERM_UNKNOWN && field_flag(field, false, loader->diags)) {
            gather_key(loader, reader, str_from(reader->terms[found].key));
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

static void name_school(SpellLoader *loader, const Field *field, Str name)
{
    Str key = term_key(loader->arena, pf_schools, name);
    pf_loading(loader)->school = key;

    if (term_find_key(pf_schools, key) != TERM_UNKNOWN) {
        loader->record->category = key;
    } else if (key.len > 0 && !refers_to_text(key)) {
        value_warn_unknown(loader, field, "school", key, pf_schools);
    }
}

/* Whether a list's first word is one of these terms and none of the others. */
static bool starts_with_own_term(SpellLoader *loader, Str list, const Choice *own,
                                 const Choice *others)
{
    Match separator = {0};
    scan_find(&loader->scanner, FIND_LIST_SEPARATOR, list, 0, &separator);
    Str first = str_slice(list, 0, separator.start);
    return term_find(own, first) != TERM_UNKNOWN && term_find(others, first) == TERM_UNKNOWN;
}

/* Some programs use one kind of bracket for both lists, so the words count for more than it does.
 * "Shadow" is in both lists, and is a subschool only of illusion. */
static bool lists_descriptors(SpellLoader *loader, Str list, Str line, size_t open,
                              bool has_subschool)
{
    if (starts_with_own_term(loader, list, pf_subschools, pf_descriptors)) {
        return false;
    }
    bool is_other_shadow = str_starts_with_nocase(list, STR("shadow")) &&
                           !str_contains(line, STR("[")) &&
                           !str_is(pf_loading(loader)->school, "illusion");
    return line.data[open] == '[' || is_other_shadow ||
           starts_with_own_term(loader, list, pf_descriptors, pf_subschools) ||
           (has_subschool && !refers_to_text(list));
}

/* Where the school's name ends: at a bracket, or before a list that has lost its brackets. */
static size_t end_of_name(SpellLoader *loader, Str line)
{
    size_t open = find_bracket(line, 0, "([");
    size_t space = find_bracket(line, 0, " ,");
    Str rest = str_slice(line, space + 1, open);
    bool has_list = rest.len && term_find(pf_schools, str_slice(line, 0, space)) != TERM_UNKNOWN &&
                    (starts_with_own_term(loader, rest, pf_descriptors, pf_schools) ||
                     starts_with_own_term(loader, rest, pf_subschools, pf_schools));
    return has_list ? space : open;
}

static void read_school_line(SpellLoader *loader, SchoolReader *in_round, SchoolReader *in_square)
{
    const Field *field = value_field(loader, "school");
    Str line = value_text(loader, field);
    size_t open = end_of_name(loader, line);
    name_school(loader, field, str_slice(line, 0, open));

    while (open < line.len) {
        bool is_bare = line.data[open] != '(' && line.data[open] != '[';
        size_t close = find_bracket(line, open + 1, is_bare ? "([" : ")]");
        Str list = str_trim(str_slice(line, open + 1, close));
        bool is_square = lists_descriptors(loader, list, line, open, in_round->keys.len > 0);
        gather_text(loader, is_square ? in_square : in_round, field, list);
        open = find_bracket(line, close, "([");
    }
}

/* As in "enchantment (compulsion, mind-affecting)". */
static void move_descriptors(SpellLoader *loader, SchoolReader *in_round, SchoolReader *in_square)
{
    size_t kept = 0;
    for (size_t i = 0; i < in_round->keys.len; i++) {
        Str key = in_round->keys.items[i];
        int descriptor = term_find(pf_descriptors, key);
        if (descriptor != TERM_UNKNOWN && term_find_key(pf_subschools, key) == TERM_UNKNOWN) {
            gather_key(loader, in_square, str_from(pf_descriptors[descriptor].key));
        } else {
            in_round->keys.items[kept++] = key;
        }
    }
    in_round->keys.len = kept;
}

static void add_bracketed(Buf *line, const Labels *labels, const SchoolReader *reader,
                          const char *brackets)
{
    Str text = reader->wording;
    if (text.len == 0) {
        text = labels_values(line->arena, labels, reader->what, reader->keys);
    }
    if (text.len > 0) {
        buf_add_char(line, ' ');
        buf_add_char(line, brackets[0]);
        buf_add(line, text);
        buf_add_char(line, brackets[1]);
    }
}

void pf_school_read(SpellLoader *loader)
{
    SchoolReader in_round = {.what = "subschool", .terms = pf_subschools};
    SchoolReader in_square = {.what = "descriptor", .terms = pf_descriptors};

    read_school_line(loader, &in_round, &in_square);
    move_descriptors(loader, &in_round, &in_square);
    gather_field(loader, &in_round, "subschool");
    gather_field(loader, &in_square, "descriptors");
    gather_flags(loader, &in_square);
    pf_loading(loader)->subschools = in_round.keys;
    pf_loading(loader)->descriptors = in_square.keys;

    const Labels *labels = loader->record->labels;
    Str school = labels_value(labels, "school", pf_loading(loader)->school);
    Buf line = buf_new(loader->arena);
    buf_add(&line, unicode_capitalize(loader->arena, school));
    add_bracketed(&line, labels, &in_round, "()");
    add_bracketed(&line, labels, &in_square, "[]");
    loader->record->subtitle = str_trim(buf_str(&line));
}
