/* Pathfinder spells. */
#pragma once

#include "model/system.h"

extern const System pathfinder_system;
