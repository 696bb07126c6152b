/* The names, folders and titles of the kinds of record. */
#include "model/kind.h"

const Kind spell_kind = {.name = "spell", .folder = "spells", .title = "Spells"};
const Kind table_kind = {.name = "table", .folder = "tables", .title = "Casting tables"};
const Kind npc_kind = {.name = "npc", .folder = "npcs", .title = "NPCs"};
const Kind page_kind = {.name = "page", .folder = "pages", .title = "Pages"};
