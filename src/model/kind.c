/* The names and folders of the kinds of record. */
#include "model/kind.h"

const Kind spell_kind = {.name = "spell", .folder = "spells"};
const Kind table_kind = {.name = "table", .folder = "tables"};
const Kind npc_kind = {.name = "npc", .folder = "npcs"};
const Kind page_kind = {.name = "page", .folder = "pages"};
