/* Reads the title and the labelled lines at the top of a note into fields, so that only the
 * description is left. */
#include "spells/labelled_lines.h"

#include "base/limits.h"
#include "base/os/path.h"
#include "spells/terms.h"

enum { MOST_BLOCK_LINES = 60, MOST_LINES_BEFORE_BLOCK = 5, LONGEST_HEADING = 40 };

typedef struct {
    Arena *arena;
    const NoteLabel *labels;
    Scanner *scanner;
    const Row *given;
    Row row;
    Str rest;  /* of the body */
    Span span; /* of the first line of `rest` */
} BlockReader;

static Str without_marks(Str text)
{
    text = str_trim(text);
    if (str_ends_with(text, STR("<br>"))) {
        text.len -= strlen("<br>");
    }
    while (text.len > 0 && strchr("#*_:;| \t", text.data[0])) {
        text = str_skip(text, 1);
    }
    while (text.len > 0 && strchr("#*_:;|\\ \t", text.data[text.len - 1])) {
        text.len--;
    }
    return text;
}

/* A line that only frames the stats: a rule, a heading, or the top of a callout or table. */
static bool is_frame(Str line)
{
    static const char headings[] =
        "casting|effect|effects|description|stats|statistics|property value|field value|stat value";
    return term_equals(line, STR("")) || str_starts_with(line, STR("> [!")) ||
           str_starts_with(line, STR("```ad-")) || str_starts_with(line, STR("title: ")) ||
           ((line.len <= LONGEST_HEADING || line.data[0] == '|') && term_among(line, headings));
}

/* Without a line for the school, only headings and the source may come before the first label. */
static bool opens_with_block(Scanner *scanner, Str body)
{
    size_t passed = 0;
    bool after_prose = false;
    for (Str line; passed <= MOST_LINES_BEFORE_BLOCK && str_next_line(&body, &line);) {
        Match match;
        if (line.len == 0) {
            continue;
        }
        if (!scan_find(scanner, NOTE_OPENING, line, 0, &match)) {
            after_prose |= line.data[0] != '#';
        } else if (!match.group[2].data && !(match.group[1].data && after_prose)) {
            return true;
        }
        passed++;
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

/* "evocation [fire]" says more than a front matter that has only "evocation". */
static bool extends_school(const FieldList *given, Str value)
{
    Str school = field_find(given, "school")->text;
    return !field_find(given, "subschool") && !field_find(given, "descriptors") && school.len > 0 &&
           value.len > school.len && str_starts_with_nocase(value, school);
}

static void add_unless_given(BlockReader *reader, const char *key, Str value)
{
    const FieldList *given = &reader->given->fields;
    bool is_new =
        !field_find(given, key) || (strcmp(key, "school") == 0 && extends_school(given, value));
    if (value.len > 0 && is_new) {
        row_add(reader->arena, &reader->row, key, value, reader->span);
    }
}

static void add_title(BlockReader *reader, Str line)
{
    if (!field_find(&reader->given->fields, "amends")) {
        add_unless_given(reader, "name", without_marks(str_skip(line, line.data[0] == '>')));
    }
}

/* "#spell #ashen-coast". False for any other line, or if there are tags already. */
static bool read_tags(BlockReader *reader, Str line)
{
    if (!str_starts_with(line, STR("#")) || line.len > LIMIT_SPELL_LIST_SIZE ||
        field_find(&reader->row.fields, "tags") ||
        !scan_has(reader->scanner, NOTE_TAG_LINE, line)) {
        return false;
    }

    StrList tags = str_split(reader->arena, line, '#');
    add_unless_given(reader, "tags", str_join(reader->arena, tags, STR(", ")));
    return true;
}

static bool opens_with_label(Scanner *scanner, Str line, Match *label)
{
    return line.len <= LIMIT_SPELL_LIST_SIZE &&
           scan_find(scanner, NOTE_ANY_LABEL, line, 0, label) && label->start == 0;
}

static const char *key_of_label(BlockReader *reader, Str line, const Match *label)
{
    size_t at = (size_t)(label->group[1].data - line.data);
    size_t which = 0;
    while (reader->labels[which + 1].key &&
           !scan_find(reader->scanner, NOTE_FIRST_LABEL + which, line, at, NULL)) {
        which++;
    }
    return reader->labels[which].key;
}

/* "**Saving Throw** none; **Spell Resistance** yes". False if the line has no label first. */
static bool read_labels(BlockReader *reader, Str line)
{
    Match label;
    if (!opens_with_label(reader->scanner, line, &label)) {
        return false;
    }

    for (bool more = true; more;) {
        const char *key = key_of_label(reader, line, &label);
        size_t start = label.end;
        more = scan_find(reader->scanner, NOTE_ANY_LABEL, line, start, &label);
        Str value = str_slice(line, start, more ? label.start : line.len);
        add_unless_given(reader, key, without_marks(value));
    }
    return true;
}

/* The line that ended a block is no description if a label in bold or with a colon follows it. */
static void warn_if_cut_short(BlockReader *reader, Str after)
{
    Str line = STR("");
    while (str_next_line(&after, &line) && is_frame(line)) {
        if (term_among(line, "description")) {
            return;
        }
    }

    Match label;
    if (opens_with_label(reader->scanner, line, &label) && line.data[label.end - 1] != ' ') {
        Diag *diag = diag_warning(reader->scanner->diags, reader->span,
                                  "this line is not one of a stat block's, so the rest of the "
                                  "block is taken as the description");
        diag_hint(diag, "join it to the line above, or move it below the block");
    }
}

/* The block ends at a "Description" heading, or else at the first line of prose. One that restates
 * the front matter may hold lines of any sort. */
static void read_block(BlockReader *reader)
{
    bool until_heading =
        field_find(&reader->given->fields, "school") && has_description_heading(reader->rest);
    bool is_first = true;
    Str after = reader->rest;
    Str line;

    for (int i = 0; i < MOST_BLOCK_LINES && str_next_line(&after, &line); i++) {
        bool is_filler = is_frame(line) || read_tags(reader, line);
        bool is_stat = !is_filler && read_labels(reader, line);
        bool is_title = is_first && !is_filler && !is_stat;

        if (!is_filler && !is_stat && !is_title && !until_heading) {
            warn_if_cut_short(reader, after);
            return;
        }
        if (is_title) {
            add_title(reader, line);
        }

        is_first &= is_filler;
        reader->rest = after;
        reader->span.line++;
        if (term_among(line, "description")) {
            return;
        }
    }
}

/* Notes that restate their front matter do so after the description too. */
static Str without_restated_tail(BlockReader *reader)
{
    Match tail;
    bool restates = field_find(&reader->given->fields, "source") &&
                    scan_find(reader->scanner, NOTE_RESTATED_TAIL, reader->rest, 0, &tail);
    return restates ? str_slice(reader->rest, 0, tail.start) : reader->rest;
}

/* Without a stat block, a heading is the title only if it repeats the spell's or file's name. */
static void read_title(BlockReader *reader)
{
    const Field *name = field_find(&reader->given->fields, "name");
    Str expected = name ? name->text : path_stem(reader->span.source->path);
    Str after = reader->rest;
    Str line;

    if (str_next_line(&after, &line) && str_starts_with(line, STR("#")) &&
        term_equals(line, expected)) {
        add_title(reader, line);
        reader->rest = after;
        reader->span.line++;
    }
}

/* Blank lines, tags and a "Description" heading may still stand before the prose. */
static void skip_to_prose(BlockReader *reader)
{
    Str after = reader->rest;
    Str line;
    while (
        str_next_line(&after, &line) &&
        (str_trim(line).len == 0 || term_among(line, "description") || read_tags(reader, line))) {
        reader->rest = after;
        reader->span.line++;
    }
}

Row labelled_lines_read(Arena *arena, const NoteReader *notes, Scanner *scanner, const Row *row)
{
    const Field *body = row_body(row);
    BlockReader reader = {
        .arena = arena,
        .labels = notes->layout->labels,
        .scanner = scanner,
        .given = row,
        .row = {.span = row->span},
        .rest = body->text,
        .span = body->span,
    };

    bool has_block = opens_with_block(scanner, body->text);
    if (has_block) {
        read_block(&reader);
    } else {
        read_title(&reader);
    }
    skip_to_prose(&reader);
    if (reader.rest.len == body->text.len) {
        return *row;
    }

    Field description = *body;
    description.text = without_restated_tail(&reader);
    description.span = reader.span;
    bool has_description = str_trim(description.text).len > 0;
    if (has_description) {
        VEC_PUSH(arena, &reader.row.fields, description);
    }

    /* Beside a stat block, a description in the front matter is only a copy without its links. */
    for (size_t i = 0; i < row->fields.len; i++) {
        const Field *field = &row->fields.items[i];
        if (field != body && !(has_block && has_description && str_eq(field->key, body->key))) {
            VEC_PUSH(arena, &reader.row.fields, *field);
        }
    }
    return reader.row;
}
