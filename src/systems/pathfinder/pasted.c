/* Lifts a stat block that is written at the top of a Markdown file's body into fields, so that
 * only the description is left. Fields of the front matter win. */
#include "base/limits.h"
#include "systems/pathfinder/patterns.h"
#include "systems/pathfinder/spell.h"

enum { MOST_BLOCK_LINES = 60, MOST_LINES_BEFORE_SCHOOL = 3 };

/* In the order of FIND_LABEL's groups. */
static const char *const label_keys[] = {
    "school",  "level",    "casting_time", "components",       "range",  "area",    "effect",
    "targets", "duration", "saving_throw", "spell_resistance", "source", "domains", "bloodlines",
};

typedef struct {
    Arena *arena;
    Scanner scanner;
    const Row *given;
    Row row;
    Str rest;  /* of the body */
    Span span; /* of the first line of `rest` */
} Lifting;

static Str without_marks(Str text)
{
    while (text.len > 0 && strchr("#*_:; \t", text.data[0])) {
        text = str_skip(text, 1);
    }
    while (text.len > 0 && strchr("#*_:;\\ \t", text.data[text.len - 1])) {
        text.len--;
    }
    return text;
}

static bool opens_with_block(Scanner *scanner, Str body)
{
    size_t passed = 0;
    for (Str line; passed <= MOST_LINES_BEFORE_SCHOOL && str_next_line(&body, &line);) {
        if (line.len > 0 && scan_has(scanner, FIND_SCHOOL_LINE, line)) {
            return true;
        }
        passed += line.len > 0;
    }
    return false;
}

static bool has_description_heading(Str body)
{
    Str line;
    for (int i = 0; i < MOST_BLOCK_LINES && str_next_line(&body, &line); i++) {
        if (term_among(line, "description")) {
            return true;
        }
    }
    return false;
}

static void add_unless_given(Lifting *lifting, const char *key, Str value)
{
    if (value.len > 0 && !field_find(&lifting->given->fields, key)) {
        row_add(lifting->arena, &lifting->row, key, value, lifting->span);
    }
}

/* "**Saving Throw** none; **Spell Resistance** yes". False if the line has no label first. */
static bool lift_labels(Lifting *lifting, Str line)
{
    Match label;
    if (line.len > LIMIT_SPELL_LIST_SIZE ||
        !scan_find(&lifting->scanner, FIND_LABEL, line, 0, &label) || label.start > 0) {
        return false;
    }

    for (bool more = true; more;) {
        size_t which = 0;
        while (!label.group[which + 1].data) {
            which++;
        }

        size_t start = label.end;
        more = scan_find(&lifting->scanner, FIND_LABEL, line, start, &label);
        Str value = str_slice(line, start, more ? label.start : line.len);
        add_unless_given(lifting, label_keys[which], without_marks(value));
    }
    return true;
}

/* The block ends at a "Description" heading, or else at the first line of prose. One that restates
 * the front matter may hold lines of any sort. */
static void lift_block(Lifting *lifting)
{
    bool until_heading =
        field_find(&lifting->given->fields, "school") && has_description_heading(lifting->rest);
    bool is_first = true;
    Str after = lifting->rest;
    Str line;

    for (int i = 0; i < MOST_BLOCK_LINES && str_next_line(&after, &line); i++) {
        bool is_filler =
            term_equals(line, STR("")) || term_among(line, "casting|effect|effects|description");
        bool is_stat = !is_filler && lift_labels(lifting, line);
        bool is_title = is_first && !is_filler && !is_stat;

        if (!is_filler && !is_stat && !is_title && !until_heading) {
            return;
        }
        if (is_title && !field_find(&lifting->given->fields, "amends")) {
            add_unless_given(lifting, "name", without_marks(line));
        }

        is_first &= is_filler;
        lifting->rest = after;
        lifting->span.line++;
        if (term_among(line, "description")) {
            return;
        }
    }
}

/* Notes that restate their front matter do so after the description too. */
static Str without_restated_tail(Lifting *lifting)
{
    Match tail;
    bool restates = field_find(&lifting->given->fields, "source") &&
                    scan_find(&lifting->scanner, FIND_RESTATED_TAIL, lifting->rest, 0, &tail);
    return restates ? str_slice(lifting->rest, 0, tail.start) : lifting->rest;
}

static const Field *body_of(const Row *row)
{
    for (size_t i = 0; i < row->fields.len; i++) {
        const Field *field = &row->fields.items[i];
        if (field->name.len == 0 && field->markup == MARKUP_MARKDOWN) {
            return field;
        }
    }
    return NULL;
}

static Row lift(Lifting *lifting, const Field *body)
{
    lifting->rest = body->text;
    lifting->span = body->span;
    lift_block(lifting);

    Field description = *body;
    description.text = without_restated_tail(lifting);
    description.span = lifting->span;
    bool has_description = str_trim(description.text).len > 0;
    if (has_description) {
        VEC_PUSH(lifting->arena, &lifting->row.fields, description);
    }

    /* A description in the front matter is then only a copy, and without its links. */
    const FieldList *given = &lifting->given->fields;
    for (size_t i = 0; i < given->len; i++) {
        const Field *field = &given->items[i];
        if (field != body && !(has_description && str_eq(field->key, body->key))) {
            VEC_PUSH(lifting->arena, &lifting->row.fields, *field);
        }
    }
    return lifting->row;
}

RowList pasted_split(Arena *arena, const void *rules, const Row *row, Diags *diags)
{
    const SpellRules *spell_rules = rules;
    Lifting lifting = {
        .arena = arena,
        .scanner = {.patterns = spell_rules->patterns, .diags = diags, .span = row->span},
        .given = row,
        .row = {.span = row->span},
    };

    const Field *body = body_of(row);
    bool has_block = body && opens_with_block(&lifting.scanner, body->text);

    RowList rows = {0};
    VEC_PUSH(arena, &rows, has_block ? lift(&lifting, body) : *row);
    return rows;
}
