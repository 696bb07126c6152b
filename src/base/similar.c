/* Finds the closest word by edit distance (Damerau-Levenshtein, over bytes). */
#include "base/similar.h"

#include <stdint.h>

enum { LONGEST_WORD = 80 };

static size_t least(size_t a, size_t b)
{
    return a < b ? a : b;
}

static bool same(char a, char b)
{
    return ascii_lower(a) == ascii_lower(b);
}

size_t similar_distance(Str a, Str b)
{
    if (a.len > LONGEST_WORD || b.len > LONGEST_WORD) {
        return SIZE_MAX;
    }

    /* cost[i][j] turns the first i bytes of a into the first j of b. */
    uint8_t cost[LONGEST_WORD + 1][LONGEST_WORD + 1];
    for (size_t i = 0; i <= a.len; i++) {
        for (size_t j = 0; j <= b.len; j++) {
            size_t best = i + j;
            if (i > 0 && j > 0) {
                best = least(cost[i - 1][j], cost[i][j - 1]) + 1;
                best = least(best, cost[i - 1][j - 1] + !same(a.data[i - 1], b.data[j - 1]));
            }
            if (i > 1 && j > 1 && same(a.data[i - 1], b.data[j - 2]) &&
                same(a.data[i - 2], b.data[j - 1])) {
                best = least(best, cost[i - 2][j - 2] + 1);
            }
            cost[i][j] = (uint8_t)best;
        }
    }
    return cost[a.len][b.len];
}

Str similar_closest(Str word, StrList candidates)
{
    Str closest = {0};
    size_t to_beat = least((word.len + 1) / 3, 3) + 1;

    for (size_t i = 0; i < candidates.len; i++) {
        Str candidate = candidates.items[i];
        if (candidate.len >= word.len + to_beat || word.len >= candidate.len + to_beat) {
            continue;
        }
        size_t distance = similar_distance(word, candidate);
        if (distance < to_beat) {
            to_beat = distance;
            closest = candidate;
        }
    }
    return closest;
}
