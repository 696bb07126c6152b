/* The kinds of record. A kind owns a folder and the default templates, and any number of
 * games may have records of it. */
#pragma once

typedef struct {
    const char *name;   /* "spell", which also names its templates */
    const char *folder; /* under content/ and in the output: "spells" */
} Kind;

extern const Kind spell_kind;
extern const Kind table_kind;
extern const Kind npc_kind;
extern const Kind page_kind;
