/* Chooses where a column ends by looking some columns ahead. If a table or a heading must start a
 * new column, several columns before it then each end a little early, and none has a hole. */
#include "pdf/layout/galley.h"

#include <math.h>

#define LEAST_FILL 0.6 /* of a column that is worth considering */

/* A column costs the square of the share of its give that it needs to reach the foot. */
#define YIELDING_COST 1.3
#define LEAST_GIVE 6.0 /* points */

/* The cheapest way to end a column before some slice. */
typedef struct {
    double cost;
    size_t first_end; /* where the first column ends on that way; 0 if there is no way */
} Ending;

typedef struct {
    const Galley *galley;
    size_t from;
    double height;
    Ending *endings; /* from slice `from` on */
} Search;

static void offer(Search *search, size_t start, size_t end, double own_cost)
{
    const Ending *before = &search->endings[start - search->from];
    Ending *ending = &search->endings[end - search->from];
    double cost = before->cost + own_cost;
    if (!ending->first_end || cost < ending->cost) {
        *ending = (Ending){cost, start == search->from ? end : before->first_end};
    }
}

static void offer_columns_from(Search *search, size_t start)
{
    const Galley *galley = search->galley;
    size_t plain_end = galley_break(galley, start, search->height);
    double used = galley_height(galley, start, start + 1);
    double give = LEAST_GIVE;

    for (size_t end = start + 1; end <= plain_end || used <= search->height; end++) {
        if (end == galley->slices.len) {
            offer(search, start, end, 0);
            return;
        }

        const Slice *last = &galley->slices.items[end - 1];
        bool may_end = used >= search->height * LEAST_FILL && (!last->keep || last->yields);
        if (may_end || end == plain_end) {
            double share = (search->height - used) / give;
            offer(search, start, end, share * share + (last->keep ? YIELDING_COST : 0));
        }
        used += last[1].space + last[1].frame.height;
        give += galley_give(galley, end - 1, end + 1);
    }
}

size_t galley_break_evenly(const Galley *galley, size_t from, double height)
{
    size_t horizon = from;
    for (int i = 0; i < COLUMNS_AHEAD; i++) {
        horizon = galley_break(galley, horizon, height);
    }
    if (horizon == from) {
        return from;
    }

    /* No column that starts before the horizon ends after this. */
    size_t last = horizon;
    for (double used = 0; last < galley->slices.len && used <= height + TOLERANCE; last++) {
        used += galley->slices.items[last].frame.height;
    }

    Arena *scratch = arena_new();
    Search search = {galley, from, height, NEW_ARRAY(scratch, Ending, last - from + 1)};
    for (size_t start = from; start < horizon; start++) {
        if (start == from || search.endings[start - from].first_end) {
            offer_columns_from(&search, start);
        }
    }

    Ending best = {.cost = INFINITY};
    for (size_t end = horizon; end <= last; end++) {
        Ending ending = search.endings[end - from];
        best = ending.first_end && ending.cost < best.cost ? ending : best;
    }
    arena_free(scratch);
    return best.first_end;
}
