/* The properties of a spell that metamagic feats ask about. */
#include "systems/pathfinder/facts/traits.h"

#include "systems/pathfinder/classes.h"
#include "systems/pathfinder/facts/infer.h"
#include "systems/pathfinder/patterns.h"

#define TIME_UNITS                                                                                 \
    (BIT(DURATION_ROUNDS) | BIT(DURATION_MINUTES) | BIT(DURATION_HOURS) | BIT(DURATION_DAYS))

/* Traits that follow from having any of some marks. */
static const struct {
    unsigned trait;
    PfKeywords keywords;
    uint64_t any;
} marked_traits[] = {
    {TRAIT_VERBAL, KEYWORDS_COMPONENTS, BIT(COMPONENT_VERBAL)},
    {TRAIT_SOMATIC, KEYWORDS_COMPONENTS, BIT(COMPONENT_SOMATIC)},
    {TRAIT_QUICKENABLE, KEYWORDS_CASTING_TIME,
     BIT(TIME_STANDARD) | BIT(TIME_MOVE) | BIT(TIME_FULL_ROUND)},
    {TRAIT_WITHIN_TOUCH, KEYWORDS_RANGE, BIT(RANGE_TOUCH)},
    {TRAIT_WITHIN_CLOSE, KEYWORDS_RANGE, BIT(RANGE_TOUCH) | BIT(RANGE_CLOSE)},
    {TRAIT_WITHIN_MEDIUM, KEYWORDS_RANGE, BIT(RANGE_TOUCH) | BIT(RANGE_CLOSE) | BIT(RANGE_MEDIUM)},
    {TRAIT_SCALING_RANGE, KEYWORDS_RANGE, BIT(RANGE_CLOSE) | BIT(RANGE_MEDIUM) | BIT(RANGE_LONG)},
    {TRAIT_WIDENABLE, KEYWORDS_SHAPE, BIT(SHAPE_BURST) | BIT(SHAPE_EMANATION) | BIT(SHAPE_SPREAD)},
    {TRAIT_FORTITUDE_NEGATES, KEYWORDS_SAVE, SAVE_BIT(SAVE_FORTITUDE, OUTCOME_NEGATES)},
    {TRAIT_WILL_NEGATES, KEYWORDS_SAVE, SAVE_BIT(SAVE_WILL, OUTCOME_NEGATES)},
    {TRAIT_SPELL_RESISTANCE, KEYWORDS_RESISTANCE, BIT(RESISTANCE_YES)},
};

static unsigned when(bool holds, unsigned trait)
{
    return holds ? trait : 0;
}

bool pf_traits_has_descriptor(const Record *record, const char *names)
{
    StrList own = pf_spell_of(record)->descriptors;
    for (size_t i = 0; i < own.len; i++) {
        if (term_among(own.items[i], names)) {
            return true;
        }
    }
    return false;
}

static unsigned stat_traits(const Record *record, Scanner *scanner)
{
    const PfSpell *spell = pf_spell_of(record);
    unsigned traits = 0;

    for (size_t i = 0; i < COUNT_OF(marked_traits); i++) {
        traits |= when(spell->keywords[marked_traits[i].keywords] & marked_traits[i].any,
                       marked_traits[i].trait);
    }
    for (size_t i = 0; i < spell->levels.len; i++) {
        traits |= when(spell->levels.items[i].number < HIGHEST_SPELL_LEVEL, TRAIT_BELOW_NINTH);
    }

    bool summons = str_list_has(spell->subschools, STR("summoning"));
    return traits | when(str_is(spell->school, "enchantment"), TRAIT_ENCHANTMENT) |
           when(str_list_has(spell->subschools, STR("figment")), TRAIT_FIGMENT) |
           when(scan_has(scanner, FIND_RESISTED_SAVE, spell->lines[LINE_SAVE]), TRAIT_RESISTED) |
           when(summons && scan_has(scanner, FIND_ONE_SUMMONED, spell->lines[LINE_EFFECT]),
                TRAIT_SUMMONS_ONE);
}

static unsigned duration_traits(const PfSpell *spell)
{
    uint64_t duration = spell->keywords[KEYWORDS_DURATION];
    bool instant = duration & BIT(DURATION_INSTANT);
    bool lasts = duration & ~BIT(DURATION_INSTANT);
    bool timed = (duration & TIME_UNITS) && !(duration & BIT(DURATION_CONCENTRATION));
    bool has_area = spell->lines[LINE_AREA].len > 0 || spell->keywords[KEYWORDS_SHAPE];

    return when(instant && has_area, TRAIT_INSTANT_AREA) | when(timed, TRAIT_TIMED) |
           when(lasts && spell->lines[LINE_TARGETS].len > 0, TRAIT_LASTS_ON_TARGET);
}

static unsigned aim_traits(const Record *record, Scanner *scanner)
{
    PfAim aim = pf_infer_aim(record, scanner);
    return when(aim.single_creature, TRAIT_ONE_CREATURE) | when(aim.ray, TRAIT_RAY) |
           when(aim.thirty_feet_apart, TRAIT_THIRTY_FEET_APART);
}

static unsigned damage_traits(const Record *record, StrList descriptions, Scanner *scanner)
{
    PfDamage damage = pf_infer_damage(record, descriptions, scanner);
    uint64_t energies = damage.energies;

    /* "Damage of the type that you choose" leaves it to the descriptors to say which. */
    StrList own = pf_spell_of(record)->descriptors;
    for (size_t i = 0; damage.dealt && i < own.len; i++) {
        energies |= pf_scan_groups(scanner, FIND_ENERGIES, own.items[i]);
    }

    return when(damage.dealt, TRAIT_DAMAGE) | when(damage.capped_dice, TRAIT_CAPPED_DICE) |
           when(energies, TRAIT_ENERGY_DAMAGE) |
           when(energies & (BIT(ENERGY_ACID) | BIT(ENERGY_FIRE)), TRAIT_BURNING_DAMAGE) |
           when(energies & BIT(ENERGY_COLD), TRAIT_COLD_DAMAGE);
}

static unsigned description_traits(const Record *record, StrList descriptions, Scanner *scanner)
{
    bool may_light = pf_traits_has_descriptor(record, "light|darkness");
    unsigned traits = 0;

    for (size_t i = 0; i < descriptions.len; i++) {
        Str text = descriptions.items[i];
        bool may_move = (str_contains(text, STR("speed")) || str_contains(text, STR("0 feet,"))) &&
                        phrases_occur(text, "fly|swim|climb|burrow");

        traits |= when(scan_has(scanner, FIND_DICE, text), TRAIT_DICE);
        traits |= when(may_move && scan_has(scanner, FIND_MOVEMENT, text), TRAIT_GRANTS_MOVEMENT);
        traits |= when(may_light && scan_has(scanner, FIND_ILLUMINATION, text), TRAIT_LIGHTING);
    }

    for (PfLine line = LINE_AREA; line <= LINE_DURATION; line++) {
        traits |= when(scan_has(scanner, FIND_DICE, pf_spell_of(record)->lines[line]), TRAIT_DICE);
    }
    return traits;
}

unsigned pf_traits_of(const Record *record, EvalContext *eval)
{
    Scanner scanner = pf_scanner(record, eval->diags);
    StrList descriptions = pf_infer_descriptions(eval->arena, record);

    return stat_traits(record, &scanner) | duration_traits(pf_spell_of(record)) |
           aim_traits(record, &scanner) | damage_traits(record, descriptions, &scanner) |
           description_traits(record, descriptions, &scanner);
}
