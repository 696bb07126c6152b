/* Puts secret passages back into a text for the game master's edition, between the marks that
 * text/secret_marks.h defines. */
#include "secrets/cut.h"

#include "base/buf.h"
#include "text/secret_marks.h"

typedef struct {
    Buf out;
    Markup markup;
    size_t surplus; /* blank lines that only stood in for the passages that are back */
} Output;

/* Markdown ends a line at a CR too, and the line numbers in messages do not count one. */
static void add_own_paragraph(Output *output, Str indent, const char *mark, Str title)
{
    const char *end = output->markup == MARKUP_MARKDOWN ? "\r" : "\n";
    if (output->markup == MARKUP_HTML) {
        buf_format(&output->out, "<p>%s" STR_FMT "</p>", mark, STR_ARG(title));
        return;
    }

    Str so_far = buf_str(&output->out);
    if (so_far.len && !strchr("\r\n", so_far.data[so_far.len - 1])) {
        buf_add(&output->out, str_from(end));
    }
    buf_format(&output->out, STR_FMT " %s" STR_FMT "%s" STR_FMT "%s" STR_FMT " %s", STR_ARG(indent),
               end, STR_ARG(indent), mark, STR_ARG(title), end, STR_ARG(indent), end);
}

static void add_block(Output *output, const Passage *passage)
{
    const Hidden *hidden = &passage->hidden;
    add_own_paragraph(output, hidden->indent, SECRET_BLOCK_START, hidden->title);
    buf_add(&output->out, hidden->shown);
    add_own_paragraph(output, hidden->indent, SECRET_END, STR(""));
    output->surplus += cut_count_lines(hidden->shown);
}

/* The marks go inside the tags, since no text may stand between the rows of a table. */
static void add_words(Output *output, const Passage *passage)
{
    Str words = passage->hidden.shown;
    if (words.len == 0) {
        buf_add(&output->out, passage->removed);
        return;
    }

    size_t start = 0;
    for (size_t at = 0; at < words.len && words.data[at] == '<';) {
        size_t length = str_find(str_skip(words, at), STR(">"));
        if (length == STR_NOT_FOUND || str_starts_with_nocase(str_skip(words, at), STR("<img"))) {
            break;
        }
        start = at + length + 1;
        for (at = start; at < words.len && ascii_is_space(words.data[at]);) {
            at++;
        }
    }

    size_t end = words.len;
    for (size_t at = end; at-- > start;) {
        Str rest = str_trim(str_slice(words, at, end));
        if (words.data[at] == '<' && str_starts_with(rest, STR("</")) &&
            str_find(rest, STR(">")) == rest.len - 1) {
            end = at;
        } else if (words.data[at] == '<') {
            break;
        }
    }

    const Str pieces[] = {passage->before,         str_slice(words, 0, start),
                          STR(SECRET_WORDS_START), str_slice(words, start, end),
                          STR(SECRET_END),         str_skip(words, end),
                          passage->after};
    for (size_t i = 0; i < COUNT_OF(pieces); i++) {
        buf_add(&output->out, pieces[i]);
    }
    output->surplus += cut_count_lines(passage->removed);
}

static void copy(Output *output, Str text)
{
    for (size_t i = 0; i < text.len; i++) {
        if (output->surplus && str_starts_with(str_skip(text, i), STR("\n")) &&
            str_ends_with(buf_str(&output->out), STR("\n\n"))) {
            output->surplus--;
        } else {
            buf_add_char(&output->out, text.data[i]);
        }
    }
}

/* Walks a field's text line by line. */
typedef struct {
    Str text;
    size_t offset;
    size_t line;
} Cursor;

/* Where the passage stood. A system may have taken lines off either end of the text, or rewritten
 * it, so words are put back only where those before them are still the same. */
static size_t place_of(Cursor *cursor, const Passage *passage)
{
    Str line;
    Str rest;
    while (cursor->line < passage->line &&
           str_cut(str_skip(cursor->text, cursor->offset), '\n', &line, &rest)) {
        cursor->offset += line.len + 1;
        cursor->line++;
    }

    bool is_whole_lines = passage->column == 0 && (passage->hidden.is_block || passage->after.len);
    if (cursor->line != passage->line && (is_whole_lines || passage->offset == 0)) {
        return cursor->line < passage->line ? cursor->text.len : 0;
    }

    size_t column = passage->column < passage->offset ? passage->column : passage->offset;
    Str before = str_slice(passage->from.text, passage->offset - column, passage->offset);
    bool is_same = cursor->line == passage->line &&
                   str_starts_with(str_skip(cursor->text, cursor->offset), before);
    return is_same ? cursor->offset + before.len : STR_NOT_FOUND;
}

/* Trimming may have taken the space or the line break between the passage and the text. */
static void add_passage(Output *output, const Passage *passage, bool is_first, bool is_last)
{
    if (passage->hidden.is_block) {
        add_block(output, passage);
        return;
    }

    if (is_last && !is_first) {
        Str gap = passage->hidden.is_cells ? STR("\n") : STR("\n\n");
        buf_add(&output->out, passage->column == 0 ? gap : STR(" "));
    }
    add_words(output, passage);
    if (is_first && !is_last) {
        buf_add(&output->out, passage->after.len ? STR("\n") : STR(" "));
    }
}

void cut_restore(Arena *arena, Field *field, Passage *passages, size_t count)
{
    Output output = {.out = buf_new(arena), .markup = field->markup};
    Cursor cursor = {.text = field->text, .line = field->span.line};
    size_t copied = 0;

    for (size_t i = 0; i < count; i++) {
        Passage *passage = &passages[i];
        bool is_its_own = !passage->is_placed && str_eq(passage->from.key, field->key) &&
                          passage->from.markup == field->markup &&
                          str_eq(passage->from.name, field->name);
        size_t place = is_its_own ? place_of(&cursor, passage) : STR_NOT_FOUND;
        if (place == STR_NOT_FOUND || place < copied) {
            continue;
        }

        copy(&output, str_slice(field->text, copied, place));
        copied = place;
        add_passage(&output, passage, place == 0, place == field->text.len);
        passage->is_placed = true;
    }
    copy(&output, str_skip(field->text, copied));
    field->text = buf_str(&output.out);
}

Field cut_alone(Arena *arena, const Passage *passage)
{
    Buf text = buf_new(arena);
    Str indent = passage->hidden.indent;
    Str rest = passage->hidden.shown;
    for (Str line; str_next_line(&rest, &line);) {
        buf_add(&text, str_skip(line, str_starts_with(line, indent) ? indent.len : 0));
        buf_add_char(&text, '\n');
    }

    Field field = passage->from;
    field.text = str_trim(buf_str(&text));
    field.span.line = (uint32_t)passage->line + passage->hidden.is_block;
    if (field.markup == MARKUP_PLAIN && markup_is_html(field.text)) {
        field.markup = MARKUP_HTML;
    }
    return field;
}
