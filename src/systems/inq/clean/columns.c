/* Finds the gap between two columns of a copied page: a strip of spaces with running text on either
 * side. */
#include "systems/inq/clean/columns.h"

enum { WIDEST_COLUMN = 160, SHORTEST_PIECE = 20, FEWEST_LINES = 3 };

size_t inq_columns_cut(Str line, size_t width)
{
    size_t at = 0;
    for (; at < line.len; at++) {
        bool continues_character = (line.data[at] & 0xC0) == 0x80;
        if (!continues_character && width-- == 0) {
            break;
        }
    }
    return at;
}

/* Whether a column starts at this offset. A table's last cell is too short to be one. */
static bool starts_column(Str line, size_t at)
{
    Str left = str_slice(line, 0, at);
    Str right = str_skip(line, at);
    return str_ends_with(left, STR("   ")) && ascii_is_alpha(right.data[0]) &&
           str_trim(left).len >= SHORTEST_PIECE && str_trim(right).len >= SHORTEST_PIECE &&
           !str_contains(str_slice(right, 0, SHORTEST_PIECE), STR("  "));
}

size_t inq_columns_find(Str text)
{
    size_t starts[WIDEST_COLUMN] = {0};
    bool is_crossed[WIDEST_COLUMN] = {0};
    Str line;

    while (str_next_line(&text, &line)) {
        size_t at = 0;
        for (size_t width = 0; width < WIDEST_COLUMN && at < line.len; width++) {
            starts[width] += starts_column(line, at);
            is_crossed[width] |= at >= 2 && !str_ends_with(str_slice(line, 0, at), STR("  "));
            at += inq_columns_cut(str_skip(line, at), 1);
        }
    }

    for (size_t width = 0; width < WIDEST_COLUMN; width++) {
        if (starts[width] >= FEWEST_LINES && !is_crossed[width]) {
            return width;
        }
    }
    return 0;
}
