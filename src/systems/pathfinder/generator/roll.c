/* Fills a volume: decides which slots want metamagic, assigns the spells, and then picks the feats.
 */
#include "systems/pathfinder/generator/roll.h"

#include "systems/pathfinder/casting/casting.h"
#include "systems/pathfinder/classes.h"
#include "systems/pathfinder/generator/assign.h"
#include "systems/pathfinder/spell.h"

/* What a slot's dice are used for. Spells are ranked by their tags. */
enum { FOR_CHANCE, FOR_FEATS };

static PfSlotChoice hand_of(const PfSlot *slot, const PfSlotCandidates *offer, Random dice)
{
    Random percentile = random_for(dice, FOR_CHANCE);
    bool enhanced = (int)random_less_than(&percentile, CERTAIN) < slot->chance;

    return (PfSlotChoice){
        .wanted = enhanced ? offer->enhanced : offer->plain,
        .spare = enhanced ? offer->plain : offer->enhanced,
        .dice = dice,
        .unique = slot->unique,
        .urgent = slot->method == METHOD_SPELL,
    };
}

static void settle(PfPick *pick, const PfSlotChoice *choice)
{
    const PfCandidate *held = choice->held;
    if (!held) {
        if (!pick->reason.label) {
            pick->reason.label = pick->slot->method == METHOD_SPELL ? "taken" : "all_taken";
        }
        return;
    }

    pick->spell = held->spell;
    pick->spell_level = held->level;
    if (held->cost != NO_COST) {
        Random dice = random_for(choice->dice, FOR_FEATS);
        pick->metamagic = pf_combination_pick(held->usable, held->spell, held->cost, &dice);
    }
}

PfRoll pf_roll_volume(Arena *arena, const Library *library, const PfVolume *volume, int seed,
                      PfDrawFrom from, Diags *diags)
{
    Arena *scratch = arena_new();
    PfSpellPool *pool = pf_spell_pool_new(scratch, library, volume, from, diags);
    PfRoll roll = {.volume = volume, .seed = seed};
    VEC(PfSlotChoice) choices = {0};

    /* A slot's dice depend on its place within its level, so other levels may change freely. */
    uint64_t places[SPELL_LEVELS] = {0};
    for (size_t i = 0; i < volume->slots.len; i++) {
        const PfSlot *slot = &volume->slots.items[i];
        PfSlotCandidates offer = pf_spell_pool_candidates(pool, slot);
        PfPick pick = {.slot = slot, .reason = offer.reason};
        Random of_level = random_for((Random){(uint64_t)seed}, (uint64_t)slot->level);

        for (int copy = 0; copy < slot->count; copy++) {
            Random dice = random_for(of_level, places[slot->level]++);
            VEC_PUSH(scratch, &choices, hand_of(slot, &offer, dice));
            VEC_PUSH(arena, &roll.picks, pick);
        }
    }

    pf_assign_spells(choices.items, choices.len, library->records.len);
    for (size_t i = 0; i < choices.len; i++) {
        settle(&roll.picks.items[i], &choices.items[i]);
    }
    arena_free(scratch);
    return roll;
}

PfPicks pf_roll_level(Arena *arena, const PfRoll *roll, int level)
{
    PfPicks picks = {0};
    for (size_t i = 0; i < roll->picks.len; i++) {
        if (roll->picks.items[i].slot->level == level) {
            VEC_PUSH(arena, &picks, roll->picks.items[i]);
        }
    }
    return picks;
}

/* The domain or the class that has the spell at the level at which it was picked. */
static Str whose_level(Arena *arena, const PfPick *pick)
{
    const PfSlot *slot = pick->slot;
    if (slot->method == METHOD_DOMAIN) {
        return pf_casting.level(arena, pick->spell, &(Caster){.extra_lists = slot->domains}).whose;
    }

    FactValue levels = pf_spell_of(pick->spell)->levels;
    Str key = slot->class_key;
    for (size_t i = 0; i < levels.len && pf_spell_level_for(pick->spell, key) != pick->spell_level;
         i++) {
        key = levels.items[i].key;
    }
    return pf_class_name(arena, pick->spell, key);
}

ListEntry pf_pick_entry(Arena *arena, const PfVolume *volume, const PfPick *pick)
{
    return (ListEntry){
        .record = pick->spell,
        .count = 1,
        .slot_level = pick->slot->level,
        .feats = pf_pick_feat_keys(arena, pick),
        .level = pick->spell_level,
        .heightened = pick->metamagic.heightened,
        .whose = whose_level(arena, pick),
        .is_anothers = !str_eq(pick->slot->class_key, volume->class_key),
    };
}

StrList pf_pick_feat_names(Arena *arena, const Labels *labels, const PfPick *pick)
{
    ListEntry entry = {.feats = pf_pick_feat_keys(arena, pick),
                       .level = pick->spell_level,
                       .heightened = pick->metamagic.heightened};
    return pf_feat_names(arena, labels, &entry);
}

StrList pf_pick_feat_keys(Arena *arena, const PfPick *pick)
{
    StrList keys = {0};
    for (const PfFeat *feat = pf_feats; feat->key; feat++) {
        if (pick->metamagic.feats & pf_feat_bit(feat)) {
            VEC_PUSH(arena, &keys, str_from(feat->key));
        }
    }
    return keys;
}
