/* A formatter's text to a tree of parts. */
#include "base/limits.h"
#include "format/formatter_tags.h"

/* Text with this many is no formatter, so the rest of it is left unread. */
enum { MOST_MISTAKES = 100 };

typedef struct {
    const Container *container;
    Bracket bracket;
    Part *part;
    Parts *parts; /* where its contents go */
} Open;

typedef struct {
    Arena *arena;
    const Vocabulary *vocabulary;
    Diags *diags;
    Str rest;
    Span at; /* of the rest */
    bool line_has_content;
    bool line_has_comment;
    VEC(Open) open; /* the first is the whole formatter */
} Parser;

static void advance(Parser *parser, size_t count)
{
    Str rest = str_skip(parser->rest, count);
    parser->at = span_within(parser->at, parser->rest, (Str){rest.data, 0});
    parser->rest = rest;
}

static Part *add_part(Parser *parser, PartKind kind, Str text)
{
    Part *part = NEW(parser->arena, Part);
    *part = (Part){.kind = kind, .text = text};
    Parts *parts = VEC_LAST(&parser->open).parts;
    VEC_PUSH(parser->arena, parts, part);
    return part;
}

/* The length of the run at the start that holds none of `stops`. */
static size_t length_before(Str text, const char *stops)
{
    size_t length = 0;
    while (length < text.len && !ascii_is_one_of(text.data[length], stops)) {
        length++;
    }
    return length;
}

static void skip_spaces(Parser *parser)
{
    size_t length = 0;
    while (length < parser->rest.len && ascii_is_space(parser->rest.data[length])) {
        length++;
    }
    advance(parser, length);
}

static void report_unclosed_bracket(Parser *parser)
{
    Diag *diag = diag_error(parser->diags, parser->at, "this '[' is never closed");
    diag_hint(diag, "[0] prints a '['");
}

/* bracket = "[" name "]" */
static bool read_bracket(Parser *parser, Bracket *bracket)
{
    Str after = str_skip(parser->rest, 1);
    size_t length = length_before(after, "[]");
    if (!str_starts_with(str_skip(after, length), STR("]"))) {
        report_unclosed_bracket(parser);
        advance(parser, 1);
        return false;
    }

    bracket->inside = str_slice(after, 0, length);
    bracket->name = vocabulary_tag_name(parser->arena, bracket->inside);
    bracket->span = parser->at;
    bracket->span.width = (uint32_t)length + 2;
    advance(parser, length + 2);
    return true;
}

/* comment = "[#" text "]", in which brackets pair up */
static void skip_comment(Parser *parser)
{
    size_t depth = 0;
    size_t length = 0;
    do {
        char c = parser->rest.data[length++];
        depth += c == '[';
        depth -= c == ']';
    } while (depth && length < parser->rest.len);

    if (depth) {
        report_unclosed_bracket(parser);
    }
    advance(parser, length);
    parser->line_has_comment = true;
}

/* Headings, labels and values are single lines of text. */
static void check_block_is_allowed(const Parser *parser, const Bracket *bracket)
{
    for (size_t i = 1; i < parser->open.len; i++) {
        const Container *outer = parser->open.items[i].container;
        if (outer->kind == PART_HEADING || outer->kind == PART_PAIR) {
            diag_error(parser->diags, bracket->span, "[" STR_FMT "] cannot stand inside [%s]",
                       STR_ARG(bracket->name), outer->opening);
            return;
        }
    }
}

/* condition = ("[if]" | "[if!]") bracket */
static void read_condition(Parser *parser, const Bracket *opening, Part *part)
{
    Bracket condition;
    skip_spaces(parser);
    if (!str_starts_with(parser->rest, STR("["))) {
        Diag *diag = diag_error(parser->diags, opening->span, "a tag must follow [" STR_FMT "]",
                                STR_ARG(opening->name));
        diag_hint(diag, "as in [if][tags]...[endif]");
        return;
    }
    if (!read_bracket(parser, &condition)) {
        return;
    }

    if (tags_structure(condition.name).role != STRUCTURE_NONE) {
        diag_error(parser->diags, condition.span, "[" STR_FMT "] cannot be a condition",
                   STR_ARG(condition.name));
    } else {
        tags_find(parser->vocabulary, &condition, part, parser->diags);
    }
}

/* The NAME of [block-NAME] or [mark-NAME]. */
static void read_style_name(const Parser *parser, const Bracket *bracket, Part *part)
{
    Str what;
    str_cut(bracket->name, '-', &what, &part->text);
    bool good = part->text.len > 0;
    for (size_t i = what.len; i < bracket->name.len; i++) {
        good = good && (ascii_is_alnum(bracket->name.data[i]) || bracket->name.data[i] == '-');
    }
    if (!good) {
        diag_error(parser->diags, bracket->span,
                   "a " STR_FMT "'s name is made of the letters a to z, digits and hyphens",
                   STR_ARG(what));
    }
}

static void open_container(Parser *parser, const Container *container, const Bracket *bracket)
{
    if (parser->open.len > LIMIT_NESTING) {
        diag_error(parser->diags, bracket->span, "tags are nested past the limit of %d levels",
                   LIMIT_NESTING);
        parser->rest = STR("");
        parser->open.len = 1;
        return;
    }

    Part *part = add_part(parser, container->kind, STR(""));
    part->style = container->style;
    part->negated = container == &tags_containers[TAG_IF_NOT];

    if (part->kind == PART_IF) {
        read_condition(parser, bracket, part);
    } else if (part->kind != PART_STYLE) {
        check_block_is_allowed(parser, bracket);
    }
    if (part->kind == PART_REGION || part->style == NODE_MARK) {
        read_style_name(parser, bracket, part);
    }

    Parts *parts = container == &tags_containers[TAG_VALUE] ? &part->second : &part->first;
    VEC_PUSH(parser->arena, &parser->open, (Open){container, *bracket, part, parts});
}

/* pair = ["[label]" parts "[/label]"] "[value]" parts "[/value]" */
static void open_value(Parser *parser, Open label)
{
    Str value = STR("[value]");
    skip_spaces(parser);

    Bracket bracket;
    if (!str_starts_with_nocase(parser->rest, value)) {
        diag_error(parser->diags, label.bracket.span, "a [value] must follow this label");
    } else if (read_bracket(parser, &bracket)) {
        VEC_PUSH(parser->arena, &parser->open,
                 (Open){&tags_containers[TAG_VALUE], bracket, label.part, &label.part->second});
    }
}

/* Reports each open container from number `first` on, and gives them up. */
static void abandon_open(Parser *parser, size_t first)
{
    for (size_t i = first; i < parser->open.len; i++) {
        const Open *open = &parser->open.items[i];
        diag_error(parser->diags, open->bracket.span, "this [" STR_FMT "] has no [%s]",
                   STR_ARG(open->bracket.name), open->container->closing);
    }
    parser->open.len = first;
}

/* The innermost container that `closing` would end, once those inside it are given up. */
static Open *find_open(Parser *parser, const char *closing, const Bracket *bracket)
{
    for (size_t i = parser->open.len - 1; i > 0; i--) {
        if (strcmp(parser->open.items[i].container->closing, closing) == 0) {
            abandon_open(parser, i + 1);
            return &parser->open.items[i];
        }
    }
    diag_error(parser->diags, bracket->span, "this [" STR_FMT "] has %s", STR_ARG(bracket->name),
               str_is(bracket->name, "else") ? "no [if]" : "nothing to close");
    return NULL;
}

static void close_container(Parser *parser, const char *closing, const Bracket *bracket)
{
    const Open *open = find_open(parser, closing, bracket);
    if (open) {
        parser->open.len--;
        if (open->container == &tags_containers[TAG_LABEL]) {
            open_value(parser, *open);
        }
    }
}

/* choice = condition parts ["[else]" parts] "[endif]" */
static void read_else(Parser *parser, const Bracket *bracket)
{
    Open *open = find_open(parser, tags_containers[TAG_IF].closing, bracket);
    if (open && open->parts == &open->part->second) {
        diag_error(parser->diags, bracket->span, "this [if] already has an [else]");
    } else if (open) {
        open->parts = &open->part->second;
    }
}

/* [labels.section.key] stands for the label's text, and each placeholder in that for a tag. */
static void read_label(Parser *parser, const Bracket *bracket)
{
    Str key = str_lower(parser->arena, str_skip(bracket->inside, strlen(LABEL_PREFIX)));
    const Label *label =
        labels_named(parser->vocabulary->labels, key, bracket->span, parser->diags);
    Str rest = label ? str_collapse_spaces(parser->arena, label->forms[PLURAL_OTHER]) : STR("");

    for (Str text, name; label_next_piece(&rest, &text, &name);) {
        if (text.len) {
            add_part(parser, PART_TEXT, text);
        }
        if (name.len) {
            Bracket tag = {name, vocabulary_tag_name(parser->arena, name), bracket->span};
            tags_find(parser->vocabulary, &tag, add_part(parser, PART_TAG, STR("")), parser->diags);
        }
    }
}

static void read_tag(Parser *parser, const Bracket *bracket)
{
    if (parser->vocabulary->labels && str_starts_with_nocase(bracket->inside, STR(LABEL_PREFIX))) {
        read_label(parser, bracket);
        return;
    }

    Structure structure = tags_structure(bracket->name);
    switch (structure.role) {
    case STRUCTURE_SIMPLE:
        if (structure.kind == PART_RULE) {
            check_block_is_allowed(parser, bracket);
        }
        add_part(parser, structure.kind, str_from(structure.text));
        break;
    case STRUCTURE_OPENING:
        open_container(parser, structure.container, bracket);
        break;
    case STRUCTURE_CLOSING:
        close_container(parser, structure.container->closing, bracket);
        break;
    case STRUCTURE_ELSE:
        read_else(parser, bracket);
        break;
    case STRUCTURE_NONE:
        tags_find(parser->vocabulary, bracket, add_part(parser, PART_TAG, STR("")), parser->diags);
        break;
    }
}

/* A line of nothing but comments is no line at all. */
static void read_line_end(Parser *parser)
{
    Parts *parts = VEC_LAST(&parser->open).parts;
    if (parser->line_has_content) {
        add_part(parser, PART_LINE_END, STR(""));
    } else if (!parser->line_has_comment) {
        add_part(parser, PART_BLANK_LINE, STR(""));
    } else {
        while (parts->len && VEC_LAST(parts)->kind == PART_TEXT) {
            parts->len--;
        }
    }

    advance(parser, str_starts_with(parser->rest, STR("\r\n")) ? 2 : 1);
    parser->line_has_content = false;
    parser->line_has_comment = false;
}

/* parts = (text | line end | comment | tag)* */
static void read_part(Parser *parser)
{
    Str text = str_slice(parser->rest, 0, length_before(parser->rest, "[\r\n"));
    Bracket bracket;

    if (text.len) {
        add_part(parser, PART_TEXT, text);
        advance(parser, text.len);
        parser->line_has_content = parser->line_has_content || str_trim(text).len;
    } else if (parser->rest.data[0] != '[') {
        read_line_end(parser);
    } else if (str_starts_with(parser->rest, STR("[#"))) {
        skip_comment(parser);
    } else if (read_bracket(parser, &bracket)) {
        read_tag(parser, &bracket);
        parser->line_has_content = true;
    }
}

const Formatter *formatter_parse(Arena *arena, const Vocabulary *vocabulary, Str text, Span start,
                                 Diags *diags)
{
    if (text.len > LIMIT_FORMATTER_SIZE) {
        diag_error(diags, span_of_file(start.source), "a formatter may be at most %d MiB",
                   LIMIT_FORMATTER_SIZE / MEBIBYTE);
        return NULL;
    }

    Formatter *formatter = NEW(arena, Formatter);
    formatter->start = start;
    size_t errors = diags->errors;

    Parser parser = {arena, vocabulary, diags, .rest = text, .at = start};
    VEC_PUSH(arena, &parser.open, (Open){.parts = &formatter->parts});
    while (parser.rest.len && diags->errors - errors < MOST_MISTAKES) {
        read_part(&parser);
    }
    if (parser.rest.len == 0) {
        abandon_open(&parser, 1);
    }
    return diags->errors == errors ? formatter : NULL;
}
