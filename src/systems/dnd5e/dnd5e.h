/* The spells of D&D 5th edition, by the rules of 2014 and of 2024. */
#pragma once

#include "model/system.h"

extern const System dnd_2014_system;
extern const System dnd_2024_system;
