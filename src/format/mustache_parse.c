/* One Mustache file to a tree of tags. */
#include "format/mustache_tags.h"

#include "base/limits.h"
#include "base/unicode.h"

typedef struct {
    Arena *arena;
    Diags *diags;
    Str text;
    Str opening; /* the delimiters in force */
    Str closing;
    MustacheTagList tags;

    MustacheTag *open[LIMIT_NESTING];
    size_t depth;
    MustacheTag **slot; /* where the next tag hangs */
} Parser;

static const struct {
    char sign;
    MustacheTagKind kind;
    const char *last; /* what must come just before the closing delimiter */
} SIGNS[] = {
    {'{', TAG_RAW, "}"},        {'&', TAG_RAW, ""},     {'#', TAG_SECTION, ""},
    {'^', TAG_INVERTED, ""},    {'>', TAG_PARTIAL, ""}, {'<', TAG_PARENT, ""},
    {'$', TAG_BLOCK, ""},       {'/', TAG_CLOSE, ""},   {'!', TAG_COMMENT, ""},
    {'=', TAG_DELIMITERS, "="},
};

static size_t word_length(Str text)
{
    size_t length = 0;
    while (length < text.len && !ascii_is_space(text.data[length])) {
        length++;
    }
    return length;
}

static bool is_blank(char c)
{
    return c == ' ' || c == '\t';
}

static Str leading_blanks(Str text)
{
    size_t length = 0;
    while (length < text.len && is_blank(text.data[length])) {
        length++;
    }
    return str_slice(text, 0, length);
}

/* Reads the tag that starts `rest`. False if it never ends. */
static bool read_tag(const Parser *parser, MustacheTag *tag, Str rest)
{
    size_t start = parser->opening.len + leading_blanks(str_skip(rest, parser->opening.len)).len;
    Str closing = parser->closing;
    for (size_t i = 0; i < COUNT_OF(SIGNS) && start < rest.len; i++) {
        if (rest.data[start] == SIGNS[i].sign) {
            tag->kind = SIGNS[i].kind;
            closing = str_format(parser->arena, "%s" STR_FMT, SIGNS[i].last, STR_ARG(closing));
            start++;
            break;
        }
    }

    size_t length = str_find(str_skip(rest, start), closing);
    Str inside = str_slice(str_skip(rest, start), 0, length);
    bool is_free_text = tag->kind == TAG_COMMENT || tag->kind == TAG_DELIMITERS;
    if (length == STR_NOT_FOUND || (!is_free_text && str_contains(inside, parser->opening))) {
        tag->span.width = (uint32_t)start;
        diag_error(parser->diags, tag->span, "this tag has no closing '" STR_FMT "'",
                   STR_ARG(closing));
        return false;
    }

    tag->name = str_trim(inside);
    tag->written = str_slice(rest, 0, start + length + closing.len);
    tag->span.width = (uint32_t)tag->written.len;
    return true;
}

static void set_delimiters(Parser *parser, const MustacheTag *tag)
{
    enum { LONGEST_DELIMITER = 16 };
    Str opening = str_slice(tag->name, 0, word_length(tag->name));
    Str closing = str_trim(str_skip(tag->name, opening.len));
    if (!closing.len || word_length(closing) < closing.len || opening.len > LONGEST_DELIMITER ||
        closing.len > LONGEST_DELIMITER) {
        Diag *diag = diag_error(parser->diags, tag->span, "expected two short delimiters");
        diag_hint(diag, "put a space between them, as in {{=<%% %%>=}}");
        return;
    }
    parser->opening = opening;
    parser->closing = closing;
}

static void read_name(const Parser *parser, MustacheTag *tag)
{
    if (!tag->name.len) {
        diag_error(parser->diags, tag->span, "this tag has no name");
    } else if (word_length(tag->name) < tag->name.len) {
        Diag *diag = diag_error(parser->diags, tag->span, "a tag's name cannot hold a space");
        diag_hint(diag, "Mustache has no helpers: {{#name}}...{{/name}} both tests and repeats");
    } else if (tag->kind == TAG_ESCAPED && str_is(tag->name, "else")) {
        Diag *diag = diag_error(parser->diags, tag->span, "Mustache has no {{else}}");
        diag_hint(diag, "{{^name}}...{{/name}} shows what it holds if there is no such value");
    }
    tag->path = str_split(parser->arena, tag->name, '.');
}

static void close_innermost(Parser *parser, MustacheTag *tag)
{
    if (parser->depth == 0) {
        diag_error(parser->diags, tag->span, "'" STR_FMT "' closes nothing", STR_ARG(tag->written));
        tag->kind = TAG_COMMENT;
        return;
    }

    MustacheTag *opener = parser->open[--parser->depth];
    if (!str_eq(opener->name, tag->name)) {
        Diag *diag =
            diag_error(parser->diags, tag->span, "'" STR_FMT "' does not close '" STR_FMT "'",
                       STR_ARG(tag->written), STR_ARG(opener->written));
        diag_hint(diag, "that was opened on line %u", opener->span.line);
    }
    tag->opener = opener;
    parser->slot = &opener->next;
}

static bool holds_tags(MustacheTagKind kind)
{
    return kind == TAG_SECTION || kind == TAG_INVERTED || kind == TAG_PARENT || kind == TAG_BLOCK;
}

/* False if it is nested too deeply to go on. */
static bool add_tag(Parser *parser, MustacheTag *tag)
{
    VEC_PUSH(parser->arena, &parser->tags, tag);
    *parser->slot = tag;
    parser->slot = &tag->next;

    if (tag->kind == TAG_DELIMITERS) {
        set_delimiters(parser, tag);
    } else if (tag->kind != TAG_COMMENT && tag->kind != TAG_END) {
        read_name(parser, tag);
    }

    if (tag->kind == TAG_CLOSE) {
        close_innermost(parser, tag);
    } else if (holds_tags(tag->kind)) {
        if (parser->depth == LIMIT_NESTING) {
            diag_error(parser->diags, tag->span, "sections are nested more than %d levels deep",
                       LIMIT_NESTING);
            return false;
        }
        parser->open[parser->depth++] = tag;
        parser->slot = &tag->first;
    }
    return true;
}

/* False if it had to stop before the end. */
static bool read_tags(Parser *parser, Span span)
{
    Str rest = parser->text;
    Str spanned = rest; /* the text from `span` on */
    for (;;) {
        MustacheTag *tag = NEW(parser->arena, MustacheTag);
        tag->before = str_slice(rest, 0, str_find(rest, parser->opening));
        rest = str_skip(rest, tag->before.len);
        span = span_within(span, spanned, str_slice(rest, 0, 0));
        spanned = rest;
        tag->span = span;

        if (!rest.len) {
            tag->kind = TAG_END;
            tag->written = rest;
            return add_tag(parser, tag);
        }
        if (!read_tag(parser, tag, rest) || !add_tag(parser, tag)) {
            return false;
        }
        rest = str_skip(rest, tag->written.len);
    }
}

/* ---- Lines that hold only tags leave no trace ---- */

static bool is_line_start(const Parser *parser, const char *at)
{
    return at == parser->text.data || at[-1] == '\n';
}

/* Whether only blanks, which are then `indent`, stand before the tag on its line. */
static bool is_first_on_line(const Parser *parser, const MustacheTag *tag, Str *indent)
{
    size_t start = tag->before.len;
    while (start > 0 && is_blank(tag->before.data[start - 1])) {
        start--;
    }
    *indent = str_skip(tag->before, start);
    return is_line_start(parser, tag->written.data - indent->len);
}

/* Takes the blanks and the line end from before `next`, if that is how its text starts. */
static bool take_line_end(MustacheTag *next)
{
    Str rest = str_skip(next->before, leading_blanks(next->before).len);
    rest = str_skip(rest, str_starts_with(rest, STR("\r\n")));
    if (!str_starts_with(rest, STR("\n")) && (rest.len || next->kind != TAG_END)) {
        return false;
    }
    next->before = str_skip(rest, 1);
    return true;
}

/* Any one tag that prints no value may stand alone; so may a row of inheritance tags, unless a
 * block both opens and closes in it. */
static bool may_stand_alone(MustacheTag *const *run, size_t count)
{
    if (count == 1) {
        return run[0]->kind != TAG_ESCAPED && run[0]->kind != TAG_RAW;
    }
    for (size_t i = 0; i < count; i++) {
        const MustacheTag *opener = run[i]->opener ? run[i]->opener : run[i];
        bool is_empty_block = i > 0 && opener == run[i - 1] && opener->kind == TAG_BLOCK;
        if ((opener->kind != TAG_PARENT && opener->kind != TAG_BLOCK) || is_empty_block) {
            return false;
        }
    }
    return true;
}

/* `run` is tags with nothing between them; one more tag follows it. */
static void trim_run(const Parser *parser, MustacheTag **run, size_t count)
{
    Str indent;
    if (!is_first_on_line(parser, run[0], &indent)) {
        return;
    }
    if (!may_stand_alone(run, count) || !take_line_end(run[count])) {
        run[0]->indent = run[0]->kind == TAG_BLOCK ? indent : STR("");
        return;
    }

    run[0]->before.len -= indent.len;
    for (size_t i = 0; i < count; i++) {
        run[i]->standalone = true;
        run[i]->indent = run[i]->kind == TAG_BLOCK ? leading_blanks(run[count]->before) : indent;
    }
}

static void trim_lines(const Parser *parser)
{
    MustacheTag **tags = parser->tags.items;
    size_t last = parser->tags.len - 1;
    for (size_t start = 0, end = 1; start < last; start = end++) {
        while (end < last && !tags[end]->before.len) {
            end++;
        }
        trim_run(parser, tags + start, end - start);
    }

    for (size_t i = 0; i <= last; i++) {
        tags[i]->starts_line = is_line_start(parser, tags[i]->before.data);
    }
}

MustacheTagList mustache_parse(Arena *arena, const Source *source, Diags *diags)
{
    const Str byte_order_mark = STR("\xEF\xBB\xBF");
    Str text = source->text.len ? source->text : STR("");
    if (str_starts_with(text, byte_order_mark)) {
        text = str_skip(text, byte_order_mark.len);
    }

    size_t invalid = unicode_find_invalid(text);
    if (invalid != STR_NOT_FOUND) {
        Span span = span_within(span_of_start(source), text, str_slice(text, invalid, invalid));
        diag_hint(diag_error(diags, span, "this template is not UTF-8"), "save it as UTF-8");
        return (MustacheTagList){0};
    }

    MustacheTag *first = NULL;
    Parser parser = {.arena = arena, .diags = diags, .text = text, .slot = &first};
    parser.opening = STR("{{");
    parser.closing = STR("}}");
    if (!read_tags(&parser, span_of_start(source))) {
        return (MustacheTagList){0};
    }

    for (size_t i = 0; i < parser.depth; i++) {
        const MustacheTag *tag = parser.open[i];
        Diag *diag =
            diag_error(diags, tag->span, "'" STR_FMT "' is never closed", STR_ARG(tag->written));
        diag_hint(diag, "end it with {{/" STR_FMT "}}", STR_ARG(tag->name));
    }
    trim_lines(&parser);
    return parser.tags;
}
