/* Takes comments and passages out of a text. */
#include "secrets/cut.h"

#include "base/buf.h"

typedef struct {
    Buf out;
    size_t lines;      /* line breaks written */
    size_t line_start; /* of the line that is being written */
    size_t owed;       /* line breaks that were cut out */
} Output;

size_t cut_count_lines(Str text)
{
    size_t count = 0;
    for (Str line; str_cut(text, '\n', &line, &text);) {
        count++;
    }
    return count;
}

static void end_line(Output *output)
{
    buf_add_char(&output->out, '\n');
    output->lines++;
    output->line_start = output->out.len;
}

/* More blank lines mean no more than one does, unless code that is indented follows. */
static void copy(Output *output, Str text)
{
    Str line;
    while (str_cut(text, '\n', &line, &text)) {
        buf_add(&output->out, line);
        bool is_blank = output->out.len == output->line_start;
        bool is_indented = text.len && (text.data[0] == ' ' || text.data[0] == '\t');
        end_line(output);
        for (; is_blank && !is_indented && output->owed; output->owed--) {
            end_line(output);
        }
    }
    buf_add(&output->out, line);
}

/* A part that is alone on its lines takes them with it, so that it leaves no gap in a table. */
static void widen(const Scan *scan, size_t floor, size_t *start, size_t *end)
{
    size_t after = *end;
    while (after < scan->text.len && strchr(" \t\r", scan->text.data[after])) {
        after++;
    }

    ScanLine line;
    bool ends_line = after == scan->text.len || scan->text.data[after] == '\n';
    if (ends_line && scan->text.data[*end - 1] != '\n' && scan_opens_line(scan, *start, &line) &&
        line.start >= floor) {
        *start = line.start;
        *end = after + (after < scan->text.len);
    }
}

/* As a reader leaves a text: only a note's first line keeps its indentation. */
static size_t trim(Field *field)
{
    Str trimmed = str_trim(field->text);
    size_t start = trimmed.len ? (size_t)(trimmed.data - field->text.data) : field->text.len;
    size_t end = start + trimmed.len;
    while (trimmed.len && !field->name.len && start > 0 && field->text.data[start - 1] != '\n') {
        start--;
    }

    size_t lines = cut_count_lines(str_slice(field->text, 0, start));
    field->span.line += field->span.line ? (uint32_t)lines : 0;
    field->text = str_slice(field->text, start, end);
    return start;
}

void cut_hidden(Arena *arena, Field *field, HiddenList parts, Passages *passages)
{
    if (parts.len == 0) {
        return;
    }

    Scan scan = {.text = field->text};
    Output output = {.out = buf_new(arena)};
    size_t first = passages ? passages->len : 0;
    size_t copied = 0;

    for (size_t i = 0; i < parts.len; i++) {
        Hidden part = parts.items[i];
        size_t start = part.start;
        size_t end = part.end;
        if (part.is_cells) {
            part.start = (size_t)(part.shown.data - scan.text.data);
            part.end = part.start + part.shown.len;
        } else {
            widen(&scan, copied, &start, &end);
        }
        copy(&output, str_slice(scan.text, copied, start));
        copied = end;

        Passage passage = {.hidden = part,
                           .removed = str_slice(scan.text, start, end),
                           .before = str_slice(scan.text, start, part.start),
                           .after = str_slice(scan.text, part.end, end),
                           .offset = output.out.len,
                           .line = field->span.line + output.lines,
                           .column = output.out.len - output.line_start};
        output.owed += cut_count_lines(passage.removed);
        if (passages) {
            VEC_PUSH(arena, passages, passage);
        }
    }
    copy(&output, str_skip(scan.text, copied));

    field->text = buf_str(&output.out);
    size_t skipped = trim(field);
    for (size_t i = first; passages && i < passages->len; i++) {
        Passage *passage = &passages->items[i];
        passage->from = *field;
        passage->offset -= passage->offset < skipped ? passage->offset : skipped;
    }
}
