/* Assigns spells to slots as a maximum matching. A slot takes its favourite among the free spells.
 * If none is free, a breadth-first search looks for slots that can each take another spell to make
 * way. */
#include "systems/pathfinder/generator/assign.h"

typedef struct {
    PfSlotChoice *holder;

    /* From the search that last reached the spell: who would take it, and as which candidate. */
    size_t search;
    PfSlotChoice *claimant;
    const PfCandidate *claim;
} SpellClaim;

typedef struct {
    SpellClaim *claims; /* by the record's index */
    PfSlotChoice **queue;
    size_t queued;
    size_t search;
    bool spares; /* whether spare candidates are in play */
} Matching;

static SpellClaim *claim_of(const Matching *matching, const PfCandidate *candidate)
{
    return &matching->claims[candidate->spell->index];
}

/* Each slot ranks each spell by a number of its own, so a spell that joins or leaves the library
 * disturbs only the slots that rank it first. */
static const PfCandidate *favourite_of(const Matching *matching, const PfSlotChoice *choice,
                                       PfCandidates candidates)
{
    const PfCandidate *best = NULL;
    uint64_t best_rank = 0;

    for (size_t i = 0; i < candidates.len; i++) {
        const PfCandidate *candidate = &candidates.items[i];
        if (choice->unique && claim_of(matching, candidate)->holder) {
            continue;
        }

        uint64_t rank = random_for(choice->dice, candidate->tag).state;
        if (!best || rank > best_rank) {
            best = candidate;
            best_rank = rank;
        }
    }
    return best;
}

static const PfCandidate *free_favourite(const Matching *matching, const PfSlotChoice *choice)
{
    const PfCandidate *found = favourite_of(matching, choice, choice->wanted);
    return found || !matching->spares ? found : favourite_of(matching, choice, choice->spare);
}

/* Queues the holders of these candidates, which are all held. */
static void claim(Matching *matching, PfSlotChoice *choice, PfCandidates candidates)
{
    for (size_t i = 0; i < candidates.len; i++) {
        SpellClaim *claim = claim_of(matching, &candidates.items[i]);
        if (claim->search != matching->search) {
            *claim = (SpellClaim){claim->holder, matching->search, choice, &candidates.items[i]};
            matching->queue[matching->queued++] = claim->holder;
        }
    }
}

/* The slot takes a free spell, its old one goes to the claimant, and so on back to the first. */
static void pass_along(Matching *matching, PfSlotChoice *choice, const PfCandidate *taken)
{
    while (choice) {
        const SpellClaim *left = choice->held ? claim_of(matching, choice->held) : NULL;
        choice->held = taken;
        claim_of(matching, taken)->holder = choice;

        choice = left ? left->claimant : NULL;
        taken = left ? left->claim : NULL;
    }
}

/* The marks of a search that failed stay valid: no later one can succeed through those spells. */
static void serve_unique(Matching *matching, PfSlotChoice *first)
{
    matching->queue[0] = first;
    matching->queued = 1;

    for (size_t next = 0; next < matching->queued; next++) {
        PfSlotChoice *choice = matching->queue[next];
        const PfCandidate *found = free_favourite(matching, choice);
        if (found) {
            pass_along(matching, choice, found);
            matching->search++;
            return;
        }

        claim(matching, choice, choice->wanted);
        if (matching->spares) {
            claim(matching, choice, choice->spare);
        }
    }
}

static void serve(Matching *matching, PfSlotChoice *choices, size_t count, bool urgent)
{
    for (size_t i = 0; i < count; i++) {
        PfSlotChoice *choice = &choices[i];
        if (choice->held || choice->urgent != urgent) {
            continue;
        }

        if (choice->unique) {
            serve_unique(matching, choice);
        } else {
            choice->held = free_favourite(matching, choice);
        }
    }
}

void pf_assign_spells(PfSlotChoice *choices, size_t count, size_t record_count)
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
    Matching matching = {
        .claims = NEW_ARRAY(scratch, SpellClaim, record_count),
        .queue = NEW_ARRAY(scratch, PfSlotChoice *, count),
    };

    for (size_t i = 0; i < COUNT_OF(rounds); i++) {
        matching.spares = rounds[i].spares;
        matching.search++;
        serve(&matching, choices, count, rounds[i].urgent);
    }
    arena_free(scratch);
}
