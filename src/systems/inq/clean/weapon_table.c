/* Turns each row of a table of weapons into a name and a profile. */
#include "systems/inq/clean/weapon_table.h"

enum { FEWEST_COLUMNS = 3, MOST_COLUMNS = 16 };

/* In the order of the groups of P_WEAPON_COLUMN. A class or a quality needs no word. */
static const char *const keywords[] = {
    "Damage ", "Range ", "RoF ", "Pen ", "Clip ", "Reload ", "Weight ", "Availability ", "",
};

/* Empty cells are kept, since they hold places. */
static StrList cells_of(InqReader *reader, Str line)
{
    char separator = '\t';
    if (inq_reader_has(reader, P_TABLE_ROW, line)) {
        separator = '|';
        line = str_trim(line);
        line = str_skip(line, line.data[0] == '|' || line.data[0] == '!');
        line = inq_reader_replace(reader, P_WIKI_LINK, line, "");
        line = inq_reader_replace(reader, P_DOUBLED_BAR, line, "|");
    }

    StrList cells = {0};
    Str cell;
    while (cells.len <= MOST_COLUMNS && str_next(&line, separator, &cell)) {
        VEC_PUSH(reader->arena, &cells, str_trim(cell));
    }
    return cells;
}

InqWeaponColumns inq_weapon_table_header(InqReader *reader, Str line)
{
    InqWeaponColumns columns = {0};
    if (!inq_reader_has(reader, P_WEAPON_HEADER, line) || inq_reader_has(reader, P_NUMBER, line)) {
        return columns;
    }

    StrList cells = cells_of(reader, line);
    if (cells.len < FEWEST_COLUMNS || cells.len > MOST_COLUMNS) {
        return columns;
    }
    for (size_t i = 0; i < cells.len; i++) {
        Match match = {0};
        bool is_known = inq_reader_find(reader, P_WEAPON_COLUMN, cells.items[i], &match);
        const char *word =
            is_known ? keywords[inq_match_choice(&match, COUNT_OF(keywords) - 1)] : "";
        VEC_PUSH(reader->arena, &columns, word);
    }
    return columns;
}

Str inq_weapon_table_row(InqReader *reader, InqWeaponColumns columns, Str line)
{
    StrList cells = columns.len ? cells_of(reader, line) : (StrList){0};
    if (cells.len < FEWEST_COLUMNS || cells.len > columns.len) {
        return STR("");
    }

    StrList parts = {0};
    for (size_t i = 1; i < cells.len; i++) {
        Str cell = inq_reader_replace(reader, P_BREAK, cells.items[i], " ");
        if (cell.len && !inq_reader_has(reader, P_NONE, cell)) {
            Str part = str_format(reader->arena, "%s" STR_FMT, columns.items[i], STR_ARG(cell));
            VEC_PUSH(reader->arena, &parts, part);
        }
    }
    Str profile = str_join(reader->arena, parts, STR(", "));
    return str_format(reader->arena, STR_FMT " (" STR_FMT ").", STR_ARG(cells.items[0]),
                      STR_ARG(profile));
}
