/* Notices the formats of D&D 5th edition's programs that no field's name gives away, and says how
 * to have them read as that game. */
#include "read/read.h"
#include "systems/pathfinder/import/import.h"

enum { HARDCODEX_CELLS = 9, HARDCODEX_TYPE_CELL = 2 };

static void refuse(Import *import, const Field *value)
{
    Diag *diag =
        diag_error(import_diags(import), value->span,
                   "this file seems to be for D&D 5th edition, not Pathfinder 1st edition");
    diag->once = true;
    read_hint_setting(diag, "to read it as that game,", "game", STR("dnd5e"));
}

/* An entry of sources.json: {"class": [{"name": "Bard", "source": "PHB"}]} */
static bool is_fivetools_class_list(const Field *value)
{
    const Field *classes = value->items.len == 1 ? field_at(value, "class") : NULL;
    const Field *first = classes && classes->items.len > 0 ? classes->items.items : NULL;
    return first && first->items.len == 2 && field_at(first, "name") && field_at(first, "source");
}

static bool is_fivetools(const Field *value)
{
    return (field_at(value, "entries") && field_at(value, "time") &&
            field_at(value, "range.type")) ||
           is_fivetools_class_list(value);
}

/* "0;Hiss;Illusion cantrip;…" */
static bool is_hardcodex_line(const Field *line)
{
    int level = 0;
    if (line->items.len != HARDCODEX_CELLS || !str_to_int(line->items.items[0].text, &level)) {
        return false;
    }

    Str type = line->items.items[HARDCODEX_TYPE_CELL].text;
    return str_contains(type, STR("cantrip")) || str_contains(type, STR("level "));
}

const Importer pf_refuse_fivetools = {.claims = is_fivetools, .read = refuse};
const Importer pf_refuse_hardcodex = {
    .claims = is_hardcodex_line, .read = refuse, .takes_lines = true};
