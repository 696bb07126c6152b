/* The properties of a spell that metamagic feats ask about, as bits. */
#pragma once

#include "model/record.h"

enum {
    TRAIT_VERBAL = 1U << 0U,
    TRAIT_SOMATIC = 1U << 1U,
    TRAIT_QUICKENABLE = 1U << 2U, /* takes an action, but no more than a round */
    TRAIT_BELOW_NINTH = 1U << 3U,

    TRAIT_WITHIN_TOUCH = 1U << 4U, /* the range is touch */
    TRAIT_WITHIN_CLOSE = 1U << 5U, /* touch or close */
    TRAIT_WITHIN_MEDIUM = 1U << 6U,
    TRAIT_SCALING_RANGE = 1U << 7U, /* close, medium or long */

    TRAIT_WIDENABLE = 1U << 8U, /* a burst, emanation or spread */
    TRAIT_INSTANT_AREA = 1U << 9U,
    TRAIT_TIMED = 1U << 10U,
    TRAIT_LASTS_ON_TARGET = 1U << 11U,

    TRAIT_ONE_CREATURE = 1U << 12U,
    TRAIT_THIRTY_FEET_APART = 1U << 13U,
    TRAIT_RAY = 1U << 14U,
    TRAIT_SUMMONS_ONE = 1U << 15U,

    TRAIT_RESISTED = 1U << 16U, /* by a save that is not marked harmless */
    TRAIT_FORTITUDE_NEGATES = 1U << 17U,
    TRAIT_WILL_NEGATES = 1U << 18U,
    TRAIT_SPELL_RESISTANCE = 1U << 19U,

    TRAIT_DAMAGE = 1U << 20U,
    TRAIT_ENERGY_DAMAGE = 1U << 21U,  /* acid, cold, electricity or fire */
    TRAIT_BURNING_DAMAGE = 1U << 22U, /* acid or fire */
    TRAIT_COLD_DAMAGE = 1U << 23U,
    TRAIT_CAPPED_DICE = 1U << 24U,
    TRAIT_DICE = 1U << 25U,
    TRAIT_GRANTS_MOVEMENT = 1U << 26U,
    TRAIT_LIGHTING = 1U << 27U,

    TRAIT_ENCHANTMENT = 1U << 28U,
    TRAIT_FIGMENT = 1U << 29U,
};

unsigned pf_traits_of(const Record *record, EvalContext *eval);

/* Whether the spell has one of the descriptors, which are separated by '|'. */
bool pf_traits_has_descriptor(const Record *record, const char *names);
