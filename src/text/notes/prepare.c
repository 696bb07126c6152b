/* Rewrites the lines of a note that libcmark would run together or take for something else. */
#include "text/notes/notes.h"

#include "base/buf.h"

typedef struct {
    Buf out;
    Str fence; /* that opened the code block which the line is in; or empty */
    bool in_footnote;
    bool after_blank;
} Rewriter;

/* A line ends at LF, CRLF or CR. */
static bool next_line(Str *rest, Str *line)
{
    size_t end = 0;
    while (end < rest->len && rest->data[end] != '\n' && rest->data[end] != '\r') {
        end++;
    }
    bool found = rest->len > 0;
    *line = str_slice(*rest, 0, end);
    *rest = str_skip(*rest, end + 1 + str_starts_with(str_skip(*rest, end), STR("\r\n")));
    return found;
}

/* The marks of the quotes and list items that a line is in. */
static Str prefix_of(Str line)
{
    size_t end = 0;
    while (end < line.len && ascii_is_one_of(line.data[end], "> \t-*+.0123456789")) {
        end++;
    }
    return str_slice(line, 0, end);
}

static bool is_code(Rewriter *rewriter, Str content)
{
    bool was_code = rewriter->fence.len > 0;
    size_t length = 0;
    while (length < content.len && content.data[length] == content.data[0]) {
        length++;
    }

    if (was_code && str_starts_with(content, rewriter->fence)) {
        rewriter->fence = STR("");
    } else if (!was_code && length >= 3 && strchr("`~", content.data[0]) &&
               !str_contains(str_skip(content, length), STR("`"))) {
        rewriter->fence = str_slice(content, 0, length);
    }
    return was_code || rewriter->fence.len > 0;
}

/* "[^id]: text". False for any other line. */
static bool start_footnote(Rewriter *rewriter, Str line)
{
    size_t end = str_starts_with(line, STR("[^")) ? str_find(line, STR("]")) : STR_NOT_FOUND;
    if (end == STR_NOT_FOUND || !str_starts_with(str_skip(line, end), STR("]:"))) {
        return false;
    }

    buf_format(&rewriter->out, "\n> " FOOTNOTE_QUOTE STR_FMT "]\n>\n> " STR_FMT "\n",
               STR_ARG(str_slice(line, 2, end)), STR_ARG(str_trim(str_skip(line, end + 2))));
    rewriter->in_footnote = true;
    return true;
}

/* A definition goes on in the lines right under it, and in indented paragraphs. */
static bool continue_footnote(Rewriter *rewriter, Str line)
{
    Str words = str_trim(line);
    bool is_indented = line.len && ascii_is_space(line.data[0]);
    if (words.len && !is_indented && (rewriter->after_blank || strchr("#>", words.data[0]))) {
        buf_add_char(&rewriter->out, '\n');
        rewriter->in_footnote = false;
        return false;
    }
    buf_format(&rewriter->out, "> " STR_FMT "\n", STR_ARG(words));
    return true;
}

static void add_line(Rewriter *rewriter, Str line)
{
    if ((!rewriter->fence.len && start_footnote(rewriter, line)) ||
        (rewriter->in_footnote && continue_footnote(rewriter, line))) {
        return;
    }
    buf_add(&rewriter->out, line);
    buf_add_char(&rewriter->out, '\n');

    Str prefix = prefix_of(line);
    Str content = str_skip(line, prefix.len);
    if (!is_code(rewriter, content) && str_starts_with(content, STR("[!")) &&
        str_ends_with(str_trim(prefix), STR(">"))) {
        for (size_t i = 0; i < prefix.len; i++) {
            buf_add_char(&rewriter->out,
                         (char)(strchr(">\t", prefix.data[i]) ? prefix.data[i] : ' '));
        }
        buf_add_char(&rewriter->out, '\n');
    }
}

Str notes_prepare(Arena *arena, Str text)
{
    if (!str_contains(text, STR("[!")) && !str_contains(text, STR("[^"))) {
        return text;
    }

    Rewriter rewriter = {.out = buf_new(arena)};
    for (Str line; next_line(&text, &line);) {
        add_line(&rewriter, line);
        rewriter.after_blank = str_trim(line).len == 0;
    }
    return buf_str(&rewriter.out);
}
