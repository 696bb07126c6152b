/* Every game system. */
#pragma once

#include "model/system.h"

SystemList systems_all(Arena *arena);
