/* Finds the spells that fit a slot's method, level and feats. */
#include "systems/pathfinder/generator/candidates.h"

#include "systems/pathfinder/casting/casting.h"
#include "systems/pathfinder/classes.h"
#include "systems/pathfinder/pathfinder.h"
#include "systems/pathfinder/spell.h"

/* What is worth keeping about a spell from slot to slot. */
typedef struct {
    uint64_t tag;
    PfFeatSet feats;
    bool feats_known;
} SpellCache;

struct PfSpellPool {
    Arena *arena;
    Diags *diags;
    const PfVolume *volume;
    PfDrawFrom from;
    RecordList spells; /* those that chance may pick */
    SpellCache *memos; /* by the record's index */
};

PfSpellPool *pf_spell_pool_new(Arena *arena, const Library *library, const PfVolume *volume,
                               PfDrawFrom from, Diags *diags)
{
    PfSpellPool *pool = NEW(arena, PfSpellPool);
    *pool = (PfSpellPool){.arena = arena, .diags = diags, .volume = volume, .from = from};
    pool->memos = NEW_ARRAY(arena, SpellCache, library->records.len);

    for (size_t i = 0; i < library->records.len; i++) {
        const Record *record = library->records.items[i];
        bool shown = record->published && (volume->secret || !record->secret);

        pool->memos[i].tag = hash_of(record->slug).low;
        if (record->system == &pathfinder_system && (shown || from == DRAW_FROM_ALL) &&
            !str_list_has(volume->opposed, pf_spell_of(record)->school)) {
            VEC_PUSH(arena, &pool->spells, record);
        }
    }
    return pool;
}

static PfFeatSet feats_of(PfSpellPool *pool, const Record *spell)
{
    SpellCache *memo = &pool->memos[spell->index];
    if (!memo->feats_known) {
        memo->feats =
            pf_feats_for(spell, &(EvalContext){.arena = pool->arena, .diags = pool->diags});
        memo->feats_known = true;
    }
    return memo->feats;
}

/* The slot's feats that its caster can use in it. */
static PfFeatSet feats_allowed(const PfSpellPool *pool, const PfSlot *slot)
{
    PfFeatSet allowed = slot->feats;
    for (const PfFeat *feat = pf_feats; allowed && feat->key; feat++) {
        if (!pf_feat_suits_class(feat, slot->class_key)) {
            allowed &= ~pf_feat_bit(feat);
        }
    }

    /* A familiar holds spells of up to half the caster's level. */
    int class_level = pool->volume->class_level;
    if (class_level && slot->level > class_level / 2) {
        allowed &= ~pf_feat_bit(pf_feat_find(STR("familiar")));
    }
    return allowed;
}

static PfCandidate candidate_of(const PfSpellPool *pool, const Record *spell, int level)
{
    return (PfCandidate){
        .spell = spell, .tag = pool->memos[spell->index].tag, .level = level, .cost = NO_COST};
}

/* The candidate with the dearest feats that the slot has room for; perhaps with none. */
static PfCandidate enhance(PfSpellPool *pool, const PfSlot *slot, PfFeatSet allowed,
                           PfCandidate candidate)
{
    candidate.usable = allowed ? allowed & feats_of(pool, candidate.spell) : 0;
    candidate.cost = pf_combination_highest_cost(candidate.usable, candidate.spell,
                                                 slot->level - candidate.level);
    return candidate;
}

static int domain_level(Arena *arena, const PfSlot *slot, const Record *spell)
{
    CastLevel level = pf_casting.level(arena, spell, &(Caster){.extra_lists = slot->domains});
    return level.on_list ? level.level : NO_LEVEL;
}

/* A named spell need not be on the caster's list, as a domain's is not. Then any class's level
 * will do, and the first class's is preferred. */
static int named_level(Arena *arena, const PfSlot *slot)
{
    int level = pf_spell_level_for(slot->spell, slot->class_key);
    int of_domain = domain_level(arena, slot, slot->spell);
    if (of_domain != NO_LEVEL && (level == NO_LEVEL || level > slot->level)) {
        return of_domain;
    }
    if (level != NO_LEVEL) {
        return level;
    }

    FactValue levels = pf_spell_of(slot->spell)->levels;
    for (size_t i = 0; i < levels.len; i++) {
        if (levels.items[i].number <= slot->level) {
            return levels.items[i].number;
        }
    }
    return levels.len ? levels.items[0].number : slot->level;
}

static void warn_of_idle_feats(const PfSpellPool *pool, const PfSlot *slot, PfCandidate candidate)
{
    Diag *diag = diag_warning(pool->diags, slot->span, "'" STR_FMT "' goes without metamagic",
                              STR_ARG(slot->spell->name));
    int cheapest = NO_COST;
    for (int most = 0; cheapest == NO_COST && most <= HIGHEST_SPELL_LEVEL; most++) {
        cheapest = pf_combination_highest_cost(candidate.usable, candidate.spell, most);
    }

    if (cheapest == NO_COST) {
        diag_hint(diag, "none of the slot's feats does anything for this spell and caster");
    } else {
        diag_hint(diag, "with the slot's feats it is level %d or higher",
                  candidate.level + cheapest);
    }
}

/* Unlike a spell that chance picks, it may be below the slot's level, and go without its feats. */
static PfSlotCandidates offer_named(PfSpellPool *pool, const PfSlot *slot)
{
    PfSlotCandidates offer = {0};
    int level = named_level(pool->arena, slot);
    if (level > slot->level) {
        Diag *diag = diag_warning(pool->diags, slot->span,
                                  "'" STR_FMT "' is level %d, so it cannot fill a level %d slot",
                                  STR_ARG(slot->spell->name), level, slot->level);
        diag_hint(diag, "move it to <level n=\"%d\">", level);
    }

    if (pool->from == DRAW_AS_PUBLISHED && !slot->spell->published) {
        offer.reason = (PfReason){.label = "unpublished"};
    } else if (level > slot->level) {
        offer.reason = (PfReason){"too_high", .level = level};
    } else {
        PfCandidate plain = candidate_of(pool, slot->spell, level);
        PfCandidate enhanced = enhance(pool, slot, feats_allowed(pool, slot), plain);
        if (enhanced.cost != NO_COST) {
            VEC_PUSH(pool->arena, &offer.enhanced, enhanced);
        } else if (slot->feats) {
            warn_of_idle_feats(pool, slot, enhanced);
        }
        if (enhanced.cost == NO_COST || slot->chance < CERTAIN) {
            VEC_PUSH(pool->arena, &offer.plain, plain);
        }
    }
    return offer;
}

static int drawn_level(Arena *arena, const PfSlot *slot, const Record *spell)
{
    if (slot->method == METHOD_DOMAIN) {
        return domain_level(arena, slot, spell);
    }
    return slot->class_key.len ? pf_spell_level_for(spell, slot->class_key)
                               : pf_spell_level(spell, STR(""));
}

/* The spells of the slot's level that its method allows; with feats, those below it too. */
static RecordList sift(PfSpellPool *pool, const PfSlot *slot, Arena *scratch)
{
    int lowest = slot->feats ? 0 : slot->level;
    RecordList spells = {0};
    for (size_t i = 0; i < pool->spells.len; i++) {
        int level = drawn_level(scratch, slot, pool->spells.items[i]);
        if (level >= lowest && level <= slot->level) {
            VEC_PUSH(scratch, &spells, pool->spells.items[i]);
        }
    }

    EvalContext eval = {.arena = scratch, .diags = pool->diags};
    return slot->query ? query_select(slot->query, spells, &eval) : spells;
}

/* Why feats that are certain can never work in the slot; or no reason if they might. */
static PfReason explain_feats(const PfSlot *slot, PfFeatSet allowed)
{
    const PfFeat *cheapest = NULL;
    for (const PfFeat *feat = pf_feats; feat->key; feat++) {
        if ((allowed & pf_feat_bit(feat)) && (!cheapest || feat->cost < cheapest->cost)) {
            cheapest = feat;
        }
    }

    if (!cheapest) {
        return (PfReason){.label = "no_metamagic"};
    }
    if (cheapest->cost > slot->level) {
        return (PfReason){"feat_too_high", .feat = cheapest->name, .level = cheapest->cost};
    }
    return (PfReason){0};
}

static PfReason explain(const PfSlot *slot, PfFeatSet allowed)
{
    PfReason hopeless = slot->chance == CERTAIN ? explain_feats(slot, allowed) : (PfReason){0};
    if (hopeless.label) {
        return hopeless;
    }

    /* A class may be one that only secret spells have. */
    const char *spell = slot->query ? "of_query" : slot->class_key.len ? "of_class" : "any_spell";
    return (PfReason){slot->chance == CERTAIN ? "none_with_metamagic" : "none",
                      slot->method == METHOD_DOMAIN ? "of_domains" : spell, .level = slot->level};
}

Str pf_reason_text(Arena *arena, const Labels *labels, PfReason reason)
{
    if (!reason.label) {
        return STR("");
    }
    return LABEL(arena, labels, str_format(arena, "empty_slot.%s", reason.label).data,
                 WITH_TEXT("spell", labels_in(labels, "empty_slot", str_from(reason.spell))),
                 WITH_TEXT("feat", labels_value(labels, "feat", str_from(reason.feat))),
                 WITH_NUMBER("level", reason.level));
}

static PfSlotCandidates offer_drawn(PfSpellPool *pool, const PfSlot *slot)
{
    Arena *scratch = arena_new();
    RecordList spells = sift(pool, slot, scratch);
    PfFeatSet allowed = feats_allowed(pool, slot);

    PfSlotCandidates offer = {0};
    for (size_t i = 0; i < spells.len; i++) {
        PfCandidate plain =
            candidate_of(pool, spells.items[i], drawn_level(scratch, slot, spells.items[i]));
        if (plain.level == slot->level && slot->chance < CERTAIN) {
            VEC_PUSH(pool->arena, &offer.plain, plain);
        }

        PfCandidate enhanced = enhance(pool, slot, allowed, plain);
        if (enhanced.cost == slot->level - plain.level) {
            VEC_PUSH(pool->arena, &offer.enhanced, enhanced);
        }
    }
    arena_free(scratch);

    if (offer.plain.len + offer.enhanced.len == 0) {
        offer.reason = explain(slot, allowed);
    }
    return offer;
}

PfSlotCandidates pf_spell_pool_candidates(PfSpellPool *pool, const PfSlot *slot)
{
    if (slot->method == METHOD_EMPTY) {
        return (PfSlotCandidates){.reason.label = "left_empty"};
    }
    return slot->method == METHOD_SPELL ? offer_named(pool, slot) : offer_drawn(pool, slot);
}
