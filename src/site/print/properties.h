/* The keys of a style in theme.conf. */
#pragma once

#include "pdf/layout/style.h"
#include "read/conf.h"

/* Sets what the entry gives, or reports what is wrong. Without `fonts`, `font` is passed over. */
void property_read(Style *style, const ConfEntry *entry, Fonts *fonts, Diags *diags);
