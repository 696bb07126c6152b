/* Reads the title and the labelled lines at the top of a note into fields. Any other line among
 * them goes to the description, so that nothing is lost. */
#include "spells/labelled_lines.h"

#include "base/buf.h"
#include "base/os/path.h"
#include "spells/plain_line.h"
#include "spells/terms.h"

enum { MOST_BLOCK_LINES = 80, MOST_WRAPPED_LINES = 8 };

typedef struct {
    NoteScan *scan;
    const Row *given;
    Row row;
    Str rest;       /* of the body */
    Span span;      /* of the first line of `rest` */
    Buf kept;       /* the lines before `rest` that belong to the description */
    Span kept_span; /* of the first of them */
    StrList labels; /* that have opened a line */
    bool restates;  /* the front matter, so it may hold lines of any sort */
    bool in_fence;
} BlockReader;

/* Moves on to `after`. A blank line stands for each that is read, to keep the others' numbers. */
static void pass(BlockReader *reader, Str after)
{
    Str passed = str_slice(reader->rest, 0, reader->rest.len - after.len);
    for (Str line; str_next_line(&passed, &line); reader->span.line++) {
        buf_add(&reader->kept, reader->kept.len ? STR("\n") : STR(""));
    }
    reader->rest = after;
}

static void keep(BlockReader *reader, const NoteLine *line, Str after)
{
    if (!reader->kept.len) {
        reader->kept_span = reader->span;
    }
    buf_add(&reader->kept, line->written);
    pass(reader, after);
}

/* "evocation [fire]" says more than a front matter that has only "evocation". */
static bool extends_school(const FieldList *given, Str value)
{
    Str school = field_find(given, "school")->text;
    return !field_find(given, "subschool") && !field_find(given, "descriptors") && school.len > 0 &&
           value.len > school.len && str_starts_with_nocase(value, school);
}

/* A block may restate the front matter, but Dataview lines further down are another spell's. */
static bool is_rival_school(const BlockReader *reader, const char *key)
{
    const Field *given = field_find(&reader->given->fields, key);
    return strcmp(key, "school") == 0 && given->span.line > reader->span.line;
}

static void add_unless_given(BlockReader *reader, const char *key, Str text)
{
    Arena *arena = reader->scan->arena;
    const FieldList *given = &reader->given->fields;
    Str value = line_without_marks(reader->scan->scratch, text);
    bool is_new =
        !field_find(given, key) || (strcmp(key, "school") == 0 && extends_school(given, value));
    if (value.len > 0 && is_new) {
        row_add(arena, &reader->row, key, str_copy(arena, value), reader->span);
    } else if (value.len > 0 && is_rival_school(reader, key)) {
        Diag *diag = diag_warning(reader->scan->scanner.diags, reader->span,
                                  "this stat block is passed over for the one below it");
        diag_hint(diag, "if they are two spells, give each a heading with its name");
    }
}

/* A heading may end in its anchor, as in "Brine {#brine}". It may also be a query that Dataview
 * fills in, as in "`=this.file.name`", and then it names nothing. */
static void add_title(BlockReader *reader, const NoteLine *line)
{
    if (!field_find(&reader->given->fields, "amends") && !str_contains(line->text, STR("`="))) {
        add_unless_given(reader, "name", str_slice(line->text, 0, str_find(line->text, STR("{#"))));
    }
}

/* False if there are tags already. */
static bool read_tags(BlockReader *reader, const NoteLine *line)
{
    Arena *scratch = reader->scan->scratch;
    if (field_find(&reader->row.fields, "tags")) {
        return false;
    }

    Str tags = str_join(scratch, str_split(scratch, line->text, '#'), STR(", "));
    if (!field_find(&reader->given->fields, "tags")) {
        row_add(reader->scan->arena, &reader->row, "tags", str_copy(reader->scan->arena, tags),
                reader->span);
    }
    return true;
}

/* Whether `next`, which has `after` below it, goes on with the value that `text` ends in. */
static bool continues(NoteScan *scan, Str text, const NoteLine *next, Str after)
{
    bool is_free = next->kind >= NOTE_LINE_TYPE && next->kind <= NOTE_LINE_SHORT &&
                   next->kind != NOTE_LINE_ASIDE;
    bool is_doubtful = next->kind == NOTE_LINE_LABELLED && !note_label_is_marked(&next->label) &&
                       ascii_is_lower(next->text.data[0]) && !ascii_is_lower(text.data[0]);
    if (!next->text.len || !(is_free || is_doubtful)) {
        return false;
    }

    char first = next->text.data[0];
    if (ascii_is_lower(first) || ascii_is_digit(first) || strchr("([+", first) ||
        scan_has(&scan->scanner, NOTE_UNFINISHED, text)) {
        return true;
    }

    NoteLine below = note_line_ahead(scan, after);
    return below.kind == NOTE_LINE_LABELLED && note_label_is_marked(&below.label) &&
           !scan_has(&scan->scanner, NOTE_FULL_STOP, next->text);
}

/* A labelled line, joined with those that it wraps on to. */
static Str take_wrapped(NoteScan *scan, const NoteLine *first, Str *rest)
{
    Str text = first->text;
    Str after = *rest;
    NoteLine next;
    for (int i = 0; i < MOST_WRAPPED_LINES && note_line_next(scan, &after, &next) &&
                    continues(scan, text, &next, after);
         i++) {
        text = str_format(scan->scratch, STR_FMT " " STR_FMT, STR_ARG(text), STR_ARG(next.text));
        *rest = after;
    }
    return text;
}

/* "**Saving Throw** none; **Spell Resistance** yes" */
static void read_labels(BlockReader *reader, const NoteLine *line, Str after)
{
    NoteScan *scan = reader->scan;
    Str text = reader->restates ? line->text : take_wrapped(scan, line, &after);
    Match label;

    for (bool more = note_label_find(scan, text, 0, &label); more;) {
        const char *key = scan->layout->labels[note_label_number(scan, text, &label)].key;
        size_t start = label.end;
        more = note_label_find(scan, text, start, &label);
        add_unless_given(reader, key, str_slice(text, start, more ? label.start : text.len));
    }
    VEC_PUSH(scan->scratch, &reader->labels, line->label.group[1]);
    pass(reader, after);
}

/* A label that comes a second time belongs to the description, as in "Effect: the crab sings". */
static bool is_stat(const BlockReader *reader, const NoteLine *line)
{
    for (size_t i = 0; line->kind == NOTE_LINE_LABELLED && i < reader->labels.len; i++) {
        if (term_equals(reader->labels.items[i], line->label.group[1])) {
            return false;
        }
    }
    return line->kind == NOTE_LINE_LABELLED ||
           (line->kind == NOTE_LINE_TYPE && !field_find(&reader->row.fields, "school"));
}

/* Whether a line of stats comes before any prose does. */
static bool has_more_stats(const BlockReader *reader)
{
    Str rest = reader->rest;
    bool needs_mark = false;
    NoteLine line;

    for (int i = 0; i < MOST_BLOCK_LINES && note_line_next(reader->scan, &rest, &line); i++) {
        if (is_stat(reader, &line)) {
            return !needs_mark || line.kind == NOTE_LINE_TYPE || note_label_is_marked(&line.label);
        }
        if (line.kind > NOTE_LINE_FRAME && line.kind != NOTE_LINE_TAGS &&
            line.kind != NOTE_LINE_ASIDE) {
            return false;
        }
        needs_mark |= line.kind == NOTE_LINE_ASIDE;
    }
    return false;
}

static void read_line(BlockReader *reader, const NoteLine *line, Str after)
{
    if (is_stat(reader, line) && line->kind == NOTE_LINE_LABELLED) {
        read_labels(reader, line, after);
    } else if (is_stat(reader, line)) {
        add_unless_given(reader, "school", line->text);
        pass(reader, after);
    } else if (line->kind <= NOTE_LINE_DESCRIPTION || line->kind == NOTE_LINE_HEADING ||
               (line->kind == NOTE_LINE_TAGS && read_tags(reader, line))) {
        reader->in_fence ^= str_starts_with(line->text, STR("```"));
        pass(reader, after);
    } else {
        keep(reader, line, after);
    }
}

/* A line above a block that is no heading is its title only if the spell has no other name. */
static bool is_title(const BlockReader *reader, const NoteLine *line, const NoteEntry *entry)
{
    const Field *name = field_find(&reader->given->fields, "name");
    if (name && term_equals(line->text, name->text)) {
        return true;
    }
    return line->written.data == entry->title.data && (line->kind == NOTE_LINE_HEADING || !name);
}

/* Up to and including the line that shows the block to have started. */
static void read_opening(BlockReader *reader, const NoteEntry *entry)
{
    NoteLine line;
    for (Str after = reader->rest; reader->rest.len && reader->rest.data <= entry->block.data &&
                                   note_line_next(reader->scan, &after, &line);
         after = reader->rest) {
        bool is_far_above = entry->title.len && line.written.data < entry->title.data;
        if (is_title(reader, &line, entry)) {
            add_title(reader, &line);
            pass(reader, after);
        } else if (is_far_above && is_stat(reader, &line)) {
            keep(reader, &line, after);
        } else {
            read_line(reader, &line, after);
        }
    }
}

/* The text under a "Description" heading near the start; or NULL data. */
static Str under_description_heading(Str body)
{
    Str line;
    for (int i = 0; i < MOST_BLOCK_LINES && str_next_line(&body, &line); i++) {
        if (term_among(line, "description")) {
            return body.data ? body : STR("");
        }
    }
    return (Str){0};
}

/* Such a line often stands under the description. */
static bool may_close_entry(NoteScan *scan, const NoteLine *line)
{
    size_t number = note_label_number(scan, line->text, &line->label);
    return term_among(str_from(scan->layout->labels[number].key), "source|classes");
}

/* The line that ended a block is no description if a label in bold or with a colon follows it. */
static void warn_if_cut_short(BlockReader *reader)
{
    Str after = reader->rest;
    Span span = reader->span;
    NoteLine line = {0};
    while (note_line_next(reader->scan, &after, &line) && line.kind <= NOTE_LINE_FRAME) {
        span.line++;
    }

    NoteLine next = note_line_ahead(reader->scan, after);
    if (line.kind >= NOTE_LINE_PROSE && next.kind == NOTE_LINE_LABELLED &&
        note_label_is_marked(&next.label) && is_stat(reader, &next) &&
        !may_close_entry(reader->scan, &next)) {
        Diag *diag = diag_warning(reader->scan->scanner.diags, span,
                                  "this line is not one of a stat block's, so the rest of the "
                                  "block is taken as the description");
        diag_hint(diag, "join it to the line above, or move it below the block");
    }
}

/* A block that restates the front matter may hold lines of any sort, up to its "Description". */
static void read_block(BlockReader *reader, const NoteEntry *entry)
{
    Str description = field_find(&reader->given->fields, "school")
                          ? under_description_heading(entry->text)
                          : (Str){0};
    bool restates = description.data && description.data > entry->block.data;
    reader->restates = restates;
    read_opening(reader, entry);

    NoteLine line;
    for (int i = 0; i < MOST_BLOCK_LINES; i++) {
        Str after = reader->rest;
        bool goes_on = restates ? after.len > description.len : has_more_stats(reader);
        if (!goes_on || !note_line_next(reader->scan, &after, &line)) {
            break;
        }
        if (restates && !is_stat(reader, &line) && line.kind != NOTE_LINE_TAGS) {
            pass(reader, after);
        } else {
            read_line(reader, &line, after);
        }
    }
    if (!restates) {
        warn_if_cut_short(reader);
    }
}

/* Notes that restate their front matter do so after the description too. */
static Str without_restated_tail(BlockReader *reader)
{
    Match tail;
    bool restates = field_find(&reader->given->fields, "source") &&
                    scan_find(&reader->scan->scanner, NOTE_RESTATED_TAIL, reader->rest, 0, &tail);
    return restates ? str_slice(reader->rest, 0, tail.start) : reader->rest;
}

/* Without a stat block, a heading is the title only if it repeats the spell's or file's name, or
 * if the note's fields stood under it. */
static void read_title(BlockReader *reader)
{
    const Field *name = field_find(&reader->given->fields, "name");
    const Field *school = field_find(&reader->given->fields, "school");
    Str expected = name ? name->text : path_stem(reader->span.source->path);
    Str after = reader->rest;
    NoteLine line = {0};

    while (note_line_next(reader->scan, &after, &line) && line.kind == NOTE_LINE_BLANK) {
        pass(reader, after);
    }

    bool is_above_fields = school && school->span.line > reader->span.line;
    if (line.kind >= NOTE_LINE_BOLD && (is_above_fields || term_equals(line.text, expected))) {
        add_title(reader, &line);
        pass(reader, after);
    }
}

/* Whether a field of the note stood just under the current line, as Dataview's do. */
static bool held_fields(const BlockReader *reader)
{
    const FieldList *given = &reader->given->fields;
    for (size_t i = 0; i < given->len; i++) {
        uint32_t line = given->items[i].span.line;
        if (given->items[i].name.len && line > reader->span.line && line <= reader->span.line + 2) {
            return true;
        }
    }
    return false;
}

/* A fence that closes none opens the description. A frame does too, unless nothing is under it. */
static bool is_left_over(BlockReader *reader, const NoteLine *line, Str after)
{
    switch (line->kind) {
    case NOTE_LINE_BLANK:
    case NOTE_LINE_DESCRIPTION:
        return true;
    case NOTE_LINE_RULE:
        if (str_starts_with(line->text, STR("```"))) {
            reader->in_fence = !reader->in_fence;
            return !reader->in_fence;
        }
        return strchr("-=*_", line->text.data[0]) != NULL;
    case NOTE_LINE_FRAME:
        return note_line_ahead(reader->scan, after).kind == NOTE_LINE_DESCRIPTION ||
               held_fields(reader);
    case NOTE_LINE_TAGS:
        return read_tags(reader, line);
    default:
        return false;
    }
}

static void skip_to_prose(BlockReader *reader)
{
    Str after = reader->rest;
    NoteLine line;
    while (note_line_next(reader->scan, &after, &line) && is_left_over(reader, &line, after)) {
        pass(reader, after);
    }

    Match label;
    if (scan_find(&reader->scan->scanner, NOTE_DESCRIPTION_LABEL, reader->rest, 0, &label)) {
        reader->rest = str_skip(reader->rest, label.end);
    }
}

static Field description_of(BlockReader *reader, const Field *body)
{
    Field description = *body;
    description.text = without_restated_tail(reader);
    description.span = reader->span;
    if (reader->kept.len) {
        buf_add(&reader->kept, description.text);
        description.text = str_copy(reader->scan->arena, buf_str(&reader->kept));
        description.span = reader->kept_span;
    }
    return description;
}

Row labelled_lines_read(NoteScan *scan, const Row *row, const NoteEntry *entry)
{
    const Field *body = row_body(row);
    BlockReader reader = {
        .scan = scan,
        .given = row,
        .row = {.span = row->span},
        .rest = body->text,
        .span = body->span,
        .kept = buf_new(scan->scratch),
    };

    if (entry) {
        read_block(&reader, entry);
    } else {
        read_title(&reader);
    }
    skip_to_prose(&reader);
    if (reader.rest.len == body->text.len) {
        return *row;
    }

    Field description = description_of(&reader, body);
    bool has_description = str_trim(description.text).len > 0;
    if (has_description) {
        VEC_PUSH(scan->arena, &reader.row.fields, description);
    }

    /* Beside a stat block, a description in the front matter is only a copy without its links. */
    for (size_t i = 0; i < row->fields.len; i++) {
        const Field *field = &row->fields.items[i];
        if (field != body && !(entry && has_description && str_eq(field->key, body->key))) {
            VEC_PUSH(scan->arena, &reader.row.fields, *field);
        }
    }
    return reader.row;
}
