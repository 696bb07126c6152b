/* Reads the sheets of hardcodex's card generator, which have no header. */
#include "systems/dnd5e/import/import.h"

enum { LEVEL_CELL = 0, COMPONENTS_CELL = 5, TEXT_CELL = 7 };

static const char *const columns[] = {
    "level", "name", "type", "casting_time", "range", "components", "duration", "text", "class",
};

static bool is_spell(const Field *line)
{
    if (line->items.len <= TEXT_CELL || line->items.len > COUNT_OF(columns) + 1) {
        return false;
    }

    double level = 0;
    return str_to_double(line->items.items[LEVEL_CELL].text, &level) && level >= 0 && level < 10;
}

/* Takes "(a wick)", which may hold more brackets, off the front of the text. */
static Str take_material(Str *text)
{
    int open = 0;
    for (size_t i = 0; i < text->len && text->data[0] == '('; i++) {
        open += (text->data[i] == '(') - (text->data[i] == ')');
        if (open == 0) {
            Str material = str_slice(*text, 1, i);
            *text = str_trim(str_skip(*text, i + 1));
            return material;
        }
    }
    return STR("");
}

static void read_spell(Import *import, const Field *line)
{
    const Field *cells = line->items.items;
    Str text = cells[TEXT_CELL].text;
    if (str_contains(cells[COMPONENTS_CELL].text, STR("M"))) {
        import_text(import, "material", take_material(&text), line->span);
    }

    for (size_t i = 0; i < COUNT_OF(columns) && i < line->items.len; i++) {
        import_text(import, columns[i], i == TEXT_CELL ? text : cells[i].text, line->span);
    }
    import_row(import, line);
}

const Importer dnd_hardcodex = {.claims = is_spell, .read = read_spell, .takes_lines = true};
