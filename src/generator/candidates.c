/* Sifts the spells by a slot's method, level and feats. */
#include "generator/candidates.h"

#include "systems/pathfinder/classes.h"
#include "systems/pathfinder/pathfinder.h"
#include "systems/pathfinder/spell.h"

/* What is worth keeping about a spell from slot to slot. */
typedef struct {
    uint64_t tag;
    FeatSet feats;
    bool feats_known;
} Memo;

struct Stock {
    Arena *arena;
    Diags *diags;
    const Volume *volume;
    DrawFrom from;
    RecordList spells; /* those that chance may pick */
    Memo *memos;       /* by the record's index */
};

Stock *stock_new(Arena *arena, const Library *library, const Volume *volume, DrawFrom from,
                 Diags *diags)
{
    Stock *stock = NEW(arena, Stock);
    *stock = (Stock){.arena = arena, .diags = diags, .volume = volume, .from = from};
    stock->memos = NEW_ARRAY(arena, Memo, library->records.len);

    for (size_t i = 0; i < library->records.len; i++) {
        const Record *record = library->records.items[i];
        bool shown = record->published && (volume->secret || !record->secret);

        stock->memos[i].tag = hash_of(record->slug).low;
        if (record->system == &pathfinder_system && (shown || from == DRAW_FROM_ALL)) {
            VEC_PUSH(arena, &stock->spells, record);
        }
    }
    return stock;
}

static FeatSet feats_of(Stock *stock, const Record *spell)
{
    Memo *memo = &stock->memos[spell->index];
    if (!memo->feats_known) {
        memo->feats = feats_for(spell, &(Reading){.arena = stock->arena, .diags = stock->diags});
        memo->feats_known = true;
    }
    return memo->feats;
}

/* The slot's feats that its caster can use in it. */
static FeatSet feats_allowed(const Stock *stock, const Slot *slot)
{
    FeatSet allowed = slot->feats;
    for (const Feat *feat = feats; allowed && feat->key; feat++) {
        if (!feat_suits_class(feat, slot->class_key)) {
            allowed &= ~feat_bit(feat);
        }
    }

    /* A familiar holds spells of up to half the caster's level. */
    int class_level = stock->volume->class_level;
    if (class_level && slot->level > class_level / 2) {
        allowed &= ~feat_bit(feat_find(STR("familiar")));
    }
    return allowed;
}

static Candidate candidate_of(const Stock *stock, const Record *spell, int level)
{
    return (Candidate){
        .spell = spell, .tag = stock->memos[spell->index].tag, .level = level, .cost = NO_COST};
}

/* The candidate with the dearest feats that the slot has room for; perhaps with none. */
static Candidate enhance(Stock *stock, const Slot *slot, FeatSet allowed, Candidate candidate)
{
    candidate.usable = allowed ? allowed & feats_of(stock, candidate.spell) : 0;
    candidate.cost =
        combination_dearest(candidate.usable, candidate.spell, slot->level - candidate.level);
    return candidate;
}

/* A named spell need not be on the caster's list, as a domain's is not. Then any class's level
 * will do, and the first class's is preferred. */
static int named_level(const Slot *slot)
{
    int level = spell_level_for(slot->spell, slot->class_key);
    if (level != NO_LEVEL) {
        return level;
    }

    FactValue levels = spell_of(slot->spell)->levels;
    for (size_t i = 0; i < levels.len; i++) {
        if (levels.items[i].number <= slot->level) {
            return levels.items[i].number;
        }
    }
    return levels.len ? levels.items[0].number : slot->level;
}

static void warn_of_idle_feats(const Stock *stock, const Slot *slot, Candidate candidate)
{
    Diag *diag = diag_warning(stock->diags, slot->span, "'" STR_FMT "' goes without metamagic",
                              STR_ARG(slot->spell->name));
    int cheapest = NO_COST;
    for (int most = 0; cheapest == NO_COST && most <= HIGHEST_SPELL_LEVEL; most++) {
        cheapest = combination_dearest(candidate.usable, candidate.spell, most);
    }

    if (cheapest == NO_COST) {
        diag_hint(diag, "none of the slot's feats does anything for this spell and caster");
    } else {
        diag_hint(diag, "with the slot's feats it is level %d or higher",
                  candidate.level + cheapest);
    }
}

/* Unlike a spell that chance picks, it may be below the slot's level, and go without its feats. */
static Offer offer_named(Stock *stock, const Slot *slot)
{
    Offer offer = {0};
    int level = named_level(slot);
    if (level > slot->level) {
        Diag *diag = diag_warning(stock->diags, slot->span,
                                  "'" STR_FMT "' is level %d, so it cannot fill a level %d slot",
                                  STR_ARG(slot->spell->name), level, slot->level);
        diag_hint(diag, "move it to <level n=\"%d\">", level);
    }

    if (stock->from == DRAW_AS_PUBLISHED && !slot->spell->published) {
        offer.reason = STR("its spell is not published");
    } else if (level > slot->level) {
        offer.reason = str_format(stock->arena, "its spell needs a slot of level %d", level);
    } else {
        Candidate plain = candidate_of(stock, slot->spell, level);
        Candidate enhanced = enhance(stock, slot, feats_allowed(stock, slot), plain);
        if (enhanced.cost != NO_COST) {
            VEC_PUSH(stock->arena, &offer.enhanced, enhanced);
        } else if (slot->feats) {
            warn_of_idle_feats(stock, slot, enhanced);
        }
        if (enhanced.cost == NO_COST || slot->chance < CERTAIN) {
            VEC_PUSH(stock->arena, &offer.plain, plain);
        }
    }
    return offer;
}

static int drawn_level(const Slot *slot, const Record *spell)
{
    return slot->class_key.len ? spell_level_for(spell, slot->class_key)
                               : spell_level(spell, STR(""));
}

/* The spells of the slot's level that its method allows; with feats, those below it too. */
static RecordList sift(Stock *stock, const Slot *slot, Arena *scratch)
{
    int lowest = slot->feats ? 0 : slot->level;
    RecordList spells = {0};
    for (size_t i = 0; i < stock->spells.len; i++) {
        int level = drawn_level(slot, stock->spells.items[i]);
        if (level >= lowest && level <= slot->level) {
            VEC_PUSH(scratch, &spells, stock->spells.items[i]);
        }
    }

    Reading reading = {.arena = scratch, .diags = stock->diags, .focus = slot->class_key};
    return slot->query ? query_select(slot->query, spells, &reading) : spells;
}

/* Why feats that are certain can never work in the slot; or empty if they might. */
static Str explain_feats(Arena *arena, const Slot *slot, FeatSet allowed)
{
    const Feat *cheapest = NULL;
    for (const Feat *feat = feats; feat->key; feat++) {
        if ((allowed & feat_bit(feat)) && (!cheapest || feat->cost < cheapest->cost)) {
            cheapest = feat;
        }
    }

    if (!cheapest) {
        return STR("this caster cannot use the slot's metamagic");
    }
    if (cheapest->cost > slot->level) {
        return str_format(arena, "%s needs a slot of level %d or higher", cheapest->name,
                          cheapest->cost);
    }
    return STR("");
}

static Str explain(Arena *arena, const Slot *slot, FeatSet allowed)
{
    Str hopeless = slot->chance == CERTAIN ? explain_feats(arena, slot, allowed) : STR("");
    if (hopeless.len) {
        return hopeless;
    }

    /* A class may be one that only secret spells have. */
    const char *spell = slot->query           ? "spell that the query matches"
                        : slot->class_key.len ? "spell of the class"
                                              : "spell";
    if (slot->chance == CERTAIN) {
        return str_format(arena, "no %s comes to level %d with the slot's metamagic", spell,
                          slot->level);
    }
    return str_format(arena, "no %s is level %d", spell, slot->level);
}

static Offer offer_drawn(Stock *stock, const Slot *slot)
{
    Arena *scratch = arena_new();
    RecordList spells = sift(stock, slot, scratch);
    FeatSet allowed = feats_allowed(stock, slot);

    Offer offer = {0};
    for (size_t i = 0; i < spells.len; i++) {
        Candidate plain = candidate_of(stock, spells.items[i], drawn_level(slot, spells.items[i]));
        if (plain.level == slot->level && slot->chance < CERTAIN) {
            VEC_PUSH(stock->arena, &offer.plain, plain);
        }

        Candidate enhanced = enhance(stock, slot, allowed, plain);
        if (enhanced.cost == slot->level - plain.level) {
            VEC_PUSH(stock->arena, &offer.enhanced, enhanced);
        }
    }
    arena_free(scratch);

    if (offer.plain.len + offer.enhanced.len == 0) {
        offer.reason = explain(stock->arena, slot, allowed);
    }
    return offer;
}

Offer stock_offer(Stock *stock, const Slot *slot)
{
    if (slot->method == METHOD_EMPTY) {
        return (Offer){.reason = STR("left empty")};
    }
    return slot->method == METHOD_SPELL ? offer_named(stock, slot) : offer_drawn(stock, slot);
}
