/* How the game master's edition marks secret passages. In markup, each stands between two
 * characters that Unicode keeps for a program's own use, so this works in every kind of markup. */
#pragma once

#include "text/tree.h"

#define SECRET_WORDS_START "\uFDD0"
#define SECRET_BLOCK_START "\uFDD1" /* starts a paragraph, whose other words are a title */
#define SECRET_END "\uFDD2"         /* for a block, in a paragraph of its own */

bool secret_marks_are_in(Str text);

/* Makes a region of each marked block and a mark of any marked words, both named "secret". */
void secret_marks_apply(Arena *arena, Node *document);

/* Appends a region named "secret" with a heading, and returns it. The title may be empty. */
Node *secret_region_add(Arena *arena, Node *parent, Str title);
