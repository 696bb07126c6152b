/* The classes' slot tables, the dice, and combinations of feats. */
#include "support/unit.h"
#include "systems/pathfinder/classes.h"
#include "systems/pathfinder/generator/casters.h"
#include "systems/pathfinder/generator/combination.h"
#include "systems/pathfinder/generator/volume.h"
#include "systems/pathfinder/pathfinder.h"
#include "systems/pathfinder/spell.h"

static Str slots_of(Arena *arena, const char *key, int class_level, int stat)
{
    StrList counts = {0};
    for (int level = 0; level < SPELL_LEVELS; level++) {
        int count = pf_caster_slots(pf_caster_find(str_from(key)), class_level, level, stat);
        VEC_PUSH(arena, &counts, count == NO_ACCESS ? STR("-") : str_format(arena, "%d", count));
    }
    return str_join(arena, counts, STR(" "));
}

TEST(casters_have_their_slots)
{
    static const struct {
        const char *key;
        int level;
        int stat;
        const char *slots;
    } cases[] = {
        {"wizard", 1, 10, "3 1 - - - - - - - -"},    {"wizard", 1, 7, "3 1 - - - - - - - -"},
        {"wizard", 1, 20, "3 3 - - - - - - - -"},    {"wizard", 9, 18, "4 5 5 4 3 1 - - - -"},
        {"cleric", 20, 30, "4 7 7 6 6 6 6 5 5 5"},   {"sorcerer", 8, 30, "8 5 3 2 1 - - - - -"},
        {"arcanist", 8, 30, "8 5 3 2 1 - - - - -"},  {"ranger", 3, 18, "- - - - - - - - - -"},
        {"ranger", 4, 11, "- 0 - - - - - - - -"},    {"paladin", 4, 12, "- 1 - - - - - - - -"},
        {"alchemist", 4, 14, "- 4 2 - - - - - - -"}, {"bard", 20, 18, "6 6 6 6 6 5 5 - - -"},
        {"adept", 4, 10, "3 2 0 - - - - - - -"},     {"medium", 1, 18, "2 - - - - - - - - -"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_str(slots_of(arena, cases[i].key, cases[i].level, cases[i].stat), cases[i].slots);
    }
}

TEST(every_class_has_a_table_that_only_grows)
{
    for (const Choice *known = pf_classes; known->key; known++) {
        const PfCasterClass *caster = pf_caster_find(str_from(known->key));
        assert_non_null(caster);

        for (int level = 0; level < SPELL_LEVELS; level++) {
            int before = NO_ACCESS;
            for (int class_level = 1; class_level <= HIGHEST_CLASS_LEVEL; class_level++) {
                int count = pf_caster_slots(caster, class_level, level, 10);
                assert_true(count >= before && count <= 9);
                assert_true(level < 2 ||
                            count <= pf_caster_slots(caster, class_level, level - 1, 10));
                before = count;
            }
            assert_true(before == NO_ACCESS ||
                        level <= pf_class_highest_level(str_from(known->key)));
        }
        assert_true(pf_caster_slots(caster, HIGHEST_CLASS_LEVEL, 4, 10) > 0);
    }
}

TEST(dice_give_the_published_splitmix64_sequence)
{
    Random dice = {0};
    assert_true(random_next(&dice) == UINT64_C(0xe220a8397b1dcdaf));
    assert_true(random_next(&dice) == UINT64_C(0x6e789e6aa1b965f4));
}

static PfSpell no_descriptors;
static const Record plain_spell = {.system = &pathfinder_system, .data = &no_descriptors};

static PfFeatSet set_of(Arena *arena, const char *keys)
{
    PfFeatSet set = 0;
    StrList words = str_split(arena, str_from(keys), ' ');
    for (size_t i = 0; i < words.len; i++) {
        set |= pf_feat_bit(pf_feat_find(words.items[i]));
    }
    return set;
}

TEST(costs_add_up_within_the_room)
{
    static const struct {
        const char *feats;
        int room;
        int cost;
    } cases[] = {
        {"", 9, NO_COST},
        {"quicken", 3, NO_COST},
        {"empower", 0, NO_COST},
        {"merciful", 0, 0},
        {"empower maximize", 4, 3},
        {"empower maximize", 9, 5},
        {"consecrate maximize", 9, 3},
        {"reach_1 reach_2 reach_3", 9, 3},
        {"heighten", 0, NO_COST},
        {"heighten", 9, 9},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        PfFeatSet set = set_of(arena, cases[i].feats);
        assert_int_equal(pf_combination_highest_cost(set, &plain_spell, cases[i].room),
                         cases[i].cost);
    }
}

static int checked_cost(PfFeatCombination combination)
{
    int cost = combination.heightened;
    for (const PfFeat *feat = pf_feats; feat->key; feat++) {
        if (!(combination.feats & pf_feat_bit(feat))) {
            continue;
        }
        cost += feat->any_cost ? 0 : feat->cost;
        assert_true(!feat->any_cost || combination.heightened > 0);
        for (const PfFeat *other = pf_feats; other < feat; other++) {
            assert_false((combination.feats & pf_feat_bit(other)) && pf_feats_exclude(feat, other));
        }
    }
    return cost;
}

TEST(a_picked_combination_costs_what_was_asked)
{
    uint64_t seed = 8;
    Random dice = {8};
    for (int round = 0; round < 5000; round++) {
        size_t rarity = 1 + random_below(&seed, 20);
        PfFeatSet usable = 0;
        for (const PfFeat *feat = pf_feats; feat->key; feat++) {
            usable |= random_below(&seed, rarity) == 0 ? pf_feat_bit(feat) : 0;
        }

        int cost = pf_combination_highest_cost(usable, &plain_spell,
                                               (int)random_below(&seed, SPELL_LEVELS));
        if (cost != NO_COST) {
            PfFeatCombination picked = pf_combination_pick(usable, &plain_spell, cost, &dice);
            assert_true(picked.feats != 0 && (picked.feats & ~usable) == 0);
            assert_int_equal(checked_cost(picked), cost);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        UNIT(casters_have_their_slots),
        UNIT(every_class_has_a_table_that_only_grows),
        UNIT(dice_give_the_published_splitmix64_sequence),
        UNIT(costs_add_up_within_the_room),
        UNIT(a_picked_combination_costs_what_was_asked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
