/* Reads the simplest Markdown. It gives up at whatever it is unsure of. */
#include "text/markup/simple_markdown.h"

#include "base/bytes.h"

/* The signs of other markup, and the first bytes of a no-break space and of a secret's mark. */
#define OTHER_SIGNS "_[<&\\`|~^=\x7F\xC2\xEF"

/* Any other start may be that of a list, a heading, a quote or code. */
static bool starts_paragraph(char c)
{
    return ascii_is_alpha(c) || ascii_is_one_of(c, "*\"'(") || (unsigned char)c >= 0x80;
}

static bool is_simple_line(Str line)
{
    return starts_paragraph(line.data[0]) && !str_ends_with(line, STR(" ")) &&
           bytes_find(line, 0, STR(OTHER_SIGNS), ' ') == line.len && !str_contains(line, STR("  "));
}

static bool is_star(char c)
{
    return c == '*';
}

/* Takes *italic* or **bold** words off the line. Stars that stand against a letter or a digit on
 * their inner side always pair up. */
static bool take_emphasis(Arena *arena, Node *paragraph, Str *line)
{
    size_t stars = str_run_end(*line, 0, is_star);
    size_t end = bytes_find(*line, stars, STR("*"), 0);
    Str words = str_slice(*line, stars, end);
    if (stars > 2 || words.len == 0 || str_run_end(*line, end, is_star) != end + stars ||
        !ascii_is_alnum(words.data[0]) || !ascii_is_alnum(words.data[words.len - 1])) {
        return false;
    }

    Node *style = node_add(arena, paragraph, stars == 1 ? NODE_ITALIC : NODE_BOLD);
    node_add(arena, style, NODE_TEXT)->text = words;
    *line = str_skip(*line, end + stars);
    return true;
}

static bool fill_paragraph(Arena *arena, Node *paragraph, Str line)
{
    while (line.len) {
        size_t plain = bytes_find(line, 0, STR("*"), 0);
        if (plain) {
            node_add(arena, paragraph, NODE_TEXT)->text = str_slice(line, 0, plain);
            line = str_skip(line, plain);
        } else if (!take_emphasis(arena, paragraph, &line)) {
            return false;
        }
    }
    return true;
}

Node *simple_markdown_parse(Arena *arena, Str text)
{
    Node *document = node_new(arena, NODE_DOCUMENT);
    bool after_blank = true;

    for (Str line; str_next(&text, '\n', &line); after_blank = line.len == 0) {
        if (line.len == 0) {
            continue;
        }
        if (!after_blank || !is_simple_line(line)) {
            return NULL;
        }

        Node *paragraph = node_add(arena, document, NODE_PARAGRAPH);
        if (!fill_paragraph(arena, paragraph, str_copy(arena, line))) {
            return NULL;
        }
    }
    return document;
}
