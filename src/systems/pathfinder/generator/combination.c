/* Finds combinations of feats with a given cost. Feats that exclude each other form a group, and a
 * combination takes at most one of each. Sets of costs are carried from group to group, so the time
 * is linear in the number of feats. */
#include "systems/pathfinder/generator/combination.h"

#include "systems/pathfinder/classes.h"

enum { MOST_FEATS = 64 };

/* Bit n stands for a cost of n levels. Bits past the highest level mean nothing. */
typedef uint32_t Costs;

enum { FREE = 1, EVERY_COST = (2 << HIGHEST_SPELL_LEVEL) - 1 };

typedef struct {
    PfFeatSet members;
    Costs costs; /* of taking one of them */
} FeatGroup;

typedef struct {
    FeatGroup items[MOST_FEATS];
    size_t len;
} FeatGroups;

static Costs only(int cost)
{
    return (Costs)1 << cost;
}

static Costs costs_of(const PfFeat *feat, const Record *spell)
{
    Costs least = only(pf_feat_cost(feat, spell));
    return feat->any_cost ? EVERY_COST & ~(least - 1) : least;
}

/* Every sum of one cost from each set. */
static Costs sums(Costs a, Costs b)
{
    Costs all = 0;
    for (int cost = 0; cost <= HIGHEST_SPELL_LEVEL; cost++) {
        all |= a & only(cost) ? b << cost : 0;
    }
    return all & EVERY_COST;
}

static void find_groups(FeatGroups *groups, PfFeatSet usable, const Record *spell)
{
    groups->len = 0;
    for (const PfFeat *feat = pf_feats; usable; feat++) {
        if (!(usable & pf_feat_bit(feat))) {
            continue;
        }

        FeatGroup group = {pf_feat_bit(feat), costs_of(feat, spell)};
        for (const PfFeat *other = feat + 1; feat->family && other->key; other++) {
            if ((usable & pf_feat_bit(other)) && pf_feats_exclude(feat, other)) {
                group.members |= pf_feat_bit(other);
                group.costs |= costs_of(other, spell);
            }
        }
        usable &= ~group.members;
        groups->items[groups->len++] = group;
    }
}

int pf_combination_highest_cost(PfFeatSet usable, const Record *spell, int most)
{
    FeatGroups groups;
    find_groups(&groups, usable, spell);

    Costs possible = 0;
    for (size_t i = 0; i < groups.len; i++) {
        possible |= sums(groups.items[i].costs, possible | FREE);
    }

    int cost = most;
    while (cost >= 0 && !(possible & only(cost))) {
        cost--;
    }
    return cost < 0 ? NO_COST : cost;
}

static void shuffle(FeatGroups *groups, Random *dice)
{
    for (size_t i = 1; i < groups->len; i++) {
        size_t other = random_less_than(dice, i + 1);
        FeatGroup moved = groups->items[i];
        groups->items[i] = groups->items[other];
        groups->items[other] = moved;
    }
}

/* One of the costs, each as likely as another. */
static int pick_cost(Costs costs, Random *dice)
{
    int picked = 0;
    size_t seen = 0;
    for (int cost = 0; cost <= HIGHEST_SPELL_LEVEL; cost++) {
        if ((costs & only(cost)) && random_less_than(dice, ++seen) == 0) {
            picked = cost;
        }
    }
    return picked;
}

/* The costs that leave of `total` something that the `others` can make up. */
static Costs affordable(int total, Costs others)
{
    Costs costs = 0;
    for (int cost = 0; cost <= total; cost++) {
        costs |= others & only(total - cost) ? only(cost) : 0;
    }
    return costs;
}

static void take_member(PfFeatCombination *combination, FeatGroup group, const Record *spell,
                        int cost)
{
    for (const PfFeat *feat = pf_feats; feat->key; feat++) {
        if ((group.members & pf_feat_bit(feat)) && (costs_of(feat, spell) & only(cost))) {
            combination->feats |= pf_feat_bit(feat);
            combination->heightened += feat->any_cost ? cost : 0;
            return;
        }
    }
}

PfFeatCombination pf_combination_pick(PfFeatSet usable, const Record *spell, int cost, Random *dice)
{
    FeatGroups groups;
    find_groups(&groups, usable, spell);
    shuffle(&groups, dice);

    /* What the groups before each one can cost between them, taken or not. */
    Costs before[MOST_FEATS + 1] = {FREE};
    for (size_t i = 0; i < groups.len; i++) {
        before[i + 1] = sums(groups.items[i].costs | FREE, before[i]);
    }

    PfFeatCombination combination = {0};
    for (size_t i = groups.len; i-- > 0;) {
        Costs open = affordable(cost, before[i]);
        Costs choices = groups.items[i].costs & open;
        bool needed = !(open & FREE) || (cost == 0 && !combination.feats);

        if (choices && (needed || random_less_than(dice, 2) == 0)) {
            int paid = pick_cost(choices, dice);
            take_member(&combination, groups.items[i], spell, paid);
            cost -= paid;
        }
    }
    return combination;
}
