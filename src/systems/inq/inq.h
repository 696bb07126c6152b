/* Warhammer 40,000 roleplay stat blocks. */
#pragma once

#include "model/system.h"

extern const System inq_system;
