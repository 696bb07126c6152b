/* Every game system. */
#pragma once

#include "model/system.h"

/* The first of each kind is the one that a site gets unless it names another. */
SystemList systems_all(Arena *arena);
