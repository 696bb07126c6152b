/* The metamagic feats: what each costs, and which spells it can sensibly apply to. */
#include "systems/pathfinder/facts/metamagic.h"

#include "systems/pathfinder/facts/traits.h"
#include "systems/pathfinder/read/steps.h"

/* Key, name, other spellings, and the rest of the Feat. */
#define EACH_FEAT(X)                                                                               \
    X("aquatic", "Aquatic Spell", "", .cost = 1)                                                   \
    X("authoritative", "Authoritative Spell", "|authorative", .cost = 2,                           \
      .needs = TRAIT_ONE_CREATURE, .without = "chaotic")                                           \
    X("benthic", "Benthic Spell", "", .cost = 1, .needs = TRAIT_ENERGY_DAMAGE)                     \
    X("blissful", "Blissful Spell", "", .cost = 1, .needs = TRAIT_ONE_CREATURE, .without = "evil") \
    X("brackish", "Brackish Spell", "", .cost = 0, .with = "water")                                \
    X("brisk", "Brisk Spell", "", .cost = 0, .needs = TRAIT_GRANTS_MOVEMENT)                       \
    X("burning", "Burning Spell", "", .cost = 2, .needs = TRAIT_BURNING_DAMAGE,                    \
      .with = "acid|fire")                                                                         \
    X("centered", "Centered Spell", "|centred", .cost = 0, .needs = TRAIT_INSTANT_AREA)            \
    X("concussive", "Concussive Spell", "", .cost = 2, .needs = TRAIT_DAMAGE, .with = "sonic")     \
    X("consecrate", "Consecrate Spell", "|consecrated", .cost = 2, .needs = TRAIT_DICE,            \
      .family = "maximize")                                                                        \
    X("crypt", "Crypt Spell", "", .cost = 1, .needs = TRAIT_DAMAGE)                                \
    X("eclipsed", "Eclipsed Spell", "", .cost = 0, .needs = TRAIT_LIGHTING)                        \
    X("elemental", "Elemental Spell", "", .cost = 1, .needs = TRAIT_DAMAGE)                        \
    X("empower", "Empower Spell", "|empowered", .cost = 2, .needs = TRAIT_DICE)                    \
    X("enlarge", "Enlarge Spell", "|enlarged", .cost = 1, .needs = TRAIT_SCALING_RANGE)            \
    X("extend", "Extend Spell", "|extended", .cost = 1, .needs = TRAIT_TIMED)                      \
    X("familiar", "Familiar Spell", "", .cost = 3)                                                 \
    X("fearsome", "Fearsome Spell", "", .cost = 2, .needs = TRAIT_DAMAGE)                          \
    X("flaring", "Flaring Spell", "", .cost = 1, .needs = TRAIT_DAMAGE,                            \
      .with = "fire|light|electricity")                                                            \
    X("furious", "Furious Spell", "", .cost = 1, .needs = TRAIT_DAMAGE)                            \
    X("heighten", "Heighten Spell", "|heightened", .cost = 1, .any_cost = true,                    \
      .needs = TRAIT_BELOW_NINTH)                                                                  \
    X("intensified", "Intensified Spell", "|intensify", .cost = 1, .needs = TRAIT_CAPPED_DICE)     \
    X("latent_curse", "Latent Curse", "", .cost = 1, .with = "curse")                              \
    X("lingering", "Lingering Spell", "", .cost = 1, .needs = TRAIT_INSTANT_AREA)                  \
    X("maximize", "Maximize Spell", "|maximized|maximise|maximised", .cost = 3,                    \
      .needs = TRAIT_DICE, .family = "maximize")                                                   \
    X("merciful", "Merciful Spell", "", .cost = 0, .needs = TRAIT_DAMAGE)                          \
    X("persistent", "Persistent Spell", "", .cost = 2, .needs = TRAIT_RESISTED)                    \
    X("piercing", "Piercing Spell", "", .cost = 1, .needs = TRAIT_SPELL_RESISTANCE)                \
    X("quicken", "Quicken Spell", "|quickened", .cost = 4, .needs = TRAIT_QUICKENABLE)             \
    X("reach_1", "Reach Spell", "|reach|reach 1", .cost = 1, .needs = TRAIT_WITHIN_MEDIUM,         \
      .family = "reach")                                                                           \
    X("reach_2", "Reach Spell 2", "|reach 2", .cost = 2, .needs = TRAIT_WITHIN_CLOSE,              \
      .family = "reach")                                                                           \
    X("reach_3", "Reach Spell 3", "|reach 3", .cost = 3, .needs = TRAIT_WITHIN_TOUCH,              \
      .family = "reach")                                                                           \
    X("rime", "Rime Spell", "", .cost = 1, .needs = TRAIT_COLD_DAMAGE, .with = "cold")             \
    X("scarring", "Scarring Spell", "", .cost = 1, .needs = TRAIT_RESISTED,                        \
      .with = "emotion|fear")                                                                      \
    X("scouting", "Scouting Summons", "", .cost = 2, .needs = TRAIT_SUMMONS_ONE)                   \
    X("silent", "Silent Spell", "", .cost = 1, .needs = TRAIT_VERBAL, .barred = "bard|skald")      \
    X("solar", "Solar Spell", "", .cost = 1, .with = "light")                                      \
    X("steam", "Steam Spell", "", .cost = 0, .with = "fire")                                       \
    X("still", "Still Spell", "|stilled", .cost = 1, .needs = TRAIT_SOMATIC)                       \
    X("tenebrous", "Tenebrous Spell", "", .cost = 1, .without = "light",                           \
      .free_with = "darkness|shadow")                                                              \
    X("threatening_illusion", "Threatening Illusion", "|threatening", .cost = 1,                   \
      .needs = TRAIT_FIGMENT)                                                                      \
    X("threnodic", "Threnodic Spell", "", .cost = 2, .with = "mind-affecting")                     \
    X("thundering", "Thundering Spell", "", .cost = 2, .needs = TRAIT_DAMAGE)                      \
    X("toxic", "Toxic Spell", "", .cost = 1, .needs = TRAIT_FORTITUDE_NEGATES | TRAIT_RESISTED)    \
    X("traumatic", "Traumatic Spell", "", .cost = 2, .needs = TRAIT_RESISTED,                      \
      .with = "emotion|fear")                                                                      \
    X("trick", "Trick Spell", "", .cost = 1,                                                       \
      .needs = TRAIT_ENCHANTMENT | TRAIT_ONE_CREATURE | TRAIT_WILL_NEGATES | TRAIT_RESISTED)       \
    X("umbral", "Umbral Spell", "", .cost = 2, .needs = TRAIT_LASTS_ON_TARGET)                     \
    X("vast", "Vast Spell", "", .cost = 1, .needs = TRAIT_THIRTY_FEET_APART)                       \
    X("widen", "Widen Spell", "|widened", .cost = 3, .needs = TRAIT_WIDENABLE)                     \
    X("yai-mimic", "Yai-Mimic Spell", "|yai mimic", .cost = 3, .needs = TRAIT_RAY)

#define AS_FEAT(key, name, spellings, ...) {key, name, __VA_ARGS__},
#define AS_CHOICE(key, name, spellings, ...) {key, name spellings},

const PfFeat pf_feats[] = {EACH_FEAT(AS_FEAT){0}};
const Choice pf_feat_choices[] = {EACH_FEAT(AS_CHOICE){0}};

_Static_assert(COUNT_OF(pf_feats) <= 64, "a FeatSet has a bit for each feat");

const PfFeat *pf_feat_find(Str name)
{
    int found = term_find(pf_feat_choices, name);
    return found == TERM_UNKNOWN ? NULL : &pf_feats[found];
}

StrList pf_feat_keys(Arena *arena)
{
    return term_keys(arena, pf_feat_choices);
}

PfFeatSet pf_feat_bit(const PfFeat *feat)
{
    return BIT((size_t)(feat - pf_feats));
}

static bool applies(const PfFeat *feat, const Record *record, unsigned traits)
{
    return (traits & feat->needs) == feat->needs &&
           (!feat->with || pf_traits_has_descriptor(record, feat->with)) &&
           (!feat->without || !pf_traits_has_descriptor(record, feat->without));
}

PfFeatSet pf_feats_for(const Record *record, EvalContext *eval)
{
    const PfSpell *spell = pf_spell_of(record);
    unsigned traits = pf_traits_of(record, eval);
    PfFeatSet set = spell->feats_added;

    for (const PfFeat *feat = pf_feats; feat->key; feat++) {
        set |= applies(feat, record, traits) ? pf_feat_bit(feat) : 0;
    }
    return set & ~spell->feats_removed;
}

int pf_feat_cost(const PfFeat *feat, const Record *record)
{
    StrList own = pf_spell_of(record)->subschools;
    for (size_t i = 0; i < own.len; i++) {
        if (term_among(own.items[i], feat->free_with)) {
            return 0;
        }
    }
    return pf_traits_has_descriptor(record, feat->free_with) ? 0 : feat->cost;
}

bool pf_feat_suits_class(const PfFeat *feat, Str key)
{
    return !term_among(key, feat->barred);
}

bool pf_feats_exclude(const PfFeat *a, const PfFeat *b)
{
    return a == b || (a->family && b->family && strcmp(a->family, b->family) == 0);
}

/* `metamagic: empower, not widen` adds the one and removes the other. */
void pf_feats_read_overrides(SpellLoader *loader)
{
    const Field *field = value_field(loader, "metamagic");
    StrList items = field_words(loader->arena, field, ',');

    for (size_t i = 0; i < items.len; i++) {
        Str item = str_lower(loader->arena, items.items[i]);
        bool removes = str_starts_with(item, STR("not ")) || str_starts_with(item, STR("-"));
        Str name = str_starts_with(item, STR("not ")) ? str_skip(item, strlen("not ")) : item;
        const PfFeat *feat = pf_feat_find(name);

        if (!feat) {
            value_warn_unknown(loader, field, "metamagic feat", name, pf_feat_choices);
        } else if (removes) {
            pf_loading(loader)->feats_removed |= pf_feat_bit(feat);
        } else {
            pf_loading(loader)->feats_added |= pf_feat_bit(feat);
        }
    }
}
