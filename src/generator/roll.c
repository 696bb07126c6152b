/* Decides which slots want metamagic, deals the spells, and then picks the feats. */
#include "generator/roll.h"

#include "generator/deal.h"

/* What a slot's dice are used for. Spells are ranked by their tags. */
enum { FOR_CHANCE, FOR_FEATS };

static Hand hand_of(const Slot *slot, const Offer *offer, Dice dice)
{
    Dice percentile = dice_for(dice, FOR_CHANCE);
    bool enhanced = (int)dice_below(&percentile, CERTAIN) < slot->chance;

    return (Hand){
        .wanted = enhanced ? offer->enhanced : offer->plain,
        .spare = enhanced ? offer->plain : offer->enhanced,
        .dice = dice,
        .unique = slot->unique,
        .urgent = slot->method == METHOD_SPELL,
    };
}

static void settle(Pick *pick, const Hand *hand)
{
    const Candidate *held = hand->held;
    if (!held) {
        if (pick->reason.len == 0) {
            pick->reason =
                pick->slot->method == METHOD_SPELL
                    ? STR("its spell is in another slot, and may not repeat")
                    : STR("every spell that fits is in another slot, and may not repeat");
        }
        return;
    }

    pick->spell = held->spell;
    pick->spell_level = held->level;
    if (held->cost != NO_COST) {
        Dice dice = dice_for(hand->dice, FOR_FEATS);
        pick->metamagic = combination_pick(held->usable, held->spell, held->cost, &dice);
    }
}

Roll roll_volume(Arena *arena, const Library *library, const Volume *volume, int seed,
                 DrawFrom from, Diags *diags)
{
    Arena *scratch = arena_new();
    Stock *stock = stock_new(scratch, library, volume, from, diags);
    Roll roll = {.volume = volume, .seed = seed};
    VEC(Hand) hands = {0};

    /* A slot's dice depend on its place within its level, so other levels may change freely. */
    uint64_t places[SPELL_LEVELS] = {0};
    for (size_t i = 0; i < volume->slots.len; i++) {
        const Slot *slot = &volume->slots.items[i];
        Offer offer = stock_offer(stock, slot);
        Pick pick = {.slot = slot, .reason = str_copy(arena, offer.reason)};
        Dice of_level = dice_for((Dice){(uint64_t)seed}, (uint64_t)slot->level);

        for (int copy = 0; copy < slot->count; copy++) {
            Dice dice = dice_for(of_level, places[slot->level]++);
            VEC_PUSH(scratch, &hands, hand_of(slot, &offer, dice));
            VEC_PUSH(arena, &roll.picks, pick);
        }
    }

    deal(hands.items, hands.len, library->records.len);
    for (size_t i = 0; i < hands.len; i++) {
        settle(&roll.picks.items[i], &hands.items[i]);
    }
    arena_free(scratch);
    return roll;
}

Picks roll_level(Arena *arena, const Roll *roll, int level)
{
    Picks picks = {0};
    for (size_t i = 0; i < roll->picks.len; i++) {
        if (roll->picks.items[i].slot->level == level) {
            VEC_PUSH(arena, &picks, roll->picks.items[i]);
        }
    }
    return picks;
}

StrList pick_feat_names(Arena *arena, const Pick *pick)
{
    StrList names = {0};
    int raised = pick->spell_level + pick->metamagic.heightened;

    for (const Feat *feat = feats; feat->key; feat++) {
        if (pick->metamagic.feats & feat_bit(feat)) {
            VEC_PUSH(arena, &names,
                     feat->any_cost ? str_format(arena, "%s to level %d", feat->name, raised)
                                    : str_from(feat->name));
        }
    }
    return names;
}

StrList pick_feat_keys(Arena *arena, const Pick *pick)
{
    StrList keys = {0};
    for (const Feat *feat = feats; feat->key; feat++) {
        if (pick->metamagic.feats & feat_bit(feat)) {
            VEC_PUSH(arena, &keys, str_from(feat->key));
        }
    }
    return keys;
}
