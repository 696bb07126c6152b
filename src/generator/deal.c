/* A maximum matching of hands to spells. A hand takes its favourite among the free spells; if
 * none is free, a breadth-first search looks for hands that can each make way for the last. */
#include "generator/deal.h"

typedef struct {
    Hand *holder;

    /* From the search that last reached the spell: who would take it, and as which candidate. */
    size_t search;
    Hand *claimant;
    const Candidate *claim;
} Seat;

typedef struct {
    Seat *seats; /* by the record's index */
    Hand **queue;
    size_t queued;
    size_t search;
    bool spares; /* whether spare candidates are in play */
} Table;

static Seat *seat_of(const Table *table, const Candidate *candidate)
{
    return &table->seats[candidate->spell->index];
}

/* Each hand ranks each spell by a number of its own, so a spell that joins or leaves the library
 * disturbs only the hands that rank it first. */
static const Candidate *favourite_of(const Table *table, const Hand *hand, Candidates candidates)
{
    const Candidate *best = NULL;
    uint64_t best_rank = 0;

    for (size_t i = 0; i < candidates.len; i++) {
        const Candidate *candidate = &candidates.items[i];
        if (hand->unique && seat_of(table, candidate)->holder) {
            continue;
        }

        uint64_t rank = dice_for(hand->dice, candidate->tag).state;
        if (!best || rank > best_rank) {
            best = candidate;
            best_rank = rank;
        }
    }
    return best;
}

static const Candidate *free_favourite(const Table *table, const Hand *hand)
{
    const Candidate *found = favourite_of(table, hand, hand->wanted);
    return found || !table->spares ? found : favourite_of(table, hand, hand->spare);
}

/* Queues the holders of these candidates, which are all held. */
static void claim(Table *table, Hand *hand, Candidates candidates)
{
    for (size_t i = 0; i < candidates.len; i++) {
        Seat *seat = seat_of(table, &candidates.items[i]);
        if (seat->search != table->search) {
            *seat = (Seat){seat->holder, table->search, hand, &candidates.items[i]};
            table->queue[table->queued++] = seat->holder;
        }
    }
}

/* The hand takes a free spell, its old one goes to the claimant, and so on back to the first. */
static void pass_along(Table *table, Hand *hand, const Candidate *taken)
{
    while (hand) {
        const Seat *left = hand->held ? seat_of(table, hand->held) : NULL;
        hand->held = taken;
        seat_of(table, taken)->holder = hand;

        hand = left ? left->claimant : NULL;
        taken = left ? left->claim : NULL;
    }
}

/* The marks of a search that failed stay valid: no later one can succeed through those spells. */
static void serve_unique(Table *table, Hand *first)
{
    table->queue[0] = first;
    table->queued = 1;

    for (size_t next = 0; next < table->queued; next++) {
        Hand *hand = table->queue[next];
        const Candidate *found = free_favourite(table, hand);
        if (found) {
            pass_along(table, hand, found);
            table->search++;
            return;
        }

        claim(table, hand, hand->wanted);
        if (table->spares) {
            claim(table, hand, hand->spare);
        }
    }
}

static void serve(Table *table, Hand *hands, size_t count, bool urgent)
{
    for (size_t i = 0; i < count; i++) {
        Hand *hand = &hands[i];
        if (hand->held || hand->urgent != urgent) {
            continue;
        }

        if (hand->unique) {
            serve_unique(table, hand);
        } else {
            hand->held = free_favourite(table, hand);
        }
    }
}

void deal(Hand *hands, size_t count, size_t record_count)
{
    static const struct {
        bool urgent;
        bool spares;
    } rounds[] = {
        {.urgent = true, .spares = true},
        {.urgent = false, .spares = false},
        {.urgent = false, .spares = true},
    };

    Arena *scratch = arena_new();
    Table table = {
        .seats = NEW_ARRAY(scratch, Seat, record_count),
        .queue = NEW_ARRAY(scratch, Hand *, count),
    };

    for (size_t i = 0; i < COUNT_OF(rounds); i++) {
        table.spares = rounds[i].spares;
        table.search++;
        serve(&table, hands, count, rounds[i].urgent);
    }
    arena_free(scratch);
}
