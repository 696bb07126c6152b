/* The names by which users describe a caster. They are the same in every game. */
#include "casting/caster.h"

const char *const caster_keys[CASTER_KEY_COUNT] = {
    [CASTER_CLASS] = "class",         [CASTER_CLASS_LEVEL] = "level",
    [CASTER_STAT] = "stat",           [CASTER_CASTER_LEVEL] = "caster_level",
    [CASTER_EXTRA_LISTS] = "domains", [CASTER_SPECIALITY] = "school",
    [CASTER_DC_BONUS] = "dc_bonus",   [CASTER_PREPARED] = "prepared",
    [CASTER_GAME] = "game",
};

const char *const caster_choice_groups[] = {"school", "domain", "subclass", NULL};
