/* The metamagic feats: what each costs, and which spells it can sensibly apply to. */
#include "systems/pathfinder/metamagic.h"

#include "systems/pathfinder/traits.h"
#include "systems/pathfinder/values.h"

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

const Feat feats[] = {EACH_FEAT(AS_FEAT){0}};
const Choice feat_choices[] = {EACH_FEAT(AS_CHOICE){0}};

_Static_assert(COUNT_OF(feats) <= 64, "a FeatSet has a bit for each feat");

const Feat *feat_find(Str name)
{
    int found = term_find(feat_choices, name);
    return found == TERM_UNKNOWN ? NULL : &feats[found];
}

StrList feat_keys(Arena *arena)
{
    return term_keys(arena, feat_choices);
}

FeatSet feat_bit(const Feat *feat)
{
    return BIT((size_t)(feat - feats));
}

static bool applies(const Feat *feat, const Record *record, unsigned traits)
{
    return (traits & feat->needs) == feat->needs &&
           (!feat->with || traits_has_descriptor(record, feat->with)) &&
           (!feat->without || !traits_has_descriptor(record, feat->without));
}

FeatSet feats_for(const Record *record, Reading *reading)
{
    const Spell *spell = spell_of(record);
    unsigned traits = traits_of(record, reading);
    FeatSet set = spell->feats_added;

    for (const Feat *feat = feats; feat->key; feat++) {
        set |= applies(feat, record, traits) ? feat_bit(feat) : 0;
    }
    return set & ~spell->feats_removed;
}

int feat_cost(const Feat *feat, const Record *record)
{
    StrList own = spell_of(record)->subschools;
    for (size_t i = 0; i < own.len; i++) {
        if (term_among(own.items[i], feat->free_with)) {
            return 0;
        }
    }
    return traits_has_descriptor(record, feat->free_with) ? 0 : feat->cost;
}

bool feat_suits_class(const Feat *feat, Str key)
{
    return !term_among(key, feat->barred);
}

bool feats_exclude(const Feat *a, const Feat *b)
{
    return a == b || (a->family && b->family && strcmp(a->family, b->family) == 0);
}

/* `metamagic: empower, not widen` adds the one and removes the other. */
void feats_read_overrides(Loading *loading)
{
    const Field *field = value_field(loading, "metamagic");
    StrList items = field_words(loading->arena, field, ',');

    for (size_t i = 0; i < items.len; i++) {
        Str item = str_lower(loading->arena, items.items[i]);
        bool removes = str_starts_with(item, STR("not ")) || str_starts_with(item, STR("-"));
        Str name = str_starts_with(item, STR("not ")) ? str_skip(item, strlen("not ")) : item;
        const Feat *feat = feat_find(name);

        if (!feat) {
            value_warn_unknown(loading, field, "metamagic feat", name, feat_choices);
        } else if (removes) {
            loading->spell->feats_removed |= feat_bit(feat);
        } else {
            loading->spell->feats_added |= feat_bit(feat);
        }
    }
}
