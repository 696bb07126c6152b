/* "My spellbook": its page, and the formatted records that it loads on demand. */
#pragma once

#include "site/web/page.h"

void spellbook_plan(Web *web);
