/* Which parts of a spell's page are marked as changed by a house rule. */
#pragma once

#include "model/system.h"

/* Whether a house rule changed the field, or one that restates it or makes up part of its line. */
bool spell_is_amended(const Record *record, const char *key);
