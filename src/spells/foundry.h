/* What the files of Foundry Virtual Tabletop have in common, whichever game they are for. */
#pragma once

#include "read/import.h"

/* Skips folders, journals and the items that are no spells, but reads the spells in an actor's
 * `items`. List it after the game's own Foundry importer. */
extern const Importer foundry_other_documents;

/* A document's map of game data, called `system`, or `data` before Foundry 10; or NULL. Its keys
 * show which game it is for. */
const Field *foundry_data(const Field *document);

/* The same, but only of an item of type "spell". */
const Field *foundry_spell_data(const Field *value);

/* A reference or roll that has no label of its own. "@Embed[a b]" has the kind "Embed" and the
 * content "a b". "[[/save dex]]" has "/save" and "dex", and "[[2 + 2]]" has no kind. */
typedef struct {
    Str kind;
    Str content;
} FoundryNotation;

/* A game's words for a notation, as HTML. If their data is NULL, the usual words are taken. */
typedef Str FoundryWords(void *context, FoundryNotation notation);

/* A description's HTML, with words for each notation: its label, or what `words` gives, or a roll's
 * dice, or the name that it refers to. One that has no words is left out, with a warning. `html`
 * and `words` may be NULL. */
Str foundry_html(Import *import, const Field *html, FoundryWords *words, void *context);
