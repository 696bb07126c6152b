/* Makes the one-sentence summary that lists show for a record that has none of its own. */
#pragma once

#include "text/tree.h"

/* The first paragraph that has words, as plain text; or empty. */
Str summary_opening(Arena *arena, const Node *document);

/* The paragraph's first sentence, on one line. One of more than `longest` bytes is cut between
 * words, and ends in an ellipsis. The result may point into `paragraph`. */
Str summary_sentence(Arena *arena, Str paragraph, size_t longest);
