/* The theme's emblems, for the cards that the browser prints. */
#pragma once

#include "base/json.h"
#include "site/theme.h"

/* By category, an SVG path in a square of side 1000. It is empty for all but built-in drawings. */
Json *book_emblems_json(Arena *arena, const Theme *theme);
