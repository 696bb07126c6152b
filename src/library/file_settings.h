/* Finds which of site.conf's [files PATH] sections speaks for a file. */
#pragma once

#include "library/inputs.h"
#include "library/settings.h"

/* A section's PATH as a path from the site's root. It may be written in quotes, with backslashes,
 * and with or without "content/". */
Str file_settings_path(Arena *arena, Str written);

/* The entry with this key in the most specific section that covers `path` and gives the key; or
 * NULL. `path` is a Source's. Letter case does not count. */
const ConfEntry *file_setting(const Settings *settings, Str path, const char *key);

/* Whether a section names this very file, and not only a folder above it. */
bool file_settings_name(const Settings *settings, Str path);

/* Has `diags` drop the warnings that `warnings = accept` covers. */
void file_settings_accept_warnings(const Settings *settings, Diags *diags);

/* Reports values that mean nothing, and each section that covers no file, which is usually a
 * mistyped path. */
void file_settings_check(const Settings *settings, const Inputs *inputs, Diags *diags);
