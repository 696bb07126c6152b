/* Dungeon Crawl Classics custom spells, with their casting tables. */
#pragma once

#include "model/system.h"

extern const System dcc_system;
